"""Confusion matrix: which mistakes a classifier makes, and the metrics that sum them up."""

from ...course.lesson import Lesson
from .averages.steps import AVERAGES_STEP
from .disease.steps import RARE_DISEASE_STEP
from .error_costs.steps import WHICH_ERROR_HURTS_STEP
from .matrix.steps import FOUR_OUTCOMES_STEP, METRICS_STEP, THE_MATRIX_STEP
from .predictions.steps import REAL_PREDICTIONS_STEP

LESSON = Lesson(
    path="confusion_matrix",
    title="Confusion matrix",
    icon="grid_view",
    learn="how to see which mistakes a model makes, and how to measure them",
    step_parameter="matrix_step",
    steps=(
        THE_MATRIX_STEP,
        FOUR_OUTCOMES_STEP,
        METRICS_STEP,
        RARE_DISEASE_STEP,
        AVERAGES_STEP,
        REAL_PREDICTIONS_STEP,
        WHICH_ERROR_HURTS_STEP,
    ),
    screens=(
        "matrix-read-a-cell",
        "matrix-switch-positive",
        "matrix-precision",
        "matrix-recall",
        "matrix-false-alarm-rate",
        "matrix-harmonic-mean",
        "matrix-better-test",
        "matrix-more-humans",
        "matrix-least-trusted-digit",
        "matrix-safe-videos",
        "Recap",
        "Quiz",
    ),
    recap=(
        "A [[confusion matrix]] counts cases by their actual class and their predicted class. The "
        "right predictions are on the diagonal, and every other cell is one kind of mistake.",
        "[[Precision]] is the share of the positive predictions that are right. [[Recall]] is the "
        "share of the positive cases that the model finds.",
        "When a class is rare, a useless model can have a high [[accuracy]]. Decide which mistake "
        "does more harm, and choose the metric that counts that mistake.",
    ),
    reading={
        "scikit-learn user guide: classification metrics": "https://scikit-learn.org/stable/modules/model_evaluation.html#classification-metrics",
        "scikit-learn example: drawing a confusion matrix": "https://scikit-learn.org/stable/auto_examples/model_selection/plot_confusion_matrix.html",
        "Google's Machine Learning Crash Course: classification": "https://developers.google.com/machine-learning/crash-course/classification",
    },
    credit="The numbers in the organisms, rare disease and seven labels examples are from David "
    "Mertz's course “Beginning Machine Learning with scikit-learn”.",
)
