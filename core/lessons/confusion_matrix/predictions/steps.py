"""The step on matrices of real predictions."""

from ....course.beats import REMARK, Beat
from ....course.lesson import Step
from ..words import MATRIX
from . import exercises, experiment

REAL_PREDICTIONS_STEP = Step(
    "Real predictions",
    experiment.PredictionSettings,
    experiment.run,
    exercises.PREDICTIONS,
    beats=(
        Beat(
            "A simple model has learned to read handwritten digits, from 0 to 9. The matrix "
            "counts its predictions for [[held-out]] pictures. Accuracy tells you how often the "
            "model is right.",
            shows=(MATRIX, "Accuracy"),
        ),
        Beat(
            "The confusion matrix also tells you which classes the model mixes up. Look for large "
            "counts outside the diagonal.",
            shows=(MATRIX, REMARK),
        ),
    ),
    minutes=1.5,
)
