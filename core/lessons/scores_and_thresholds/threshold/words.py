"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import counted, decimal
from ..cuts import Cut
from ..tumours import PER_CLASS

WATCH_PRECISION: Watch[Cut] = Watch("Precision", lambda cut: decimal(cut.counts.precision, 2))
WATCH_RECALL: Watch[Cut] = Watch("Recall", lambda cut: decimal(cut.counts.recall, 2))


def on_shares(cut: Cut) -> str:
    counts = cut.counts
    recall = f"Recall is {counts.tp} / {PER_CLASS}."
    if not cut.passed:
        return f"No tumour is predicted malignant, so precision is 0 / 0: undefined. {recall}"
    return (
        f"With {counted(counts.tp, 'true positive')} among {counted(cut.passed, 'tumour')} "
        f"predicted malignant, precision is {counts.tp} / {cut.passed}. {recall}"
    )
