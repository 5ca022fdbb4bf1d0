"""What is to be predicted, and from what. The penguins and a learner's file both become this."""

from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from typing import Any

import pandas as pd

from ....datasets import PENGUINS_CSV, load_penguins
from ....tables import Dataset, Table, TableError, make_dataset, read_table
from ....tables.dataset import MOST_FEATURES, encoded_width
from ....tables.options import quoted
from ....tables.splitting import Aim
from ....tables.table import Positions
from ....wording import counted
from .settings import EVERYTHING, FEATURES

_MOST_ROWS, _SMALLEST_SAMPLE = 5_000, 750
_MOST_CELLS = 450_000  # rows times encoded columns
_CELLS_OF_A_NUMBER = 4  # a forest takes longer over a number than over a 0 or a 1
_MOST_CLASSES = 20
_FEWEST_ROWS = 30
_FEWEST_IN_CLASS = 12  # at any test share, this leaves a row for each fold and one for the test


class Kind(Enum):
    TWO_CLASSES = "two classes"
    SEVERAL_CLASSES = "several classes"
    QUANTITY = "a quantity"


@dataclass(frozen=True, eq=False)
class Problem:
    dataset: Dataset
    positive: str | None  # None unless there are exactly two classes
    rows: pd.DataFrame  # the data set's rows, with at least its features
    is_penguins: bool = False

    @property
    def table(self) -> Table:
        return self.dataset.table

    @property
    def kind(self) -> Kind:
        if self.dataset.classes is None:
            return Kind.QUANTITY
        return Kind.SEVERAL_CLASSES if self.positive is None else Kind.TWO_CLASSES

    @property
    def features(self) -> list[str]:
        return list(self.dataset.X.columns)

    @property
    def classes(self) -> tuple[str, ...]:
        """The names of the classes, with the positive one last. A quantity has none."""
        names = self.dataset.classes.names if self.dataset.classes else ()
        return tuple(sorted(names, key=lambda name: name == self.positive))

    @cached_property
    def actual(self) -> "pd.Series[Any]":
        """The target as the learner knows it: the names of classes, or numbers."""
        return self.dataset.y.set_axis(self.rows.index)

    @cached_property
    def y(self) -> "pd.Series[Any]":
        """The target as the models get it. Of two classes, True is the positive one."""
        return self.actual if self.positive is None else self.actual == self.positive

    def places(self, rows: pd.DataFrame) -> Positions:
        """Where some of `rows` are in the data set."""
        return self.rows.index.get_indexer(rows.index)

    def row_numbers(self, rows: pd.DataFrame) -> Positions:
        """Where they are in the file, as a spreadsheet would number them."""
        return self.dataset.row_numbers[self.places(rows)]


def penguin_problem(features: str = EVERYTHING) -> Problem:
    """Find the females, among the penguins of known sex."""
    categorical, numeric = FEATURES[features]
    dataset = usable_rows(_penguin_table(), "sex", (*numeric, *categorical), classify=True)
    known = load_penguins().dropna(subset="sex")
    rows = known.assign(female=known["sex"] == "female")
    return Problem(dataset, "female", rows, is_penguins=True)


@cache  # every stage starts from it, and reading it takes longer than most of them
def _penguin_table() -> Table:
    return read_table(PENGUINS_CSV.read_bytes(), PENGUINS_CSV.name)


def own_problem(dataset: Dataset, positive: str | None) -> Problem:
    """The problem in a learner's table. `dataset` comes from `usable_rows`."""
    return Problem(dataset, positive, dataset.X)


def usable_rows(
    table: Table, target: str, features: tuple[str, ...], classify: bool, aim: Aim | None = None
) -> Dataset:
    """The rows to work on. If there are too few, a `TableError` says what would be enough."""
    most_rows = _most_rows(table, target)

    def rows_with(fewest_in_class: int) -> Dataset:
        return make_dataset(
            table, target, features, classify, most_rows, 0, fewest_in_class, _MOST_CLASSES, aim
        )

    dataset = rows_with(1)
    _require_rows(dataset)
    if dataset.classes and min(dataset.classes.counts) < _FEWEST_IN_CLASS:
        _require_two_classes(dataset)
        dataset = rows_with(_FEWEST_IN_CLASS)
        _require_rows(dataset)
    return dataset


def _most_rows(table: Table, target: str) -> int:
    """Fewer rows if the table has many columns, which are slow to fit.

    The chosen features play no part, because choosing others must not change the test rows.
    """
    widths = [
        _CELLS_OF_A_NUMBER if name in table.numeric_columns else encoded_width(table, name)
        for name in table.describing(table.columns)
        if name != target
    ]
    affordable = round(_MOST_CELLS // max(sum(sorted(widths)[-MOST_FEATURES:]), 1), -1)
    return min(_MOST_ROWS, max(affordable, _SMALLEST_SAMPLE))


def _require_rows(dataset: Dataset) -> None:
    if len(dataset) < _FEWEST_ROWS:
        each = f", and {_FEWEST_IN_CLASS} in each class" if dataset.classes else ""
        raise TableError(
            f"The project needs at least {_FEWEST_ROWS} rows with a value in "
            f"{quoted(dataset.target)}{each}, so that it can put some aside for the test. Your "
            f"table has only {len(dataset)} that it can use."
        )


def _require_two_classes(dataset: Dataset) -> None:
    count, name = sorted((count, str(name)) for name, count in dataset.y.value_counts().items())[-2]
    if count >= _FEWEST_IN_CLASS:
        return
    raise TableError(
        f"The class {quoted(name)} has only {counted(count, 'row')}. The project needs two "
        f"classes with at least {_FEWEST_IN_CLASS} rows each, so that the test rows and every fold "
        "get some. Add more rows of this class, or choose another target."
    )
