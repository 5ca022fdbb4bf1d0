"""Small pieces that the playground's views share.

Their expressions can read `now` and `scene`. The source "scene" has one row, so it draws one mark.
"""

import json
import textwrap
from typing import Any

import altair as alt

from .....charts import marks
from .....charts.picture import Chart, expr, named, source, where
from .....charts.style import Font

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


def each(rows: list[dict[str, Any]]) -> alt.Chart:
    """A source with these rows. One layer of them is drawn much faster than a layer for each."""
    flat = source("scene").transform_calculate(it=json.dumps(rows)).transform_flatten(["it"])
    return flat.transform_calculate(**{name: f"datum.it.{name}" for name in rows[0]})


def text_at(text: Any, x: Any, y: Any, *, on: marks.On = "scene", **style: Any) -> Chart:
    """Text that starts at a place in pixels."""
    return marks.label(on, text, x=x, y=y, align="left", **style)


def heading(text: Any) -> Chart:
    """A view's title. A screen reader gets it too, and an exercise finds the view by it."""
    return text_at(text, -MARGIN, -15, size=Font.LARGER, bold=True, aria=True, description=text)


def rule_heading(*, is_visible: bool = True) -> Chart:
    """The threshold in words. The slider shows its last word, and reads it out whole."""
    words = expr(f"'Predict positive when score ' + scene.relation + ' ' + {_THRESHOLD}")
    return named("rule", heading(words) if is_visible else text_at(words, 0, 0, opacity=0))


def how_to_read(text: str, width: int, height: int, *, lines_down: int = 0) -> Chart:
    """A caption below a view of this size."""
    lines = textwrap.wrap(text, int((width + MARGIN) / _PIXELS_PER_LETTER))
    y = height + BELOW_THE_AXIS + Font.LINE_HEIGHT * lines_down
    return text_at(lines, -MARGIN, y, opacity=0.8)


def line_of(name: str) -> alt.Chart:
    """The points of one of the lines in the source "lines"."""
    return where("lines", f"datum.line === '{name}'")


def handles(view: str, **style: Any) -> Chart:
    """A view's invisible drag handles: thick rules, side by side."""
    return named(f"{view}_handles", marks.rule(f"{view}_strips", color="transparent", **style))
