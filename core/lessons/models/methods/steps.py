"""The steps on choosing a method, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import WHICH_METHOD_QUIZ
from .experiment import MethodSettings, try_method

WHICH_METHOD_STEP = Step(
    "Which method?",
    MethodSettings,
    try_method,
    exercises.METHODS,
    quiz=WHICH_METHOD_QUIZ,
    terms={
        "dimensionality reduction": "Replacing many features with a few new features that keep "
        "most of the differences between the rows.",
        "variance": "A number that says how spread out some values are. It is the average squared "
        "distance of the values from their mean.",
    },
    minutes=3,
)
