"""Puts a Picture on the page."""

import html
import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

import pandas as pd
import pyarrow as pa
import streamlit as st

from core.charts.picture import Columns, Drawing, Picture, fill, template
from core.charts.stops import follow_the_stop

_altair_in_use = threading.Lock()  # building flips a switch that all of Altair shares
_box = ContextVar("box", default=(1.0, False))


@contextmanager
def box(scale: float, *, fills: bool) -> Iterator[None]:
    """Charts inside have their type and marks at this scale, and may fill their container."""
    token = _box.set((scale, fills))
    try:
        yield
    finally:
        _box.reset(token)


def show(picture: Picture, **options: Any) -> None:
    """Draw the chart. Options go to `st.vega_lite_chart`."""
    scale, fills = _box.get()
    spec = fill(_template(picture.draw, picture.options, scale), picture.slots)
    if picture.is_live:
        follow_the_stop(spec)
    spec["datasets"] = {name: _as_arrow(table) for name, table in picture.data.items()}
    size: dict[str, Any] = {"width": "stretch", "height": "stretch" if fills else "content"}
    st.vega_lite_chart(spec=spec, alt=picture.name, **(size | options))
    # Changing `alt` would make the browser rebuild the chart, so what changes goes beside it.
    kind = "chart-description live" if picture.is_live else "chart-description"
    st.html(f'<p class="{kind}">{html.escape(picture.description)}</p>')


def _as_arrow(table: pd.DataFrame | Columns) -> pa.Table:
    """Streamlit's own conversion also describes the index and each type, which is slow."""
    columns = {str(name): pa.array(values, from_pandas=True) for name, values in table.items()}
    return pa.table(columns)


@lru_cache(maxsize=400)
def _template(draw: Drawing, options: tuple[Hashable, ...], scale: float) -> str:
    with _altair_in_use:
        return template(draw, options, scale)
