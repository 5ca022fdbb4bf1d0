"""The pictures for what the AUC means."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, source
from ....charts.style import ACCENT, DASHED, INK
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
