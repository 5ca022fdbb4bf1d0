"""What several of this lesson's topics put on the page."""

from core.charts.plane import MOST_DOTS
from core.tables import Rows, Table, TableError


def require_two_numeric_columns(table: Table) -> None:
    if len(table.numeric_columns) < 2:
        raise TableError(
            f"This needs two columns of numbers, and the table has "
            f"{'only one' if table.numeric_columns else 'none'}. If a column was read as text by "
            "mistake, change its kind under “Check or change”."
        )


def row_notes(rows: Rows) -> list[str]:
    drawn = f"The figures use {len(rows):,} rows, and the chart draws {MOST_DOTS:,} of them."
    return [*rows.notes, *([drawn] if len(rows) > MOST_DOTS else [])]
