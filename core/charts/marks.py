"""The marks that charts are made of. Each function returns a layer.

A mark is drawn for each row of `on`: the name of a source, or a layer that filters one. After that
come any Altair encodings, and any of Vega-Lite's properties for the mark. It stands where the axes
of its `plot` put it, unless x, y, x2 or y2 give another field, as "end:Q", or a place in pixels.
"""

from typing import Any

import altair as alt

from .picture import Chart, column, source
from .style import ACCENT, DASHED, INK, MUTED, STAR, Font, Stroke

On = str | alt.Chart
# The channel for a field and for pixels. Altair is slow to work out these classes by itself.
_PLACES = {
    "x": (alt.X, alt.XValue),
    "y": (alt.Y, alt.YValue),
    "x2": (alt.X2, alt.X2Value),
    "y2": (alt.Y2, alt.Y2Value),
}


def mark(kind: str, on: On, *encodings: Any, **style: Any) -> Chart:
    """Any kind of Vega-Lite mark, such as "bar" or "image"."""
    layer = source(on) if isinstance(on, str) else on
    for name, (by_field, in_pixels) in _PLACES.items():
        if (place := style.pop(name, None)) is not None:
            is_field = isinstance(place, str) and ":" in place
            encodings += (by_field(place) if is_field else in_pixels(place),)
    return getattr(layer, f"mark_{kind}")(**style).encode(*encodings)


def label(on: On, text: Any, *, size: Any = Font.NORMAL, bold: bool = False, **style: Any) -> Chart:
    weight = {"fontWeight": Font.BOLD} if bold else {}
    return mark("text", on, text=text, fontSize=size, **weight | style)


def note(on: On, **style: Any) -> Chart:
    """The lines of the field "text", in the top right corner."""
    corner: dict[str, Any] = {"x": "width", "y": 0, "align": "right", "baseline": "top"}
    return label(on, column("text"), lineBreak="\n", **corner | style)


def line(
    on: On, *encodings: Any, color: str = ACCENT, width: Any = Stroke.THICK, **style: Any
) -> Chart:
    """One line through all the rows."""
    return mark("line", on, *encodings, color=color, strokeWidth=width, **style)


def dashed_line(on: On, *, color: str = INK, width: float = Stroke.THIN, **style: Any) -> Chart:
    """A line to compare with, such as the true curve."""
    return line(on, color=color, width=width, strokeDash=DASHED, **style)


def faint_line(on: On, **style: Any) -> Chart:
    """A broad grey line in the background, such as the model before a change."""
    return line(on, color=MUTED, width=Stroke.BROAD, opacity=0.42, **style)


def rule(
    on: On, *encodings: Any, color: Any = INK, width: Any = Stroke.HAIR, **style: Any
) -> Chart:
    """A straight line for each row, which ends at x2 or y2."""
    return mark("rule", on, *encodings, **{"stroke": color, "strokeWidth": width} | style)


def upright(on: On, **style: Any) -> Chart:
    """A rule from the top of the plot to the bottom."""
    return rule(on, y=0, y2="height", **style)


def highlight(on: On) -> Chart:
    """A pale upright band, behind the place at which a slider stands."""
    return upright(on, color=MUTED, width=3 * Stroke.BROAD, opacity=0.15)


def level(on: On, *encodings: Any, **style: Any) -> Chart:
    """A rule from the left of the plot to the right."""
    return rule(on, *encodings, x=0, x2="width", **style)


def dots(on: On, *encodings: Any, **style: Any) -> Chart:
    """Filled symbols. Their `size` is an area, in square pixels."""
    return mark("point", on, *encodings, **{"filled": True, "color": ACCENT, "opacity": 1} | style)


def rings(on: On, **style: Any) -> Chart:
    """Hollow symbols, to go around a dot."""
    return dots(on, **{"filled": False, "color": INK, "strokeWidth": Stroke.THIN} | style)


def star(on: On, *, color: str = INK, **style: Any) -> Chart:
    """The one thing to look at: the threshold, the winner, the new case."""
    outline = {"stroke": color, "strokeWidth": Stroke.HAIR, "strokeJoin": "round"}
    return dots(on, shape=STAR, color=color, **outline | style)


def box(on: On, *encodings: Any, **style: Any) -> Chart:
    return mark("rect", on, *encodings, **style)


def outline(on: On, *, color: str = INK, width: float = Stroke.THICK, **style: Any) -> Chart:
    return box(on, filled=False, stroke=color, strokeWidth=width, **style)


def bars(on: On, *encodings: Any, **style: Any) -> Chart:
    return mark("bar", on, *encodings, **style)
