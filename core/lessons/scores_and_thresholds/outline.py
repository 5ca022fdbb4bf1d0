"""Scores and thresholds: the playground's views, built one at a time on twenty tumours."""

from ...course.lesson import Lesson, Step
from ...scores_and_thresholds.crowd import gather
from ...scores_and_thresholds.cuts import (
    cut_at_threshold,
    score_new_tumour,
    trace_precision_recall,
    trace_roc,
)
from ...scores_and_thresholds.settings import (
    CrowdSettings,
    CutSettings,
    PrecisionRecallSettings,
    RadiusSettings,
    RocSettings,
)
from .exercises import curves, thresholds
from .quiz import A_THRESHOLD_QUIZ, PRECISION_RECALL_CURVE_QUIZ, ROC_CURVE_QUIZ

_GUIDE = "https://scikit-learn.org/stable"

SCORES_STEP = Step(
    "Scores",
    RadiusSettings,
    score_new_tumour,
    thresholds.SCORES,
    terms={
        "score": "A number that a model gives to each case. The higher the score, the more the "
        "case looks like a positive one.",
        "logistic regression": "A model that turns a case's features into a score between 0 and 1, "
        "along an S-shaped curve. Despite its name, it is used for classification.",
    },
)

A_THRESHOLD_STEP = Step(
    "A threshold",
    CutSettings,
    cut_at_threshold,
    thresholds.THRESHOLD,
    quiz=A_THRESHOLD_QUIZ,
    terms={
        "threshold": "The number that turns a score into a prediction. A case is predicted "
        "positive when its score is at or above the threshold.",
    },
    minutes=2,
)

PRECISION_AND_RECALL_STEP = Step(
    "Precision and recall",
    CutSettings,
    cut_at_threshold,
    thresholds.PRECISION_AND_RECALL,
    minutes=2,
)

ROC_CURVE_STEP = Step(
    "ROC curve",
    RocSettings,
    trace_roc,
    curves.ROC,
    quiz=ROC_CURVE_QUIZ,
    terms={
        "roc curve": "A chart of recall against the false positive rate, at every threshold. The "
        "nearer the curve comes to the top left corner, the better the scores separate the "
        "classes. ROC is short for receiver operating characteristic, a name from radar.",
        "auc": "The area under the ROC curve. It is 1 for a perfect model, and about 0.5 for "
        "guessing. It is also the chance that a random positive case has a higher score than a "
        "random negative case, with a tie counting as half.",
    },
    minutes=3,
)

PRECISION_RECALL_CURVE_STEP = Step(
    "Precision-recall curve",
    PrecisionRecallSettings,
    trace_precision_recall,
    curves.PRECISION_RECALL_CURVE,
    quiz=PRECISION_RECALL_CURVE_QUIZ,
    terms={
        "precision-recall curve": "A chart of precision against recall, at every threshold. The "
        "nearer the curve comes to the top right corner, the better the model is.",
        "average precision": "The area under the precision-recall curve, or AP for short. It is 1 "
        "for a perfect model. For guessing, it is about the share of cases that are positive.",
    },
)

A_THOUSAND_CASES_STEP = Step(
    "A thousand cases",
    CrowdSettings,
    gather,
    curves.CROWD,
    terms={
        "histogram": "A chart that groups cases with similar values into bars. The more cases a "
        "bar holds, the longer it is.",
    },
)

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
    recap=(
        "A model gives each case a [[score]], and a [[threshold]] turns the score into a "
        "prediction. A lower threshold finds more of the positive cases, but it also gives more "
        "false alarms.",
        "To draw the [[ROC curve]], lower the threshold one case at a time. Go up for a positive "
        "case, and right for a negative case. The area under the curve is the [[AUC]].",
        "The [[precision-recall curve]] is drawn in the same way. It is bumpy, because precision "
        "falls at a negative case and rises again at a positive case.",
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

# This lesson's screens on each guided path: the title of a step, or the id of an exercise.
SHORT_PATH = (
    "Scores",
    "scores-lower-threshold",
    "Precision and recall",
    "scores-count-auc",
    "scores-precision-climbs",
    "A thousand cases",
    "Quiz",
)
WHOLE_PATH = (
    "Scores",
    "scores-lower-threshold",
    "scores-miss-nothing",
    "scores-count-precision",
    "scores-count-auc",
    "scores-next-moves",
    "scores-precision-climbs",
    "A thousand cases",
    "Recap",
    "Quiz",
)
