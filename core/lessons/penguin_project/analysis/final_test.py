"""The one place where a model meets the test rows: figures, intervals, and what mattered."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ....ml.arrays import Flags, Floats, Integers
from ....ml.bootstrap import Interval
from ....tables import preprocessor
from ....tables.dataset import encoded_columns
from ....tables.table import Positions
from . import luck
from .comparing import BASELINE, Progress, outputs_of, recipes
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
    model: str
    threshold: float | None
    metric: Metric
    actual: Values  # the names of classes, or numbers
    predicted: Values  # likewise
    outputs: Values  # for two classes, the scores
    figures: tuple[Figure, ...]  # the first is of `metric`
    lead: Interval | None  # how much better than the baseline the model is
    importance: dict[str, Floats]  # by feature, how much worse each shuffle made the metric
    shuffled_rows: int
    coefficients: pd.DataFrame | None  # of a linear model: a row for each encoded column
    may_be_drift: bool
    by_luck: float | None = None  # for the average precision: what random scores can reach


class FinalModel:
    """A model that has learned from all the training rows, and the test rows prepared for it."""

    def __init__(self, rows: Split, model: str) -> None:
        problem = rows.problem
        self.prepare = prepare = preprocessor(problem.dataset)
        X_train = prepare.fit_transform(rows.X_train)
        self.kind, self.classes = problem.kind, problem.classes
        self.estimator = recipes(self.kind)[model].build().fit(X_train, rows.y_train)
        self.baseline = recipes(self.kind)[BASELINE].build().fit(X_train, rows.y_train)
        self.columns = encoded_columns(prepare, problem.dataset)
        self.X_test = prepare.transform(rows.test[problem.features])
        self.y_test = rows.y_test
        self.outputs = outputs_of(self.estimator, self.X_test, self.kind)

    def predictions(self, outputs: Values, threshold: float | None) -> Values:
        """The names of classes, or numbers. Two classes need a `threshold`."""
        if threshold is None:
            return outputs
        return np.take(np.array(self.classes, dtype=object), outputs >= threshold)

    def coefficients(self) -> pd.DataFrame | None:
        """With the largest first. Several classes have a column each."""
        if not hasattr(self.estimator, "coef_"):
            return None
        names = [name if level is None else f"{name}: {level}" for name, level in self.columns]
        titles = self.estimator.classes_ if self.kind is Kind.SEVERAL_CLASSES else ["Coefficient"]
        table = pd.DataFrame(np.atleast_2d(self.estimator.coef_).T, names, titles)
        return table.iloc[np.argsort(-table.abs().max(axis="columns").to_numpy(), kind="stable")]


def score_test_rows(
    rows: Split, model: str, threshold: float | None, progress: Progress | None = None
) -> Tested:
    """Everything that the test rows say about one model. Two classes need a `threshold`."""
    problem, metric, final = rows.problem, metric_for(rows), FinalModel(rows, model)
    y, outputs, resamples = final.y_test, final.outputs, luck.resample(rows)
    guesses, weights = (
        outputs_of(final.baseline, final.X_test, problem.kind),
        rows.weights_of(rows.test),
    )

    def bootstrapped(each: Metric) -> Figure:
        interval = luck.unless_flat(resamples.interval(lambda it: each.of(y[it], outputs[it])))
        value, baseline = each.of(y, outputs), each.of(y, guesses)
        return Figure(each.name, value, interval, _BOOTSTRAP, baseline, each.is_error)

    def share(name: str, is_right: Flags, among: Flags, baseline: float | None = None) -> Figure:
        if not among.any():
            return Figure(name, None, None, _WILSON)
        value = float(np.average(is_right, weights=weights * among))
        if luck.are_separate(rows):
            return Figure(name, value, luck.wilson_interval(is_right[among]), _WILSON, baseline)
        interval = luck.mean_interval(resamples, is_right, weights * among)
        return Figure(name, value, interval, _BOOTSTRAP, baseline)

    def lead(some: Positions) -> float:
        return metric.sign * (metric.of(y[some], outputs[some]) - metric.of(y[some], guesses[some]))

    if threshold is not None:
        is_flagged, of_everyone = outputs >= threshold, float(np.average(y, weights=weights))
        others = [share("recall", is_flagged, y), share("precision", y, is_flagged, of_everyone)]
    elif problem.kind is Kind.SEVERAL_CLASSES:
        baseline = float(np.average(guesses == y, weights=weights))
        others = [share("accuracy", outputs == y, np.ones(len(y), bool), baseline)]
    else:
        others = [bootstrapped(RMSE)]
    step = math.ceil(len(y) / _MOST_SHUFFLED_ROWS)
    some = np.concatenate([each[::step] for each in luck.strata(rows)])
    return Tested(
        split=rows,
        model=model,
        threshold=threshold,
        metric=metric,
        actual=problem.actual.loc[rows.test.index].to_numpy(),
        predicted=final.predictions(outputs, threshold),
        outputs=outputs,
        figures=(bootstrapped(metric), *others),
        lead=resamples.interval(lead),
        importance=_importance(final, some, problem.features, metric, progress),
        shuffled_rows=len(some),
        coefficients=final.coefficients(),
        may_be_drift=luck.may_be_drift(rows.splitter_of(rows.test), y, outputs),
        by_luck=luck.reached_by_luck(metric, y, outputs) if metric is AVERAGE_PRECISION else None,
    )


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

    sources = [features.index(name) for name, _ in final.columns]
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
