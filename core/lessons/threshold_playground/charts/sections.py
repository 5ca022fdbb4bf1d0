"""The pictures of the playground's sections on choosing a threshold and trusting it."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, source
from ....charts.style import ACCENT, DASHED, HELD_OUT, INK, MUTED, TRAINING
from ....threshold_playground.calibration import Calibration
from ....threshold_playground.pairs import MOST_PAIRS, Pairs
from ....threshold_playground.validation import Holding
from ....wording import decimal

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


def pairs_picture(result: Pairs, *, hide_auc: bool = False, hide_share: bool = False) -> Picture:
    """The share of pairs in the right order so far, as more pairs are drawn."""
    auc = "?" if hide_auc else decimal(result.roc_auc)
    share = "?" if hide_share else decimal(result.share)
    drawn = np.unique(np.geomspace(1, len(result.points), 300).round().astype(int))
    running = pd.DataFrame({"x": drawn, "y": result.running_share[drawn - 1]})
    return Picture(
        draw=_draw_pairs,
        data={
            "running": running,
            "last": running.tail(1),
            "auc": pd.DataFrame({"y": [result.roc_auc], "text": f"ROC AUC: {auc}"}),
        },
        name="The share of pairs in the right order, against the number of pairs drawn",
        description=f"The share is {share} and the AUC is {auc}.",
    )


def _draw_pairs() -> Any:
    x = (
        alt.X("x:Q")
        .scale(type="log", domain=[1, MOST_PAIRS])
        .axis(title="Pairs drawn (each mark is ten times the last)", values=[1, 10, 100, 1e3, 1e4])
    )
    y = alt.Y("y:Q").scale(domain=[0, 1]).axis(title="Share in the right order")
    auc = source("auc").encode(y)
    below = alt.ExprRef("datum.y > 0.2 ? 14 : -14")
    return alt.layer(
        auc.mark_rule(color=INK, strokeDash=DASHED),
        auc.mark_text(x="width", dx=-4, dy=below, align="right").encode(text="text:N"),
        source("running").mark_line(color=ACCENT, strokeWidth=2.5).encode(x, y),
        source("last").mark_circle(color=ACCENT, size=110, opacity=1).encode(x, y),
    ).properties(height=240)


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
