"""How much the AUC, precision and recall depend on which cases happened to be drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..tables.table import Positions
from ..threshold_playground.sweep import Sweep
from .arrays import Floats, Integers
from .counts import CountSeries

RESAMPLES = 1000
_AT_ONCE = 100  # resamples in memory together


@dataclass(frozen=True)
class Interval:
    """The middle 95% of the resampled values."""

    low: float
    high: float


@dataclass(frozen=True, eq=False)
class Resamples:
    """Some rows, drawn again with repeats many times."""

    rows: Sequence[Positions]  # the places of each resample's rows
    tail: float = 0.025  # the share that an interval leaves out at each end

    def interval(self, figure: Callable[[Positions], float]) -> Interval | None:
        """Of a figure of some rows. None if it is always 0/0."""
        with np.errstate(invalid="ignore"):
            return _interval(np.array([figure(rows) for rows in self.rows]), self.tail)


def resample_units(units: Positions, y: NDArray[Any], seed: int = 0) -> Resamples:
    """Draws whole groups or blocks of time, which are numbered from 0.

    With few of them, the middle 95% is too narrow. So the tail is that of Hesterberg's (2015)
    expanded percentile interval.
    """
    from scipy.stats import norm, t

    count, classes = int(units.max()) + 1, np.unique(y, return_inverse=True)[1]
    draws = np.random.default_rng(seed).multinomial(count, np.full(count, 1 / count), RESAMPLES)
    drawn = (np.repeat(np.arange(len(units)), draw[units]) for draw in draws)
    tail = norm.cdf(t.ppf(0.025, count - 1) * np.sqrt(count / (count - 1)))
    return Resamples([rows for rows in drawn if np.ptp(classes[rows])], float(tail))


def bootstrap(sweep: Sweep, threshold: float, *, seed: int) -> dict[str, Interval | None]:
    """Intervals for "ROC AUC", "Precision" and "Recall". None for one that is always 0/0."""
    tp, fp = _corners(sweep, threshold)
    cut = int(np.searchsorted(tp + fp, sweep.counts_at(threshold).predicted_positive))
    # Drawing n cases with repeats is the same as drawing how many come from each group of cases
    # that share a class and a place in the ranking, which is far quicker.
    groups, cases = np.r_[np.diff(tp), np.diff(fp)], tp[-1] + fp[-1]
    rng = np.random.default_rng(seed)
    batches = [
        _figures(rng.multinomial(cases, groups / cases, size=_AT_ONCE), cut)
        for _ in range(RESAMPLES // _AT_ONCE)
    ]
    figures = np.concatenate(batches, axis=1)
    return dict(zip(("ROC AUC", "Precision", "Recall"), map(_interval, figures), strict=True))


def _corners(sweep: Sweep, threshold: float) -> tuple[Integers, Integers]:
    """The counts where the ROC curve turns, and at the threshold. A straight run is one group."""
    goes_up, goes_right = np.diff(sweep.tp) > 0, np.diff(sweep.fp) > 0
    # A point lies between two steps of the curve: the one that arrives and the one that leaves.
    either_goes_up = goes_up[:-1] | goes_up[1:]
    either_goes_right = goes_right[:-1] | goes_right[1:]
    is_corner = np.r_[True, either_goes_up & either_goes_right, True]  # both ends count too
    is_at_threshold = sweep.tp + sweep.fp == sweep.counts_at(threshold).predicted_positive
    keep = is_corner | is_at_threshold
    return sweep.tp[keep], sweep.fp[keep]


def _figures(drawn: Integers, cut: int) -> Floats:
    """AUC, precision and recall of each resample. The first `cut` groups are predicted positive."""
    positives, negatives = np.split(drawn, 2, axis=1)
    counts = CountSeries(
        tn=negatives[:, cut:].sum(axis=1),
        fp=negatives[:, :cut].sum(axis=1),
        fn=positives[:, cut:].sum(axis=1),
        tp=positives[:, :cut].sum(axis=1),
    )
    # A negative is beaten by the positives in earlier groups, and ties with those in its own.
    positives_ahead = positives.cumsum(axis=1) - positives / 2
    pairs_in_order = (negatives * positives_ahead).sum(axis=1)
    pairs = positives.sum(axis=1) * negatives.sum(axis=1)
    with np.errstate(invalid="ignore"):  # a resample can lack one class
        return np.array([pairs_in_order / pairs, counts.precision, counts.recall])


def _interval(values: Floats, tail: float = 0.025) -> Interval | None:
    defined = values[~np.isnan(values)]
    return Interval(*np.quantile(defined, [tail, 1 - tail]).tolist()) if len(defined) else None
