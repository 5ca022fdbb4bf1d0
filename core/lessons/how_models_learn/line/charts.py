"""The pictures for fitting a line by hand."""

from ....charts import marks
from ....charts.axes import axes, axis_slots, plot
from ....charts.picture import Chart, Picture, expr
from ....charts.style import Stroke
from ..charts import ERROR_COLOR, FRAME, dot_rows, line_rows, marked_dots, penguin_dots
from .experiment import HandFit
from .words import grams, loss_text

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


def _draw() -> Chart:
    square = {"y2": "y2:Q", "fill": ERROR_COLOR, "align": "right", "width": expr(_SIDE)}
    words = ["The loss is the", "average square"]
    return plot(
        axes(),
        marks.box("squares", fillOpacity=0.22, clip=True, **square),
        marks.box("average", fillOpacity=0.7, **square),
        marks.label("average", words, align="right", dx=expr(f"-6 - {_SIDE}"), dy=-24),
        penguin_dots(22),
        marks.faint_line("before", clip=True),
        marks.dashed_line("best", clip=True),
        marks.line("line", clip=True),
        marks.rule("squares", y2="y2:Q", color=ERROR_COLOR, width=Stroke.MEDIUM, clip=True),
        marked_dots("squares", 70),
        height=235,
    )
