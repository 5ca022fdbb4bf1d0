"""The clusters that k-means found, and its two scores against k."""

import math
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts import marks
from ....charts.axes import axes, axis_slots, counting_axis, plot, y_axis
from ....charts.picture import Chart, Picture, column, slot
from ....charts.plane import (
    blank_note,
    drawn_rows,
    group_slots,
    looks,
    named_groups,
    note_rows,
    places,
    polygon_corners,
    polygons,
)
from ....charts.style import CLASS_COLORS, CLASS_SHAPES, Stroke
from ....ml.arrays import Floats
from ....ml.plane import nearest_regions
from ....wording import counted, decimal, significant
from .clusters import ClusterResult
from .points import Points
from .settings import MAX_K

HEIGHT = 270
_NAME = "The clusters that k-means found"
_BADGE = "#24213a"  # dark in both themes, under white digits
_MORE = "Larger values of k appear\nwhen you choose them"


def clusters_picture(result: ClusterResult) -> Picture:
    points, clustering = result.sweep.points, result.clustering
    rows = drawn_rows(len(points.plotted))
    x, y = points.plotted[rows].T
    # A learner's clusters may rest on columns that aren't drawn, and then have no regions here.
    regions = nearest_regions(clustering.centres, points.frame) if points.simulated else []
    data = {
        "polygons": polygon_corners(regions, clustering.partners[: len(regions)]),
        "centres": centre_rows(clustering.centres),
    }
    slots = axis_slots(points.frame, points.names)
    description = f"{len(points.plotted):,} points in {counted(clustering.k, 'cluster')}."
    if result.revealed and points.truth is not None:
        groups = np.take(points.group_names, points.truth[rows])
        data["dots"] = pd.DataFrame({"x": x, "y": y, "group": groups})
        data["rings"] = places(points.plotted[rows])[~result.agrees[rows]]
        slots |= group_slots(points.group_names)
        description += f" {result.agreeing:,} of them agree with the true groups."
    else:
        look, labels = looks(clustering.partners), clustering.labels[rows]
        styles = {name: np.take(look[name], labels) for name in look}
        data["dots"] = pd.DataFrame({"x": x, "y": y, "row": rows.astype(np.int32), **styles})
    return Picture(
        draw=_draw_clusters,
        data=data,
        name=_NAME,
        description=description,
        options=(result.revealed, bool(points.plane and points.plane.edits.empty)),
        slots=slots,
    )


def unclustered_picture(points: Points) -> Picture:
    """The same chart with the points alone, while they are too few to cluster."""
    dots = places(points.plotted)
    return Picture(
        draw=_draw_clusters,
        data={
            "polygons": polygon_corners([], []),
            "centres": centre_rows(points.plotted[:0]),
            "dots": dots.assign(color=CLASS_COLORS[0], shape=CLASS_SHAPES[0]),
        },
        name=_NAME,
        description=f"{counted(len(dots), 'point')}, and no clusters yet.",
        options=(False, True),
        slots=axis_slots(points.frame, points.names),
    )


def _draw_clusters(revealed: bool, few: bool) -> Chart:
    if few:  # a centre would hide the points of a small cluster
        return plot(axes(), polygons(), *centre_badges(), cluster_dots(size=60), height=HEIGHT)
    # A browser paints a see-through fill much faster than a see-through mark.
    if revealed:
        dots = marks.dots("dots", *named_groups(), size=26, fillOpacity=0.8)
        layers = [dots, marks.rings("rings", size=85, strokeWidth=Stroke.HAIR, opacity=0.65)]
    else:
        # With a key, the browser recolours a dot that changes cluster instead of making it anew.
        layers = [cluster_dots(size=26, fillOpacity=0.8).encode(key="row:Q")]
    return plot(axes(), polygons(), *layers, *centre_badges(), height=HEIGHT)


def cluster_dots(**style: Any) -> Chart:
    return marks.dots("dots", color=column("color"), shape=column("shape"), **style)


def centre_rows(centres: Floats) -> pd.DataFrame:
    return places(centres).assign(number=range(len(centres)))


def centre_badges() -> list[Chart]:
    """The layers that draw the source "centres", each with its cluster's number."""
    badges = marks.dots("centres", size=340, color=_BADGE, stroke="white", strokeWidth=Stroke.THIN)
    return [badges, marks.label("centres", column("number"), color="white", bold=True)]


def inertia_picture(result: ClusterResult) -> Picture:
    scores = {each.k: each.inertia for each in result.sweep.clusterings}
    now = significant(result.clustering.inertia)
    top = 1.05 * scores[1]
    if result.sweep.points.plane:  # a round number, so that the axis seldom moves at a click
        power = 10 ** math.floor(math.log10(top))
        top = math.ceil(top / power) * power
    return _score_picture(result, "Inertia", scores, (0, top), now)


def silhouette_picture(result: ClusterResult) -> Picture:
    scores = {each.k: each.silhouette or 0.0 for each in result.sweep.clusterings[1:]}
    top = 1 if result.sweep.points.plane else 0.8
    span = (min(0, *scores.values()), max(top, *scores.values()))
    return _score_picture(result, "Silhouette", scores, span, decimal(result.clustering.silhouette))


def _score_picture(
    result: ClusterResult, name: str, scores: dict[int, float], span: tuple[float, float], now: str
) -> Picture:
    k = result.clustering.k
    shown = np.array([each for each in scores if result.settings.kmeans_all_k or each <= k], int)
    heights = np.array([scores[each] for each in shown], float)
    sizes = np.where(shown == k, 120, 28)
    is_blank = name == "Inertia" and len(shown) < min(len(scores), MAX_K // 2)  # one note will do
    return Picture(
        draw=_draw_scores,
        data={
            "scores": pd.DataFrame({"k": shown, "score": heights, "size": sizes}),
            "now": pd.DataFrame({"k": [k]}),
            "note": note_rows(_MORE, shown=is_blank),
        },
        name=f"{name} against k",
        description=f"{name} at k = {k} is {now}.",
        options=(name,),
        slots={"span": span},
    )


def _draw_scores(name: str) -> Chart:
    x = counting_axis("k", "Clusters (k)", MAX_K, [1, 3, 5, 10, MAX_K])
    tooltip = [alt.Tooltip("k:Q"), alt.Tooltip("score:Q", title=name, format=",.4r")]
    return plot(
        (x, y_axis("score", name, slot("span"), tickCount=4, minExtent=40)),
        marks.highlight("now"),
        marks.line("scores", width=Stroke.MEDIUM),
        marks.dots("scores", size=column("size")).encode(tooltip=tooltip),
        blank_note(),
        height=HEIGHT // 2 + 8,
    )
