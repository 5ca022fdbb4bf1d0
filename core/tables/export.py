"""Writes a table for download, so that a spreadsheet shows its text and runs none of it."""

import codecs
import io

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from .numerals import PLAIN, matches
from .table import Column, Table

# What a spreadsheet takes for a formula. A lone sign is shown as it is.
_FORMULA = r"(?s)\s*[-+=@].+|[\t\r].*"
# Many spreadsheets split a file at semicolons or tabs. They then overlook its quotation marks,
# so a line break splits it too, and what follows any of these starts a cell of its own.
_INNER_FORMULA = r"""([;\t\r\n])([ "]*[-+=@])"""
_INNER_APOSTROPHE = r"([;\t\r\n])(')"
_BLOCK_CELLS = 200_000


def safe_csv(frame: pd.DataFrame) -> bytes:
    """The frame as CSV without its index, in UTF-8 with the mark that Excel needs to see that.

    Text such as =1+1, in a cell or a header, gets an apostrophe in front, also where it follows
    a semicolon. -3.5 stays a number.
    """
    safe = frame.set_axis(range(frame.shape[1]), axis="columns")
    for place, dtype in enumerate(frame.dtypes):
        if not pd.api.types.is_numeric_dtype(dtype):
            safe[place] = _defused(safe[place].astype("str"))
    header = _defused(pd.Series([str(name) for name in frame.columns], dtype="str")).tolist()
    return safe.to_csv(index=False, header=header, lineterminator="\r\n").encode("utf-8-sig")


def cleaned_csv(table: Table) -> bytes:
    """The table as we read it, as safe as `safe_csv`, with an empty cell for what is missing.

    An apostrophe that is in such a place already gets another, so that a script can take one off.
    """
    columns, file = table.by_name.values(), io.BytesIO()
    file.write(codecs.BOM_UTF8)
    names, cells = _marked(pd.Series(table.columns)).tolist(), list(map(_cleaned, columns))
    height = _BLOCK_CELLS // len(names)
    for start in range(0, len(table), height):  # a block at a time, so that memory stays low
        codes = (each.codes[start : start + height] for each in columns)
        block = pa.table(list(map(pc.take, cells, codes)), names)
        csv.write_csv(block, file, csv.WriteOptions(include_header=start == 0))
    return file.getvalue()


def has_marks(table: Table) -> bool:
    """Whether `cleaned_csv` puts an apostrophe before any cell or name."""
    texts = (each.spellings[each.has_value] for each in map(table.column, table.text_columns))
    return any((_marked(each) != each).any() for each in (pd.Series(table.columns), *texts))


def _cleaned(column: Column) -> pa.Array:
    """What to write for each of its spellings."""
    if column.numbers is None:
        return pa.array(_marked(column.spellings).mask(column.is_missing))
    return pa.array(column.numbers, from_pandas=True)


def _marked(text: "pd.Series[str]") -> "pd.Series[str]":
    doubled = text.mask(matches(text, "(?s)'.*"), "'" + text)
    return _defused(doubled.str.replace(_INNER_APOSTROPHE, r"\1'\2", regex=True))


def _defused(cells: "pd.Series[str]") -> "pd.Series[str]":
    text = cells.fillna("")
    is_formula = matches(text, _FORMULA) & ~matches(text, PLAIN)
    return text.mask(is_formula, "'" + text).str.replace(_INNER_FORMULA, r"\1'\2", regex=True)
