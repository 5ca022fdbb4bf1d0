"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import decimal
from ..cuts import Cut, boxes_under_roc, cut_after
from ..tumours import PER_CLASS

CURVE, NEXT_CASE, PLAY = "curve", "Next case", "Play"  # the picture, and two buttons
WHOLE, AREA, GUESSING, RIVAL = "whole curve", "area", "guessing", "rival"  # what it can gain


def _last_case(cut: Cut) -> str:
    name = "malignant" if cut.passed_classes[-1] else "benign"
    return f"The tumour at {decimal(cut.threshold, 2)} is **{name}**."


def on_roc_move(cut: Cut) -> str:
    if not cut.passed:
        return "No tumour is predicted malignant yet. The one with the highest score comes first."
    if cut.passed_classes[-1]:
        return f"{_last_case(cut)} We have found a cancer, so the curve goes **up**."
    return f"{_last_case(cut)} It is now a false alarm, so the curve goes **right**."


def on_roc_area(cut: Cut) -> str:
    boxes = boxes_under_roc(cut.tumours)
    return (
        f"The [[AUC]] is the share of the boxes that are shaded: {boxes.sum()} of {boxes.size}. A "
        "perfect model goes all the way up first, so its AUC is 1. Random scores give about 0.5."
    )


ABOUT_THE_ROC_CURVE = f"""
    The curve's height is the [[recall]]. Its other axis is the [[false positive rate]]: the
    share of benign tumours that are wrongly predicted malignant. If that happens to 3 of our
    {PER_CLASS} benign tumours, the rate is {decimal(3 / PER_CLASS, 1)}.

    Each point on the curve is one threshold, so the curve shows every choice that a model
    offers. The area under it, the [[AUC]], lets you compare models before you choose one.
    """


def on_precision_recall_move(cut: Cut) -> str:
    if not cut.passed:
        return "No tumour is predicted malignant yet. Precision is 0 / 0, so the star is hollow."
    now, before = cut.counts, cut_after(cut.passed - 1, cut.tumours).counts
    fraction = f"{now.tp}\N{NO-BREAK SPACE}/\N{NO-BREAK SPACE}{now.predicted_positive}"
    if not cut.passed_classes[-1]:
        return f"{_last_case(cut)} Recall stays the same, and precision **falls** to {fraction}."
    change = "**rises** to" if now.precision > before.precision else "is"
    return f"{_last_case(cut)} Recall grows, and precision {change} {fraction}."


AREA_OF_COLUMNS = (
    "The area under the finished curve is called the [[average precision]]. It is the average "
    f"height of the {PER_CLASS} shaded columns, one for each malignant tumour."
)
