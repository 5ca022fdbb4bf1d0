"""The confusion matrix at every threshold that makes a difference.

scikit-learn's curve functions each sort the scores again, and none looks up a given threshold.
Sorting once gives both curves, both areas and any matrix. The tests hold it to scikit-learn.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from ..ml.arrays import Floats, Integers
from ..ml.counts import Counts, CountSeries


@dataclass(frozen=True, eq=False)
class Sweep:
    """Entry 0 predicts nothing positive. Each later one lets in the next distinct score."""

    thresholds: Floats  # from the strictest to the loosest, in the scores' own units
    tp: Integers
    fp: Integers
    sign: int  # 1 if a case is positive at or above the threshold; -1 if at or below it

    @property
    def positives(self) -> int:
        return int(self.tp[-1])

    @property
    def negatives(self) -> int:
        return int(self.fp[-1])

    @property
    def positive_share(self) -> float:
        return self.positives / (self.positives + self.negatives)

    @property
    def score_range(self) -> tuple[float, float]:
        low, high = sorted(self.thresholds[[1, -1]].tolist())
        return low, high

    @property
    def looks_like_probabilities(self) -> bool:
        low, high = self.score_range
        return self.sign == 1 and low >= 0 and high <= 1

    @property
    def counts(self) -> CountSeries:
        return self._counts(self.tp, self.fp)

    def counts_along(self, thresholds: ArrayLike) -> CountSeries:
        """The matrices at any thresholds, whether or not a case has exactly that score."""
        scores = self.thresholds[1:]
        if self.sign == 1:
            entries = len(scores) - np.searchsorted(scores[::-1], thresholds, side="left")
        else:
            entries = np.searchsorted(scores, thresholds, side="right")
        return self._counts(self.tp[entries], self.fp[entries])

    def counts_at(self, threshold: float) -> Counts:
        """The matrix at one threshold."""
        return self.counts_along([threshold]).at(0)

    def _counts(self, tp: Integers, fp: Integers) -> CountSeries:
        return CountSeries(tn=self.negatives - fp, fp=fp, fn=self.positives - tp, tp=tp)

    @cached_property
    def roc_auc(self) -> float:
        """The area under the ROC curve, as trapezoids. In whole numbers until the last step."""
        twice_the_area = np.diff(self.fp) @ (self.tp[1:] + self.tp[:-1])
        return int(twice_the_area) / (2 * self.positives * self.negatives)

    @cached_property
    def average_precision(self) -> float:
        """The area under the precision-recall curve, as steps: trapezoids would overstate it."""
        precision = self.counts.precision[1:]  # entry 0 is 0/0, and adds no recall
        return float(np.diff(self.tp) @ precision / self.positives)

    def short_threshold(self, entry: int) -> float:
        """A threshold with few decimals that gives the same matrix as this entry."""
        exact = self.sign * float(self.thresholds[entry])
        is_last = entry == len(self.thresholds) - 1
        following = -math.inf if is_last else self.sign * float(self.thresholds[entry + 1])
        leading_zeros = max(0, -math.floor(math.log10(abs(exact) or 1)) - 1)
        for places in range(3, 16 + leading_zeros):
            short = round(exact, places)
            short = short if short <= exact else round(short - 10**-places, places)
            if following < short <= exact:
                return self.sign * short + 0.0  # adding 0.0 turns -0.0 into 0.0
        return self.sign * exact


def sweep(y_true: ArrayLike, y_score: ArrayLike, *, lower_is_positive: bool = False) -> Sweep:
    """Sweep the threshold over finite scores. `y_true` is true for positives; both must occur."""
    sign = -1 if lower_is_positive else 1
    is_positive = np.asarray(y_true, dtype=bool)
    scores = sign * np.asarray(y_score, dtype=float)
    if is_positive.all() or not is_positive.any():
        raise ValueError("Both classes are needed.")
    if not np.isfinite(scores).all():
        raise ValueError("Every score must be a finite number.")

    # Sorting plain numbers is several times faster than sorting rows by their score.
    ascending = np.sort(scores)
    starts = np.flatnonzero(np.r_[True, ascending[1:] != ascending[:-1]])
    distinct = ascending[starts]
    places = np.searchsorted(distinct, np.sort(scores[is_positive]))
    positives_per_score = np.bincount(places, minlength=len(distinct))

    tp = np.r_[0, np.cumsum(positives_per_score[::-1])]
    let_in = np.r_[0, len(scores) - starts[::-1]]
    thresholds = np.r_[_just_beyond(distinct), distinct[::-1]]
    return Sweep(sign * thresholds + 0.0, tp, let_in - tp, sign)


def _just_beyond(distinct: Floats) -> float:
    """A round number a little above the highest score, where scikit-learn would put infinity."""
    highest, span = float(distinct[-1]), float(distinct[-1] - distinct[0])
    places = 2 - math.floor(math.log10(span)) if span else 3
    if distinct[0] >= 0 and highest <= 1:
        places = max(places, 3)
    beyond = round(round(highest, places) + 10.0**-places, places)
    if highest < 1 < beyond and distinct[0] >= 0:
        return 1.0  # a threshold on probabilities stays within 0 to 1 where it can
    return max(beyond, math.nextafter(highest, math.inf))
