"""The pictures for what the AUC means."""

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.confusion_matrix import BAND_LABELS
from ....charts.picture import Chart, Picture, column, either
from ....charts.style import DASHED, MUTED, Stroke
from ....wording import decimal
from ..live_charts import SCORE_LABELS
from .experiment import MOST_PAIRS, Pairs

_VERDICTS = {1: "right", 0.5: "tie", 0: "wrong"}


def latest_picture(result: Pairs) -> Picture:
    """The scores of the latest pairs, with a row for each pair."""
    positives, negatives = result.scores
    verdicts = [_VERDICTS[each] for each in result.points[-len(positives) :]]
    rows = [f"{place:02} {verdict}" for place, verdict in enumerate(verdicts)]
    classes = np.repeat(["Positive", "Negative"], len(rows))
    return Picture(
        draw=_draw_latest,
        data={
            "pairs": {"row": rows, "x": positives, "x2": negatives},
            "cases": {"row": rows * 2, "x": result.scores.ravel(), "kind": classes},
        },
        name="The scores of the latest pairs",
        description=f"Their order is: {', '.join(verdicts)}.",
    )


def _draw_latest() -> Chart:
    x = alt.X("x:Q").scale(zero=False).axis(title="Score", labelExpr=SCORE_LABELS)
    y = alt.Y("row:O").axis(title="The pair's order", **BAND_LABELS)
    return plot(
        (x, y),
        marks.rule("pairs", x2="x2:Q", color=MUTED, width=Stroke.MEDIUM),
        marks.dots("cases", *legends.color_and_shape("kind", ["Negative", "Positive"]), size=150),
    )


def pairs_picture(result: Pairs, *, with_auc: bool = True) -> Picture:
    """The share of pairs in the right order so far, as more pairs are drawn."""
    drawn = np.unique(np.geomspace(1, len(result.points), 300).round().astype(int))
    running = pd.DataFrame({"x": drawn, "y": result.running_share[drawn - 1]})
    auc = pd.DataFrame({"y": [result.roc_auc], "text": f"ROC AUC: {decimal(result.roc_auc)}"})
    return Picture(
        draw=_draw_pairs,
        data={
            "running": running,
            "last": running.tail(1),
            "auc": auc if with_auc else auc.head(0),
        },
        name="The share of pairs in the right order, against the number of pairs drawn",
        description=f"The share is {decimal(result.share)}, and the AUC {decimal(result.roc_auc)}.",
    )


def _draw_pairs() -> Chart:
    title = "Pairs drawn (each mark is ten times the last)"
    x = x_axis("x", title, (1, MOST_PAIRS), {"type": "log"}, values=[1, 10, 100, 1e3, 1e4])
    below = either("datum.y > 0.2", 14, -14)
    return plot(
        (x, y_axis("y", "Share in the right order", (0, 1))),
        marks.level("auc", strokeDash=DASHED),
        marks.label("auc", column("text"), x="width", dx=-4, dy=below, align="right"),
        marks.line("running"),
        marks.dots("last", size=110),
    )
