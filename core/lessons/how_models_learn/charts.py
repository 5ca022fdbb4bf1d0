"""The charts that several of this lesson's topics share."""

from typing import Any

import altair as alt
import numpy as np

from ...charts.picture import Columns, source
from ...charts.plane import axes
from ...charts.style import CLASS_COLORS, MUTED
from ...ml.plane import Frame
from .lines import Line, Penguins

FRAME = Frame(x=(165, 238), y=(2000, 6500))  # a label at the right edge would be clipped
DOT_COLOR, ERROR_COLOR = CLASS_COLORS[:2]
_FAR = 100_000  # grams. Browsers draw badly to places millions of pixels away.


def dot_rows(penguins: Penguins) -> Columns:
    return {"x": penguins.flipper, "y": penguins.mass}


def line_rows(line: Line | None) -> Columns:
    """The two ends of a line, or no rows."""
    x = np.array(FRAME.x if line else [], float)
    return {"x": x, "y": np.clip(line.predict(x), -_FAR, _FAR) if line else x}


def small_axes() -> tuple[alt.X, alt.Y]:
    """With few ticks, for charts that stand side by side on a phone."""
    x, y = axes()
    x["axis"]["tickCount"] = y["axis"]["tickCount"] = 3
    return x, y


def dots(size: int) -> Any:
    return source("dots").mark_circle(color=DOT_COLOR, size=size, opacity=0.4, clip=True)


def before_line() -> Any:
    return source("before").mark_line(color=MUTED, strokeWidth=6, opacity=0.4, clip=True)
