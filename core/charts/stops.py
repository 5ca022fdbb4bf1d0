"""One picture for every stop of a slider, so that the browser can follow the thumb by itself.

The stops are numbered from 0. A source that differs between them holds the rows of all of them,
each with the first and the last stop at which it is drawn.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .picture import Columns, Picture

# Vega binds a parameter to the `value` of any element, but only of one that is there before the
# chart. Streamlit may draw any of ours later, so these two belong to the page itself.
_STOP_BINDING = {"element": "html", "event": "live-stop"}
POINTED_BINDING = {"element": "body", "event": "live-pointed"}  # one chart tells another
_PARAMETER = {"name": "live_stop", "value": -1, "bind": _STOP_BINDING}
# A row that has no stops is always drawn.
_FILTER = {"filter": "!(+live_stop < datum.first_stop || datum.last_stop < +live_stop)"}
# A source whose rows are flattened into many marks each. Vega would make them all anew after any
# change before that, so this one is filtered last.
BATCHES = "batches"


def at_every_stop(pictures: Sequence[Picture]) -> Picture:
    """The pictures as one. They may differ only in their data and their descriptions."""
    first = pictures[0]
    drawing = (first.draw, first.options, first.slots)
    if any((each.draw, each.options, each.slots) != drawing for each in pictures):
        raise ValueError(f"“{first.name}” must have the same options and slots at every stop.")
    data = dict(first.data)
    for name in first.data:
        rows = _spans([each.data[name] for each in pictures])
        if np.any(rows["last_stop"] - rows["first_stop"] < len(pictures) - 1):
            data[name] = rows
    return replace(first, data=data, is_live=True)


def _spans(tables: Sequence[pd.DataFrame | Columns]) -> dict[str, Any]:
    """All the tables' rows. A row that stays as it is from one stop to the next comes only once."""
    names = [str(name) for name in tables[0]]
    parts = [{name: np.asarray(table[name]) for name in names} for table in tables]
    sizes = [len(part[names[0]]) for part in parts]
    parts = [part for part in parts if len(part[names[0]])] or parts  # no rows, so no known type
    places = np.concatenate([np.arange(size) for size in sizes])
    # In order of place, so that each stop's rows are still drawn in their own order.
    order = np.argsort(places, kind="stable")
    places, stops = places[order], np.repeat(np.arange(len(sizes), dtype=np.int16), sizes)[order]
    columns = {name: np.concatenate([part[name] for part in parts])[order] for name in names}

    is_new = np.ones(len(places), bool)
    is_new[1:] = (np.diff(places) != 0) | (np.diff(stops) != 1)
    for values in columns.values():
        is_new[1:] |= values[1:] != values[:-1]
    is_last = np.roll(is_new, -1)
    rows = {name: _compact(values[is_new]) for name, values in columns.items()}
    return rows | {"first_stop": stops[is_new], "last_stop": stops[is_last]}


def _compact(values: NDArray[Any]) -> Any:
    """Text as categories, so that a colour's name travels once."""
    return pd.Categorical(values) if values.dtype.kind in "OU" and len(values) else values


def follow_the_stop(spec: dict[str, Any]) -> None:
    """Make a Vega-Lite chart draw only the rows of the present stop.

    Every source gets the filter, so that the chart stays the same when a beat fills another one.
    """
    own = spec.get("params", [])
    spec["params"] = [*own, _PARAMETER]
    if any("live_stop" in each.get("expr", "") for each in own):
        return  # it looks up its row by itself, which is quicker among a thousand stops
    views = [spec]
    for view in views:
        if name := view.get("data", {}).get("name"):
            steps = view.get("transform", [])
            view["transform"] = [*steps, _FILTER] if name == BATCHES else [_FILTER, *steps]
        views += [*view.get("layer", []), *view.get("hconcat", []), *view.get("vconcat", [])]
