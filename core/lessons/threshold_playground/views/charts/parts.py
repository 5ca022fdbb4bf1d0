"""Small pieces that the playground's views share."""

import json
import textwrap
from typing import Any

import altair as alt

from .....charts.picture import named, source

Point = tuple[Any, Any]
# Axis labels for scores on any scale. Vega would write out every zero of 1e-30, and cut it short.
SCORE_LABELS = (
    "datum.value === 0 ? '0' : inrange(abs(datum.value), [1e-6, 1e11]) ? datum.label"
    " : format(datum.value, '.12~e')"
)
# Three decimals at least, and all of a threshold that has a few more.
_THRESHOLD = (
    "format(now.threshold, toNumber(format(now.threshold, '.3f')) === now.threshold"
    " && abs(now.threshold) < 1e12 ? ',.3f' : scene.format)"
)
_PIXELS_PER_LETTER = 5.5
BELOW_THE_AXIS = 54  # pixels from the bottom of a view to its caption
MARGIN = 34  # the room that a y axis takes. Headings and captions start at its left edge.


def expr(code: str) -> Any:
    """A value that the browser works out. It can read `now`, `scene` and `datum`."""
    return alt.ExprRef(expr=code)


def once() -> alt.Chart:
    """The start of a layer with a single mark."""
    return source("scene")


def each(rows: list[dict[str, Any]]) -> alt.Chart:
    """The start of a layer with a mark per row, which it reads as `datum.it`.

    One such layer is drawn much faster than a layer for each mark.
    """
    return once().transform_calculate(it=json.dumps(rows)).transform_flatten(["it"])


def label(text: Any, x: Any, y: Any, *, on: alt.Chart | None = None, **style: Any) -> Any:
    """Text at a position in pixels."""
    style.setdefault("align", "left")
    return (once() if on is None else on).mark_text(text=text, x=x, y=y, **style)


def heading(text: Any, x: int = -MARGIN) -> Any:
    """A view's title. A screen reader gets it too, and an exercise finds the view by it."""
    return label(text, x, -15, fontSize=13, fontWeight=600, aria=True, description=text)


def rule_heading(*, is_visible: bool = True) -> Any:
    """The threshold in words. The slider shows its last word, and reads it out whole."""
    words = expr(f"'Predict positive when score ' + scene.relation + ' ' + {_THRESHOLD}")
    return named("rule", heading(words) if is_visible else label(words, 0, 0, opacity=0))


def how_to_read(text: str, width: int, height: int, *, lines_down: int = 0) -> Any:
    """A caption below a view of this size."""
    lines = textwrap.wrap(text, int((width + MARGIN) / _PIXELS_PER_LETTER))
    y = height + BELOW_THE_AXIS + 15 * lines_down
    return label(expr(json.dumps(lines)), -MARGIN, y, lineHeight=15, opacity=0.8)


def line(name: str, **style: Any) -> Any:
    drawn = source("lines").transform_filter(f"datum.line === '{name}'").mark_line(**style)
    return drawn.encode(x="x:Q", y="y:Q", order="order:Q")


def segment(start: Point, end: Point, *, on: alt.Chart | None = None, **style: Any) -> Any:
    """A straight line between two points in pixels."""
    # `alt.value` would do, but Altair is slow to work out which kind it is.
    ends = alt.XValue(start[0]), alt.YValue(start[1]), alt.X2Value(end[0]), alt.Y2Value(end[1])
    return (once() if on is None else on).mark_rule(**style).encode(*ends)


def handles(view: str, start: Point, end: Point, **style: Any) -> Any:
    """A view's invisible drag handles: thick lines, side by side."""
    strips = source(f"{view}_strips")
    return named(f"{view}_handles", segment(start, end, on=strips, color="transparent", **style))
