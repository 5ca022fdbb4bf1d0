"""Actual against predicted mass."""

from ....charts import marks
from ....charts.axes import axes, axis_slots, plot
from ....charts.key import LINE, key, key_rows
from ....charts.picture import Chart, Picture
from ....charts.style import ACCENT, Stroke
from ....ml.plane import Frame
from ..charts import ERROR_COLOR, marked_dots, penguin_dots
from ..line.words import grams
from .experiment import Errors


def predictions_picture(errors: Errors, with_mistyped: bool) -> Picture:
    """With the mistyped penguin, the chart has room for the largest mistake."""
    x, y, row = errors.predicted, errors.recorded, errors.mistyped
    frame = Frame(x=(2500, 6000), y=(2000, 10_000 if with_mistyped else 7000))
    marked = [row] if with_mistyped else []
    return Picture(
        draw=_draw_predictions,
        data={
            "dots": {"x": x, "y": y},
            "mistyped": {"x": x[marked], "y": y[marked]},
            "perfect": {"x": frame.x, "y": frame.x},
            "key": key_rows(
                [("Perfect prediction", ACCENT, LINE), ("Residual", ERROR_COLOR, LINE)]
            ),
        },
        name="Actual against predicted mass",
        description=f"{len(y)} penguins, which are {grams(errors.scores.mae)} from their "
        f"predictions on average. One penguin is recorded as {grams(y[row])}, and predicted as "
        f"{grams(x[row])}.",
        slots=axis_slots(frame, ("Predicted mass (g)", "Actual mass (g)")),
    )


def _draw_predictions() -> Chart:
    return plot(
        axes(tickCount=4),
        marks.rule("dots", y2="x:Q", color=ERROR_COLOR, opacity=0.35),
        penguin_dots(),
        marks.line("perfect", width=Stroke.MEDIUM),
        marks.rule("mistyped", y2="x:Q", color=ERROR_COLOR, width=Stroke.THICK),
        marked_dots("mistyped"),
        *key(),
    )
