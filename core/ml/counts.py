"""The four ways that a yes-or-no prediction turns out, and the rates made from them."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Floats, Integers
from .metrics import METRICS

Count = TypeVar("Count", int, Integers)
Rate = TypeVar("Rate", float, Floats)


@dataclass(frozen=True)
class _Counts(Generic[Count, Rate]):
    """A rate that comes to 0/0 is NaN, which `core.wording` writes as "undefined"."""

    tn: Count
    fp: Count
    fn: Count
    tp: Count

    @property
    def predicted_positive(self) -> Count:
        return self.tp + self.fp

    @property
    def right(self) -> Count:
        return self.tp + self.tn

    @property
    def accuracy(self) -> Rate:
        return self._share(self.right, self.tn + self.fp + self.fn + self.tp)

    @property
    def precision(self) -> Rate:
        return self._metric("Precision")

    @property
    def recall(self) -> Rate:
        return self._metric("Recall")

    @property
    def fpr(self) -> Rate:
        return self._metric("False positive rate")

    @property
    def specificity(self) -> Rate:
        return self._metric("Specificity")

    @property
    def f1(self) -> Rate:
        return self._metric("F1")

    def fraction(self, metric: str) -> tuple[Any, Any]:
        """The counts above and below the line of a metric, such as "Recall"."""
        outcomes = {"TN": self.tn, "FP": self.fp, "FN": self.fn, "TP": self.tp}
        return METRICS[metric].fraction(outcomes)

    def _metric(self, name: str) -> Rate:
        return self._share(*self.fraction(name))

    def _share(self, part: ArrayLike, whole: ArrayLike) -> Rate:
        with np.errstate(invalid="ignore"):
            share: Rate = np.divide(part, whole)  # type: ignore[assignment]
        return share


class Counts(_Counts[int, float]):
    """The confusion matrix at one threshold."""

    def cost(self, cost_fp: float, cost_fn: float) -> float:
        """What all the mistakes cost together."""
        return cost_fp * self.fp + cost_fn * self.fn


class CountSeries(_Counts[Integers, Floats]):
    """The confusion matrices at many thresholds, as four arrays."""

    def cost(self, cost_fp: float, cost_fn: float) -> Floats:
        """What all the mistakes cost together, at each threshold."""
        return np.asarray(cost_fp * self.fp + cost_fn * self.fn, dtype=float)

    def at(self, index: int) -> Counts:
        """The matrix at one of the thresholds."""
        return Counts(*(int(cell[index]) for cell in (self.tn, self.fp, self.fn, self.tp)))
