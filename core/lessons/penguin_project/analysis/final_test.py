"""The one place where a model meets the test rows: figures, intervals, and what mattered."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ....ml.arrays import Floats, Integers
from ....ml.bootstrap import RESAMPLES, Interval
from ....tables import preprocessor
from ....threshold_playground.sweep import sweep
from .comparing import BASELINE, Progress, outputs_of, recipes
from .encoding import encoded_columns
from .metrics import AVERAGE_PRECISION, RMSE, Metric, Values, metric_for
from .problem import Kind
from .splitting import Split

_BOOTSTRAP, _WILSON = "percentile bootstrap", "Wilson"
SHUFFLES = 5
_MOST_SHUFFLED_ROWS = 500


@dataclass(frozen=True)
class Figure:
    name: str
    value: float | None  # None for 0/0
    interval: Interval | None  # of 95%. None if the test rows can't give one.
    method: str  # of the interval
    baseline: float | None = None
    is_error: bool = False


@dataclass(frozen=True, eq=False)
class Tested:
    split: Split
    metric: Metric
    actual: Values  # the names of classes, or numbers
    predicted: Values  # likewise
    outputs: Values  # for two classes, the scores
    figures: tuple[Figure, ...]  # the first is of `metric`
    lead: Interval  # how much better than the baseline the model is
    importance: dict[str, Floats]  # by feature, how much worse each shuffle made the metric
    shuffled_rows: int
    by_luck: float | None = None  # for the average precision: what random scores can reach


class FinalModel:
    """A model that has learned from all the training rows, and the test rows prepared for it."""

    def __init__(self, rows: Split, model: str) -> None:
        problem = rows.problem
        prepare = preprocessor(problem.dataset)
        X_train = prepare.fit_transform(rows.X_train)
        self.kind = problem.kind
        self.estimator = recipes(self.kind)[model].build().fit(X_train, rows.y_train)
        self.baseline = recipes(self.kind)[BASELINE].build().fit(X_train, rows.y_train)
        self.columns = encoded_columns(prepare, problem.dataset)
        self.X_test = prepare.transform(rows.test[problem.features])
        self.y_test = problem.y.loc[rows.test.index].to_numpy()
        self.outputs = outputs_of(self.estimator, self.X_test, self.kind)


def score_test_rows(
    rows: Split, model: str, threshold: float | None, progress: Progress | None = None
) -> Tested:
    """Everything that the test rows say about one model. Two classes need a `threshold`."""
    problem, metric, final = rows.problem, metric_for(rows), FinalModel(rows, model)
    y, outputs = final.y_test, final.outputs
    guesses = outputs_of(final.baseline, final.X_test, problem.kind)
    predicted = outputs

    def bootstrapped(each: Metric) -> tuple[Figure, Floats]:
        values = _resampled(each, y, outputs, problem.kind)
        middle = _middle(values)
        # A perfect model is perfect in every resample. That is no proof that it always will be.
        interval = middle if middle.low < middle.high else None
        value, baseline = each.of(y, outputs), each.of(y, guesses)
        return Figure(each.name, value, interval, _BOOTSTRAP, baseline, each.is_error), values

    first, resampled = bootstrapped(metric)
    lead = _middle(metric.sign * (resampled - _resampled(metric, y, guesses, problem.kind)))
    if threshold is not None:
        is_flagged = outputs >= threshold
        predicted = np.array(problem.classes, dtype=object)[is_flagged.astype(int)]
        counts = sweep(y, outputs).counts_at(threshold)
        others = [_share(name.lower(), *counts.fraction(name)) for name in ("Recall", "Precision")]
    elif problem.kind is Kind.SEVERAL_CLASSES:
        right, baseline = int(np.sum(outputs == y)), float(np.mean(guesses == y))
        others = [_share("accuracy", right, len(y), baseline)]
    else:
        others = [bootstrapped(RMSE)[0]]
    actual = problem.actual.loc[rows.test.index].to_numpy()
    step = math.ceil(len(y) / _MOST_SHUFFLED_ROWS)
    some = np.concatenate([group[::step] for group in _groups(y, problem.kind)])
    importance = _importance(final, some, problem.features, metric, progress)
    figures = (first, *others)
    by_luck = _reached_by_luck(metric, y, outputs) if metric is AVERAGE_PRECISION else None
    return Tested(
        rows, metric, actual, predicted, outputs, figures, lead, importance, len(some), by_luck
    )


def _reached_by_luck(metric: Metric, y: Values, scores: Values) -> float:
    """The top of the middle 95% of the metric, when the scores are dealt to the rows at random.

    With few positives, random scores have a higher average precision than the baseline's equal
    scores. So the interval of the lead alone would often take noise for a real lead.
    """
    rng = np.random.default_rng(0)
    return _middle(np.array([metric.of(y, rng.permutation(scores)) for _ in range(RESAMPLES)])).high


def _groups(y: Values, kind: Kind) -> list[Integers]:
    """The places of each class's rows. The rows of a quantity are one group."""
    strata = np.zeros(len(y)) if kind is Kind.QUANTITY else y
    return [np.flatnonzero(strata == each) for each in np.unique(strata)]


def _resampled(metric: Metric, y: Values, outputs: Values, kind: Kind) -> Floats:
    """The metric on each resample. Like the split, a resample keeps the size of each class."""
    rng, groups = np.random.default_rng(0), _groups(y, kind)
    resamples = np.hstack([rng.choice(group, (RESAMPLES, len(group))) for group in groups])
    return np.array([metric.of(y[rows], outputs[rows]) for rows in resamples])


def _middle(values: Floats) -> Interval:
    return Interval(*np.percentile(values, [2.5, 97.5]).tolist())


def _share(name: str, right: int, rows: int, baseline: float | None = None) -> Figure:
    if not rows:
        return Figure(name, None, None, _WILSON)
    return Figure(name, right / rows, wilson_interval(right, rows), _WILSON, baseline)


def wilson_interval(right: int, rows: int) -> Interval:
    """Wilson's 95% interval stays honest for a few rows, and when all of them are right."""
    from scipy.stats import binomtest

    return Interval(*binomtest(right, rows).proportion_ci(method="wilson"))


def _importance(
    final: FinalModel,
    some: Integers,
    features: list[str],
    metric: Metric,
    progress: Progress | None,
) -> dict[str, Floats]:
    """Permutation importance on some test rows, with the feature that matters most first.

    Shuffling a feature is the same as shuffling the columns that were made from it. So it is row
    numbers that get shuffled here, and the test rows are prepared only once.
    """
    from sklearn.inspection import permutation_importance

    sources = [features.index(column.source) for column in final.columns]
    in_order, y = np.tile(some[:, None], len(features)), final.y_test[some]
    calls = iter(range(1 + SHUFFLES * len(features)))

    def merit(estimator: Any, order: Values, y: Values) -> float:
        if progress and (call := next(calls)) % SHUFFLES == 0:
            progress(call / SHUFFLES / len(features))
        shuffled = np.take_along_axis(final.X_test, order[:, sources], axis=0)
        return metric.sign * metric.of(y, outputs_of(estimator, shuffled, final.kind))

    found = permutation_importance(
        final.estimator, in_order, y, scoring=merit, n_repeats=SHUFFLES, random_state=0
    )
    ranking = np.argsort(-found.importances_mean, kind="stable")
    return {features[place]: found.importances[place] for place in ranking}
