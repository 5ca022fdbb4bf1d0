"""The step on the costs of the two errors."""

from ....course.beats import Beat
from ....course.lesson import Step
from ..words import MATRIX
from . import exercises, experiment
from .words import TRADE

WHICH_ERROR_HURTS_STEP = Step(
    "Which error hurts",
    experiment.StakesSettings,
    experiment.run,
    exercises.STAKES,
    beats=(
        Beat(
            "One model looks for videos that are safe for children, so *safe* is its positive "
            "class. Its worst mistake is to call an unsafe video safe. That is a "
            "[[false positive]], so this model needs a high [[precision]].",
            shows=(MATRIX, "Precision"),
        ),
        Beat(
            "Another model looks for a fatal disease. Its worst mistake is to miss an ill person. "
            "That is a [[false negative]], so this model needs a high [[recall]].",
            shows=(MATRIX, "Recall"),
            sets={"stakes_story": experiment.DISEASE},
        ),
        Beat(
            "If positive cases count more in training, a model predicts positive more often. "
            "**Change the extra weight**, and watch one kind of mistake replace the other.",
            shows=(MATRIX, "Precision", "Recall", "stakes_eagerness"),
        ),
        Beat(
            "This chart has the precision and the recall at every weight. As recall rises, "
            "precision usually falls. So you must decide which mistake hurts more.",
            shows=(TRADE, "Precision", "Recall", "stakes_eagerness"),
        ),
    ),
    quiz=exercises.WHICH_ERROR_HURTS_QUIZ,
)
