"""The clusters that k-means found, and its two scores against k."""

import math
from dataclasses import replace
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts import marks
from ....charts.axes import axes, axis_slots, counting_axis, plot, y_axis
from ....charts.key import key, key_rows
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
from ....charts.style import INK, MUTED, Stroke
from ....ml.arrays import Floats
from ....ml.plane import nearest_regions
from ....wording import counted, decimal, significant
from .clusters import ClusterResult
from .points import Points
from .settings import MAX_K

_NAME = "The clusters that k-means found"
_BADGE = "#24213a"  # dark in both themes, under white digits
_RING = "M-1,0a1,1 0 1 0 2,0a1,1 0 1 0-2,0ZM-.75,0a.75,.75 0 1 1 1.5,0a.75,.75 0 1 1-1.5,0Z"
_MORE = "Larger values of k\nappear when you\nchoose them"


def clusters_picture(result: ClusterResult, with_clusters: bool = True) -> Picture:
    """The points by cluster, or by true group with a ring on each that is in a wrong cluster."""
    points, clustering = result.sweep.points, result.clustering
    plain, rows = unclustered_picture(points), drawn_rows(len(points.plotted))
    if not with_clusters:
        return plain
    # A learner's clusters may rest on columns that aren't drawn, and then have no regions here.
    regions = nearest_regions(clustering.centres, points.frame) if points.simulated else []
    truth = points.truth if result.revealed else None
    groups = (clustering.partners[clustering.labels] if truth is None else truth)[rows]
    dots = places(points.plotted[rows], **looks(groups))
    data = {
        **plain.data,
        "dots": dots,
        "polygons": polygon_corners(regions, clustering.partners[: len(regions)]),
        "centres": centre_rows(clustering.centres),
    }
    description = f"{len(points.plotted):,} points in {counted(clustering.k, 'cluster')}."
    if truth is not None:
        data["rings"] = places(points.plotted[rows])[~result.agrees[rows]]
        data["key"] = key_rows([("In a wrong cluster", INK, _RING)])
        description += f" {result.agreeing:,} of them are in the cluster of their true group."
    if truth is not None and not points.simulated:  # only a learner's groups have names to show
        data["dots"] = dots.assign(group=np.take(points.group_names, groups))
        slots = {**plain.slots, **group_slots(points.group_names)}
        plain = replace(plain, options=(False, True), slots=slots)
    return replace(plain, data=data, description=description)


def unclustered_picture(points: Points) -> Picture:
    """The same chart with the points alone."""
    rows, nowhere = drawn_rows(len(points.plotted)), points.plotted[:0]
    return Picture(
        draw=_draw_clusters,
        data={
            "dots": places(points.plotted[rows], color=MUTED, shape="circle"),
            "polygons": polygon_corners([], []),
            "centres": centre_rows(nowhere),
            "rings": places(nowhere),
            "key": key_rows([]),
        },
        name=_NAME,
        description=f"{counted(len(points.plotted), 'point')}, and no clusters yet.",
        options=(bool(points.plane and points.plane.edits.empty), False),
        slots=axis_slots(points.frame, points.names),
    )


def _draw_clusters(few: bool, with_legend: bool) -> Chart:
    # A browser paints a see-through fill much faster than a see-through mark.
    look = {"size": 60} if few else {"size": 26, "fillOpacity": 0.8}
    dots = marks.dots("dots", *named_groups(), **look) if with_legend else cluster_dots(**look)
    rings = marks.rings("rings", size=85, strokeWidth=Stroke.HAIR, opacity=0.65)
    # A centre would hide the points of a small cluster.
    layers = [*centre_badges(), dots, rings] if few else [dots, rings, *centre_badges()]
    return plot(axes(), polygons(), *layers, *key(at_left=True))


def cluster_dots(**style: Any) -> Chart:
    return marks.dots("dots", color=column("color"), shape=column("shape"), **style)


def centre_rows(centres: Floats) -> pd.DataFrame:
    return places(centres, number=range(len(centres)))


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
    sizes = np.where(shown == k, 160, 45)
    is_blank = len(shown) < min(len(scores), MAX_K // 2)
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
    )
