"""The pictures for the costs of the two errors."""

import altair as alt
import pandas as pd

from ....charts.picture import Picture, source
from ....charts.style import ACCENT, CLASS_COLORS, DASHED, MUTED
from ....ml.metrics import measure
from ....wording import decimal
from .experiment import EAGERNESS, POSITIVE, Stakes

_TRADED = ("Precision", "Recall")


def trade_picture(result: Stakes) -> Picture:
    """Precision and recall at each class weight. Where precision is 0/0, its line has no point."""
    chosen = result.settings.stakes_eagerness
    points = pd.DataFrame(
        {"eagerness": eagerness, "metric": metric, "value": value, "chosen": eagerness == chosen}
        for eagerness, matrix in result.matrices.items()
        for metric in _TRADED
        if (value := measure(matrix, metric, POSITIVE)) is not None
    )
    precision, recall = (decimal(measure(result.matrix, name, POSITIVE)) for name in _TRADED)
    return Picture(
        draw=_draw_trade,
        data={"points": points, "chosen": pd.DataFrame({"eagerness": [chosen]})},
        name="Precision and recall against the weight on positives",
        description=f"At extra weight {chosen}, precision is {precision} and recall is {recall}.",
    )


def _draw_trade() -> alt.LayerChart:
    x = (
        alt.X("eagerness:Q")
        .scale(domain=[EAGERNESS[0], EAGERNESS[-1]], nice=False, padding=10)
        .axis(title="Extra weight on positives", values=list(EAGERNESS), format="d", grid=False)
    )
    points = source("points").encode(
        x,
        alt.Y("value:Q").scale(domain=[0, 1]).axis(title="Precision or recall"),
        alt.Color("metric:N").scale(domain=_TRADED, range=[ACCENT, CLASS_COLORS[3]]).title(None),
    )
    marks = points.mark_point(filled=True, opacity=1).encode(
        alt.Shape("metric:N").scale(domain=_TRADED, range=["circle", "diamond"]).title(None),
        size=alt.when("datum.chosen").then(alt.value(190)).otherwise(alt.value(40)),
    )
    here = source("chosen").mark_rule(color=MUTED, strokeDash=DASHED).encode(x)
    return alt.LayerChart(layer=[here, points.mark_line(), marks]).properties(height=220)
