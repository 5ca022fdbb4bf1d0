"""The steps on parameters and hyperparameters, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import PARAMETERS_QUIZ
from .experiment import ParameterSettings, inspect_model

PARAMETERS_STEP = Step(
    "Parameters",
    ParameterSettings,
    inspect_model,
    exercises.PARAMETERS,
    quiz=PARAMETERS_QUIZ,
    terms={
        "hyperparameter": "A setting that you choose before training, such as a tree's depth.",
    },
    minutes=3,
)
