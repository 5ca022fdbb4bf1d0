"""Draws an encoded table so that each new column can be traced to its source."""

import html
from collections.abc import Sequence
from itertools import groupby

import pandas as pd
import streamlit as st

from core.charts.style import CLASS_COLORS
from core.ml.one_hot import Column, shortened


def encoded_table(
    encoded: pd.DataFrame, columns: Sequence[Column], *, name: str, row_labels: bool = False
) -> None:
    """The new columns of one source share a colour, and their 1s are filled in.

    This is HTML because `st.dataframe` has no two-line headings, and hides columns that a lesson
    needs in view.
    """
    colors = _colors(columns)
    corner = "<td></td>" if row_labels else ""
    head = "".join(map(_heading, columns, colors))
    body = ""
    for label, values in zip(encoded.index, encoded.to_numpy(dtype=object), strict=True):
        start = f'<th scope="row">{html.escape(str(label))}</th>' if row_labels else ""
        body += f"<tr>{start}{''.join(map(_cell, values, colors))}</tr>"
    st.html(
        f'<div class="encoded" role="region" tabindex="0" aria-label="{html.escape(name)}">'
        f"<table><thead><tr>{corner}{head}</tr></thead><tbody>{body}</tbody></table></div>"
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


def _cell(value: float, color: str | None) -> str:
    if color is None:
        return f"<td>{'' if pd.isna(value) else f'{value:z.15g}'}</td>"
    return f'<td class="{"hot" if value else "cold"}" style="--source: {color}">{value:.0f}</td>'
