"""Exercises and quiz questions on a thousand cases."""

from ....course.exercise import Exercises, Predict, Watch
from ....wording import decimal
from ..settings import CrowdSettings
from .experiment import Crowd

CROWD: Exercises[CrowdSettings, Crowd] = (
    Predict(
        id="scores-threshold-and-auc",
        title="Move the star",
        setup=CrowdSettings(1000, 0.5),
        then=CrowdSettings(1000, 0.1),
        question="Here are 1,000 cases. Suppose the threshold goes down from 0.50 to 0.10. What "
        "happens to the recall and to the AUC?",
        hint="When you traced the ROC curve, how many thresholds did you use?",
        right="Recall rises, and the AUC stays the same",
        wrong={
            "Recall rises, and the AUC rises with it": (
                "The star moved up, but the ROC curve under it did not move. The AUC is the area "
                "under the whole curve."
            ),
            "Recall falls, and the AUC stays the same": (
                "A lower threshold predicts more cases as malignant, so it misses fewer. Look at "
                "the false negatives in the top histogram."
            ),
        },
        claim=lambda before, after: (
            after.counts.recall > before.counts.recall
            and after.tumours.sweep.roc_auc == before.tumours.sweep.roc_auc
        ),
        watch=(
            Watch("Recall", lambda crowd: decimal(crowd.counts.recall, 2)),
            Watch("ROC AUC", lambda crowd: decimal(crowd.tumours.sweep.roc_auc)),
        ),
        look_at="ROC curve",
        explanation="The star slid along the ROC curve, and the curve stayed where it was. The "
        "curve already holds every threshold. So the AUC tells you how good the scores are, "
        "whichever threshold you choose.",
    ),
)
