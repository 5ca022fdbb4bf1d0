"""The figures that this lesson's topics share."""

from typing import Any

from ...course.exercise import Watch
from ...wording import decimal

FALSE_POSITIVES: Watch[Any] = Watch("False positives", lambda cut: str(cut.counts.fp))
FALSE_NEGATIVES: Watch[Any] = Watch("False negatives", lambda cut: str(cut.counts.fn))
PRECISION: Watch[Any] = Watch("Precision", lambda cut: decimal(cut.counts.precision, 2))
RECALL: Watch[Any] = Watch("Recall", lambda cut: decimal(cut.counts.recall, 2))
FPR: Watch[Any] = Watch("False positive rate", lambda cut: decimal(cut.counts.fpr, 2))
AUC: Watch[Any] = Watch("ROC AUC", lambda cut: decimal(cut.tumours.sweep.roc_auc))
AVERAGE_PRECISION: Watch[Any] = Watch(
    "Average precision", lambda cut: decimal(cut.tumours.sweep.average_precision)
)
