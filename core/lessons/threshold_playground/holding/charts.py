"""The pictures for whether a chosen threshold holds."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, source
from ....charts.style import HELD_OUT, MUTED, TRAINING
from ....wording import decimal
from .experiment import Holding

_PARTS = ["Cases used to choose", "New cases, with interval"]


def holding_picture(result: Holding, before: Holding | None = None) -> Picture:
    """Each figure on both sets of cases. The intervals of `before` are drawn faintly below."""
    earlier = _intervals(before) if before else _intervals(result).head(0)
    points = [
        (each.name, part, value)
        for each in result.figures
        for part, value in zip(_PARTS, (each.when_chosen, each.when_reported), strict=True)
        if not np.isnan(value)
    ]
    return Picture(
        draw=_draw_holding,
        data={
            "points": pd.DataFrame(points, columns=["figure", "part", "x"]),
            "bars": _intervals(result),
            "before": earlier.assign(part="before"),
        },
        name="AUC, precision and recall where the threshold was chosen and on new cases",
        description=" ".join(
            f"{each.name}: {decimal(each.when_chosen)} and then {decimal(each.when_reported)}."
            for each in result.figures
        ),
    )


def _intervals(result: Holding) -> pd.DataFrame:
    bars = [
        (f.name, _PARTS[1], f.interval.low, f.interval.high) for f in result.figures if f.interval
    ]
    return pd.DataFrame(bars, columns=["figure", "part", "x", "x2"])


def _draw_holding() -> Any:
    places = (
        alt.X("x:Q").scale(domain=[0, 1]).axis(title="Value"),
        alt.Y("figure:N").scale(domain=["ROC AUC", "Precision", "Recall"], paddingInner=0.2),
        alt.YOffset("part:N").scale(domain=[*_PARTS, "before"]),
    )
    legend = alt.Legend(title=None, labelLimit=260, columns=2)
    points = (
        source("points")
        .mark_point(filled=True, size=110, opacity=1)
        .encode(
            *places,
            alt.Color("part:N", legend=legend).scale(domain=_PARTS, range=[TRAINING, HELD_OUT]),
            alt.Shape("part:N", legend=legend).scale(domain=_PARTS, range=["square", "circle"]),
        )
    )
    bars = source("bars").mark_rule(color=HELD_OUT, strokeWidth=5, opacity=0.45, strokeCap="round")
    before = source("before").encode(*places)
    chart = alt.layer(
        before.mark_rule(color=MUTED, strokeWidth=3).encode(x2="x2:Q"),
        before.mark_text(text="before", align="right", dx=-5, fontStyle="italic"),
        bars.encode(*places, x2="x2:Q"),
        points,
    )
    return chart.encode(alt.Y("figure:N").title(None)).properties(height=230)
