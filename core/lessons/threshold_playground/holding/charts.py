"""The pictures for whether a chosen threshold holds."""

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, x_axis
from ....charts.picture import Chart, Picture
from ....charts.style import HELD_OUT, MUTED, TRAINING, Stroke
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


def _draw_holding() -> Chart:
    y = alt.Y("figure:N", title=None)
    y = y.scale(domain=["ROC AUC", "Precision", "Recall"], paddingInner=0.2)
    colors, shapes = (TRAINING, HELD_OUT), ("square", "circle")
    parts = legends.color_and_shape("part", _PARTS, colors, shapes, labelLimit=260, columns=2)
    return plot(
        (x_axis("x", "Value", (0, 1)), y, alt.YOffset("part:N").scale(domain=[*_PARTS, "before"])),
        marks.rule("before", x2="x2:Q", color=MUTED, width=Stroke.THICK),
        marks.label("before", "before", align="right", dx=-5, fontStyle="italic"),
        marks.rule(
            "bars", x2="x2:Q", color=HELD_OUT, width=Stroke.BROAD, opacity=0.45, strokeCap="round"
        ),
        marks.dots("points", *parts, size=110),
        height=230,
    )
