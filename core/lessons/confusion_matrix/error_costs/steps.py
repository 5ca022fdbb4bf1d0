"""The steps on the costs of the two errors, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises, experiment
from .exercises import WHICH_ERROR_HURTS_QUIZ
from .experiment import StakesSettings

WHICH_ERROR_HURTS_STEP = Step(
    "Which error hurts",
    StakesSettings,
    experiment.run,
    exercises.STAKES,
    quiz=WHICH_ERROR_HURTS_QUIZ,
    minutes=3,
)
