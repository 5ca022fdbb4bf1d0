"""The pictures for whether a chosen threshold holds."""

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, x_axis
from ....charts.picture import Chart, Picture, expr
from ....charts.style import HELD_OUT, INK, MUTED, TRAINING, Stroke
from ....wording import decimal
from .experiment import Holding

_PARTS = ["Cases used to choose", "New cases"]


def holding_picture(
    result: Holding, before: Holding | None = None, *, new: bool = True, intervals: bool = True
) -> Picture:
    """Each figure on both sets of cases. The intervals of `before` are drawn faintly below."""
    points = [
        (each.name, part, value)
        for each in result.figures
        for part, value in zip(_PARTS, (each.when_chosen, each.when_reported), strict=True)
        if not np.isnan(value) and (new or part == _PARTS[0])
    ]
    return Picture(
        draw=_draw_holding,
        data={
            "points": pd.DataFrame(points, columns=["figure", "part", "x"]),
            "intervals": _intervals(result if intervals else None),
            "before": _intervals(before).assign(part="before"),
        },
        name="AUC, precision and recall where the threshold was chosen and on new cases",
        description=" ".join(
            f"{each.name}: {decimal(each.when_chosen)} and then {decimal(each.when_reported)}."
            for each in result.figures
        ),
    )


def _intervals(result: Holding | None) -> pd.DataFrame:
    figures = result.figures if result else ()
    bars = [
        (it.name, _PARTS[1], it.interval.low, it.interval.high) for it in figures if it.interval
    ]
    return pd.DataFrame(bars, columns=["figure", "part", "x", "x2"])


def _draw_holding() -> Chart:
    y = alt.Y("figure:N", title=None)
    y = y.scale(domain=["ROC AUC", "Precision", "Recall"], paddingInner=0.1)
    within = alt.YOffset("part:N").scale(domain=[*_PARTS, "before"])
    parts = legends.color("part", _PARTS, (TRAINING, HELD_OUT), symbolOpacity=0.45)
    return plot(
        (x_axis("x", "Value", (0, 1)), y, within),
        marks.bars("points", parts, opacity=0.45),
        marks.label("points", expr("format(datum.x, '.2f')"), x=5, align="left"),
        marks.rule("before", x2="x2:Q", color=MUTED, width=Stroke.THICK),
        marks.label("before", "before", align="right", dx=-5, fontStyle="italic"),
        marks.rule("intervals", x2="x2:Q", width=Stroke.THICK),
        *(marks.mark("tick", "intervals", x=end, color=INK, size=10) for end in ("x:Q", "x2:Q")),
    )
