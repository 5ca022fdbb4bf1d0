"""What each column holds: numbers or text, and which of its cells are missing."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from .numerals import PATTERNS, NumberStyle, common_unit, matches, to_numbers
from .options import ReadOptions
from .table import Column, Positions

# Among numbers, all of these mean "missing". Among text the second group can be real values: NA
# is North America, and None is a kind of garage.
_ALWAYS_MISSING = {"", "n/a", "#n/a", "#na", "<na>", "nan", "null", "\\n", "#div/0!", "#value!"}
_MAYBE_MISSING = {"na", "n.a.", "none", "nil", "missing", "-", "--", "–", "—", "?", ".", ".."}
MISSING_WORDS = _ALWAYS_MISSING | _MAYBE_MISSING
_ANY_MISSING_WORD = f"(?i:{'|'.join(re.escape(word) for word in sorted(MISSING_WORDS))})"
ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|uuid|guid|index|key|no|nr|number)\.?$|^id[\W_])|[a-z]I[dD]$|\w ?#$"
)


@dataclass(frozen=True, eq=False)
class Survey:
    """A column's distinct spellings, and what each one could be."""

    name: str
    codes: Positions
    spellings: "pd.Series[str]"
    is_word_for_missing: NDArray[np.bool_]
    is_number: dict[str, NDArray[np.bool_]]  # with each decimal mark
    unit: str

    def count(self, which: NDArray[np.bool_]) -> int:
        """How many cells have one of these spellings."""
        return int(np.count_nonzero(which[self.codes])) if which.any() else 0

    @property
    def bare(self) -> "pd.Series[str]":
        """The spellings without their unit."""
        return (
            self.spellings.str.removesuffix(self.unit).str.rstrip() if self.unit else self.spellings
        )

    @cached_property
    def own_decimal(self) -> str | None:
        """The decimal mark that makes more of the cells numbers, if one does."""
        point, comma = (self.count(self.is_number[mark]) for mark in ".,")
        return None if point == comma else "." if point > comma else ","

    @property
    def ambiguous_number(self) -> str | None:
        """A spelling such as 1,234 that nothing else in the column explains."""
        if self.own_decimal:
            return None
        marked = self.is_number["."] & self.is_number[","] & matches(self.bare, ".*[.,].*")
        return str(self.bare.iloc[marked.argmax()]) if marked.any() else None

    @property
    def has_codes(self) -> bool:
        """Whether it has digits that must stay text, such as 007. A 07 among amounts is a slip."""
        padded = self.count(matches(self.spellings, "0[0-9]+"))
        if padded and not matches(self.spellings, ".*[0-9][.,][0-9].*").any():
            widths = self.spellings[self.is_number["."]].str.len()
            if widths.nunique() == 1 or 10 * padded >= len(self.codes):
                return True
        return bool(matches(self.spellings, "[0-9]{16,}").any())  # a float would lose digits

    def is_mostly_numbers(self, decimal: str) -> bool:
        """Whether numbers outnumber words, and the words are at most three, or a tenth."""
        numbers = self.count(self.is_number[decimal])
        words = self.count(~self.is_number[decimal] & ~self.is_word_for_missing)
        return numbers > words and (words <= 3 or numbers >= 9 * words)

    def words_for_missing(self) -> list[str]:
        """Its spellings that could mean "missing", apart from the empty one."""
        words = (self.spellings.iloc[place] for place in np.flatnonzero(self.is_word_for_missing))
        return [word for word in words if word]


def survey(name: str, cells: pa.ChunkedArray) -> Survey:
    """A column's distinct spellings, each tried as a number and as a word for "missing"."""
    # The system's allocator gives the large hash table back at once. pyarrow's own would keep it.
    encoded = pc.dictionary_encode(cells, memory_pool=pa.system_memory_pool()).combine_chunks()
    spellings = pd.Series(encoded.dictionary, dtype="str")
    codes = np.asarray(encoded.indices).astype(np.min_scalar_type(-len(spellings)))
    is_missing = is_word_for_missing(spellings)
    unit = common_unit(spellings[:100][~is_missing[:100]].tolist())
    found = Survey(name, codes, spellings, is_missing, {}, unit)
    found.is_number.update({mark: matches(found.bare, it) for mark, it in PATTERNS.items()})
    return found


def is_word_for_missing(spellings: "pd.Series[str]") -> NDArray[np.bool_]:
    """For each spelling, whether it could mean "missing"."""
    return matches(spellings, _ANY_MISSING_WORD)


