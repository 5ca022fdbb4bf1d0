"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import counted
from ..cuts import Cut
from ..tumours import PER_CLASS


def on_shares(cut: Cut) -> str:
    counts = cut.counts
    recall = f"Recall is {counts.tp} / {PER_CLASS}."
    if not cut.passed:
        return f"No tumour is predicted malignant, so precision is 0 / 0: undefined. {recall}"
    return (
        f"With {counted(counts.tp, 'true positive')} among {counted(cut.passed, 'tumour')} "
        f"predicted malignant, precision is {counts.tp} / {cut.passed}. {recall}"
    )
