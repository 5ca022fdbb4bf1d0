"""Actual against predicted mass, and the two errors as bars."""

import altair as alt
import numpy as np

from ....charts import marks
from ....charts.axes import axis_slots, plot, y_axis
from ....charts.picture import Chart, Picture, column
from ....charts.style import ACCENT, Stroke
from ....ml.plane import Frame
from ..charts import ERROR_COLOR, marked_dots, penguin_dots, small_axes
from ..line.words import grams
from .experiment import Errors

_FRAME = Frame(x=(2500, 6000), y=(2000, 10_000))
_HEIGHT = 215


def predictions_picture(errors: Errors) -> Picture:
    is_mistyped = np.arange(len(errors.recorded)) == errors.mistyped
    x, y = errors.predicted, errors.recorded
    return Picture(
        draw=_draw_predictions,
        data={
            "dots": {"x": x[~is_mistyped], "y": y[~is_mistyped]},
            "mistyped": {"x": x[is_mistyped], "y": y[is_mistyped]},
            "perfect": {"x": _FRAME.x, "y": _FRAME.x},
        },
        name="Actual against predicted mass",
        description=f"{len(y)} penguins, which are {grams(errors.scores.mae)} from their "
        f"predictions on average. The marked penguin is recorded as {grams(y[errors.mistyped])}, "
        f"and predicted as {grams(x[errors.mistyped])}.",
        slots=axis_slots(_FRAME, ("Predicted mass (g)", "Actual mass (g)")),
    )


def _draw_predictions() -> Chart:
    return plot(
        small_axes(),
        marks.rule("dots", y2="x:Q", color=ERROR_COLOR, opacity=0.25),
        penguin_dots(16),
        marks.line("perfect", width=Stroke.MEDIUM),
        marks.rule("mistyped", y2="x:Q", color=ERROR_COLOR, width=Stroke.MEDIUM),
        marked_dots("mistyped", 90),
        height=_HEIGHT,
    )


def bars_picture(errors: Errors) -> Picture:
    """Each error as a bar, with the part that the mistake adds in another colour."""
    now, clean = errors.scores, errors.without_mistake
    added = [_added(now.mae, clean.mae), _added(now.rmse, clean.rmse)]
    return Picture(
        draw=_draw_bars,
        data={
            "bars": {
                "name": ["MAE", "RMSE"],
                "clean": [clean.mae, clean.rmse],
                "now": [now.mae, now.rmse],
                "text": [_label(change) for change in added],
            }
        },
        name="MAE and RMSE as bars",
        description=f"The MAE is {grams(now.mae)} and the RMSE is {grams(now.rmse)}. The mistake "
        f"changes them by {grams(added[0])} and {grams(added[1])}.",
    )


def _added(now: float, clean: float) -> int:
    """From the rounded figures, so that it agrees with what the learner can subtract."""
    return round(now) - round(clean)


def _label(change: int) -> str:
    return f"{'+' if change > 0 else ''}{grams(change)}" if change else ""


def _draw_bars() -> Chart:
    x = alt.X("name:N").axis(title=None, labelAngle=0)
    return plot(
        (x, y_axis("now", "Error (g)", (0, 950), grid=False, tickCount=4)),
        marks.bars("bars", y="clean:Q", color=ACCENT),
        marks.bars("bars", y2="clean:Q", color=ERROR_COLOR),
        marks.label("bars", column("text"), baseline="bottom", dy=-3),
        height=_HEIGHT,
    )
