"""The steps on matrices of real predictions, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises, experiment
from .experiment import PredictionSettings

REAL_PREDICTIONS_STEP = Step(
    "Real predictions", PredictionSettings, experiment.run, exercises.PREDICTIONS
)
