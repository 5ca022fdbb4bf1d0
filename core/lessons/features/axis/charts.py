"""A cloud of points, an axis through it, and the projections of the points on the axis."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts import marks
from ....charts.axes import plot, y_axis
from ....charts.key import DASHES, LINE, key, key_rows
from ....charts.packing import packed, unpacked
from ....charts.picture import Chart, Picture, column, expr, slot, source, where
from ....charts.plane import looks
from ....charts.style import ACCENT, CLASS_COLORS, CLASS_SHAPES, DASHED, INK, MUTED, Stroke
from ....ml.arrays import Floats, Integers
from ....wording import decimal, percent
from ..charts import DOT_SIZE, TWO_CLASSES, plane_axes, plane_slots
from .experiment import AxisResult, Projections, ThinResult, direction

_REACH = 5.0  # the charts show at least this far from the centre
_BAR_WIDTH = 0.4
_CLASSES = list(zip(TWO_CLASSES, CLASS_COLORS, CLASS_SHAPES, strict=False))  # for the key


def axis_picture(result: AxisResult, with_axis: bool = True, with_pca: bool = False) -> Picture:
    axes = {"Your axis": result.yours} if with_axis else {}
    return _cloud(result.yours.points, axes | ({"PCA's axis": result.best} if with_pca else {}))


def thin_picture(
    result: ThinResult, with_axis: bool = True, before: ThinResult | None = None
) -> Picture:
    """The two classes and the component that is kept, and the one that was kept `before`."""
    shown = filter(None, [result, before] if with_axis else [])
    axes = {f"{each.settings.thin_component} component": each.projections for each in shown}
    return _cloud(result.projections.points, axes, result.labels)


def _cloud(points: Floats, axes: dict[str, Projections], labels: Integers | None = None) -> Picture:
    """The points are projected on the first axis. A second axis is dashed."""
    plain = {"color": MUTED, "shape": "circle", "projected": ACCENT}
    dots: dict[str, Any] = {"index": np.arange(len(points)), "x": points[:, 0], "y": points[:, 1]}
    dots |= {name: np.full(len(points), look) for name, look in plain.items()}
    entries = list(zip(axes, (ACCENT, INK), (LINE, DASHES), strict=False))
    if labels is None:
        entries += [("Projections", ACCENT, "circle")] if axes else []
    else:
        dots |= looks(labels) | {"projected": looks(labels)["color"]}
        entries = _CLASSES + entries
    across, up = np.reshape([direction(each.angle) for each in axes.values()], (-1, 2)).T
    lines = {"across": across, "up": up, "is_first": np.arange(len(axes)) == 0}
    lines["end"] = np.array([abs(each.positions).max() + 1 for each in axes.values()])
    lines["position"] = np.array([packed(each.positions, 2) for each in axes.values()], str)
    reach = max(_REACH, float(np.ceil(abs(points).max())))
    about = (
        f" {name} lies at {it.angle % 180:.0f}° and keeps {percent(it.kept)} of the variance."
        for name, it in axes.items()
    )
    return Picture(
        draw=_draw_cloud,
        data={"points": dots, "axes": lines, "key": key_rows(entries)},
        name="Points and their projections",
        description=f"{len(points)} points." + "".join(about),
        slots=plane_slots(np.array([[-reach] * 2, [reach] * 2]), "Feature 1", "Feature 2"),
    )


def _draw_cloud() -> Chart:
    def along(layer: Chart, far: str, end: str = "") -> Chart:
        place = {f"x{end}": f"{far} * datum.across", f"y{end}": f"{far} * datum.up"}
        return layer.transform_calculate(**place)

    axes = along(along(source("axes"), "-datum.end"), "datum.end", end="2")
    first, second = (axes.transform_filter(test) for test in ("datum.is_first", "!datum.is_first"))
    projected = unpacked(where("axes", "datum.is_first"), "position")
    point = alt.LookupData(alt.NamedData(name="points"), "index", ["x", "y", "projected", "shape"])
    projected = along(projected, "datum.position").transform_lookup(
        "index", point, as_=["x2", "y2", "color", "shape"]
    )
    ends = {"x2": "x2:Q", "y2": "y2:Q", "clip": True}
    look = {"color": column("color"), "shape": column("shape"), "size": DOT_SIZE, "clip": True}
    return plot(
        plane_axes(),
        marks.rule(projected, color=MUTED, opacity=0.35, **ends),
        marks.rule(first, color=ACCENT, width=Stroke.MEDIUM, **ends),
        marks.rule(second, strokeDash=DASHED, width=Stroke.MEDIUM, **ends),
        marks.dots("points", opacity=0.6, **look),
        marks.dots(projected, **look),
        *key(at_left=True),
    )


def spread_picture(result: AxisResult) -> Picture:
    yours = result.yours
    return Picture(
        draw=_draw_histogram,
        data={"bars": _bars(yours, yours.positions, ACCENT), "key": key_rows([])},
        name="The projections along your axis",
        description=f"The projections have a variance of {decimal(yours.variance, 2)}.",
        slots={"title": "Position on your axis", "counts": {"unionWith": [0, 25]}},
    )


def thin_spread_picture(result: ThinResult) -> Picture:
    groups = [result.projections.positions[result.labels == label] for label in (0, 1)]
    up, down = map(_bars, [result.projections] * 2, groups, CLASS_COLORS)
    down["count"] *= -1  # so that neither class hides the other
    return Picture(
        draw=_draw_histogram,
        data={"bars": pd.concat(map(pd.DataFrame, (up, down))), "key": key_rows(_CLASSES)},
        name="Each class along the component that is kept",
        description=" ".join(
            f"{name} lies from {decimal(each.min(), 1)} to {decimal(each.max(), 1)}."
            for name, each in zip(TWO_CLASSES, groups, strict=True)
        ),
        slots={"title": "Position on the component", "counts": {"unionWith": [-40, 40]}},
    )


def _bars(projections: Projections, positions: Floats, color: str) -> dict[str, Any]:
    # No projection lies further out than its point, so these bars suit an axis at any angle.
    furthest = max(_REACH + 1, np.linalg.norm(projections.points, axis=1).max())
    each_way = np.ceil(furthest / _BAR_WIDTH)
    counts, edges = np.histogram(positions, _BAR_WIDTH * np.arange(-each_way, each_way + 1))
    return {"from": edges[:-1], "to": edges[1:], "count": counts, "color": [color] * len(counts)}


def _draw_histogram() -> Chart:
    x = alt.X("from:Q").scale(nice=False).axis(title=slot("title"))
    y = y_axis("count", "Number of points", slot("counts"), labelExpr="abs(datum.value)")
    zero = expr("scale('y', 0)")  # as a datum, it would clash with `unionWith`
    gap = {"xOffset": 0.5, "x2Offset": -0.5}
    return plot((x, y), marks.box("bars", x2="to:Q", y2=zero, color=column("color"), **gap), *key())
