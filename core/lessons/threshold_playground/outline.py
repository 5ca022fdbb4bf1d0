"""The threshold playground."""

from ...course.lesson import Lesson
from .algorithms.steps import BETTER_ALGORITHM_STEP
from .calibration.steps import PROBABILITIES_STEP
from .comparing.steps import COMPARE_STEP
from .export.steps import TAKE_IT_AWAY_STEP
from .holding.steps import WILL_IT_HOLD_STEP
from .pairs.steps import WHAT_AUC_MEANS_STEP
from .purpose.steps import CHOOSE_BY_PURPOSE_STEP
from .views.steps import THE_VIEWS_STEP

_GUIDE = "https://scikit-learn.org/stable/modules"

LESSON = Lesson(
    path="threshold_playground",
    title="Threshold playground",
    icon="tune",
    learn="how a threshold trades one mistake for the other, and how to choose one",
    step_parameter="playground_step",
    steps=(
        THE_VIEWS_STEP,
        CHOOSE_BY_PURPOSE_STEP,
        WILL_IT_HOLD_STEP,
        WHAT_AUC_MEANS_STEP,
        COMPARE_STEP,
        BETTER_ALGORITHM_STEP,
        PROBABILITIES_STEP,
        TAKE_IT_AWAY_STEP,
    ),
    screens=(
        "threshold-miss-few",
        "threshold-raise-roc",
        "threshold-and-auc",
        "centres-nearer",
        "rare-positives",
        "rare-high-recall",
        "rare-trained-again",
        "real-tumours-missed",
        "purpose-videos",
        "purpose-screening",
        "hold-few-positives",
        "What AUC means",
        "takeaway-worst-digits",
        "Recap",
        "Quiz",
    ),
    reading={
        "scikit-learn: tuning the decision threshold": f"{_GUIDE}/classification_threshold.html",
        "scikit-learn: the ROC curve": f"{_GUIDE}/model_evaluation.html#roc-metrics",
        "scikit-learn: probability calibration": f"{_GUIDE}/calibration.html",
        "Saito and Rehmsmeier (2015): precision-recall against ROC on imbalanced data": (
            "https://doi.org/10.1371/journal.pone.0118432"
        ),
    },
    credit=(
        "The playground's set-up and its questions are adapted from Daniel Voigt Godoy's "
        "“Evaluation Metrics” (CC BY 4.0). The breast cancer data is by Wolberg, Street and "
        "Mangasarian, and the digits are by Alpaydin and Kaynak."
    ),
)
