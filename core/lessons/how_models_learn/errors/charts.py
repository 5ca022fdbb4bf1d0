"""Actual against predicted mass, and the two errors as bars."""

from typing import Any

import altair as alt
import numpy as np

from ....charts.picture import Picture, source
from ....charts.plane import axis_slots
from ....charts.style import ACCENT, INK
from ....ml.plane import Frame
from ..charts import DOT_COLOR, ERROR_COLOR, dots, small_axes
from ..words import grams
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


def _draw_predictions() -> Any:
    x, y = small_axes()
    mistyped = source("mistyped")
    layers = (
        source("dots").mark_rule(color=ERROR_COLOR, opacity=0.25).encode(y2="x:Q"),
        dots(16),
        source("perfect").mark_line(color=ACCENT, strokeWidth=2),
        mistyped.mark_rule(color=ERROR_COLOR, strokeWidth=2).encode(y2="x:Q"),
        mistyped.mark_circle(color=DOT_COLOR, size=90, opacity=1, stroke=INK, strokeWidth=1.5),
    )
    return alt.layer(*(layer.encode(x, y) for layer in layers), height=_HEIGHT)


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


def _draw_bars() -> Any:
    def up_to(field: str) -> alt.Y:
        y = alt.Y(f"{field}:Q").scale(domain=[0, 950], nice=False)
        return y.axis(title="Error (g)", grid=False, tickCount=4)

    bars = source("bars").encode(alt.X("name:N").axis(title=None, labelAngle=0))
    return alt.layer(
        bars.mark_bar(color=ACCENT).encode(up_to("clean")),
        bars.mark_bar(color=ERROR_COLOR).encode(up_to("now"), y2="clean:Q"),
        bars.mark_text(baseline="bottom", dy=-3).encode(up_to("now"), text="text:N"),
        height=_HEIGHT,
    )
