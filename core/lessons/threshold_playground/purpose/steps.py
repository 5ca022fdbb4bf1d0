"""The steps on choosing a threshold by its purpose, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises, experiment
from .exercises import CHOOSE_BY_PURPOSE_QUIZ
from .experiment import PurposeSettings

CHOOSE_BY_PURPOSE_STEP = Step(
    "Choose by purpose",
    PurposeSettings,
    experiment.run,
    exercises.PURPOSE,
    quiz=CHOOSE_BY_PURPOSE_QUIZ,
    minutes=3,
)
