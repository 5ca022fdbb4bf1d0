"""The steps on the two curves, traced case by case, and the terms that they teach."""

from ....course.lesson import Step
from ..cuts import trace_precision_recall, trace_roc
from ..settings import PrecisionRecallSettings, RocSettings
from . import exercises
from .exercises import PRECISION_RECALL_CURVE_QUIZ, ROC_CURVE_QUIZ

ROC_CURVE_STEP = Step(
    "ROC curve",
    RocSettings,
    trace_roc,
    exercises.ROC,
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
    exercises.PRECISION_RECALL_CURVE,
    quiz=PRECISION_RECALL_CURVE_QUIZ,
    terms={
        "precision-recall curve": "A chart of precision against recall, at every threshold. The "
        "nearer the curve comes to the top right corner, the better the model is.",
        "average precision": "The area under the precision-recall curve, or AP for short. It is 1 "
        "for a perfect model. For guessing, it is about the share of cases that are positive.",
    },
)
