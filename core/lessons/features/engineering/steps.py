"""The steps on made features, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import MADE_FEATURES_QUIZ
from .experiment import MadeSettings, run_made

MADE_FEATURES_STEP = Step(
    "Made features",
    MadeSettings,
    run_made,
    exercises.MADE,
    quiz=MADE_FEATURES_QUIZ,
    terms={
        "feature engineering": "Changing features, or calculating new ones from them, so that a "
        "model can find the pattern. For instance, a room's length and width give its area.",
    },
)
