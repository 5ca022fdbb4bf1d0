"""Confusion matrix: which mistakes a classifier makes, and the metrics that sum them up."""

from ...course.lesson import Lesson
from .answers.steps import YOUR_ANSWERS_STEP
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
        YOUR_ANSWERS_STEP,
        FOUR_OUTCOMES_STEP,
        METRICS_STEP,
        RARE_DISEASE_STEP,
        AVERAGES_STEP,
        REAL_PREDICTIONS_STEP,
        WHICH_ERROR_HURTS_STEP,
    ),
    screens=(
        "matrix-name-a-cell",
        "matrix-read-a-cell",
        "matrix-switch-positive",
        "matrix-precision",
        "matrix-harmonic-mean",
        "matrix-more-alarms",
        "matrix-better-test",
        "matrix-more-humans",
        "matrix-least-trusted-digit",
        "matrix-safe-videos",
        "Recap",
        "Quiz",
    ),
    reading={
        "scikit-learn user guide: classification metrics": "https://scikit-learn.org/stable/modules/model_evaluation.html#classification-metrics",
        "scikit-learn example: drawing a confusion matrix": "https://scikit-learn.org/stable/auto_examples/model_selection/plot_confusion_matrix.html",
        "Google's Machine Learning Crash Course: classification": "https://developers.google.com/machine-learning/crash-course/classification",
    },
    credit="The numbers in the organisms, rare disease and seven labels examples are from David "
    "Mertz's course “Beginning Machine Learning with scikit-learn”.",
)
