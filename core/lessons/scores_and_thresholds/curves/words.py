"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import decimal
from ..cuts import Cut, squares_under_roc
from ..tumours import PER_CLASS


def _last_case(cut: Cut) -> str:
    score = decimal(cut.tumours.score[cut.first_positive], 2)
    name = "malignant" if cut.passed_classes[-1] else "benign"
    return f"The tumour at {score} is **{name}**."


def on_roc_move(cut: Cut) -> str:
    if not cut.passed:
        return "No tumour is predicted malignant yet, so the curve starts at the bottom left."
    if cut.finished:
        return f"The last move went **{_direction(cut)}**. The area under the curve is now shaded."
    outcome = "true positive" if cut.passed_classes[-1] else "false positive"
    return f"{_last_case(cut)} It is now a {outcome}, so the curve goes **{_direction(cut)}**."


def _direction(cut: Cut) -> str:
    return "up" if cut.passed_classes[-1] else "right"


def on_roc_area(cut: Cut, *, with_answer: bool) -> str:
    squares = squares_under_roc(cut.tumours)
    answer = f": {squares.sum()} of {squares.size}" if with_answer else ""
    return (
        f"The [[AUC]] is the share of the squares that are shaded{answer}. A perfect model goes "
        "all the way up first, so its AUC is 1. Random scores give about 0.5."
    )


def on_precision_recall_move(cut: Cut) -> str:
    if not cut.passed:
        return "No tumour is predicted malignant yet. Precision is 0 / 0, so the star is hollow."
    now, before = cut.counts, Cut(cut.tumours, cut.passed - 1).counts
    fraction = f"{now.tp}\N{NO-BREAK SPACE}/\N{NO-BREAK SPACE}{now.predicted_positive}"
    if not cut.passed_classes[-1]:
        return f"{_last_case(cut)} Recall stays the same, and precision **falls** to {fraction}."
    change = "**rises** to" if now.precision > before.precision else "is"
    return f"{_last_case(cut)} Recall grows, and precision {change} {fraction}."


def on_precision_recall_area(cut: Cut) -> str:
    return (
        "The curve is bumpy because each benign tumour made it drop. The [[average precision]] is "
        f"the average height of the {PER_CLASS} shaded columns: "
        f"{decimal(cut.tumours.sweep.average_precision)}."
    )
