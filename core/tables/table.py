"""A table that has been read, and its columns."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .kinds import are_dates, are_sentences, as_dates, is_day_first
from .limits import TableError
from .numerals import NumberStyle
from .options import Note, Question, ReadOptions, quoted, some_of

Positions = NDArray[np.integer[Any]]
MAX_LEVELS = 25  # one-hot columns for one feature: enough for the hours. Rarer levels share one.


@dataclass(frozen=True, eq=False)
class Column:
    """One column. Each distinct spelling is kept and judged once, however often it occurs."""

    name: str
    codes: Positions  # for each row, its place in `spellings`
    spellings: "pd.Series[str]"  # as typed, without the spaces around them
    is_missing: NDArray[np.bool_]  # for each spelling: empty, or a word such as NA
    numbers: NDArray[np.float64] | None  # for each spelling, NaN if it is none; None for text
    style: NumberStyle

    @property
    def is_stray(self) -> NDArray[np.bool_]:
        """For each spelling, whether it is a word among numbers."""
        if self.numbers is None:
            return np.zeros_like(self.is_missing)
        return np.isnan(self.numbers) & ~self.is_missing

    @property
    def has_value(self) -> NDArray[np.bool_]:
        """For each spelling, whether a lesson can use it."""
        return ~self.is_missing & ~self.is_stray

    @property
    def is_whole(self) -> bool:
        """Whether it is a column of numbers, and they are all whole."""
        return self.numbers is not None and not (self.numbers[self.has_value] % 1).any()

    @cached_property
    def distinct(self) -> int:
        """How many different values it has, not counting missing ones. 1 and 1.0 are the same."""
        if self.numbers is None:
            return int(self.has_value.sum())
        return len(np.unique(self.numbers[self.has_value]))

    @cached_property
    def is_date(self) -> bool:
        return self.numbers is None and are_dates(self._some_spellings())

    @cached_property
    def is_day_first(self) -> bool:
        return is_day_first(self._some_spellings())

    @cached_property
    def is_free_text(self) -> bool:
        is_varied = self.numbers is None and self.distinct > MAX_LEVELS
        return is_varied and not self.is_date and are_sentences(self._some_spellings())

    def _some_spellings(self) -> "pd.Series[str]":
        return self.spellings[self.has_value].iloc[:: 1 + self.distinct // 500]

    def dates(self, rows: Positions | slice) -> "pd.Series[pd.Timestamp]":
        """Of a column of dates. A cell that is no date is missing."""
        return as_dates(self.values(rows), self.is_day_first)

    def values(self, rows: Positions | slice) -> "pd.Series[Any]":
        """Numbers as floats, and anything else as text. NaN is missing."""
        codes = self.codes[rows]
        if self.numbers is not None:
            return pd.Series(self.numbers[codes], name=self.name, copy=False)
        text = pd.Series(self.spellings.array.take(codes), name=self.name)
        return text.mask(self.is_missing[codes])

    def cells(self, which: NDArray[np.bool_], row_numbers: Positions) -> str:
        """Where these spellings occur: “n.d.” in row 4 and “<5” in row 9."""
        places = np.flatnonzero(which[self.codes])
        found = (
            f"{quoted(self.spellings.iloc[self.codes[place]])} in row {row_numbers[place]:,}"
            for place in places
        )
        return some_of(found, len(places))


@dataclass(frozen=True)
class Source:
    """How the cells lay in the file."""

    sheet: str | None  # None for a text file
    encoding: str
    separator: str
    first_row: int
    has_header: bool
    data_row: int  # the first row below the header and whatever continues it
    padded: bool  # some cells had spaces around them
    has_extra_rows: bool  # some look like units, a summary or a footnote, dropped or not


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """A learner's table. It hashes by identity, so it can be an argument of `ui.cache.private`."""

    name: str  # of the file. The app, whose visitors may share a table, gives it none.
    by_name: dict[str, Column]
    row_numbers: Positions  # of each row, as a spreadsheet would number the file's rows
    id_columns: tuple[str, ...]  # nearly every row has a value of its own, which is no amount
    notes: tuple[Note, ...]
    questions: tuple[Question[ReadOptions], ...]  # it is read as their first answers say
    options: ReadOptions
    source: Source
    pandas_options: dict[str, Any] | None = None  # with which one call reads the file as we did

    def __len__(self) -> int:
        return len(self.row_numbers)

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(self.by_name)

    @property
    def numeric_columns(self) -> tuple[str, ...]:
        return tuple(name for name, each in self.by_name.items() if each.numbers is not None)

    @property
    def text_columns(self) -> tuple[str, ...]:
        return tuple(name for name, each in self.by_name.items() if each.numbers is None)

    @property
    def has_decimal_commas(self) -> bool:
        return any(it.style.decimal == "," and it.style.rewrites for it in self.by_name.values())

    def without_ids(self, columns: Iterable[str]) -> tuple[str, ...]:
        """Those of `columns` that are worth selecting at first."""
        return tuple(name for name in columns if name not in self.id_columns)

    def describing(self, columns: Iterable[str]) -> tuple[str, ...]:
        """Those that a model can learn from. Unlike an ID, a date has parts and a text words."""
        return tuple(
            each.name
            for each in map(self.column, columns)
            if each.name not in self.id_columns or each.is_date or each.is_free_text
        )

    def column(self, name: str) -> Column:
        """The column with this name, or a `TableError`."""
        if name not in self.by_name:
            raise TableError(f"The table has no column named {quoted(str(name))}.")
        return self.by_name[name]

    def distinct(self, name: str) -> int:
        """How many different values a column has, not counting missing ones."""
        return self.by_name[name].distinct

    def values(self, name: str, rows: Positions | slice = slice(None)) -> "pd.Series[Any]":
        """A numeric column as floats, any other as text. NaN is missing."""
        return self.column(name).values(rows)
