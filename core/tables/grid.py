"""Cuts the whole file into cells with pandas, a block at a time so that memory stays low."""

import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ..wording import counted
from .dialect import SAVE_AS_CSV, Dialect, open_text
from .layout import Layout
from .limits import MAX_CELLS, MAX_ROWS, TableError, check_size
from .table import Positions

_BLOCK_CELLS = 200_000
_PILE_OF_ACCENTS = r"[\pM\x{FF9E}\x{FF9F}]{31}"  # with the two of half-width Japanese
_SPARE_ROWS = 200  # titles and a footer don't count towards the limit


@dataclass
class Grid:
    """The cells below the header as text, without empty rows."""

    columns: list[pa.ChunkedArray]
    row_numbers: Positions
    padded: bool
    empty_rows: int
    suspect_rows: Positions  # a cell there runs over lines and has a row's worth of separators

    def row(self, place: int) -> list[str]:
        """The cells of one row."""
        return [column[place].as_py() for column in self.columns]

    def keep(self, wanted: NDArray[np.bool_]) -> None:
        """Drop all the other rows."""
        self.row_numbers = self.row_numbers[wanted]
        mask = pa.array(wanted)
        for place, column in enumerate(self.columns):
            self.columns[place] = column.filter(mask)


def read_grid(
    data: bytes, dialect: Dialect, layout: Layout, progress: Callable[[float], object]
) -> Grid:
    """All the cells below the header. `progress` is given shares from 0 to 1."""
    _refuse_too_many_lines(data, dialect)
    width = len(layout.header)
    pieces: list[list[pa.Array]] = [[] for _ in range(width)]
    kept, suspects = [np.zeros(0, np.int32)], [np.zeros(0, np.int32)]
    first = next_row = layout.first_row + layout.has_header
    padded, rows = False, 0
    for block in _blocks(data, dialect, layout, progress):
        numbers = np.arange(next_row, next_row + len(block), dtype=np.int32)
        next_row += len(block)
        typed = pa.array(block.ravel("F"), pa.string())  # one column after another
        cells = pc.utf8_trim_whitespace(typed)
        padded = padded or not cells.equals(typed)
        cells = _with_whole_letters(cells)
        filled = np.asarray(pc.not_equal(cells, "")).reshape(-1, len(block))
        if filled[width:].any():
            raise _too_long(numbers[filled[width:].any(axis=0)][0], layout)
        spans = np.asarray(pc.match_substring(typed, "\n"))
        if spans.any():
            spans = spans & (np.asarray(pc.count_substring(cells, dialect.separator)) >= width - 1)
            suspects.append(numbers[spans.reshape(filled.shape).any(axis=0)])
        wanted = filled.any(axis=0)
        cells = cells[: width * len(block)].filter(pa.array(np.tile(wanted, width)))
        height = int(wanted.sum())
        for place, piece in enumerate(pieces):
            piece.append(cells.slice(place * height, height))
        kept.append(numbers[wanted])
        rows += height
        check_size(rows=rows - _SPARE_ROWS)
        if (next_row - first) * width > MAX_CELLS:
            raise TableError(
                f"This table has more than {MAX_CELLS:,} cells, counting the empty ones, which is "
                "the limit. Save a copy with fewer rows or columns."
            )
    columns = [pa.chunked_array(piece, pa.string()) for piece in pieces]
    empty_rows = next_row - first - rows
    return Grid(columns, np.concatenate(kept), padded, empty_rows, np.concatenate(suspects))


def _with_whole_letters(cells: pa.Array) -> pa.Array:
    """é can also be stored as an e and an accent. Sorting many accents takes quadratic time."""
    if pc.all(pc.string_is_ascii(cells)).as_py():
        return cells
    if pc.any(pc.match_substring_regex(cells, _PILE_OF_ACCENTS)).as_py():
        raise TableError("A cell has over 30 accents on one letter, so this can't be read as text.")
    return pc.utf8_normalize(cells, "NFC")


def _refuse_too_many_lines(data: bytes, dialect: Dialect) -> None:
    """Without quotes, which can hold line ends, rows can be counted before any is read."""
    most = MAX_ROWS + _SPARE_ROWS
    if data.count(b"\n") > most and b'"' not in data and not dialect.encoding.startswith("utf-16"):
        filled_lines = re.finditer(rb"\w[^\r\n]*", data)
        check_size(rows=sum(1 for _ in islice(filled_lines, most + 1)) - _SPARE_ROWS)


def _blocks(
    data: bytes, dialect: Dialect, layout: Layout, progress: Callable[[float], object]
) -> Iterator[NDArray[np.object_]]:
    # With a spare column a row that is too long shows itself. pandas can cut one short unasked.
    width = max(len(layout.header), *map(len, dialect.sample[layout.first_row - 1 :])) + 1
    file = io.BytesIO(data)
    text = open_text(file, dialect.encoding)
    try:
        with pd.read_csv(
            text,
            sep=dialect.separator,
            skipinitialspace=dialect.spaces_before_quotes,
            skiprows=layout.first_row - 1,
            header=None,
            names=range(width),
            dtype=object,
            na_filter=False,
            skip_blank_lines=False,
            low_memory=False,
            chunksize=max(_BLOCK_CELLS // width, 1_000),
        ) as reader:
            for number, frame in enumerate(reader):
                block = frame.to_numpy()
                if layout.has_header and number == 0:
                    block = block[1:]
                if len(block):
                    yield block
                progress(file.tell() / len(data))
    except pd.errors.ParserError as error:
        if long_row := re.search(r"fields in line (\d+)", str(error)):
            raise _too_long(int(long_row[1]), layout) from None
        if open_quote := re.search(r"inside string starting at row (\d+)", str(error)):
            raise TableError(
                f'A quotation mark (") in row {int(open_quote[1]) + 1:,} is never closed. '
                "Close it or remove it, and load the file again."
            ) from None
        raise TableError(f"This file can't be cut into rows and cells. {SAVE_AS_CSV}") from None


def _too_long(row: int, layout: Layout) -> TableError:
    return TableError(
        f"Row {row:,} has more than the {counted(len(layout.header), 'cell')} of row "
        f"{layout.first_row}, so its values can't be matched to columns. A cell that holds the "
        "separator needs quotation marks around it. Or the separator or first row may be wrong."
    )
