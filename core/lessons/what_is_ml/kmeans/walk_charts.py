"""k-means in mid-run: the centres with their trails, and the inertia so far."""

import numpy as np
import pandas as pd

from ....charts import marks
from ....charts.axes import axes, axis_slots, plot, x_axis, y_axis
from ....charts.key import DASHES, key, key_rows
from ....charts.picture import Chart, Picture, slot
from ....charts.plane import (
    looks,
    places,
    polygon_corners,
    polygons,
)
from ....charts.style import DASHED, INK, MUTED, Stroke
from ....ml.plane import nearest_regions
from ....wording import significant
from .charts import centre_badges, centre_rows, cluster_dots
from .walk import K, Walk


def walk_picture(walk: Walk) -> Picture:
    points, move, so_far = walk.points, walk.move, walk.moves[: walk.place + 1]
    look = {"color": MUTED, "shape": "circle"} if move.labels is None else looks(move.labels)
    regions = []
    if move.labels is not None:
        # The regions belong to the last assignment. They move only when the points are reassigned.
        assigned = [each for each in so_far if each.kind == "assign"][-1]
        regions = nearest_regions(assigned.centres, points.frame)
    moves, numbers = np.divmod(np.arange(K * len(so_far)), K)
    trails = places(np.vstack([each.centres for each in so_far]), number=numbers, move=moves)
    centres = "; ".join(f"({x:.1f}, {y:.1f})" for x, y in move.centres)
    return Picture(
        draw=_draw_walk,
        data={
            "polygons": polygon_corners(regions, range(len(regions))),
            "dots": places(points.plotted, **look),
            "trails": trails,
            "centres": centre_rows(move.centres),
        },
        name="k-means, one move at a time",
        description=f"After move {walk.place}, the {K} centres are at {centres}.",
        slots=axis_slots(points.frame, points.names),
    )


def _draw_walk() -> Chart:
    return plot(
        axes(),
        polygons(),
        cluster_dots(size=26, opacity=0.7),
        marks.line("trails", color=INK, width=Stroke.THIN).encode(
            detail="number:N", order="move:Q"
        ),
        marks.dots("trails", color=INK, size=30),
        *centre_badges(),
    )


def descent_picture(walk: Walk) -> Picture:
    inertias = [move.inertia or 0.0 for move in walk.moves[1:]]
    rows = pd.DataFrame({"move": range(1, len(walk.moves)), "inertia": inertias})
    best = f"Ten starts reach {significant(walk.best_inertia)} at best." if walk.finished else ""
    now = f"Inertia is now {significant(walk.move.inertia)}. " if walk.move.inertia else ""
    entries = [("Best of ten starts", MUTED, DASHES)] if walk.finished else []
    entries += [] if walk.place else [("Press “Assign” to begin", "transparent", "circle")]
    return Picture(
        draw=_draw_descent,
        data={
            "moves": rows[: walk.place],
            # Before the last move, this line would give away where the inertia ends.
            "best": pd.DataFrame({"inertia": [walk.best_inertia]})[: int(walk.finished)],
            "key": key_rows(entries),
        },
        name="Inertia after each move",
        description=now + best or "No move has been made yet.",
        slots={"moves": [0, max(12, len(walk.moves))], "span": [0, 1.15 * inertias[0]]},
    )


def _draw_descent() -> Chart:
    x = x_axis("move", "Move", slot("moves"), format="d", tickMinStep=1, grid=False)
    return plot(
        (x, y_axis("inertia", "Inertia", slot("span"))),
        marks.level("best", color=MUTED, width=Stroke.THIN, strokeDash=DASHED),
        marks.line("moves", width=Stroke.MEDIUM),
        marks.dots("moves", size=110),
        *key(),
    )
