"""The charts that several of this lesson's topics share."""

from collections.abc import Mapping
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ...charts import marks
from ...charts.axes import axes, plot, x_axis
from ...charts.picture import Chart, Picture, column, either, slot, source
from ...charts.plane import group_slots, named_groups
from ...charts.style import ACCENT, CLASS_COLORS, DASHED, INK, MUTED, Stroke
from ...ml.arrays import Floats
from ...wording import percent, short_names, significant
from .rows import Examples

HEIGHT = 270
TWO_CLASSES = ("Class A", "Class B")


def even_axes() -> tuple[alt.X, alt.Y]:
    """Axes for the fields `x` and `y` on which one unit is equally long. It needs `even_slots`.

    Only on such axes are distances and right angles what they seem.
    """
    return axes(grid=True, x_grid=True, tickCount=4, labelSeparation=6)


def even_slots(points: Floats, x_title: str, y_title: str) -> dict[str, Any]:
    """Ranges that hold these points, whatever shape the browser gives the chart."""
    low, high = points.min(axis=0), points.max(axis=0)
    x, y = ((low + high) / 2).tolist()
    across, up = (0.54 * np.where((high > low).any(), high - low, 1)).tolist()
    per_pixel = f"max({across} / max(width, 1), {up} / max(height, 1))"
    return {
        "x_span": {"expr": f"[{x} - width * {per_pixel}, {x} + width * {per_pixel}]"},
        "y_span": {"expr": f"[{y} - height * {per_pixel}, {y} + height * {per_pixel}]"},
        "x_title": x_title,
        "y_title": y_title,
    }


def share_axis(field: str, title: str | None, axis: Any = x_axis, **more: Any) -> Any:
    """An axis from 0% to 100%."""
    return axis(field, title, (0, 1), values=[0, 0.25, 0.5, 0.75, 1], format="%", **more)


MOST_BARS = 13
_LONGEST_CLASS, LONGEST_FEATURE = 14, 30  # characters


def rows_picture(plane: Floats, examples: Examples, titles: tuple[str, str], name: str) -> Picture:
    classes = short_names(examples.classes, _LONGEST_CLASS)
    labels = pd.Series(examples.y).map(dict(zip(examples.classes, classes, strict=True)))
    if len(classes) > len(CLASS_COLORS):  # the rarest classes share the last colour
        common = list(labels.value_counts().index[: len(CLASS_COLORS) - 1])
        others = f"{len(classes) - len(common)} other classes"
        labels, classes = labels.where(labels.isin(common), others), [*common, others]
    across, up = plane.max(axis=0) - plane.min(axis=0)
    return Picture(
        draw=_draw_plane,
        data={"points": pd.DataFrame({"x": plane[:, 0], "y": plane[:, 1], "group": labels})},
        name=name,
        description=f"On equal axes, {titles[0]} spans {significant(across)} and {titles[1]} "
        f"spans {significant(up)}.",
        options=(3 if max(map(len, classes)) <= 9 else 2,),  # three long names don't fit in a row
        slots={**even_slots(plane, *titles), **group_slots(classes)},
    )


def _draw_plane(legend_columns: int) -> Chart:
    groups = named_groups(columns=legend_columns, labelLimit=110, symbolSize=100)
    return plot(even_axes(), marks.dots("points", *groups, size=38, opacity=0.75), height=HEIGHT)


def shares_picture(
    shares: Mapping[str, float],
    title: str,
    *,
    highlighted: int,
    before: Mapping[str, float] | None = None,
) -> Picture:
    """A bar for each share. The largest share `before` a prediction is marked with an outline."""
    rows = list(shares.items())
    if len(rows) > MOST_BARS:
        rows.sort(key=lambda row: -round(row[1], 9))
        rest = rows[MOST_BARS - 1 :]
        rows[MOST_BARS - 1 :] = [(f"{len(rest)} others", sum(share for _, share in rest))]
    bars = pd.DataFrame(rows, columns=["name", "share"])
    bars["before"] = bars["name"].map(before or {}).astype(float)
    bars["name"] = short_names(list(bars["name"]), LONGEST_FEATURE)
    bars["words"] = [_share_in_words(share) for share in bars["share"]]
    bars["color"] = [ACCENT if place < highlighted else MUTED for place in range(len(bars))]
    largest = bars.nlargest(3, "share").itertuples()
    return Picture(
        draw=_draw_shares,
        data={"bars": bars, "before": bars.dropna().nlargest(1, "before")},
        name=title,
        description="The largest: " + ", ".join(f"{bar.name} {bar.words}" for bar in largest) + ".",
        slots={"title": title},
    )


def _share_in_words(share: float) -> str:
    if 0.9995 <= share < 1 - 1e-12:
        return ">99.9%"  # "100.0%" would say that the others have no share at all
    return "<0.1%" if 1e-20 < share < 0.0005 else percent(share)


def _draw_shares() -> Chart:
    names = alt.Y("name:N", sort=None)
    names = names.axis(title=None, labelLimit=175, labelOverlap=False, labelFlush=False)
    before = source("before").transform_calculate(share="datum.before")
    inside = "datum.share > 0.7"  # a long bar has no room after it for its figure
    side = {"align": either(inside, "right", "left"), "dx": either(inside, -4, 4)}
    dashed = {"stroke": INK, "strokeDash": DASHED, "strokeWidth": Stroke.HAIR}
    return plot(
        (share_axis("share", slot("title")), names),
        marks.bars(before, filled=False, opacity=0.5, **dashed),
        marks.label(before, "before", align="right", dx=-4, opacity=0.75),
        marks.bars("bars", color=column("color"), cornerRadiusEnd=2),
        marks.label("bars", column("words"), color=either(inside, "#14151d", INK), **side),
        height=HEIGHT,
    )
