"""A cloud of points, an axis through it, and the projections of the points on the axis."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, y_axis
from ....charts.packing import packed, unpacked
from ....charts.picture import Chart, Columns, Picture, expr, slot, source
from ....charts.plane import group_slots, named_groups
from ....charts.style import ACCENT, INK, MUTED, Stroke
from ....ml.arrays import Floats
from ....wording import decimal, percent
from ..charts import HEIGHT, TWO_CLASSES, even_axes, even_slots
from .experiment import AxisResult, Shadows, ThinResult, direction

_REACH = 5.0  # the charts show at least this far from the centre
_BAR_WIDTH = 0.4


def axis_picture(result: AxisResult) -> Picture:
    yours, best, reveal = result.yours, result.best, result.settings.axis_reveal
    angles = {"Your axis": yours.angle} | ({"PCA's axis": best.angle} if reveal else {})
    return Picture(
        draw=_draw_cloud,
        data={"points": _points(yours), "projections": _projections(yours), "axes": _axes(angles)},
        name="A cloud of points and your axis",
        description=f"Your axis lies at {yours.angle}° and keeps {percent(yours.kept)} of the "
        "variance." + (f" PCA's lies at {best.angle:.0f}°." if reveal else ""),
        options=(False,),
        slots={"axes": list(angles), **_frame(yours.points)},
    )


def thin_picture(result: ThinResult, before: ThinResult | None = None) -> Picture:
    """The two classes and the component that is kept. The one kept `before` is dashed."""
    shadows, name = result.shadows, f"{result.settings.thin_component} component"
    angles = {name: shadows.angle} | ({"Before": before.shadows.angle} if before else {})
    points = {**_points(shadows), "group": np.array(TWO_CLASSES)[result.labels]}
    return Picture(
        draw=_draw_cloud,
        data={"points": points, "projections": _projections(shadows), "axes": _axes(angles)},
        name="Two classes and the component that is kept",
        description=f"Two classes lie side by side. The {name.lower()} lies at "
        f"{shadows.angle % 180:.0f}° and keeps {percent(shadows.kept)} of the variance.",
        options=(True,),
        slots={"axes": list(angles), **_frame(shadows.points), **group_slots(TWO_CLASSES)},
    )


def _frame(points: Floats) -> dict[str, Any]:
    reach = max(_REACH, float(np.ceil(abs(points).max())))
    return even_slots(np.array([[-reach, -reach], [reach, reach]]), "Feature 1", "Feature 2")


def _points(shadows: Shadows) -> Columns:
    x, y = shadows.points.T
    return {"index": np.arange(len(x)), "x": x, "y": y}


def _projections(shadows: Shadows) -> Columns:
    across, up = direction(shadows.angle)
    return {"across": [across], "up": [up], "position": [packed(shadows.positions, 2)]}


def _axes(angles: dict[str, float]) -> Columns:
    x, y = np.transpose([30 * direction(angle) for angle in angles.values()])  # beyond the chart
    return {"x": -x, "y": -y, "x2": x, "y2": y, "axis": list(angles)}


def _draw_cloud(with_classes: bool) -> Chart:
    shadows = unpacked(source("projections"), "position").transform_calculate(
        x="datum.position * datum.across", y="datum.position * datum.up"
    )
    its_point = alt.LookupData(alt.NamedData(name="points"), "index", ["x", "y", "group"])
    shadows = shadows.transform_lookup("index", its_point, as_=["x2", "y2", "group"])
    ends = {"x2": "x2:Q", "y2": "y2:Q", "clip": True}
    kinds = legends.color_and_dash("axis", slot("axes"), (ACCENT, INK))
    groups = named_groups(shown=False) if with_classes else ()
    # Classes fade, so that the axis looks like a place for projections, not a boundary.
    of_points, of_drops = (0.55, 0.18) if with_classes else (0.9, 0.45)
    return plot(
        even_axes(),
        marks.rule(shadows, color=MUTED, opacity=of_drops, **ends),
        marks.rule("axes", *kinds, width=Stroke.MEDIUM, **ends),
        marks.dots("points", *groups, color=MUTED, size=34, opacity=of_points, clip=True),
        marks.dots(shadows, *groups, size=34, opacity=0.9, clip=True),
        height=HEIGHT,
    )


def spread_picture(result: AxisResult) -> Picture:
    shadows = result.yours
    return Picture(
        draw=_draw_histogram,
        data={"bars": _bars(shadows, shadows.positions)},
        name="The projections along your axis",
        description=f"The projections have a variance of {decimal(shadows.variance, 2)}.",
        options=(False,),
        slots={"title": "Position on your axis", "counts": {"unionWith": [0, 25]}},
    )


def thin_spread_picture(result: ThinResult) -> Picture:
    shadows = result.shadows
    groups = {name: shadows.positions[result.labels == at] for at, name in enumerate(TWO_CLASSES)}
    up, down = (
        pd.DataFrame(_bars(shadows, positions)).assign(group=name)
        for name, positions in groups.items()
    )
    down["count"] *= -1  # so that neither class hides the other
    bars = pd.concat([up, down], ignore_index=True)
    tallest = max(40, int(bars["count"].abs().max()))
    return Picture(
        draw=_draw_histogram,
        data={"bars": bars},
        name="Each class along the component that is kept",
        description=" ".join(
            f"{name} lies from {decimal(each.min(), 1)} to {decimal(each.max(), 1)}."
            for name, each in groups.items()
        ),
        options=(True,),
        slots={"title": "Position on the component", "counts": [-tallest, tallest]},
    )


def _bars(shadows: Shadows, positions: Floats) -> Columns:
    # No projection lies further out than its point, so these bars suit an axis at any angle.
    furthest = max(_REACH + 1, np.linalg.norm(shadows.points, axis=1).max())
    each_way = np.ceil(furthest / _BAR_WIDTH)
    counts, edges = np.histogram(positions, _BAR_WIDTH * np.arange(-each_way, each_way + 1))
    return {"from": edges[:-1], "to": edges[1:], "count": counts}


def _draw_histogram(with_classes: bool) -> Chart:
    x = alt.X("from:Q").scale(nice=False).axis(title=slot("title"))
    y = y_axis("count", "Number of points", slot("counts"), labelExpr="abs(datum.value)")
    zero = expr("scale('y', 0)")  # as a datum, it would clash with `unionWith`
    bars = marks.box("bars", x2="to:Q", y2=zero, color=ACCENT, xOffset=0.5, x2Offset=-0.5)
    if with_classes:
        names = "datum.label + (datum.label == 'Class A' ? ' (up)' : ' (down)')"
        bars = bars.encode(legends.color("group", TWO_CLASSES, labelExpr=names))
    return plot((x, y), bars, height=HEIGHT)
