"""The pictures for fitting a line by hand."""

from typing import Any

import altair as alt

from ....charts.picture import Picture, source
from ....charts.plane import axes, axis_slots
from ....charts.style import ACCENT, DASHED, INK
from ..charts import DOT_COLOR, ERROR_COLOR, FRAME, before_line, dot_rows, dots, line_rows
from ..words import grams, loss_text
from .experiment import HandFit

# Roughly where the penguins with a square are: spread out, and on both sides of the best line.
MARKED = ((178, 3900), (187, 2900), (194, 4250), (203, 3725), (212, 5400), (221, 4850), (230, 6000))
# A square is as wide, in pixels, as its residual is tall.
_SIDE = "abs(scale('y', datum.y) - scale('y', datum.y2))"


def line_picture(fit: HandFit, before: HandFit | None = None) -> Picture:
    penguins, line = fit.penguins, fit.line
    marked = [penguins.nearest(*place) for place in MARKED]
    flipper, floor = penguins.flipper[marked], FRAME.y[0]
    return Picture(
        draw=_draw,
        data={
            "dots": dot_rows(penguins),
            "squares": {"x": flipper, "y": penguins.mass[marked], "y2": line.predict(flipper)},
            "average": {"x": [FRAME.x[1]], "y": [floor], "y2": [floor + fit.loss**0.5]},
            "line": line_rows(line),
            "best": line_rows(penguins.best if fit.settings.line_best else None),
            "before": line_rows(before.line if before else None),
        },
        name="Your line over the penguins, with squared residuals",
        description=f"A line with a slope of {line.slope} and a height of {grams(line.height)} "
        f"over {len(penguins.mass)} penguins. Its loss is {loss_text(fit.loss)}.",
        slots=axis_slots(FRAME, ("Flipper length (mm)", "Body mass (g)")),
    )


def _draw() -> Any:
    x, y = axes()
    look: dict[str, Any] = {"fill": ERROR_COLOR, "align": "right", "width": alt.ExprRef(_SIDE)}
    squares = source("squares").encode(x, y)
    average = source("average").encode(x, y)
    label = average.mark_text(
        text=["The loss is the", "average square"],
        align="right",
        dx=alt.ExprRef(f"-6 - {_SIDE}"),
        dy=-24,
    )
    layers = [
        dots(22),
        before_line(),
        source("best").mark_line(color=INK, strokeWidth=1.5, strokeDash=DASHED, clip=True),
        source("line").mark_line(color=ACCENT, strokeWidth=3, clip=True),
    ]
    return alt.layer(
        squares.mark_rect(fillOpacity=0.22, clip=True, **look).encode(y2="y2:Q"),
        average.mark_rect(fillOpacity=0.7, **look).encode(y2="y2:Q"),
        label,
        *(layer.encode(x, y) for layer in layers),
        squares.mark_rule(color=ERROR_COLOR, strokeWidth=2, clip=True).encode(y2="y2:Q"),
        squares.mark_circle(color=DOT_COLOR, size=70, opacity=1, stroke=INK, strokeWidth=1),
        height=235,
    )
