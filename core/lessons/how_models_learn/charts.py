"""The frame, the penguins and the lines that this lesson's charts share."""

import numpy as np

from ...charts import marks
from ...charts.axes import axis_slots
from ...charts.picture import Chart, Columns, expr
from ...charts.style import CLASS_COLORS, INK, Stroke
from ...ml.plane import Frame
from .lines import Line

FRAME = Frame(x=(165, 238), y=(2000, 6500))  # a label at the right edge would be clipped
PENGUIN_AXES = axis_slots(FRAME, ("Flipper length (mm)", "Body mass (g)"))
DOT_COLOR, ERROR_COLOR = CLASS_COLORS[:2]
_FAR = 100_000  # grams. Browsers draw badly to places millions of pixels away.


def line_rows(line: Line | None) -> Columns:
    """The two ends of a line, or no rows."""
    x = np.array(FRAME.x if line else [], float)
    return {"x": x, "y": np.clip(line.predict(x), -_FAR, _FAR) if line else x}


def penguin_dots() -> Chart:
    size = expr("clamp(width * height / 3500, 16, 45)")
    return marks.dots("dots", color=DOT_COLOR, size=size, opacity=0.45, clip=True)


def marked_dots(name: str) -> Chart:
    """The penguins that a chart picks out."""
    return marks.dots(name, color=DOT_COLOR, size=90, stroke=INK, strokeWidth=Stroke.THIN)
