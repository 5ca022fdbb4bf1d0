"""The charts that several of this lesson's topics share."""

from collections.abc import Mapping
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ...charts import marks
from ...charts.axes import axes, plot, x_axis
from ...charts.picture import Chart, Picture, column, either, expr, slot, source
from ...charts.plane import group_slots, named_groups, places
from ...charts.style import ACCENT, CLASS_COLORS, DASHED, INK, MUTED, Stroke
from ...ml.arrays import Floats
from ...wording import short_names, significant
from .rows import Examples
from .words import written_share

TWO_CLASSES = ("Class A", "Class B")
DOT_SIZE = expr("clamp(pow(min(width, height), 2) / 2000, 30, 70)")  # dots grow with their box
_MOST_BARS = 13
_LONGEST_CLASS, _LONGEST_FEATURE = 14, 30  # characters


def plane_axes() -> tuple[alt.X, alt.Y]:
    return axes(grid=True, x_grid=True, tickCount=4, labelSeparation=6)


def plane_slots(points: Floats, x_title: str, y_title: str, *, even: bool = True) -> dict[str, Any]:
    """Ranges that hold these points, whatever shape the browser gives the chart.

    On `even` axes one unit is equally long, so distances and right angles are what they seem.
    """
    low, high = points.min(axis=0), points.max(axis=0)
    x, y = ((low + high) / 2).tolist()
    across, up = (0.54 * np.where((high > low).any(), high - low, 1)).tolist()
    if even:
        per_pixel = f"max({across} / max(width, 1), {up} / max(height, 1))"
        across, up = f"width * {per_pixel}", f"height * {per_pixel}"
    return {
        "x_span": {"expr": f"[{x} - {across}, {x} + {across}]"},
        "y_span": {"expr": f"[{y} - {up}, {y} + {up}]"},
        "x_title": x_title,
        "y_title": y_title,
    }


def share_axis(field: str, title: str | None, axis: Any = x_axis, **more: Any) -> Any:
    """An axis from 0% to 100%."""
    return axis(field, title, (0, 1), values=[0, 0.25, 0.5, 0.75, 1], format="%", **more)


def rows_picture(
    plane: Floats, examples: Examples, names: tuple[str, str], *, even: bool = True
) -> Picture:
    """A dot for each row, on two columns."""
    classes = short_names(examples.classes, _LONGEST_CLASS)
    labels = pd.Series(examples.y).map(dict(zip(examples.classes, classes, strict=True)))
    if len(classes) > len(CLASS_COLORS):  # the rarest classes share the last colour
        common = list(labels.value_counts().index[: len(CLASS_COLORS) - 1])
        others = f"{len(classes) - len(common)} other classes"
        labels, classes = labels.where(labels.isin(common), others), [*common, others]
    (across, up), (wide, high) = short_names(names, _LONGEST_FEATURE), np.ptp(plane, axis=0)
    return Picture(
        draw=draw_classes,
        data={"points": places(plane, group=labels)},
        name=f"The rows, by {across} and {up}",
        description=f"On {'equal' if even else 'stretched'} axes, {across} spans "
        f"{significant(wide)} and {up} spans {significant(high)}.",
        options=(3 if max(map(len, classes)) <= 9 else 2,),  # three long names don't fit in a row
        slots=plane_slots(plane, across, up, even=even) | group_slots(classes),
    )


def draw_classes(legend_columns: int = 3) -> Chart:
    groups = named_groups(columns=legend_columns, labelLimit=110, symbolSize=100)
    return plot(plane_axes(), marks.dots("points", *groups, size=DOT_SIZE, opacity=0.8, clip=True))


def shares_picture(
    shares: Mapping[str, float],
    title: str,
    *,
    highlighted: int = _MOST_BARS,
    before: Mapping[str, float] | None = None,
) -> Picture:
    """A bar for each share. The largest share `before` a prediction is marked with an outline."""
    rows = list(shares.items())
    if len(rows) > _MOST_BARS:
        rows.sort(key=lambda row: -round(row[1], 9))
        rest = rows[_MOST_BARS - 1 :]
        rows[_MOST_BARS - 1 :] = [(f"{len(rest)} others", sum(share for _, share in rest))]
    bars = pd.DataFrame(rows, columns=["name", "share"])
    bars["before"] = bars["name"].map(before or {}).astype(float)
    bars["name"] = short_names(list(bars["name"]), _LONGEST_FEATURE)
    bars["words"] = [written_share(share) for share in bars["share"]]
    bars["color"] = [ACCENT if place < highlighted else MUTED for place in range(len(bars))]
    largest = bars.nlargest(3, "share").itertuples()
    return Picture(
        draw=_draw_shares,
        data={"bars": bars, "before": bars.dropna().nlargest(1, "before")},
        name=title,
        description="The largest: " + ", ".join(f"{bar.name} {bar.words}" for bar in largest) + ".",
        slots={"title": title},
    )


def _draw_shares() -> Chart:
    names = alt.Y("name:N", sort=None)
    names = names.axis(title=None, labelLimit=175, labelOverlap=False, labelFlush=False)
    before = source("before").transform_calculate(share="datum.before")
    inside = "datum.share > 0.6"  # a long bar has no room after it for its figure
    side = {"align": either(inside, "right", "left"), "dx": either(inside, -4, 4)}
    dashed = {"stroke": INK, "strokeDash": DASHED, "strokeWidth": Stroke.HAIR}
    return plot(
        (share_axis("share", slot("title"), labels=False), names),  # each bar has its figure
        marks.bars(before, filled=False, opacity=0.5, **dashed),
        marks.label(before, "before", align="right", dx=-4, opacity=0.75),
        marks.bars("bars", color=column("color"), cornerRadiusEnd=2),
        marks.label("bars", column("words"), color=either(inside, "#14151d", INK), **side),
    )