def holds_numbers(column: Survey, decimal: str, options: ReadOptions) -> bool:
    """Whether to read a column as numbers: as `options` say, and otherwise as guessed."""
    chosen = dict(options.numeric).get(column.name)
    if chosen is not None:
        return chosen
    return column.is_mostly_numbers(decimal) and not column.has_codes


def numeric_column(column: Survey, decimal: str) -> Column:
    """The column as numbers with this decimal mark."""
    numbers, style = to_numbers(column.bare, column.is_number[decimal], decimal)
    style = replace(style, unit=column.unit)
    return Column(
        column.name, column.codes, column.spellings, column.is_word_for_missing, numbers, style
    )


def text_column(column: Survey, missing_words: list[str]) -> Column:
    """The column as text, in which empty cells and these words are missing."""
    is_missing = column.spellings.isin(["", *missing_words]).to_numpy()
    return Column(column.name, column.codes, column.spellings, is_missing, None, NumberStyle())


def guess_missing(word: str, column: Survey, among_numbers: set[str]) -> tuple[bool, bool]:
    """Whether a word means "missing" in a text column, and whether that is worth asking."""
    if word.lower() in _ALWAYS_MISSING:
        return word not in {"Nan", "Null"}, False  # these two are also people's names
    if word == "-" and (column.spellings == "+").any():
        return False, False
    if word == "NA":
        others = column.spellings[~column.is_word_for_missing]
        if others.empty:
            return True, False
        among_codes = matches(others, "[A-Z]{2,5}").all()
        if among_codes and not others.isin(["YES", "NO", "TRUE", "FALSE", "MALE"]).any():
            return False, True
        if word not in among_numbers:
            return not (column.spellings == "").any(), True
    if word in among_numbers:
        return word.lower() != "none", word not in ("NA", "?")
    return (True, True) if word == "?" else (False, False)


def far_values(column: Column) -> dict[float, bool]:
    """The ends of a column that lie far from the rest, and whether each looks like a code."""
    assert column.numbers is not None
    values = column.numbers[column.has_value]
    ends = {float(end(values)) for end in (np.min, np.max)} if len(values) > 3 else set()
    found = {}
    for end in sorted(ends):
        is_nines = (
            set(f"{end:.15g}") <= set("-9.") and abs(end) >= 9 and abs(end) == max(map(abs, ends))
        )
        if (end % 1 and not is_nines) or len(rest := np.unique(values[values != end])) < 3:
            continue
        gap, spread = np.abs(rest - end).min(), rest[-1] - rest[0]
        is_lone_negative = end < 0 <= rest[0] and gap > np.diff(rest).max() / 2 and gap >= 1.5
        is_code = (
            is_lone_negative
            or (is_nines and gap > max(3, spread / 4))
            or (end < 0 and gap > spread)
        )
        # Some tables have 0 for a measurement that was not taken, and is never near 0.
        is_lone_zero = end == 0 and len(rest) >= 20 and gap > spread / 3
        if is_code or is_lone_zero or (gap > spread and len(rest) >= 5):
            found[end] = bool(is_code)
    return found


def without_value(column: Column, value: float) -> Column:
    """A column of numbers in which this one is missing."""
    assert column.numbers is not None
    gone = column.numbers == value
    numbers = np.where(gone, np.nan, column.numbers)
    return replace(column, is_missing=column.is_missing | gone, numbers=numbers)


def looks_like_id(column: Column) -> bool:
    """Whether a column names the rows, where others describe them."""
    has_value = column.has_value
    distinct, rows = int(has_value.sum()), int(has_value[column.codes].sum())
    has_id_name = bool(ID_NAME.search(column.name))
    if column.numbers is None:
        is_varied = (distinct == rows >= 10) or (distinct > 50 and distinct > rows / 2)
    else:
        values = column.numbers[has_value]
        if (values % 1).any():
            return False
        steps, span = np.diff(values), np.ptp(values) if distinct else 0
        is_in_order = (steps > 0).all() or (steps < 0).all()  # even if some rows were taken out
        counts_rows = distinct == rows >= 10 and span < (1.5 * rows if is_in_order else rows)
        # With no name to go by, long numbers that hardly repeat are taken for serial numbers.
        is_serial = column.name == "Column 1" and distinct > 0.9 * rows >= 9 and values.min() >= 1e4
        is_varied = bool(counts_rows or is_serial)
    seldom_repeats = distinct == rows > 2 or distinct > max(20, rows / 10)
    return is_varied or (has_id_name and seldom_repeats)
