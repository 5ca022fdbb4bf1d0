"""Three views of one descent: the line, its path on a map of the loss, and the loss by step."""

from typing import Any

import altair as alt
import numpy as np

from ....charts import marks
from ....charts.axes import axis_slots, plot, x_axis, y_axis
from ....charts.picture import Chart, Columns, Picture, column
from ....charts.plane import closed_lines
from ....charts.style import DASHED, INK, Font, Stroke
from ....ml.plane import Frame
from ....wording import counted
from ..charts import ERROR_COLOR, FRAME, dot_rows, line_rows, penguin_dots, small_axes
from ..line.words import loss_text
from ..lines import PIVOT, Line
from .experiment import STEPS, Descent, contour

_HEIGHT = 215
_MAP = Frame(x=(-90, 190), y=(2000, 6300))
_LOSSES = (1e5, 1e8)
_RINGS = (3e5, 6e5, 12e5, 24e5, 48e5)  # each ring has twice the loss of the one inside it


def descent_line_picture(descent: Descent, before: Descent | None = None) -> Picture:
    line = descent.line
    ends = line.predict(np.array(FRAME.x, float))
    is_off = ends.min() > FRAME.y[1] or ends.max() < FRAME.y[0]
    return Picture(
        draw=_draw_line,
        data={
            "dots": dot_rows(descent.penguins),
            "line": line_rows(line),
            "before": line_rows(before.line if before else None),
            "note": {"text": ["Off the chart" if is_off else ""]},
        },
        name="The line after each step",
        description=f"After {counted(descent.settings.descent_step, 'step')}, the line has a loss "
        f"of {loss_text(descent.loss)}.",
        slots=axis_slots(FRAME, ("Flipper length (mm)", "Body mass (g)")),
    )


def _draw_line() -> Chart:
    return plot(
        small_axes(),
        penguin_dots(10),
        marks.faint_line("before", clip=True),
        marks.line("line", clip=True),
        marks.note("note", align="left", x=6, y=4),
        height=_HEIGHT,
        title="The line",
    )


def _walk(x: Any, y: Any, step: int, is_off: Any) -> dict[str, Columns]:
    """The sources of `_walk_layers`: every step, those taken so far, and the latest."""
    shapes = np.where(is_off, "triangle-up", "circle")
    columns = {"x": np.array(x), "y": np.array(y), "step": np.arange(STEPS + 1), "shape": shapes}
    parts = {"all": slice(None), "taken": slice(step + 1), "now": slice(step, step + 1)}
    return {
        name: {field: values[part] for field, values in columns.items()}
        for name, part in parts.items()
    }


def _walk_layers() -> list[Chart]:
    shape = column("shape")
    return [
        marks.dots("all", shape=shape, size=18, opacity=0.35),
        marks.line("taken", alt.Order("step:Q"), width=Stroke.THIN),
        marks.dots("taken", shape=shape, size=24),
        marks.dots("now", shape=shape, size=130, stroke=INK, strokeWidth=Stroke.MEDIUM),
    ]


def _on_map(line: Line, best: Line) -> tuple[float, float, bool]:
    """A line's place on the map. One that is off it is drawn at the edge, in its direction."""
    across, up = line.slope - best.slope, line.height - best.height
    beyond = max(
        1,
        *(across / (edge - best.slope) for edge in _MAP.x),
        *(up / (edge - best.height) for edge in _MAP.y),
    )
    return best.slope + across / beyond, best.height + up / beyond, beyond > 1


def map_picture(descent: Descent) -> Picture:
    best, step = descent.penguins.best, descent.settings.descent_step
    slopes, heights, is_off = zip(*(_on_map(line, best) for line in descent.lines), strict=True)
    x, y = np.concatenate([contour(descent.penguins, loss) for loss in _RINGS], axis=1)
    rings = np.repeat(_RINGS, len(x) // len(_RINGS))
    place = f"at a slope of {slopes[step]:.0f} and a height of {heights[step]:,.0f}"
    return Picture(
        draw=_draw_map,
        data={
            "rings": {"x": x, "y": y, "loss": rings, "corner": np.arange(len(x))},
            "best": {"x": [best.slope], "y": [best.height]},
            **_walk(slopes, heights, step, is_off),
        },
        name="The path on a map of the loss",
        description=f"The line is {'off the map' if is_off[step] else place}. The lowest loss is "
        f"at a slope of {best.slope:.0f} and a height of {best.height:,.0f}.",
        slots=axis_slots(_MAP, ("Slope (g per mm)", f"Height at {PIVOT} mm (g)")),
    )


def _draw_map() -> Chart:
    rings = closed_lines("rings", "loss", fill=ERROR_COLOR, fillOpacity=0.09)
    best = marks.label("best", "+", size=Font.COUNT, dy=1)
    return plot(small_axes(), rings, *_walk_layers(), best, height=_HEIGHT, title="Map of the loss")


def losses_picture(descent: Descent) -> Picture:
    losses, step = np.array(descent.losses), descent.settings.descent_step
    walk = _walk(range(STEPS + 1), np.minimum(losses, _LOSSES[1]), step, losses > _LOSSES[1])
    return Picture(
        draw=_draw_losses,
        data={"lowest": {"y": [descent.penguins.lowest_loss]}, **walk},
        name="The loss at each step",
        description=f"The loss starts at {loss_text(losses[0])}. After {counted(step, 'step')} it "
        f"is {loss_text(descent.loss)}.",
    )


def _draw_losses() -> Chart:
    x = x_axis("x", "Step", (0, STEPS), grid=False, tickCount=4)
    millions = {"values": [1e5, 1e6, 1e7, 1e8], "labelExpr": "format(datum.value / 1e6, '~g')"}
    y = y_axis("y", "Millions (log scale)", _LOSSES, {"type": "log"}, **millions)
    lowest = marks.level("lowest", strokeDash=DASHED, opacity=0.6)
    return plot((x, y), lowest, *_walk_layers(), height=_HEIGHT, title="The loss")
