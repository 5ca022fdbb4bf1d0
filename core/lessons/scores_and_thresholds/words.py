"""The figures that this lesson's topics share."""

from typing import Any

from ...course.exercise import Watch
from ...wording import decimal

FALSE_POSITIVES = Watch[Any]("False positives", lambda it: str(it.counts.fp))
FALSE_NEGATIVES = Watch[Any]("False negatives", lambda it: str(it.counts.fn))
PRECISION = Watch[Any]("Precision", lambda it: decimal(it.counts.precision, 2))
RECALL = Watch[Any]("Recall", lambda it: decimal(it.counts.recall, 2))
FPR = Watch[Any]("False positive rate", lambda it: decimal(it.counts.fpr, 2))
AUC = Watch[Any]("ROC AUC", lambda it: decimal(it.tumours.sweep.roc_auc))
AVERAGE_PRECISION = Watch[Any](
    "Average precision", lambda it: decimal(it.tumours.sweep.average_precision)
)
