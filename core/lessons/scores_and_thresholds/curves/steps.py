"""The steps on the two curves, traced case by case, and the terms that they teach."""

from ....course.beats import REMARK, Beat, Beats
from ....course.lesson import Step
from ..cuts import Cut, trace_precision_recall, trace_roc
from ..settings import PrecisionRecallSettings, RocSettings
from ..tumours import CASES
from . import exercises
from .words import AREA, CURVE, NEXT_CASE

_ROC: Beats[Cut] = (
    Beat(
        "Each threshold finds some cancers and gives some false alarms. The [[ROC curve]] shows "
        "all these choices in one chart. Let us draw it. The tumours stand in one row, in order "
        "of score.",
        shows=(CURVE,),
    ),
    Beat(
        "At a threshold of 1.00, no tumour is predicted malignant, so the star starts at zero. "
        "Each cancer that we find will move it **up** one box. Each false alarm will move it "
        "**right** one box."
    ),
    Beat(
        "**Press Next case** five times. Each press lowers the threshold past one more tumour. "
        "Both axes show shares, so 4 of the 10 cancers is a height of 0.4.",
        shows=(CURVE, "roc_passed", NEXT_CASE, REMARK),
    ),
)

_PRECISION_RECALL: Beats[Cut] = (
    Beat(
        "The [[precision-recall curve]] is traced like the ROC curve, but it has other axes. "
        "Recall now goes across, and the height is the precision. A good model stays near the "
        "top all the way.",
        shows=(CURVE,),
    ),
    Beat(
        "**Press Next case** four times. Watch what a triangle and a circle each do to the height "
        "of the curve.",
        shows=(CURVE, "pr_passed", NEXT_CASE, REMARK),
    ),
)

ROC_CURVE_STEP = Step(
    "ROC curve",
    RocSettings,
    trace_roc,
    exercises.ROC,
    beats=_ROC,
    recap=(
        Beat(
            "To draw the [[ROC curve]], lower the threshold one case at a time. Go up for a "
            "positive case, and right for a negative case. The area under the curve is the "
            "[[AUC]].",
            shows=(CURVE, AREA),
            sets={"roc_passed": CASES},
        ),
    ),
    quiz=exercises.ROC_QUIZ,
    terms={
        "roc curve": "A chart of recall against the false positive rate, at every threshold. The "
        "nearer the curve comes to the top left corner, the better the scores separate the "
        "classes. ROC is short for receiver operating characteristic, a name from radar.",
        "auc": "The area under the ROC curve. It is 1 for a perfect model, and about 0.5 for "
        "guessing. It is also the chance that a random positive case has a higher score than a "
        "random negative case, with a tie counting as half.",
    },
    minutes=4,
)

PRECISION_RECALL_CURVE_STEP = Step(
    "Precision-recall curve",
    PrecisionRecallSettings,
    trace_precision_recall,
    exercises.PRECISION_RECALL,
    beats=_PRECISION_RECALL,
    recap=(
        Beat(
            "The [[precision-recall curve]] is drawn in the same way. It is bumpy, because "
            "precision falls at a negative case and rises again at a positive case.",
            shows=(CURVE, AREA),
            sets={"pr_passed": CASES},
        ),
    ),
    quiz=exercises.PRECISION_RECALL_QUIZ,
    terms={
        "precision-recall curve": "A chart of precision against recall, at every threshold. The "
        "nearer the curve comes to the top right corner, the better the model is.",
        "average precision": "The area under the precision-recall curve, or AP for short. It is 1 "
        "for a perfect model. For guessing, it is about the share of cases that are positive.",
    },
    minutes=2,
)
