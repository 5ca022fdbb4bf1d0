"""Each metric is one group of cells divided by a larger one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..wording import ratio
from .matrix import Matrix, outcome_of

ACCURACY = "Accuracy"  # the one metric that needs no positive class


@dataclass(frozen=True)
class Metric:
    """A fraction of outcomes. One that is listed twice counts double."""

    above: tuple[str, ...]
    below: tuple[str, ...]
    undefined_because: str  # why the fraction can be 0/0; {} is the positive class

    def fraction(self, outcomes: Mapping[str, Any]) -> tuple[Any, Any]:
        """The sums above and below the line, for counts of TN, FP, FN and TP or arrays of them."""
        above = sum(outcomes[name] for name in self.above)
        below = sum(outcomes[name] for name in self.below)
        return above, below

    def of(self, outcomes: Mapping[str, int]) -> float | None:
        """Its value for these counts of TN, FP, FN and TP, or None where it is 0/0."""
        return ratio(*self.fraction(outcomes))


METRICS = {
    "Precision": Metric(("TP",), ("TP", "FP"), "no case was predicted as {}"),
    "Recall": Metric(("TP",), ("TP", "FN"), "no case is actually {}"),
    "Specificity": Metric(("TN",), ("TN", "FP"), "every case is actually {}"),
    "False positive rate": Metric(("FP",), ("TN", "FP"), "every case is actually {}"),
    # The harmonic mean of precision and recall, multiplied out. This form, which scikit-learn
    # also uses, still has a value when one of the two is 0/0.
    "F1": Metric(("TP", "TP"), ("TP", "TP", "FP", "FN"), "no case is {} or was predicted to be"),
}


def measure(matrix: Matrix, metric: str, positive: int) -> float | None:
    """The value of a metric, or None where it is 0/0."""
    return matrix.accuracy if metric == ACCURACY else METRICS[metric].of(matrix.outcomes(positive))


def place_in_fraction(metric: str, actual: int, predicted: int, positive: int) -> str:
    """Where a cell goes: "above" the line (and so below it too), only "below", or "nowhere"."""
    if metric == ACCURACY:
        return "above" if actual == predicted else "below"
    outcome = outcome_of(actual, predicted, positive)
    if outcome in METRICS[metric].above:
        return "above"
    return "below" if outcome in METRICS[metric].below else "nowhere"
