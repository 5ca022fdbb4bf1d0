"""Which rows a model learns from and which test it. That depends on what it will predict for.

A test is fair only if its rows differ from the training rows as the real new rows will.
`core.examples.splitting` writes the same steps for a script.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .limits import TableError
from .options import quoted
from .table import Positions, Table

Parts = tuple[Positions, Positions]  # the places of the rows to learn from, and of those to score
BLOCKS = 10  # of time, which an interval draws again as if they were groups
FEWEST_GROUPS = 5  # three to learn from, and two to test


class For(Enum):
    ROWS = "more rows like these"
    GROUPS = "new people or places"
    LATER = "later dates"


@dataclass(frozen=True)
class Aim:
    """What a model will predict for."""

    kind: For = For.ROWS
    column: str | None = None  # of the groups or the dates. Without one, time is the file's order.

    @property
    def label(self) -> str:
        if self.kind is For.GROUPS:
            return f"A new {quoted(self.column or '')}"
        if self.kind is For.LATER:
            return f"A later {quoted(self.column)}" if self.column else "Later rows"
        return "More rows like these"


@dataclass(frozen=True, eq=False)
class Splitter:
    """scikit-learn's splitters for some rows. Each method takes the target of those rows."""

    aim: Aim
    classify: bool
    # Rows with one number stay together. In time, a higher number is later. None if all are free.
    groups: Positions | None = None

    @property
    def is_in_time(self) -> bool:
        return self.aim.kind is For.LATER

    @property
    def description(self) -> str:
        """What the split does beyond choosing rows at random, or "" if nothing."""
        column = quoted(self.aim.column or "")
        if self.is_in_time:
            order = f"by {column}" if self.aim.column else "in the file's order"
            return f"A model is always scored on later rows than it learned from, {order}."
        if self.groups is None:
            return ""
        same = column if self.aim.column else "values"
        return f"Rows with the same {same} stay together, in one part and in one fold."

    def of(self, rows: Positions) -> "Splitter":
        """The one for some of the rows."""
        return self if self.groups is None else replace(self, groups=self.groups[rows])

    def split(self, y: NDArray[Any], share: float, seed: int) -> Parts:
        """The training rows and the test rows. It may raise a `TableError`."""
        from sklearn.model_selection import train_test_split

        if self.groups is None:
            strata, rows = y if self.classify else None, np.arange(len(y))
            return tuple(
                train_test_split(rows, test_size=share, stratify=strata, random_state=seed)
            )
        groups = np.unique(self.groups)
        if len(groups) < FEWEST_GROUPS:
            raise self._too_few(f"there are only {len(groups)} different ones to share out")
        options = {"shuffle": False} if self.is_in_time else {"random_state": seed}
        strata = self.classes_of_groups(y, share)
        parts = self._rows_at(
            *train_test_split(groups, test_size=share, stratify=strata, **options)
        )
        if len(np.unique(self.groups[parts[1]])) < 2:
            raise self._too_few("the test rows would all be from one of them")
        if not self._can_be_scored(y, parts):
            raise self._too_few("the training rows or the test rows would have only one class")
        return parts

    def classes_of_groups(self, y: NDArray[Any], share: float) -> Any:
        """Each group's class, if it has just one and the split can be stratified. Or else None."""
        if not self.classify or self.is_in_time:
            return None
        by_group = pd.Series(y).groupby(np.asarray(self.groups))
        sizes = by_group.first().value_counts()
        has_enough = sizes.min() >= 2 and share * sizes.sum() >= len(sizes)
        return by_group.first().to_numpy() if has_enough and by_group.nunique().max() == 1 else None

    def folds(self, y: NDArray[Any], most: int, fewest_rows: int = 10) -> list[Parts]:
        """`most` folds, or fewer if one would have a single class or too few rows to learn from."""
        groups = len(y) if self.groups is None else len(np.unique(self.groups))
        for count in range(min(most, groups - self.is_in_time), 1, -1):
            folds = self._folds(y, count)
            if self.groups is None or all(
                self._can_be_scored(y, parts) and len(parts[0]) >= fewest_rows for parts in folds
            ):
                return folds
        raise self._too_few("then some fold has too few rows, or only one class")

    def _folds(self, y: NDArray[Any], count: int) -> list[Parts]:
        from sklearn import model_selection as sk

        if self.groups is None:
            plain = sk.StratifiedKFold if self.classify else sk.KFold
            return list(plain(count, shuffle=True, random_state=0).split(y, y))
        if self.is_in_time:
            times = np.unique(self.groups)
            windows = sk.TimeSeriesSplit(count).split(times)
            return [self._rows_at(times[seen], times[hidden]) for seen, hidden in windows]
        if not self.classify:
            return list(sk.GroupKFold(count, shuffle=True, random_state=0).split(y, y, self.groups))
        return list(sk.StratifiedGroupKFold(count).split(y, y, self.groups))

    def _rows_at(self, seen: Positions, hidden: Positions) -> Parts:
        groups = np.asarray(self.groups)
        return np.flatnonzero(np.isin(groups, seen)), np.flatnonzero(np.isin(groups, hidden))

    def _can_be_scored(self, y: NDArray[Any], parts: Parts) -> bool:
        return not self.classify or all(len(set(y[rows])) > 1 for rows in parts)

    def _too_few(self, why: str) -> TableError:
        advice = "" if self.is_in_time else "try a new split, "
        return TableError(
            f"{self.description} But {why}. You can {advice}bring more rows, or change what you "
            "predict for under “Your answers”."
        )

    @property
    def units(self) -> Positions | None:
        """For each row, the group or block of time whose luck it shares. None if it has its own."""
        if self.groups is None:
            return None
        groups, places = np.unique(self.groups, return_inverse=True)
        if self.is_in_time:
            return np.unique(places * BLOCKS // len(groups), return_inverse=True)[1]
        return places if len(groups) < 0.95 * len(places) else None


def splitter_for(table: Table, rows: Positions, aim: Aim, classify: bool) -> Splitter:
    """The one for these rows of a table."""
    groups: Any = None
    if aim.kind is For.LATER and aim.column:
        column = table.column(aim.column)
        times = column.dates(rows) if column.is_date else column.values(rows)
        groups = times.rank(method="dense", na_option="top").to_numpy(int)
    elif aim.column:
        groups, _ = pd.factorize(table.values(aim.column, rows), use_na_sentinel=False)
    elif (groups := copies(table, rows)) is None and aim.kind is For.LATER:
        groups = np.arange(len(rows))
    return Splitter(aim, classify, groups)


def columns_to_compare(table: Table) -> tuple[str, ...]:
    """Those in which copies agree. A row that is entered again gets a new ID and a new time."""
    names = table.describing(table.columns)
    stamps = [name for name in table.id_columns if table.column(name).is_date]
    return tuple(name for name in names if name not in stamps) or table.columns


def copies(table: Table, rows: Positions) -> Positions | None:
    """A number for each row, which identical rows share, whatever their IDs. None without copies.

    With a few columns of a few values each, different cases are often equal. Those are no copies,
    and they are told by shuffling each column, which leaves about as many equal rows.
    """
    names = columns_to_compare(table)
    cells = [pd.util.hash_array(table.values(name, rows).to_numpy()) for name in names]

    def numbered(columns: list[Any]) -> Any:
        frame = pd.DataFrame(np.column_stack(columns))
        return pd.factorize(pd.util.hash_pandas_object(frame, index=False))[0]

    groups = numbered(cells)
    if not (repeats := len(rows) - 1 - groups.max()):
        return None
    by_chance = (
        len(rows) - 1 - numbered(list(map(np.random.default_rng(0).permutation, cells))).max()
    )
    return None if by_chance >= max(repeats * 2 / 3, len(rows) / 20) else np.asarray(groups)
