"""The picture for fitting a line by hand."""

from collections.abc import Collection

from ....charts import marks
from ....charts.axes import axes, plot
from ....charts.key import DASHES, LINE, key, key_rows
from ....charts.picture import Chart, Columns, Picture, expr
from ....charts.style import ACCENT, INK, Stroke
from ..charts import ERROR_COLOR, FRAME, PENGUIN_AXES, line_rows, marked_dots, penguin_dots
from .experiment import HandFit
from .words import AVERAGE, MISSES, SQUARES, grams, loss_text

# A square is as wide, in pixels, as its residual is tall.
_SIDE = "abs(scale('y', datum.y) - scale('y', datum.y2))"


def line_picture(fit: HandFit, gains: Collection[str]) -> Picture:
    penguins, line, with_best = fit.penguins, fit.line, fit.settings.line_best
    flipper, floor = penguins.flipper[penguins.marked], FRAME.y[0]
    misses = {"x": flipper, "y": penguins.mass[penguins.marked], "y2": line.predict(flipper)}
    average = {"x": [FRAME.x[1]], "y": [floor], "y2": [floor + fit.loss**0.5]}
    entries = [("Your line", ACCENT, LINE), ("Least squares", INK, DASHES)]

    def gained(name: str, rows: Columns) -> Columns:
        return rows if name in gains else dict.fromkeys(rows, flipper[:0])

    return Picture(
        draw=_draw,
        data={
            "dots": {"x": penguins.flipper, "y": penguins.mass},
            "misses": gained(MISSES, misses),
            "squares": gained(SQUARES, misses),
            "average": gained(AVERAGE, average),
            "line": line_rows(line),
            "best": line_rows(penguins.best if with_best else None),
            "key": key_rows(entries if with_best else entries[:1]),
        },
        name="Your line over the penguins",
        description=f"A line with a slope of {line.slope} and a height of {grams(line.height)} "
        f"over {len(penguins.mass)} penguins. Its loss is {loss_text(fit.loss)}.",
        slots=PENGUIN_AXES,
    )


def _draw() -> Chart:
    square = {"y2": "y2:Q", "fill": ERROR_COLOR, "align": "right", "width": expr(_SIDE)}
    words = ["The loss is the", "average square"]
    return plot(
        axes(),
        marks.box("squares", fillOpacity=0.22, clip=True, **square),
        marks.box("average", fillOpacity=0.7, **square),
        marks.label("average", words, align="right", dx=expr(f"-6 - {_SIDE}"), dy=-24),
        penguin_dots(),
        marks.dashed_line("best", clip=True),
        marks.line("line", clip=True),
        marks.rule("misses", y2="y2:Q", color=ERROR_COLOR, width=Stroke.THICK, clip=True),
        marked_dots("misses"),
        *key(at_left=True),
    )
