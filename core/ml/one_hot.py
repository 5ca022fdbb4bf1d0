"""One-hot encodes a table. The result is planned and sized before any of it is built."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..tables.export import safe_csv
from ..wording import counted, literal
from .arrays import Integers

MAX_COLUMNS = 2_000
MAX_CELLS = 20_000_000


class EncodingError(ValueError):
    """A table that can't be encoded. The message is Markdown for the learner."""


@dataclass(frozen=True, eq=False)
class Source:
    """A categorical column, and the levels that it is cut into."""

    name: str
    counts: pd.Series  # rows per level in sorted order, the two made-up levels below included
    rare_level: str | None  # the level that stands for all the rare ones
    rare_levels: int  # how many it stands for
    missing_level: str | None  # the level that stands for an empty cell

    def levels_of(self, values: pd.Series) -> pd.Series:
        """The level of each value."""
        if self.rare_level:
            values = values.where(values.isin(self.counts.index) | values.isna(), self.rare_level)
        return values.fillna(self.missing_level) if self.missing_level else values


@dataclass(frozen=True)
class Column:
    """A column of the encoded table, and where it comes from."""

    name: str
    source: str
    level: str | None  # None for a column of numbers, which is copied as it is

    @property
    def usual_name(self) -> str:
        """What pandas and scikit-learn call it, whether or not another column has that name."""
        return self.source if self.level is None else f"{self.source}_{self.level}"


@dataclass(frozen=True, kw_only=True, eq=False)
class Encoding:
    """How a table is encoded: first the new columns of 0 and 1, then the columns of numbers."""

    table: pd.DataFrame  # before encoding, without the rows that were left out
    sources: tuple[Source, ...]
    columns: tuple[Column, ...]
    drop_first: bool
    min_rows: int
    rows_left_out: int

    @property
    def new(self) -> list[str]:
        """The names of the columns of 0 and 1."""
        return [column.name for column in self.columns if column.level is not None]

    @property
    def numeric(self) -> list[str]:
        """The names of the columns that are copied as they are."""
        return [column.source for column in self.columns if column.level is None]

    @cached_property
    def empty_numbers(self) -> int:
        """How many cells of those columns are empty."""
        return int(self.table[self.numeric].isna().sum().sum())

    @property
    def renamed(self) -> list[Column]:
        """The new columns whose usual name was already taken."""
        return [column for column in self.columns if column.name != column.usual_name]

    def build(self, rows: int | None = None) -> pd.DataFrame:
        """The encoded table, or only its first rows."""
        table = self.table.iloc[:rows]
        blocks = []
        for source in self.sources:
            codes = source.counts.index.get_indexer(pd.Index(source.levels_of(table[source.name])))
            block = _one_hot(codes, len(source.counts))
            kept = block[:, 1:] if self.drop_first else block
            blocks.append(pd.DataFrame(kept, index=table.index))
        encoded = pd.concat([*blocks, table[self.numeric]], axis="columns")
        return encoded.set_axis([column.name for column in self.columns], axis="columns")

    def as_csv(self) -> bytes:
        """The whole encoded table as a CSV file."""
        encoded = self.build()
        for name in self.numeric:
            numbers = encoded[name].dropna()
            are_whole, are_exact = (numbers % 1 == 0).all(), (numbers.abs() < 2**53).all()
            if are_whole and are_exact:
                encoded[name] = encoded[name].astype("Int64")  # 85, not 85.0
        return safe_csv(encoded)

    def prices(self) -> pd.DataFrame:
        """What each categorical column costs, dearest first."""
        rows = [
            (each.name, len(each.counts) - self.drop_first, each.counts.min(), each.rare_levels)
            for each in self.sources
        ]
        names = ["Column", "New columns", "Rows in the rarest", "Levels grouped"]
        return pd.DataFrame(rows, columns=names).sort_values(names[1], ascending=False)


