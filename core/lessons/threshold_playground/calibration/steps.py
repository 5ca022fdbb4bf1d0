"""The steps on whether scores are probabilities, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises, experiment
from .experiment import CalibrationSettings

PROBABILITIES_STEP = Step(
    "Probabilities?",
    CalibrationSettings,
    experiment.run,
    exercises.CALIBRATION,
    terms={
        "calibrated": "Scores are calibrated if they work as probabilities. Of all the cases with "
        "a score of 0.7, about 70% are then positive.",
        "brier score": "The average squared gap between a score and the truth, which is 1 for a "
        "positive case and 0 for a negative case. It is 0 for a perfect model, and 0.25 for a "
        "model that always gives 0.5.",
    },
)
