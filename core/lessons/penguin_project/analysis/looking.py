"""What the training rows look like: the target, and each column beside it."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from ....ml.arrays import Floats, Integers
from .problem import Problem
from .settings import LookSettings
from .splitting import Split, split

_MOST_GROUPS = 10


@dataclass(frozen=True, eq=False)
class Groups:
    """The training rows, grouped by the value in one column."""

    problem: Problem
    column: str
    labels: list[str]
    sizes: Integers
    by_class: Integers  # a row for each group, and a column for each of the problem's classes
    means: Floats | None  # of a target that is a quantity; NaN for an empty group

    @property
    def shares(self) -> Floats:
        """Like `by_class`, as shares of each group. An empty group has 0s."""
        return np.asarray(self.by_class / np.maximum(self.sizes, 1)[:, None])


@dataclass(frozen=True)
class ColumnFacts:
    name: str
    missing: int
    distinct: int
    span: tuple[float, float] | None  # the lowest and the highest value of a column of numbers


def look(settings: LookSettings) -> Groups:
    """The column of the penguins that the settings name."""
    return groups_of(split(settings), settings.project_column)


def column_facts(rows: Split) -> list[ColumnFacts]:
    """The gaps and the values of each feature."""
    facts = []
    for name in rows.problem.features:
        known = rows.training[name].dropna()
        has_span = name in rows.problem.dataset.numeric and len(known) > 0
        span = (float(known.min()), float(known.max())) if has_span else None
        facts.append(ColumnFacts(name, len(rows.training) - len(known), known.nunique(), span))
    return facts


def groups_of(rows: Split, column: str) -> Groups:
    """The distribution of a feature or of the target, and the target in each of its groups."""
    problem = rows.problem
    actual = problem.actual.loc[rows.training.index]
    values = actual if column == problem.dataset.target else rows.training[column]
    if values is actual and problem.classes:
        labels, places = list(problem.classes), pd.Index(problem.classes).get_indexer(actual.array)
    else:
        labels, places = group(values)
    sizes = np.bincount(places, minlength=len(labels))
    by_class = np.zeros((len(labels), len(problem.classes)), dtype=int)
    if problem.classes:
        np.add.at(by_class, (places, pd.Index(problem.classes).get_indexer(actual.array)), 1)
        return Groups(problem, column, labels, sizes, by_class, None)
    means = actual.groupby(places).mean().reindex(range(len(labels))).to_numpy()
    return Groups(problem, column, labels, sizes, by_class, means)


def group(values: "pd.Series[Any]") -> tuple[list[str], Integers]:
    """The names of a few groups, and the place of each value's group among them."""
    is_known = values.notna().to_numpy()
    find = _ranges if pd.api.types.is_numeric_dtype(values) else _levels
    labels, known_places = find(values[is_known])
    places = np.full(len(values), len(labels))
    places[is_known] = known_places
    return (labels if is_known.all() else [*labels, "(missing)"]), places


def _levels(values: "pd.Series[Any]") -> tuple[list[str], Integers]:
    levels = values.value_counts().index
    if len(levels) <= _MOST_GROUPS:
        return sorted(levels), levels.sort_values().get_indexer(values.array)
    commonest = levels[: _MOST_GROUPS - 1]
    places = commonest.get_indexer(values.array)
    others = f"({len(levels) - len(commonest):,} others)"
    return [*commonest, others], np.where(places < 0, len(commonest), places)


def _ranges(values: "pd.Series[Any]") -> tuple[list[str], Integers]:
    distinct, places = np.unique(values, return_inverse=True)
    if len(distinct) <= _MOST_GROUPS:
        return [as_typed(each) for each in distinct], places
    edges = round_numbers(distinct[0], distinct[-1], _MOST_GROUPS)
    if edges[-1] == distinct[-1]:  # a group leaves its upper end to the next one
        edges.append(2 * edges[-1] - edges[-2])
    labels = [f"{as_typed(low)} to {as_typed(high)}" for low, high in pairwise(edges)]
    return labels, np.searchsorted(edges[1:-1], values, side="right")


def round_numbers(low: float, high: float, most_steps: int) -> list[float]:
    """Evenly spaced round numbers that reach from `low` or below to `high` or above."""
    rough = ((high - low) or abs(high) or 1) / most_steps
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10, 20) if power * each >= rough)
    first = math.floor(low / step)
    last = max(math.ceil(high / step), first + 1)
    return [float(f"{place * step:.15g}") for place in range(first, last + 1)]


def as_typed(value: float) -> str:
    """3,500 or 0.25: a number with no zeros added."""
    return f"{value:z,.12g}".replace("-", "−")