def plan_encoding(
    table: pd.DataFrame,
    categorical: Sequence[str],
    *,
    drop_first: bool = False,
    leave_out_missing: bool = False,
    min_rows: int = 1,
    numbered: Collection[str] = (),
) -> Encoding:
    """Plan to encode the `categorical` columns, which hold text, and to copy the others.

    Levels with fewer than `min_rows` rows share one column. An empty categorical cell is a level
    of its own, unless its row is to be left out. The levels of `numbered` columns are whole
    numbers, and are sorted by size.
    """
    complete = table.dropna(subset=list(categorical)) if leave_out_missing else table
    if not len(complete):
        raise EncodingError(
            "Every row has an empty categorical cell, so leaving those out leaves nothing."
            if len(table)
            else "The table has no rows. Type a row to encode it."
        )
    sources = tuple(_source(name, complete[name], min_rows) for name in categorical)
    numeric = [name for name in table.columns if name not in categorical]
    width = len(numeric) + sum(len(source.counts) - drop_first for source in sources)
    _check_size(len(complete), width, sources)
    sources = tuple(_in_order(source, by_size=source.name in numbered) for source in sources)
    first_kept = 1 if drop_first else 0
    origins = [(each.name, level) for each in sources for level in each.counts.index[first_kept:]]
    return Encoding(
        table=complete,
        sources=sources,
        columns=_name_columns(origins, numeric),
        drop_first=drop_first,
        min_rows=min_rows,
        rows_left_out=len(table) - len(complete),
    )


def shortened(name: str) -> str:
    """A name for the page. A level can be a whole paragraph."""
    return name if len(name) <= 40 else f"{name[:28]}…{name[-11:]}"


def _source(name: str, values: pd.Series, min_rows: int) -> Source:
    found = values.value_counts(sort=False)
    counts, rare = found[found >= min_rows], found[found < min_rows]
    empty = int(values.isna().sum())
    rare_level = _unused("other", found.index) if len(rare) else None
    missing_level = _unused("missing", found.index) if empty else None
    for level, rows in ((rare_level, rare.sum()), (missing_level, empty)):
        if level:
            counts = pd.concat([counts, pd.Series({level: rows})])
    return Source(name, counts, rare_level, len(rare), missing_level)


def _in_order(source: Source, *, by_size: bool) -> Source:
    levels = sorted(source.counts.index)
    if by_size:  # 2 before 10, and the made-up levels last
        made_up = (source.rare_level, source.missing_level)
        levels.sort(key=lambda level: np.inf if level in made_up else float(level))
    return replace(source, counts=source.counts.loc[levels])


def _check_size(rows: int, width: int, sources: Sequence[Source]) -> None:
    if not width:
        raise EncodingError("Each column has a single level, so dropping the first leaves nothing.")
    if width <= MAX_COLUMNS and rows * width <= MAX_CELLS:
        return
    advice = "Leave some columns out."
    widest = max(sources, key=lambda source: len(source.counts), default=None)
    if widest and len(widest.counts) > 2:
        advice = (
            f"**{literal(shortened(widest.name))}** has the most levels, {len(widest.counts):,}. "
            "Group the rare levels under **More**, or leave some columns out."
        )
    raise EncodingError(
        f"The encoded table would have {counted(rows, 'row')} and {counted(width, 'column')}, or "
        f"{rows * width:,} cells. The limits are {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells. "
        + advice
    )


def _name_columns(origins: Sequence[tuple[str, str]], numeric: Sequence[str]) -> tuple[Column, ...]:
    """Level b_c of column a and level c of column a_b both want to be a_b_c. Only one can be."""
    wanted = [f"{source}_{level}" for source, level in origins]
    taken = {*wanted, *numeric}
    claims = Counter(numeric)  # a column that is only copied keeps its name
    columns = []
    for name, (source, level) in zip(wanted, origins, strict=True):
        claims[name] += 1
        columns.append(Column(name if claims[name] == 1 else _unused(name, taken), source, level))
        taken.add(columns[-1].name)
    return (*columns, *(Column(name, name, None) for name in numeric))


def _unused(name: str, taken: Collection[str]) -> str:
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate


def _one_hot(codes: Integers, levels: int) -> NDArray[np.uint8]:
    from sklearn.preprocessing import OneHotEncoder

    # It sorts through a million integers far faster than through a million words.
    encoder = OneHotEncoder(categories=[np.arange(levels)], sparse_output=False, dtype=np.uint8)
    return np.asarray(encoder.fit_transform(codes.reshape(-1, 1)))
