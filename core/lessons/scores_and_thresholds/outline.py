"""Scores and thresholds: the playground's views, built one at a time on twenty tumours."""

from ...course.lesson import Lesson
from .crowd.steps import A_THOUSAND_CASES_STEP
from .curves.steps import PRECISION_RECALL_CURVE_STEP, ROC_CURVE_STEP
from .threshold.steps import A_THRESHOLD_STEP, PRECISION_AND_RECALL_STEP, SCORES_STEP

_GUIDE = "https://scikit-learn.org/stable"

LESSON = Lesson(
    path="scores_and_thresholds",
    title="Scores and thresholds",
    icon="stairs",
    learn="how a score becomes a prediction, and how to draw a ROC curve one case at a time",
    step_parameter="scores_step",
    steps=(
        SCORES_STEP,
        A_THRESHOLD_STEP,
        PRECISION_AND_RECALL_STEP,
        ROC_CURVE_STEP,
        PRECISION_RECALL_CURVE_STEP,
        A_THOUSAND_CASES_STEP,
    ),
    screens=(
        "scores-larger-radius",
        "scores-lower-threshold",
        "scores-miss-nothing",
        "scores-raise-precision",
        "scores-next-moves",
        "scores-two-models",
        "scores-precision-climbs",
        "scores-why-bumpy",
        "A thousand cases",
        "Recap",
        "Quiz",
    ),
    reading={
        "scikit-learn's user guide: the ROC curve": (
            f"{_GUIDE}/modules/model_evaluation.html#roc-metrics"
        ),
        "scikit-learn's user guide: scores and the decision threshold": (
            f"{_GUIDE}/modules/classification_threshold.html"
        ),
        "scikit-learn example: the precision-recall curve": (
            f"{_GUIDE}/auto_examples/model_selection/plot_precision_recall.html"
        ),
    },
    credit="The breast cancer data is by Wolberg, Street and Mangasarian. The model here is for "
    "learning, and not for medical use.",
)
