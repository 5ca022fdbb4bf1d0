"""How much of a result could be luck: intervals, and the checks that a verdict must pass."""

from typing import Any

import numpy as np
import pandas as pd

from ....ml.arrays import Flags, Integers
from ....ml.bootstrap import RESAMPLES, Interval, Resamples, resample_units
from ....tables.splitting import BLOCKS, Splitter
from .metrics import Metric, Values
from .problem import Kind
from .splitting import Split

_DRIFTING = 0.15  # the correlation between one row's error and the next one's


def strata(rows: Split) -> list[Integers]:
    """The places of each class among the test rows. The rows of a quantity are one class."""
    y = np.zeros(len(rows.test)) if rows.problem.kind is Kind.QUANTITY else rows.y_test
    return [np.flatnonzero(y == each) for each in np.unique(y)]


def resample(rows: Split) -> Resamples:
    """Whole groups or blocks of the test rows. Or single rows, with the size of each class kept."""
    if (units := rows.splitter_of(rows.test).units) is not None:
        return resample_units(units, rows.y_test)
    rng = np.random.default_rng(0)
    return Resamples(list(np.hstack([rng.choice(it, (RESAMPLES, len(it))) for it in strata(rows)])))


def are_separate(rows: Split) -> bool:
    """Whether each test row has its own luck and counts once, as Wilson's interval assumes."""
    return rows.splitter_of(rows.test).units is None and not rows.problem.dataset.weights


def mean_interval(resamples: Resamples, values: Values, weights: Values) -> Interval | None:
    """Of a mean or a share. A row with a weight of 0 plays no part."""
    weighted = values * weights
    return unless_flat(resamples.interval(lambda rows: weighted[rows].sum() / weights[rows].sum()))


def unless_flat(interval: Interval | None) -> Interval | None:
    """A perfect model is perfect in every resample. That is no proof that it always will be."""
    return interval if interval and not np.isclose(interval.low, interval.high, atol=0) else None


def wilson_interval(is_right: Flags) -> Interval:
    """Wilson's 95% interval stays honest for a few rows, and when all of them are right."""
    from scipy.stats import binomtest

    return Interval(*binomtest(int(is_right.sum()), len(is_right)).proportion_ci(method="wilson"))


def reached_by_luck(metric: Metric, y: Values, scores: Values) -> float:
    """The top of the middle 95% of the metric, when the scores are dealt to the rows at random.

    With few positives, random scores have a higher average precision than the baseline's equal
    scores. So the interval of the lead alone would often take noise for a real lead.
    """
    rng = np.random.default_rng(0)
    values = [metric.of(y, rng.permutation(scores)) for _ in range(RESAMPLES)]
    return float(np.quantile(values, 0.975))


def may_be_drift(splitter: Splitter, y: Values, outputs: Values) -> bool:
    """Whether a model's lead in time could come from two unrelated things that both drift.

    Such a lead can last through every block, so no interval shows that it is luck. But a model
    that has found a real link also rises and falls with the target from one row to the next.
    """
    from scipy.stats import t

    if not splitter.is_in_time:
        return False
    order = np.argsort(np.asarray(splitter.groups), kind="stable")
    actual, predicted = (_as_columns(each[order], y) for each in (y, outputs))
    errors = (actual - predicted) - (actual - predicted).mean(axis=0)
    if (errors[1:] * errors[:-1]).sum() <= _DRIFTING * (errors**2).sum():
        return False
    agreement = (np.diff(actual, axis=0) * np.diff(predicted, axis=0)).sum(axis=1)
    blocks = np.array(
        [each.mean() for each in np.array_split(agreement, min(BLOCKS, len(agreement)))]
    )
    if len(blocks) < 2:
        return True
    standard_error = blocks.std(ddof=1) / np.sqrt(len(blocks))
    return bool(blocks.mean() <= t.ppf(0.975, len(blocks) - 1) * standard_error)


def _as_columns(values: Values, y: Values) -> Any:
    """Numbers as one column, and the names of classes as a column of 0s and 1s for each."""
    return 1.0 * (values[:, None] == pd.unique(y) if y.dtype == object else values[:, None])
