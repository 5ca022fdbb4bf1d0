"""Exercises and quiz questions on a thousand cases."""

from ....course.exercise import Exercises, Predict
from ..settings import CrowdSettings
from ..words import AUC, RECALL
from .experiment import Crowd
from .words import ROC_CURVE

CROWD: Exercises[CrowdSettings, Crowd] = (
    Predict(
        id="scores-threshold-and-auc",
        title="Move the star",
        setup=CrowdSettings(1000, 0.5),
        then=CrowdSettings(1000, 0.1),
        shows=(ROC_CURVE,),
        watch=(RECALL, AUC),
        question="This is the ROC curve of 1,000 cases. Suppose that the threshold goes down from "
        "0.50 to 0.10. What happens to the recall and to the AUC?",
        hint="When you traced the ROC curve, how many thresholds did you use?",
        right="Recall rises, and the AUC stays the same.",
        wrong={
            "Recall rises, and the AUC rises with it.": "The star moved up, but the curve did not "
            "move. The AUC is the area under the whole curve.",
            "Recall falls, and the AUC stays the same.": "A lower threshold predicts more cases as "
            "malignant, so it misses fewer.",
        },
        claim=lambda before, after: (
            after.counts.recall > before.counts.recall
            and after.tumours.sweep.roc_auc == before.tumours.sweep.roc_auc
        ),
        explanation="The star slid along the ROC curve, and the curve stayed where it was. The "
        "curve already holds every threshold.\n\nSo the AUC tells you how good the scores are, "
        "whichever threshold you choose.",
    ),
)
