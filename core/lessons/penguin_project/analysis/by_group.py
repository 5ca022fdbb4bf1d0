"""The test's result for each group of rows, such as women and men."""

from dataclasses import dataclass

import numpy as np

from ....ml.bootstrap import Interval
from . import luck
from .final_test import Tested
from .looking import group
from .problem import Kind, Problem

_FEWEST_TO_RESAMPLE = 5


@dataclass(frozen=True)
class Rate:
    """A share of some rows, or their mean error."""

    total: float
    rows: int
    interval: Interval | None


def columns_to_group_by(problem: Problem) -> list[str]:
    """All but the target, whether or not they are features. Those of a few values come first."""
    table, dataset = problem.table, problem.dataset
    names = [name for name in table.columns if name != dataset.target]
    names.sort(key=lambda it: (not 1 < table.distinct(it) <= 10, it not in table.text_columns))
    return [*names, *dataset.date_parts]


def results_by(tested: Tested, column: str) -> dict[str, dict[str, Rate]]:
    """For each group by its name, and then for each figure by its name, what the test rows say."""
    rows, problem = tested.split, tested.split.problem
    if column in problem.dataset.date_parts:
        labels, places = group(rows.test[column])
    else:
        labels, places = group(
            problem.table.values(column, problem.dataset.rows[problem.places(rows.test)])
        )
    y, everyone = rows.y_test, np.ones(len(places), bool)
    if problem.kind is Kind.TWO_CLASSES:
        is_flagged = tested.predicted == problem.positive
        figures = {"Positives found": (is_flagged, y), "False alarms": (is_flagged, ~y)}
    elif problem.classes:
        figures = {"Right": (tested.predicted == y, everyone)}
    else:
        figures = {"MAE": (np.abs(tested.predicted - y), everyone)}
    units, resamples = rows.splitter_of(rows.test).units, luck.resample(rows)

    def rate(values: np.ndarray, among: np.ndarray) -> Rate:
        interval = None
        if problem.classes and units is None and among.any():
            interval = luck.wilson_interval(values[among])
        elif (among.sum() if units is None else len(set(units[among]))) >= _FEWEST_TO_RESAMPLE:
            interval = luck.mean_interval(resamples, values, among)
        return Rate(float(values[among].sum()), int(among.sum()), interval)

    return {
        labels[place]: {
            name: rate(it, among & (places == place)) for name, (it, among) in figures.items()
        }
        for place in np.unique(places)
    }
