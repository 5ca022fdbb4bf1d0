"""Writes a table for download, so that a spreadsheet shows its text and runs none of it."""

import codecs

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from .numerals import PLAIN, matches
from .table import Table

# What a spreadsheet takes for a formula. A lone sign is shown as it is.
_FORMULA = r"(?s)\s*[-+=@].+|[\t\r].*"
_BLOCK_CELLS = 200_000


def safe_csv(frame: pd.DataFrame) -> bytes:
    """The frame as CSV without its index, in UTF-8 with the mark that Excel needs to see that.

    Text such as =1+1, in a cell or a header, gets an apostrophe in front. -3.5 stays a number.
    """
    safe = frame.set_axis(range(frame.shape[1]), axis="columns")
    for place, dtype in enumerate(frame.dtypes):
        if not pd.api.types.is_numeric_dtype(dtype):
            safe[place] = _defused(safe[place].astype("str"))
    header = _defused(pd.Series([str(name) for name in frame.columns], dtype="str")).tolist()
    return safe.to_csv(index=False, header=header, lineterminator="\r\n").encode("utf-8-sig")


def cleaned_csv(table: Table) -> bytes:
    """The table as we read it, written like `safe_csv`, with an empty cell for what is missing.

    Text that starts with an apostrophe gets another, so that a script can take one off every cell.
    """
    height = _BLOCK_CELLS // len(table.columns)
    parts = [codecs.BOM_UTF8, _lines(_marked(pd.Series(table.columns)).to_frame().T)]
    for start in range(0, len(table), height):
        block = (table.values(name, slice(start, start + height)) for name in table.columns)
        parts.append(_lines(pd.concat(map(_as_text, block), axis="columns")))
    return b"".join(parts)


def has_marks(table: Table) -> bool:
    """Whether `cleaned_csv` puts an apostrophe before any cell or name."""
    texts = (each.spellings[each.has_value] for each in map(table.column, table.text_columns))
    return any(_needs_mark(each).any() for each in (pd.Series(table.columns), *texts))


def _lines(frame: pd.DataFrame) -> bytes:
    return frame.to_csv(index=False, header=False, lineterminator="\r\n").encode()


def _as_text(values: pd.Series) -> "pd.Series[str]":
    if values.dtype == float:  # Arrow writes 3.0 as 3, and loses no digit
        return pd.Series(pa.array(values).cast(pa.string()), dtype="str")
    return _marked(values.fillna(""))


def _marked(text: "pd.Series[str]") -> "pd.Series[str]":
    return text.mask(_needs_mark(text), "'" + text)


def _needs_mark(text: "pd.Series[str]") -> NDArray[np.bool_]:
    return _is_formula(text) | matches(text, "(?s)'.*")


def _defused(cells: "pd.Series[str]") -> "pd.Series[str]":
    text = cells.fillna("")
    return text.mask(_is_formula(text), "'" + text)


def _is_formula(text: "pd.Series[str]") -> NDArray[np.bool_]:
    return matches(text, _FORMULA) & ~matches(text, PLAIN)
