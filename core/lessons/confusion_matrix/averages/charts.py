"""The pictures for averages over classes."""

import altair as alt
import pandas as pd

from ....charts import marks
from ....charts.axes import plot, x_axis
from ....charts.confusion_matrix import BAND_LABELS, bands
from ....charts.picture import Chart, Picture, column, slot
from ....charts.style import ACCENT, CLASS_COLORS, Font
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


def _draw_averages() -> Chart:
    top = {"values": [0, 0.5, 1], "orient": "top", "titleFontWeight": Font.BOLD}
    x = x_axis("length", slot("metric"), (0, 1.3), **top)  # room for the figure beside a full bar
    y = alt.Y("place:O").scale(paddingInner=0.3, paddingOuter=0.2)
    return plot(
        (x, y.axis(title=None, labelLimit=110, labelFlush=False, **BAND_LABELS)),
        marks.bars("bars", color=column("color"), cornerRadiusEnd=3),
        marks.label("bars", column("figure"), align="left", dx=5, bold=True),
        height=220,
    )
