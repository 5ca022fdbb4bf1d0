"""The frame, the penguins and the lines that this lesson's charts share."""

import altair as alt
import numpy as np

from ...charts import marks
from ...charts.axes import axes
from ...charts.picture import Chart, Columns
from ...charts.style import CLASS_COLORS, INK, Stroke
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
    return axes(tickCount=3)


def penguin_dots(size: int) -> Chart:
    return marks.dots("dots", color=DOT_COLOR, size=size, opacity=0.4, clip=True)


def marked_dots(name: str, size: int) -> Chart:
    """The penguins that a chart picks out."""
    return marks.dots(name, color=DOT_COLOR, size=size, stroke=INK, strokeWidth=Stroke.THIN)
