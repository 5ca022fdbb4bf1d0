"""The playground's linked views. They are one chart, so that one threshold can drive them all.

The browser does no statistics. It is sent a row for every stop of the slider (`frames.py`), looks
up the current one as `now`, and draws what that row says (`views.py`).
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import altair as alt

from .....charts import marks
from .....charts.picture import Chart, Columns, Picture, named, where
from .....ml.cases import Cases
from .....wording import decimal, exact
from ...purpose.charts import merit_plot
from ...stops import Stops
from . import views
from .histograms import hills_view
from .parts import heading, how_to_read, rule_heading

SELECTION = "slider"  # the name under which the slider's position reaches Python
WIDE, MEDIUM, NARROW = "wide", "medium", "narrow"
# Linked views can't reflow. The first arrangement whose least width, in pixels, fits is used.
LAYOUTS = ((WIDE, 660), (MEDIUM, 490), (NARROW, 0))

# What can be shown: the histograms and the matrix with one curve or both, or only three metrics.
ROC, PRECISION_RECALL, ALL_VIEWS, ONLY_METRICS = "ROC curve", "Precision-recall", "All views", ""
MAIN_METRICS, OTHER_METRICS = ("Recall", "Precision", "FPR"), ("Accuracy", "Specificity", "F1")
_DRAGGABLE = {
    ROC: ("hills", "roc"),
    PRECISION_RECALL: ("hills", "pr"),
    ALL_VIEWS: ("hills", "roc", "pr"),
    ONLY_METRICS: (),
}
_READ_COSTS = "The curve is the cost of all the mistakes together. Lower is better."
_READ_MERIT = "Higher is better. The curve is purple where the threshold does what you ask."

Rows = list[list[Any]]


def playground_picture(
    cases: Cases,
    stops: Stops,
    frames: Mapping[str, Columns],
    *,
    start: float,
    threshold: float,
    layout: str,
    shown: str = ALL_VIEWS,
    hidden: Collection[str] = (),
    matrix_first: bool = False,
) -> Picture:
    """`start` is where the slider stands when the chart first appears; `threshold`, where it is.

    The metrics named in `hidden` are shown as "?". Where all the views take two rows,
    `matrix_first` puts the row with the matrix on top.
    """
    counts = cases.sweep.counts_at(threshold)
    recall, precision, fpr = (
        "hidden" if name in hidden else decimal(getattr(counts, name.lower()))
        for name in MAIN_METRICS
    )
    sources = ["stops", *(f"{view}_strips" for view in _DRAGGABLE[shown])]
    if shown != ONLY_METRICS:
        sources += ["bars", "lines", "before"]
    scene = {**frames["scene"], "hidden": ["|".join(hidden)]}
    return Picture(
        draw=_draw,
        options=(layout, shown, cases.curve is not None, matrix_first),
        data={name: frames[name] for name in sources} | {"scene": scene},
        slots={
            "params": _params(stops, start, _DRAGGABLE[shown]),
            "x_title": cases.axis.title,
            "x_domain": [cases.axis.low, cases.axis.high],
        },
        name="The views that follow the threshold",
        description=(
            f"At threshold {exact(threshold)}, precision is {precision}, recall is {recall} and "
            f"the false positive rate is {fpr}."
        ),
    )


def with_slider_and_matrix(
    merit: Picture, stops: Stops, frames: Mapping[str, Columns], *, start: float, layout: str
) -> Picture:
    """The picture that `merit_picture` makes, with a live threshold and the matrix."""
    return replace(
        merit,
        draw=_draw_merit,
        options=(layout, *merit.options),
        data={**merit.data, "stops": frames["stops"], "scene": frames["scene"]},
        slots={**merit.slots, "params": _params(stops, start, ())},
    )


def _draw(layout: str, shown: str, has_curve: bool, matrix_first: bool) -> Chart:
    if shown == ONLY_METRICS:
        return _linked([[_main_metrics(layout) + rule_heading(is_visible=False)]])
    if shown == ALL_VIEWS:
        rows = _all_views(layout, has_curve)
        return _linked(rows[::-1] if matrix_first and layout == WIDE else rows)
    curve = views.roc if shown == ROC else views.precision_recall
    if layout == WIDE:
        rows = [[hills_view(262, 150, has_curve), views.matrix(180, 150), curve(150, 150)]]
    elif layout == MEDIUM:
        rows = [[hills_view(480, 160, has_curve)], [views.matrix(220, 170), curve(200, 170)]]
    else:
        rows = [[hills_view(296, 150, has_curve)], [views.matrix(296, 120)], [curve(296, 160)]]
    return _linked([[_main_metrics(layout)], *rows])


def _main_metrics(layout: str) -> Chart:
    sizes = {WIDE: (735, 34, 3), MEDIUM: (514, 86, 2), NARROW: (330, 129, 1)}
    width, height, columns = sizes[layout]
    return views.metrics(width, height, names=MAIN_METRICS, columns=columns)


def _all_views(layout: str, has_curve: bool) -> Rows:
    if layout == WIDE:
        curves = views.roc(165, 150), views.precision_recall(165, 150)
        return [
            [hills_view(262, 150, has_curve), *curves],
            [views.matrix(200, 150), views.metrics(490, 170, columns=2)],
        ]
    if layout == MEDIUM:
        return [
            [views.metrics(510, 129, columns=2)],
            [hills_view(480, 160, has_curve)],
            [views.roc(210, 170), views.precision_recall(210, 170)],
            [views.matrix(300, 130)],
        ]
    return [
        [_main_metrics(layout)],
        [hills_view(296, 150, has_curve)],
        [views.matrix(296, 120)],
        [views.roc(296, 160)],
        [views.precision_recall(296, 160)],
        [views.metrics(330, 129, names=OTHER_METRICS, title="More metrics")],
    ]


def _draw_merit(layout: str, is_cost: bool, sign: int) -> Chart:
    width, height = {WIDE: 440, MEDIUM: 460, NARROW: 280}[layout], 150
    merit = alt.layer(
        merit_plot(is_cost, sign, is_live=True),
        heading("The cost of each threshold" if is_cost else "How good each threshold is"),
        how_to_read(_READ_COSTS if is_cost else _READ_MERIT, width, height),
        rule_heading(is_visible=False),
        width=width,
        height=height,
    )
    if layout == WIDE:
        return _linked([[merit, views.matrix(196, height)]])
    return _linked([[merit], [views.matrix(296, 120)]])


def _linked(rows: Rows) -> Chart:
    # This layer draws nothing. It brings the stops into the chart, and gives the slider a home.
    rows[0][0] += named("home", marks.dots(where("stops", "false"), x=0, y=0))
    padding = {"left": 2, "right": 4, "top": 2, "bottom": 2}
    return alt.vconcat(
        *(alt.hconcat(*row, spacing=18) for row in rows), spacing=14, padding=padding
    )


def _params(stops: Stops, start: float, draggable: tuple[str, ...]) -> list[dict[str, Any]]:
    """The threshold: a selection that both a range input and a mouse on a handle can set."""
    drags = []
    for view in draggable:
        # Never a finger: on a chart, a finger is scrolling the page.
        down, move = (
            f"@{view}_handles_marks:pointer{event}[event.pointerType === 'mouse']"
            for event in ("down", "move")
        )
        drags += [down, f"[{down}, window:pointerup] > {move}"]
    select = {
        "type": "point",
        "fields": ["position"],
        "on": ", ".join(drags) or "@home_marks:click",
    }
    slider = {"min": 0, "max": stops.last_position, "step": 1 / stops.per_unit}
    return [
        {
            "name": SELECTION,
            "select": select | {"toggle": False, "clear": False},
            "bind": {"input": "range", "name": "Threshold", **slider},
            "value": [{"position": stops.position_of(start)}],
            "views": ["home"],
        },
        {"name": "now", "expr": f"data('stops')[round({SELECTION}_position * {stops.per_unit})]"},
        {"name": "scene", "expr": "data('scene')[0]"},
    ]
