"""Whether one call of pandas reads a file as we did. That is found out by trying it."""

import io
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from .numerals import is_number, matches
from .options import NO_SEPARATOR
from .table import Column, Table

_BLOCK_CELLS = 500_000
_NUMBER_OR_BOOLEAN = (
    r"[-+]?[.,]?[0-9][.,0-9]*([eE][-+]?[0-9]*)?|(?i:true|false|[-+]?(inf|infinity|nan))"
)


def find_pandas_options(
    table: Table, text: bytes, header: Sequence[str], give_way: Callable[[], object]
) -> dict[str, Any] | None:
    """The options with which `read_csv` or `read_excel` gives this table, or None if we find none.

    `text` is the file, or its sheet as CSV, and `header` has the names as they were typed.
    """
    usual = _layout_options(table, header) | text_options(table)
    words = {word for each in table.by_name.values() for word in each.spellings[each.is_missing]}
    for options in (usual, usual | {"keep_default_na": False, "na_values": sorted(words)}):
        try:
            if _reads_the_same(table, text, options, give_way):
                return options
        except ValueError:  # pandas can't cut the file into cells with these options
            return None
    return None


def text_options(table: Table) -> dict[str, Any]:
    """The option that keeps pandas from turning text such as 007 or True into something else."""
    texts = map(table.column, table.text_columns)
    names = [each.name for each in texts if matches(each.spellings, _NUMBER_OR_BOOLEAN).any()]
    return {"dtype": dict.fromkeys(names, "str")} if names else {}


def _layout_options(table: Table, header: Sequence[str]) -> dict[str, Any]:
    source = table.source
    options: dict[str, Any] = {}
    if not source.sheet:
        if source.separator not in (",", NO_SEPARATOR):
            options["sep"] = source.separator
        if source.encoding != "utf-8":
            options["encoding"] = source.encoding
        if table.has_decimal_commas:
            options["decimal"] = ","
        if source.padded:
            options["skipinitialspace"] = True
    if source.first_row > 1:
        options["skiprows"] = source.first_row - 1
    # In a workbook, pandas would name a column with the number 2024 rather than with its text.
    if tuple(header) != table.columns or (source.sheet and any(map(is_number, header))):
        options |= {"header": 0 if source.has_header else None, "names": list(table.columns)}
    return options


def _reads_the_same(
    table: Table, text: bytes, options: dict[str, Any], give_way: Callable[[], object]
) -> bool:
    """It compares a block at a time, so that memory stays low."""
    height, start = _BLOCK_CELLS // len(table.columns), 0
    with pd.read_csv(io.BytesIO(text), chunksize=height, low_memory=False, **options) as blocks:
        for block in blocks:
            rows = slice(start, start + len(block))
            is_numbered = block.index.equals(pd.RangeIndex(rows.start, rows.stop))
            if not is_numbered or tuple(block.columns) != table.columns:
                return False
            if not all(_is_same(block[name], table.column(name), rows) for name in table.columns):
                return False
            start = rows.stop
            give_way()
    return start == len(table)


def _is_same(theirs: "pd.Series[Any]", column: Column, rows: slice) -> bool:
    if column.numbers is None:
        return theirs.astype("str").reset_index(drop=True).equals(column.values(rows))
    ours = column.numbers[column.codes[rows]]
    return theirs.dtype.kind in "iuf" and np.array_equal(theirs, ours, equal_nan=True)
