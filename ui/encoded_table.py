"""Draws an encoded table so that each new column can be traced to its source."""

import html
from collections.abc import Sequence
from itertools import groupby

import pandas as pd
import streamlit as st

from core.charts.style import CLASS_COLORS
from core.ml.one_hot import Column, shortened


def encoded_table(table: pd.DataFrame, columns: Sequence[Column] = (), *, name: str) -> None:
    """The new columns of one source share a colour, and their 1s are filled in.

    Without `columns` it is a plain table. This is HTML because `st.dataframe` has no two-line
    headings, and hides columns that a lesson needs in view.
    """
    columns = columns or [Column(heading, heading, None) for heading in table.columns]
    colors = _colors(columns)
    head = "".join(map(_heading, columns, colors))
    rows = ("".join(map(_cell, row, colors)) for row in table.to_numpy(dtype=object))
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    st.html(
        f'<div class="encoded" role="region" tabindex="0" aria-label="{html.escape(name)}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _colors(columns: Sequence[Column]) -> list[str | None]:
    colors: list[str | None] = []
    for place, (_, group) in enumerate(groupby(columns, key=lambda column: column.source)):
        color = CLASS_COLORS[place % len(CLASS_COLORS)]
        colors += [None if column.level is None else color for column in group]
    return colors


def _heading(column: Column, color: str | None) -> str:
    if color is None:
        return f'<th scope="col">{_text(column.name)}</th>'
    prefix = f"{column.source}_"
    return (
        f'<th scope="col" class="new" style="--source: {color}"><small>{_text(prefix)}'
        f"</small>{_text(column.name.removeprefix(prefix))}</th>"
    )


def _text(name: str) -> str:
    return html.escape(shortened(name))


def _cell(value: float | str, color: str | None) -> str:
    if pd.isna(value):
        return "<td></td>"
    if color is None:
        return f"<td>{_text(value) if isinstance(value, str) else f'{value:z.15g}'}</td>"
    return f'<td class="{"hot" if value else "cold"}" style="--source: {color}">{value:.0f}</td>'
