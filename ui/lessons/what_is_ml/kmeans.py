"""What the page shows of k-means."""

from dataclasses import replace
from typing import Any

import streamlit as st

from core.course.lesson import Step
from core.lessons.what_is_ml.kmeans import charts, clusters, scripts, walk_charts, words
from core.lessons.what_is_ml.kmeans.clusters import (
    ClusterResult,
    ClusterSweep,
    is_edited,
    sweep_shape,
)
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
from ui.controls import apply, control, control_row, controls, current, reset_button
from ui.layout import figure, figure_row, workbench
from ui.lessons.what_is_ml.common import (
    explained,
    live_figure,
    prompt,
    require_two_numeric_columns,
    row_notes,
)
from ui.live import live
from ui.own_points import editable
from ui.runtime import report_progress
from ui.tables.columns import choose_columns, choose_optional_column
from ui.tables.own_file import Notes, use_own_file
from ui.text import fold, notice, prose, show_code
from ui.url import move_controls
from ui.widgets import mirror

_WANTED = "Choose a table with two or more columns of numbers."


def show_made_up_clusters(settings: ClusterSettings) -> ClusterResult | None:
    """The experiment on a built-in shape and the learner's points. None while they are too few."""
    shape = settings.kmeans_data
    plane = shape_plane(shape, settings.kmeans_points)
    try:
        if plane.in_effect:
            sweep = private(clusters.sweep_edited, shape, plane.text)
        else:
            sweep = shared(sweep_shape, shape, settings.kmeans_starts)
    except TooFewPoints as too_few:
        with prompt(too_few, [4, 3]):
            editable("kmeans_points", charts.unclustered_picture(edited_points(plane)), plane)
        return None
    result = ClusterResult(settings, sweep)
    show_clusters(result, plane)
    return result


def show_clusters(result: ClusterResult, data: Plane | Rows) -> None:
    """On a plane, the learner can add and remove points."""
    sweep, plane = result.sweep, data if isinstance(data, Plane) else None
    own = (plane.text or None) if plane else data
    clusterings = live(lambda each: ClusterResult(each, sweep), result.settings, "k", own=own)
    with figure_row():
        live_figure(words.INERTIA, clusterings, "inertia")
        live_figure(words.SILHOUETTE, clusterings, "silhouette")
        if sweep.points.truth is not None:
            control(ClusterSettings, "kmeans_truth")
        notice(words.on_clusters(result))
    points, scores = st.columns([4, 3])
    with points:
        meaning = "true group" if result.revealed else "cluster"
        picture = clusterings.picture(charts.clusters_picture)
        caption = (
            f"A point's colour and shape show its {meaning}. Each numbered circle is the centre "
            "of a cluster."
        )
        if plane:
            editable("kmeans_points", picture, plane, caption=caption)
        else:
            explained(picture, caption=caption)
    with scores:
        explained(
            clusterings.picture(charts.inertia_picture),
            clusterings.picture(charts.silhouette_picture),
            caption="These charts show the two scores for each k. The grey band marks your k.",
        )
    if result.revealed:
        with fold("How are clusters compared with the true groups?"):
            prose(words.on_pairing(result))


def show_walk(walk: Walk) -> None:
    here, last = replace(walk.settings, walk_move=walk.place), len(walk.moves) - 1
    moves = live(lambda each: replace(walk, settings=each), here, "walk_move", highest=last)
    with figure_row():
        figure("Moves made", moves.text(lambda each: each.place))
        live_figure(words.WALK_INERTIA, moves, "inertia")
        notice(words.on_move(walk))
    points, inertia = st.columns([4, 3])
    with points:
        explained(
            moves.picture(walk_charts.walk_picture),
            caption="The numbered circles are the centres. A thin line shows where each has been.",
        )
    with inertia:
        explained(
            moves.picture(walk_charts.descent_picture),
            caption="Each move adds a dot, which shows the inertia after that move.",
        )


