"""The pictures for whether scores are probabilities."""

import altair as alt
import numpy as np
import pandas as pd

from ....charts import marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.picture import Chart, Picture
from ....charts.style import MUTED, Stroke
from ....wording import decimal
from .experiment import Calibration


def _bins(result: Calibration) -> pd.DataFrame:
    return pd.DataFrame({"x": result.mean_score, "y": result.positive_share, "n": result.cases})


def calibration_picture(result: Calibration, before: Calibration | None = None) -> Picture:
    """The share of positives in each bin of scores. The line of `before` is drawn in grey."""
    earlier = _bins(before) if before else _bins(result).head(0)
    worst = int(np.argmax(np.abs(result.mean_score - result.positive_share)))
    return Picture(
        draw=_draw_calibration,
        data={
            "bins": _bins(result),
            "before": earlier,
            "before_label": earlier.iloc[len(earlier) // 2 :].head(1),
            "honest_label": {"x": [0.68], "y": [0.68]},
            "honest": pd.DataFrame({"x": [0, 1], "y": [0, 1]}),
        },
        name="Reliability diagram: the share of positives against the score",
        description=(
            f"The group furthest from the diagonal has an average score of "
            f"{decimal(result.mean_score[worst], 2)}, and its share of positives is "
            f"{decimal(result.positive_share[worst], 2)}."
        ),
    )


def _draw_calibration() -> Chart:
    x = x_axis("x", "Average score in the group", (0, 1))
    size = alt.Size("n:Q", legend=None).scale(range=[40, 420], zero=False)
    return plot(
        (x, y_axis("y", "Share that are positive", (0, 1))),
        marks.dashed_line("honest", color=MUTED),
        marks.label("honest_label", "calibrated", align="right", dx=-6, dy=-8, opacity=0.75),
        marks.faint_line("before"),
        marks.label("before_label", "before", dx=16, dy=16, fontStyle="italic"),
        marks.line("bins", width=Stroke.MEDIUM),
        marks.dots("bins", size, alt.Tooltip("n:Q", title="Cases")),
    )
