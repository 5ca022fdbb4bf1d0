"""The names of the views and their figures, and what is said of them."""

from math import isnan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....charts import curves
from ....course.exercise import Watch
from ....ml.cases import Cases
from ....ml.counts import Counts
from ....wording import UNDEFINED, decimal, exact
from ..playground import Playground
from ..settings import SIMULATED, PlaygroundSettings
from ..simulated import is_flat

# The pictures, and what the histograms can gain.
HISTOGRAMS, MATRIX, ROC, PR = "histograms", "matrix", "ROC", "precision-recall"
ILL, LINE, MISSES, ALARMS, S_CURVE = "ill people", "line", "misses", "alarms", "S-curve"
CURVES = {ROC: curves.ROC, PR: curves.PRECISION_RECALL}
HILLS = (HISTOGRAMS, ILL, LINE, MISSES, ALARMS)
MODEL = (*HILLS, S_CURVE)

# For each figure that follows the threshold, its name in `Counts`.
MISSED, ALARMED = "Ill people missed", "Healthy people alarmed"
RATES = {it: it.lower() for it in ("Recall", "Precision", "FPR")}
FIGURES = RATES | {MISSED: "fn", ALARMED: "fp", "True positives": "tp", "False positives": "fp"}


def written(values: NDArray[Any]) -> list[str]:
    """Counts, or else rates as `decimal` writes them. It is too slow for thousands of them."""
    if values.dtype.kind == "i":
        return [f"{count:,}" for count in values.tolist()]
    return [UNDEFINED if isnan(rate) else f"{rate:.3f}" for rate in values.tolist()]


def _watch(label: str) -> Watch[Playground]:
    return Watch(label, lambda it: written(np.array([getattr(it.counts, FIGURES[label])]))[0])


RECALL, PRECISION, FPR = map(_watch, RATES)
TRUE_POSITIVES, FALSE_POSITIVES = map(_watch, ("True positives", "False positives"))
AUC = Watch[Playground]("ROC AUC", lambda it: decimal(it.sweep.roc_auc))
AVERAGE_PRECISION = Watch[Playground](
    "Average precision", lambda it: decimal(it.sweep.average_precision)
)


def edge_case(settings: PlaygroundSettings, cases: Cases) -> str | None:
    """A word about whatever would otherwise look like a fault."""
    low, high = cases.sweep.score_range
    is_simulated = settings.data == SIMULATED
    if low == high:
        tie = (
            f"Every case scores {exact(low)}, so a threshold predicts either all cases or no "
            "cases as positive."
        )
        is_level = is_simulated and is_flat(settings)
        return f"The two centers are equal, so the S-curve is flat. {tie}" if is_level else tie
    if is_simulated and settings.flip_scores:
        return "Flipping the scores puts the cases in reverse order, so the AUC becomes 1 − AUC."
    if not is_simulated and cases.sweep.roc_auc < 0.5:
        worse = "An AUC under 0.5 is worse than guessing."
        fix = "The positive class, or the direction of the scores, may be the other way round."
        return worse if cases.curve else f"{worse} {fix}"
    if is_simulated and settings.positive_center < settings.negative_center:
        return (
            "The positives now have the lower feature values. So the S-curve falls, and the cases "
            "on the left get the high scores."
        )
    if cases.curve and high == 1 == settings.threshold:
        return (
            "Some scores are so near 1 that the computer rounds them to 1. Those cases are still "
            "predicted positive."
        )
    return None


ABOUT_THE_VIEWS = """
    **The histograms.** Each bar counts the cases in one small range. The blue bars are the
    [[negatives|negative]], and the orange bars are the [[positives|positive]]. Bars in strong
    colour are mistakes. The first and the last bar also count any cases beyond the ends of the
    axis.

    **The S-curve.** A [[logistic regression]] adds up the features, each with its own weight,
    and turns that sum into a [[score]]. The threshold is a height on this curve, and the
    upright line shows where the curve reaches it. On real data, each case is scored
    [[out of fold]]: by a model that was trained without that case.

    **The confusion matrix.** The rows of the [[confusion matrix]] are the actual classes, and
    its columns are the predicted classes. The colour fills each cell up to the share of its
    row that the cell holds. The two cells with an outline are the mistakes.

    **The ROC curve.** The [[ROC curve]] shows [[recall]] against the [[false positive rate]]
    (FPR) at every threshold. Nearer the top left is better. The area under it is the
    [[ROC AUC|auc]]. It is 1 for perfect scores and about 0.5 for guessing.

    **The precision-recall curve.** The [[precision-recall curve]] shows [[precision]] against
    recall at every threshold. Nearer the top right is better. The area under it is the
    [[average precision]]. For guessing, that is about the share of cases that are positive.

    On each curve, the star is your threshold. With a mouse, you can drag it.
    """

_FORMULAS = (
    ("Recall", "What share of the actual positives is found?", "TP / (TP + FN)"),
    ("Precision", "What share of the predicted positives is right?", "TP / (TP + FP)"),
    ("FPR", "What share of the actual negatives raises a false alarm?", "FP / (FP + TN)"),
    ("Accuracy", "What share of all predictions is right?", "(TP + TN) / (TP + TN + FP + FN)"),
    ("Specificity", "What share of the negatives is predicted negative?", "TN / (FP + TN)"),
    ("F1", "Are precision and recall both high?", "2 × TP / (2 × TP + FP + FN)"),
)


def formulas(counts: Counts, threshold: float) -> str:
    lines = [
        f"At a threshold of {exact(threshold)}. TP stands for true positives, FN for false "
        "negatives, and so on.\n"
    ]
    for name, question, formula in _FORMULAS:
        numbers = formula
        for cell in ("TN", "FP", "FN", "TP"):
            numbers = numbers.replace(cell, f"{getattr(counts, cell.lower()):,}")
        value = decimal(getattr(counts, name.lower()))
        lines.append(f"- **{name}.** {question}  \n  {formula} = {numbers} = **{value}**")
    return "\n".join(lines)
