"""The small table that the learner edits. It is kept as text, so that it fits in a link."""

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import pandas as pd

from ....ml.one_hot import Encoding, EncodingError, plan_encoding, shortened
from ....settings import choice, number, switch, text
from ....tables import YOUR_FILE
from ....wording import literal

_ORGANISMS = "Organisms"
OWN_COLUMN, LEAVE_OUT = "Get a column", "Leave the row out"

COLUMNS = ("species", "height", "lifespan")
MAX_ROWS = 30
MAX_CHARACTERS = 2_000
_ROOM = (
    f"This table is kept in the page's link, which has room for {MAX_ROWS} rows and "
    f"{MAX_CHARACTERS:,} characters."
)
_DECIMAL_COMMA = re.compile(r"-?\d*,\d{1,2}")  # 1,500 is refused: it could be 1.5 or 1500

# An example by Håkon Hapnes Strand: species, height in metres, lifespan in years.
STARTING_ROWS = """\
human,1.7,85
alien,1.8,92
penguin,1.2,37
octopus,2.3,25
alien,1.7,85
human,1.2,37
octopus,0.4,8
human,2,97"""


@dataclass(frozen=True)
class TableSettings:
    encoding_data: str = choice(
        _ORGANISMS,
        (_ORGANISMS, YOUR_FILE),
        label="Data",
        help="Use a small table that you can edit, or load any table of your own.",
    )
    encoding_rows: str = text(
        STARTING_ROWS, label="Table", help="The rows that you edit.", max_length=MAX_CHARACTERS
    )
    encoding_drop: bool = switch(
        False,
        label="Drop first level",
        help="Leave out the column of the level that comes first in alphabetical order. Capital "
        "letters come before all small ones.",
    )
    encoding_missing: str = choice(
        OWN_COLUMN,
        (OWN_COLUMN, LEAVE_OUT),
        label="Empty categorical cells",
        help="Treat an empty cell as one more level, or leave its whole row out.",
    )
    encoding_min_rows: int = number(
        1,
        (1, 1_000_000),
        label="Group levels with fewer rows than",
        help="Levels with fewer rows than this share one column. At 1, no level is grouped.",
    )


@dataclass(frozen=True)
class EncodedOrganisms:
    settings: TableSettings
    encoding: Encoding

    def table(self, encoded: bool) -> pd.DataFrame:
        """The rows as they were typed, or else their species beside the columns made from it."""
        rows = self.encoding.table
        return rows[["species"]].join(self.encoding.build()[self.encoding.new]) if encoded else rows


def encode_organisms(settings: TableSettings) -> EncodedOrganisms:
    """The plan for encoding the edited table. Raises EncodingError if there can be none."""
    if len(settings.encoding_rows) > MAX_CHARACTERS:
        raise EncodingError(f"{_ROOM} Shorten the table, or choose **{YOUR_FILE}**.")
    table = read_rows(settings.encoding_rows)
    return EncodedOrganisms(settings, plan_for(settings, table, ["species"]))


def plan_for(
    settings: TableSettings,
    table: pd.DataFrame,
    categorical: Sequence[str],
    numbered: Sequence[str] = (),
) -> Encoding:
    """The plan for encoding any table with the options in these settings."""
    return plan_encoding(
        table,
        categorical,
        drop_first=settings.encoding_drop,
        leave_out_missing=settings.encoding_missing == LEAVE_OUT,
        min_rows=settings.encoding_min_rows,
        numbered=numbered,
    )


def cells_in(rows: str) -> list[list[str]]:
    """The text of each cell, row by row. Raises EncodingError if a link holds no such table."""
    table = list(filter(None, csv.reader(rows.splitlines())))
    reset = "Press **Reset** to get the starting table."
    if len(table) > MAX_ROWS:
        raise EncodingError(f"{_ROOM} {reset}")
    for place, cells in enumerate(table, start=1):
        if len(cells) != len(COLUMNS):
            raise EncodingError(
                f"Row {place} of the table in this link is not a species followed by two numbers. "
                + reset
            )
    return table


def write_cells(table: Iterable[Sequence[str]]) -> str:
    """The text that `cells_in` reads: one line for each row."""
    lines = io.StringIO()
    one_line_cells = ([" ".join(cell.splitlines()) for cell in cells] for cells in table)
    csv.writer(lines, lineterminator="\n").writerows(one_line_cells)
    return lines.getvalue().removesuffix("\n")


def read_rows(rows: str) -> pd.DataFrame:
    """The rows that hold anything. Raises EncodingError at a cell that is no number."""
    records = [
        (species.strip() or None, _read_number(height, place), _read_number(lifespan, place))
        for place, (species, height, lifespan) in enumerate(cells_in(rows), start=1)
        if (species + height + lifespan).strip()
    ]
    table = pd.DataFrame(records, columns=list(COLUMNS))
    return table.astype({"species": "string", "height": float, "lifespan": float})


def _read_number(cell: str, row: int) -> float:
    typed = cell.strip()
    if not typed:
        return math.nan
    with suppress(ValueError):
        value = float(typed.replace(",", ".") if _DECIMAL_COMMA.fullmatch(typed) else typed)
        if math.isfinite(value):
            return value
    raise EncodingError(
        f"Row {row} has “{literal(shortened(typed))}” where a number should be. Write the number "
        "like 1.5, 1,5 or 1500, with no unit. You can also leave the box empty."
    )
