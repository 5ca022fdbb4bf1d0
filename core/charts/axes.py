"""The axes that marks stand on."""

from collections.abc import Iterable, Sequence
from typing import Any

import altair as alt

from ..ml.plane import Frame
from .picture import Chart, slot


def plot(axes: Sequence[Any], *layers: Chart, **properties: Any) -> Chart:
    """Layers of marks on one pair of axes. The first is underneath."""
    return alt.layer(*layers, **properties).encode(*axes)


def x_axis(field: str, title: Any, span: Any, scale: Any = None, **axis: Any) -> alt.X:
    """A field of numbers, on an axis with a fixed span. `scale` has options such as "type"."""
    x = alt.X(f"{field}:Q").scale(domain=span, nice=False, **scale or {})
    return x.axis(title=title, **axis)


def y_axis(field: str, title: Any, span: Any, scale: Any = None, **axis: Any) -> alt.Y:
    y = alt.Y(f"{field}:Q").scale(domain=span, nice=False, **scale or {})
    return y.axis(title=title, **axis)


def counting_axis(field: str, title: str, last: int, ticks: Iterable[int]) -> alt.X:
    """An x axis for the whole numbers from 1 to `last`."""
    return x_axis(field, title, (0.5, last + 0.5), values=list(ticks), format="d", grid=False)


def axes(*, grid: bool = False, x_grid: bool = False, **axis: Any) -> tuple[alt.X, alt.Y]:
    """The fields x and y, on axes that `axis_slots` fixes and names."""
    x = x_axis("x", slot("x_title"), slot("x_span"), grid=x_grid, **axis)
    return x, y_axis("y", slot("y_title"), slot("y_span"), grid=grid, **axis)


def axis_slots(frame: Frame, names: tuple[str, str]) -> dict[str, Any]:
    """The ranges and titles that `axes` leaves blank."""
    return {"x_span": frame.x, "y_span": frame.y, "x_title": names[0], "y_title": names[1]}
