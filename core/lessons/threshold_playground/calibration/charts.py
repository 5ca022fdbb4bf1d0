"""The pictures for whether scores are probabilities."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, source
from ....charts.style import ACCENT, DASHED, MUTED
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
            "honest": pd.DataFrame({"x": [0, 1], "y": [0, 1]}),
        },
        name="Reliability diagram: the share of positives against the score",
        description=(
            f"The group furthest from the diagonal has an average score of "
            f"{decimal(result.mean_score[worst], 2)}, and its share of positives is "
            f"{decimal(result.positive_share[worst], 2)}."
        ),
    )


def _draw_calibration() -> Any:
    axes = (
        alt.X("x:Q").scale(domain=[0, 1]).axis(title="Average score in the group"),
        alt.Y("y:Q").scale(domain=[0, 1]).axis(title="Share that are positive"),
    )
    bins = source("bins").encode(*axes)
    return alt.layer(
        source("honest").mark_line(color=MUTED, strokeDash=DASHED, strokeWidth=1.5).encode(*axes),
        source("before").mark_line(color=MUTED, strokeWidth=4, opacity=0.45).encode(*axes),
        source("before_label")
        .mark_text(text="before", dx=16, dy=16, fontStyle="italic")
        .encode(*axes),
        bins.mark_line(color=ACCENT, strokeWidth=2),
        bins.mark_circle(color=ACCENT, opacity=1).encode(
            alt.Size("n:Q")
            .scale(range=[40, 420], zero=False)
            .legend(title="Cases in the group", tickCount=3),
            tooltip=alt.Tooltip("n:Q", title="Cases"),
        ),
    ).properties(height=260)
