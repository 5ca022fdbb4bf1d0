"""What several of this lesson's topics put on the page."""

from typing import Any

import streamlit as st

from core.charts.picture import Picture
from core.charts.plane import MOST_DOTS
from core.course.exercise import Watch
from core.ml.own_points import TooFewPoints
from core.tables import Rows, Table, TableError
from ui.chart import show
from ui.layout import figure, figure_row
from ui.live import Live
from ui.text import meaning_of, notice


def prompt(too_few: TooFewPoints, widths: list[int]) -> Any:
    """Say what to add. It returns the column in which the chart stands once there is a model."""
    st.empty()  # in place of the live slider's note, so that the browser keeps the chart
    with figure_row():
        notice(str(too_few))
    return st.columns(widths)[0]


def live_figure(watched: Watch[Any], results: Live[Any], term: str) -> None:
    figure(watched.label, results.text(watched.text), meaning_of(term))


def explained(*pictures: Picture, caption: str) -> None:
    """Charts, with a line on how to read them."""
    with st.container(gap=None):
        for picture in pictures:
            show(picture)
        st.caption(caption)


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
