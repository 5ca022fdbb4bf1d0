"""The words that several of this lesson's topics share."""

from ...ml.matrix import Matrix
from ...ml.metrics import ACCURACY, METRICS
from ...wording import literal, short_name
from .averages.experiment import Averages

READING_A_MATRIX = "Each row is an actual class, and each column is a predicted class."


def class_name(matrix: Matrix, place: int) -> str:
    return f"**{literal(short_name(matrix.classes[place]))}**"


def label_of(matrix: Matrix, metric: str, positive: int) -> str:
    """The label of a metric's figure: "Recall for penguin"."""
    if metric == ACCURACY:
        return metric
    return f"{metric} for {literal(short_name(matrix.classes[positive]))}"


def why_undefined(matrix: Matrix, metric: str, positive: int) -> str:
    reason = METRICS[metric].undefined_because.format(class_name(matrix, positive))
    return f"{metric} is 0/0, which is undefined: {reason}."


def on_undefined(matrix: Matrix, averages: Averages) -> str:
    """How the classes with 0/0 enter the averages. Empty if there are none."""
    places = [place for place, value in enumerate(averages.per_class) if value is None]
    if not places:
        return ""
    if len(places) == 1:
        opening, those = why_undefined(matrix, averages.metric, places[0]), "That class is"
    else:
        reason = METRICS[averages.metric].undefined_because.format("one of them")
        opening = f"{averages.metric} is 0/0, which is undefined, for {len(places)} classes: "
        opening, those = f"{opening}{reason}.", "Those classes are"
    left_out = len(averages.entered) < len(averages.per_class)
    fate = "left out of" if left_out else "entered as 0 in"
    remark = f"{opening} {those} {fate} the macro and weighted averages."
    if averages.weighted is None:
        remark += " The other classes have no actual cases, so the weighted average is undefined."
    return remark
