"""Encodings that tell the values of a field apart, with a legend that names them.

Further options are the legend's. With `shown=False` there is none.
"""

from typing import Any

import altair as alt

from .style import CLASS_COLORS, CLASS_SHAPES, DASHED, SOLID


def color(field: str, names: Any, colors: Any = CLASS_COLORS, **legend: Any) -> Any:
    return _channel(alt.Color, field, names, colors, **legend)


def color_and_shape(
    field: str, names: Any, colors: Any = CLASS_COLORS, shapes: Any = CLASS_SHAPES, **legend: Any
) -> tuple[Any, Any]:
    """For dots."""
    shape = _channel(alt.Shape, field, names, shapes, **legend)
    return color(field, names, colors, **legend), shape


def color_and_dash(
    field: str, names: Any, colors: Any, dashes: Any = (SOLID, DASHED), **legend: Any
) -> tuple[Any, Any]:
    """For lines and rules."""
    legend = {"symbolType": "stroke", "symbolSize": 300, **legend}
    stroke = _channel(alt.Stroke, field, names, colors, **legend)
    return stroke, _channel(alt.StrokeDash, field, names, dashes, **legend)


def _channel(
    kind: Any, field: str, names: Any, looks: Any, shown: bool = True, **legend: Any
) -> Any:
    key = alt.Legend(**legend) if shown else None
    return kind(f"{field}:N", legend=key).scale(domain=names, range=looks)
