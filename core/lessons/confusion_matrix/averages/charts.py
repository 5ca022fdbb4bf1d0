"""The pictures for averages over classes."""

import altair as alt

from ....charts import marks
from ....charts.axes import plot, x_axis
from ....charts.confusion_matrix import BAND_LABELS, bands
from ....charts.picture import Chart, Picture, column, slot
from ....charts.style import ACCENT, CLASS_COLORS, Font
from ....wording import counted, decimal, short_name
from .experiment import Averaged


def averages_picture(result: Averaged, names: list[str]) -> Picture:
    """A bar for each class, and then one for each of the named averages."""
    classes, averages = result.matrix.classes, result.averages
    totals = zip(classes, result.matrix.actual_totals, strict=True)
    labels = [f"{short_name(name, 14)} ({counted(cases, 'case')})" for name, cases in totals]
    labels += [f"{name} average" for name in names]
    values = [*averages.per_class, *(averages.by_name[name] for name in names)]
    bars = {
        "place": bands(labels, 30),
        "length": [value or 0.0 for value in values],
        "figure": [decimal(value) for value in values],
        "color": [*CLASS_COLORS[: len(classes)], *[ACCENT] * len(names)],
    }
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
        (x, y.axis(title=None, labelLimit=150, labelOpacity=1, labelFlush=False, **BAND_LABELS)),
        marks.bars("bars", color=column("color"), cornerRadiusEnd=3),
        marks.label("bars", column("figure"), align="left", dx=5, bold=True),
    )
