"""Three views of one descent: the line, its path on a map of the loss, and the loss by step."""

from typing import Any

import altair as alt
import numpy as np

from ....charts.picture import Columns, Picture, source
from ....charts.plane import axis_slots
from ....charts.style import ACCENT, DASHED, INK, MUTED
from ....ml.plane import Frame
from ....wording import counted
from ..charts import ERROR_COLOR, FRAME, before_line, dot_rows, dots, line_rows, small_axes
from ..lines import PIVOT, Line
from ..words import loss_text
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


def _draw_line() -> Any:
    line = source("line").mark_line(color=ACCENT, strokeWidth=3, clip=True)
    layers = [layer.encode(*small_axes()) for layer in (dots(10), before_line(), line)]
    note = source("note").mark_text(align="left", baseline="top", x=6, y=4).encode(text="text:N")
    return alt.layer(*layers, note, height=_HEIGHT, title="The line")


def _walk(x: Any, y: Any, step: int, is_off: Any) -> dict[str, Columns]:
    """The sources of `_walk_layers`: every step, those taken so far, and the latest."""
    shapes = np.where(is_off, "triangle-up", "circle")
    columns = {"x": np.array(x), "y": np.array(y), "step": np.arange(STEPS + 1), "shape": shapes}
    parts = {"all": slice(None), "taken": slice(step + 1), "now": slice(step, step + 1)}
    return {
        name: {field: values[part] for field, values in columns.items()}
        for name, part in parts.items()
    }


def _walk_layers(x: alt.X, y: alt.Y) -> list[Any]:
    shape, order = alt.Shape("shape:N", scale=None), alt.Order("step:Q")
    look: dict[str, Any] = {"filled": True, "color": ACCENT}
    layers = (
        source("all").mark_point(size=18, opacity=0.35, **look).encode(shape),
        source("taken").mark_line(color=ACCENT, strokeWidth=1.5).encode(order),
        source("taken").mark_point(size=24, opacity=1, **look).encode(shape),
        source("now").mark_point(size=130, opacity=1, stroke=INK, **look).encode(shape),
    )
    return [layer.encode(x, y) for layer in layers]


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


def _draw_map() -> Any:
    x, y = small_axes()
    rings = source("rings").mark_line(
        interpolate="linear-closed",
        fill=ERROR_COLOR,
        fillOpacity=0.09,
        stroke=MUTED,
        strokeWidth=0.7,
        clip=True,
    )
    best = source("best").mark_text(text="+", fontSize=22, dy=1)
    return alt.layer(
        rings.encode(x, y, detail="loss:N", order="corner:Q"),
        *_walk_layers(x, y),
        best.encode(x, y),
        height=_HEIGHT,
        title="Map of the loss",
    )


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


def _draw_losses() -> Any:
    x = alt.X("x:Q").scale(domain=[0, STEPS]).axis(title="Step", grid=False, tickCount=4)
    y = alt.Y("y:Q").scale(type="log", domain=_LOSSES, nice=False)
    millions = "format(datum.value / 1e6, '~g')"
    y = y.axis(title="Millions (log scale)", values=[1e5, 1e6, 1e7, 1e8], labelExpr=millions)
    lowest = source("lowest").mark_rule(color=INK, strokeDash=DASHED, opacity=0.6).encode(y)
    return alt.layer(lowest, *_walk_layers(x, y), height=_HEIGHT, title="The loss")
