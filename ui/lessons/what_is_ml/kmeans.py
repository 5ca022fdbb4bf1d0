"""What the page shows of k-means."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from core.charts.picture import Picture
from core.lessons.what_is_ml.kmeans import charts, clusters, scripts, walk_charts, words
from core.lessons.what_is_ml.kmeans.clusters import ClusterResult, ClusterSweep
from core.lessons.what_is_ml.kmeans.own_file import MOST_COLUMNS, cluster_columns, clustering_notes
from core.lessons.what_is_ml.kmeans.points import edited_points, shape_plane
from core.lessons.what_is_ml.kmeans.settings import (
    LAST_MOVE,
    MAX_K,
    RANDOM_START,
    ClusterSettings,
    WalkSettings,
)
from core.lessons.what_is_ml.kmeans.walk import Walk, count_stuck, run_walk
from core.ml.own_points import Plane, TooFewPoints
from core.settings import controls_of
from core.tables import YOUR_FILE, Rows, Table
from ui.cache import private, shared
from ui.controls import control, control_row, current
from ui.lessons.what_is_ml.common import require_two_numeric_columns, row_notes
from ui.live import Live, live
from ui.own_points import editable
from ui.runtime import report_progress
from ui.stage.parts import Stage
from ui.tables.columns import choose_columns, choose_optional_column
from ui.tables.own_file import Notes, use_own_file
from ui.url import move_controls
from ui.widgets import mirror

_WANTED = "Choose a table with two or more columns of numbers."
_STARTS_TRIED = 200


def k_means(stage: Stage) -> None:
    settings = stage.settings
    starts = () if clusters.is_edited(settings) else ("kmeans_starts",)
    stage.controls("k", "kmeans_data", more=(*starts, "kmeans_all_k"))
    stage.fold("What are the inertia and the silhouette?", str, words.ABOUT_THE_SCORES)
    if settings.kmeans_data != YOUR_FILE:
        _made_up_clusters(stage, settings)
    elif own := use_own_file(_WANTED, cluster_own_columns):
        rows, sweep = own.result
        ks = live(lambda each: ClusterResult(each, sweep), settings, "k", own=rows)
        stage.picture(words.POINTS, ks.picture, charts.clusters_picture, caption=_caption(ks.now))
        _scores(stage, ks)
        stage.code(
            "k_means.py", scripts.own_clusters_script, ks.now, own.file, rows, reads=own.file
        )


def _made_up_clusters(stage: Stage, settings: ClusterSettings) -> None:
    shape = settings.kmeans_data
    plane = shape_plane(shape, settings.kmeans_points)
    try:
        if plane.in_effect:
            sweep = private(clusters.sweep_edited, shape, plane.text)
        else:
            sweep = shared(clusters.sweep_shape, shape, settings.kmeans_starts)
    except TooFewPoints as too_few:
        _points(stage, partial(charts.unclustered_picture, edited_points(plane)), plane, "")
        stage.remark(str, too_few)
        return
    ks = live(lambda each: ClusterResult(each, sweep), settings, "k", own=plane.text or None)
    make = partial(ks.picture, charts.clusters_picture, stage.shows(words.CLUSTERS))
    _points(stage, make, plane, _caption(ks.now))
    _scores(stage, ks)
    stage.code("k_means.py", scripts.clusters_script, ks.now)


def _points(stage: Stage, make: Callable[[], Picture], plane: Plane, caption: str) -> None:
    editable(stage, words.POINTS, make, plane, setting="kmeans_points", caption=caption)


def _caption(result: ClusterResult) -> str:
    meaning = "true groups" if result.revealed else "clusters"
    return f"Colours show the {meaning}, and numbers the centres."


def _scores(stage: Stage, ks: Live[ClusterResult]) -> None:
    result = ks.now
    stage.picture(words.INERTIAS, ks.picture, charts.inertia_picture)
    stage.picture(words.SILHOUETTES, ks.picture, charts.silhouette_picture)
    stage.watched(words.INERTIA, ks, "inertia")
    stage.watched(words.SILHOUETTE, ks, "silhouette")
    for figure in (words.DISTANCE, words.BEST_K):
        if stage.shows(figure.label, usually=False):
            stage.watched(figure, ks)
    stage.remark(words.on_clusters, result)
    if result.sweep.points.truth is not None:
        stage.control("kmeans_truth", control, ClusterSettings, "kmeans_truth")
    if result.revealed:
        stage.watched(words.AGREEING, ks)
        stage.fold("How are clusters compared with the true groups?", words.on_pairing, result)


def cluster_own_columns(table: Table) -> tuple[tuple[Rows, ClusterSweep], Notes]:
    require_two_numeric_columns(table)
    few_values = [name for name in table.columns if 1 <= table.distinct(name) <= 2 * MAX_K]
    with control_row("kmeans-groups"):
        groups = choose_optional_column(
            "Known groups",
            few_values,
            key="kmeans-groups",
            help="A column to compare the clusters with. k-means never sees it.",
        )
        control(ClusterSettings, "kmeans_scaled")
    columns = choose_columns(
        "Columns to cluster",
        [name for name in table.numeric_columns if name != groups],
        key="kmeans-columns",
        help="k-means measures distance in all of these. The chart shows the first two.",
        most=MOST_COLUMNS,
    )
    settings = current(ClusterSettings)
    choices = columns, groups, settings.kmeans_scaled, settings.kmeans_starts
    rows, sweep = private(cluster_columns, table, *choices, report_progress, heavy="Fitting…")
    return (rows, sweep), [*row_notes(rows), *clustering_notes(rows, sweep)]


def move_by_move(stage: Stage) -> None:
    walk = shared(run_walk, stage.settings)
    here, last = replace(walk.settings, walk_move=walk.place), len(walk.moves) - 1
    moves = live(lambda each: replace(walk, settings=each), here, "walk_move", highest=last)
    caption = "The numbered circles are the centres. A thin line shows where each has been."
    stage.picture(words.WALK, moves.picture, walk_charts.walk_picture, caption=caption)
    stage.picture(words.DESCENT, moves.picture, walk_charts.descent_picture)
    stage.control("walk_move", _move_buttons, walk)
    stage.control("move slider", _move_slider, walk, main=False)
    stage.control("walk_seed", _new_start, walk.settings.walk_seed)
    rewind = {"on_change": st.session_state.update, "args": ({"walk_move": 0},)}
    stage.control("walk_start", partial(control, WalkSettings, "walk_start", **rewind), main=False)
    stage.controls()
    stage.figure("Moves made", moves.text(lambda each: each.place))
    stage.watched(words.WALK_INERTIA, moves, "inertia")
    stage.remark(words.on_move, walk)
    stage.fold(
        "Does k-means always find the groups?",
        lambda: words.about_starts(shared(count_stuck, _STARTS_TRIED), _STARTS_TRIED),
    )
    stage.code("k_means_by_hand.py", scripts.walk_script, walk)


def _button(label: str, key: str, to: dict[str, Any], **options: Any) -> None:
    st.button(label, key=f"walk-{key}", on_click=move_controls, args=(to,), **options)


def _move_buttons(walk: Walk) -> None:
    label = "Update" if walk.move.kind == "assign" and not walk.finished else "Assign"
    with st.container(horizontal=True, gap="xsmall"):
        onward = {"walk_move": walk.place + 1}
        _button(label, "next", onward, type="primary", disabled=walk.finished, width=90)
        _button("To the end", "end", {"walk_move": LAST_MOVE}, disabled=walk.finished)
        _button("Undo", "back", {"walk_move": walk.place - 1}, disabled=walk.place == 0)


def _new_start(seed: int) -> None:
    """It goes back to the first move."""
    seeds = controls_of(WalkSettings)["walk_seed"]
    start = WalkSettings(RANDOM_START, seeds.parse(str(seed + 1)) or 0)
    _button(seeds.label, "new", vars(start), icon=":material/casino:", help=seeds.help)


def _move_slider(walk: Walk) -> None:
    """As long as this run. The setting can go further, since LAST_MOVE stands for any run's end."""
    declared = controls_of(WalkSettings)["walk_move"]
    options = mirror("walk-move", walk.place, lambda move: move_controls({"walk_move": move}))
    st.slider(declared.label, 0, len(walk.moves) - 1, help=declared.help, **options)
