"""The pictures for averages over classes."""

import altair as alt
import pandas as pd

from ....charts.confusion_matrix import BAND_LABEL, bands
from ....charts.picture import Picture, slot, source
from ....charts.style import ACCENT, CLASS_COLORS
from ....wording import decimal
from .experiment import Averaged


def averages_picture(result: Averaged) -> Picture:
    """A bar for each class, and below them one for each average."""
    classes, averages = result.matrix.classes, result.averages
    labels = [*classes, *(f"{name} average" for name in averages.by_name)]
    values = [*averages.per_class, *averages.by_name.values()]
    bars = pd.DataFrame(
        {
            "place": bands(labels),
            "length": [value or 0.0 for value in values],
            "figure": [decimal(value) for value in values],
            "color": [*CLASS_COLORS[: len(classes)], *[ACCENT] * len(averages.by_name)],
        }
    )
    figures = (f"{label} {decimal(value)}" for label, value in zip(labels, values, strict=True))
    return Picture(
        draw=_draw_averages,
        data={"bars": bars},
        name="The metric for each class, and its three averages",
        description=f"{averages.metric}: {', '.join(figures)}.",
        slots={"metric": averages.metric},
    )


def _draw_averages() -> alt.LayerChart:
    rows = source("bars").encode(
        alt.X("length:Q")
        .scale(domain=[0, 1.3], nice=False)  # room for the figure beside a full bar
        .axis(title=slot("metric"), values=[0, 0.5, 1], orient="top", titleFontWeight=600),
        alt.Y("place:O")
        .scale(paddingInner=0.3, paddingOuter=0.2)
        .axis(
            title=None, labelExpr=BAND_LABEL, labelLimit=110, labelOverlap=False, labelFlush=False
        ),
    )
    bars = rows.mark_bar(cornerRadiusEnd=3).encode(color=alt.Color("color:N").scale(None))
    figures = rows.mark_text(align="left", dx=5, fontWeight=600).encode(text="figure:N")
    return alt.LayerChart(layer=[bars, figures]).properties(height=220)
