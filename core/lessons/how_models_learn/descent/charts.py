"""Three views of one descent: the line, its path on a map of the loss, and the loss by step."""

from typing import Any

import altair as alt
import numpy as np

from ....charts import marks
from ....charts.axes import axes, axis_slots, plot, x_axis, y_axis
from ....charts.key import LINE, key, key_rows
from ....charts.picture import Chart, Columns, Picture, column
from ....charts.plane import closed_lines
from ....charts.style import ACCENT, DASHED, INK, Font, Stroke
from ....ml.plane import Frame
from ....wording import counted
from ..charts import ERROR_COLOR, FRAME, PENGUIN_AXES, line_rows, penguin_dots
from ..line.words import loss_text
from ..lines import PIVOT, Line
from .experiment import STEPS, Descent, contour

_MAP = Frame(x=(-45, 145), y=(2450, 6000))
_HIGHEST_LOSS = 1e8
_RINGS = (2e5, 4e5, 8e5, 16e5, 32e5, 64e5)  # each ring has twice the loss of the one inside it
_APART = 6  # in slope: how far a step must be from the earlier ones, for its number to fit


def descent_line_picture(descent: Descent) -> Picture:
    line, penguins = descent.line, descent.penguins
    ends = line.predict(np.array(FRAME.x, float))
    is_off = ends.min() > FRAME.y[1] or ends.max() < FRAME.y[0]
    steps = counted(descent.settings.descent_step, "step")
    now = f"After {steps}" + (": off the chart" if is_off else "")
    return Picture(
        draw=_draw_line,
        data={
            "dots": {"x": penguins.flipper, "y": penguins.mass},
            "line": line_rows(line),
            "key": key_rows([(now, ACCENT, LINE)]),
        },
        name="The line after each step",
        description=f"After {steps}, the line has a loss of {loss_text(descent.loss)}.",
        slots=PENGUIN_AXES,
    )


def _draw_line() -> Chart:
    line = marks.line("line", clip=True)
    return plot(axes(tickCount=5), penguin_dots(), line, *key(at_left=True))


def _walk(x: Any, y: Any, step: int, is_off: Any, to_come: bool) -> dict[str, Columns]:
    """The sources of `_walk_layers`: the steps to come, those taken so far, and the latest."""
    shapes = np.where(is_off, "triangle-up", "circle")
    columns = {"x": np.array(x), "y": np.array(y), "step": np.arange(STEPS + 1), "shape": shapes}
    last = STEPS + 1 if to_come else 0
    parts = {"all": slice(last), "taken": slice(step + 1), "now": slice(step, step + 1)}
    entries = (
        [("Off the chart", ACCENT, "triangle-up")] if any(is_off[: max(last, step + 1)]) else []
    )
    return {"key": key_rows(entries)} | {
        name: {field: values[part] for field, values in columns.items()}
        for name, part in parts.items()
    }


def _walk_layers() -> list[Chart]:
    shape = column("shape")
    return [
        marks.dots("all", shape=shape, size=30, opacity=0.35),
        marks.line("taken", alt.Order("step:Q"), width=Stroke.MEDIUM),
        marks.dots("taken", shape=shape, size=55),
        marks.dots("now", shape=shape, size=150, stroke=INK, strokeWidth=Stroke.MEDIUM),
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


def _step_numbers(slopes: Any, heights: Any, step: int) -> Columns:
    """Numbers for the first few steps, where they have room."""
    taken = range(min(step, 3) + 1)
    shown = [n for n in taken if all(abs(slopes[n] - other) > _APART for other in slopes[:n])]
    texts = [str(n or "Start") for n in shown]
    return {"x": np.array(slopes)[shown], "y": np.array(heights)[shown], "text": texts}


def map_picture(descent: Descent, to_come: bool) -> Picture:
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
            "numbers": _step_numbers(slopes, heights, step),
            **_walk(slopes, heights, step, is_off, to_come),
        },
        name="The path on a map of the loss",
        description=f"The line is {'off the map' if is_off[step] else place}. The lowest loss is "
        f"at a slope of {best.slope:.0f} and a height of {best.height:,.0f}.",
        slots=axis_slots(_MAP, ("Slope (g per mm)", f"Height at {PIVOT} mm (g)")),
    )


def _draw_map() -> Chart:
    return plot(
        axes(tickCount=4),
        closed_lines("rings", "loss", fill=ERROR_COLOR, fillOpacity=0.1),
        *_walk_layers(),
        marks.label("numbers", column("text"), align="left", dx=5, dy=14, bold=True),
        marks.label("best", "+", size=Font.COUNT, dy=1),
        marks.label("best", "Lowest loss", align="right", dx=-4, dy=-15, bold=True),
        *key(at_left=True),
    )


def losses_picture(descent: Descent, to_come: bool) -> Picture:
    losses, step, top = np.array(descent.losses), descent.settings.descent_step, _HIGHEST_LOSS
    walk = _walk(range(STEPS + 1), np.minimum(losses, top), step, losses > top, to_come)
    return Picture(
        draw=_draw_losses,
        data={"lowest": {"y": [descent.penguins.lowest_loss]}, **walk},
        name="The loss at each step",
        description=f"The loss starts at {loss_text(losses[0])}. After {counted(step, 'step')} it "
        f"is {loss_text(descent.loss)}.",
    )


def _draw_losses() -> Chart:
    x = x_axis("x", "Step", (-0.5, STEPS + 0.5), grid=False, tickCount=4)
    millions = {"values": [1e5, 1e6, 1e7, 1e8], "labelExpr": "format(datum.value / 1e6, '~g')"}
    # The room over the highest loss is for the key, and that under the lowest for its label.
    y = y_axis("y", "Loss in millions (log scale)", (5e4, 5e8), {"type": "log"}, **millions)
    lowest = marks.level("lowest", strokeDash=DASHED, opacity=0.6)
    label = marks.label("lowest", "Lowest possible loss", x=4, dy=10, align="left")
    return plot((x, y), lowest, label, *_walk_layers(), *key())