def walk_buttons(walk: Walk) -> None:
    """Choose a start, then step back and forth. A new start goes back to the first move."""
    settings, seeds = walk.settings, controls_of(WalkSettings)["walk_seed"]

    def button(label: str, icon: str, to: WalkSettings, key: str, **options: Any) -> None:
        icon = f":material/{icon}:"
        st.button(label, icon=icon, key=f"walk-{key}", on_click=apply, args=(to,), **options)

    with control_row("walk-start"):
        rewind = {"on_change": st.session_state.update, "args": ({"walk_move": 0},)}
        control(WalkSettings, "walk_start", **rewind)
        following = seeds.parse(str(settings.walk_seed + 1)) or 0
        button(seeds.label, "casino", WalkSettings(RANDOM_START, following), "new", help=seeds.help)
        reset_button(WalkSettings)
        with st.container(horizontal=True, width="content"):
            label = "Update" if walk.move.kind == "assign" and not walk.finished else "Assign"
            onward, back = (replace(settings, walk_move=walk.place + step) for step in (1, -1))
            end = replace(settings, walk_move=LAST_MOVE)
            button(
                label,
                "play_arrow",
                onward,
                "next",
                type="primary",
                disabled=walk.finished,
                width=110,
            )
            button("To the end", "fast_forward", end, "end", disabled=walk.finished)
            button("Undo", "undo", back, "back", disabled=walk.place == 0)
        _move_slider(walk)


def _move_slider(walk: Walk) -> None:
    """As long as this run. The setting can go further, since LAST_MOVE stands for any run's end."""
    declared = controls_of(WalkSettings)["walk_move"]
    options = mirror("walk-move", walk.place, lambda move: move_controls({"walk_move": move}))
    st.slider(declared.label, 0, len(walk.moves) - 1, help=declared.help, **options)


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


def k_means(step: Step) -> None:
    prose("""
        These points have [[features|feature]] but no [[target]]. A [[clustering]] method called
        [[k-means]] finds groups in them. You choose k, the number of clusters. With k = 3, it
        places three centres, and each point joins its nearest centre. **Try k = 2, then k = 3.**

        Two scores describe the result. The [[inertia]] adds up the squared distances from the
        points to their centres, so it is low when the clusters are tight. The [[silhouette]] is
        near 1 when there are wide gaps between the clusters. Points with no real groups can still
        score 0.3 to 0.4.
        """)
    with workbench(step):
        starts = () if is_edited(current(ClusterSettings)) else ("kmeans_starts",)
        settings = controls(ClusterSettings, "k", "kmeans_data", more=(*starts, "kmeans_all_k"))
        script, file = None, None
        if settings.kmeans_data != YOUR_FILE:
            if result := show_made_up_clusters(settings):
                script = scripts.clusters_script(result)
        elif own := use_own_file(_WANTED, cluster_own_columns):
            rows, sweep = own.result
            result = ClusterResult(settings, sweep)
            show_clusters(result, rows)
            script, file = scripts.own_clusters_script(result, own.file, rows), own.file
    if script:
        show_code(script, "k_means.py", reads=file)


def move_by_move(step: Step) -> None:
    prose("""
        How does [[k-means]] split these made-up points into three clusters? It puts three centres
        anywhere, and then repeats two moves.

        In the **Assign** move, each point joins its nearest centre. In the **Update** move, each
        centre goes to the middle (the average position) of its points. The moves end when no
        point switches to another centre. **Press Assign or Update** to make the next move.
        """)
    with workbench(step):
        walk = shared(run_walk, current(WalkSettings))
        walk_buttons(walk)
        show_walk(walk)
    with fold("Does k-means always find the groups?"):
        prose(f"""
            No. We tried 200 random starts on these points, and {shared(count_stuck, 200)} of them
            got stuck with poor clusters. That is why people run k-means from several starts, and
            keep the result with the lowest inertia. In scikit-learn, `n_init=10` asks for ten
            starts.
            """)
    show_code(scripts.walk_script(walk), "k_means_by_hand.py")
