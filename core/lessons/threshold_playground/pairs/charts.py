"""The pictures for what the AUC means."""

import numpy as np
import pandas as pd

from ....charts import marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.picture import Chart, Picture, column, either
from ....charts.style import DASHED
from ....wording import decimal
from .experiment import MOST_PAIRS, Pairs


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
        height=240,
    )
