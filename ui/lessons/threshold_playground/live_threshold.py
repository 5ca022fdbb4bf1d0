"""The one owner of the playground's threshold.

The threshold stands in four places: the slider, the chart's selection, the session and the URL.
The browser moves the first two by itself and reports afterwards. When anything else moves it (a
link, Back, Reset, an exercise, a typed value), the chart is put up afresh at the new value.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from weakref import ref

import streamlit as st

from core.charts.picture import Columns, Picture
from core.lessons.threshold_playground.playground import built_in_cases
from core.lessons.threshold_playground.settings import DataSettings, data_part
from core.lessons.threshold_playground.stops import Stops, slider_stops
from core.lessons.threshold_playground.views.charts import linked_views
from core.lessons.threshold_playground.views.charts.frames import earlier_stars, playground_frames
from core.ml.cases import Cases
from core.ml.counts import Counts
from core.ml.curves import Curves, curves_of
from ui import bridge
from ui.cache import private, shared
from ui.chart import show
from ui.controls import current
from ui.course import on_screen
from ui.widgets import key_of, listener, mirror, renew

_Frames = dict[str, Columns]


@dataclass
class _Mounted:
    """The chart that is in the browser now."""

    look: tuple[Any, ...]  # what the browser would rebuild it for, losing the slider's place
    start: float
    threshold: float  # where its slider was last known to be


def _key(cases: Cases) -> str:
    # Scores from a file are on their own scale, which means nothing in a link without the file.
    return "threshold" if cases.curve else "_file_threshold"


def threshold_of(cases: Cases) -> float:
    """The threshold now. New scores from a file start at 0.5, or else in their middle."""
    if not cases.curve and st.session_state.get("_file_threshold_for") != ref(cases):
        st.session_state["_file_threshold_for"] = ref(cases)  # weak, so that Remove frees the file
        threshold_mover(cases)(cases.starting_threshold(st.session_state["threshold"]))
    return float(st.session_state[_key(cases)])


def restart_file_threshold() -> None:
    """Have a file's threshold go back to where it started."""
    st.session_state.pop("_file_threshold_for", None)


def can_move_to(cases: Cases, threshold: float) -> bool:
    return not cases.curve or 0 <= threshold <= 1


def threshold_mover(cases: Cases) -> Callable[[float], None]:
    """A callback that sets the threshold.

    Streamlit keeps every callback for the whole visit, so this one must not hold on to `cases`.
    """
    key, are_probabilities = _key(cases), cases.sweep.looks_like_probabilities

    def move(threshold: float) -> None:
        st.session_state[key] = threshold
        if are_probabilities and 0 <= threshold <= 1:
            st.session_state["threshold"] = threshold

    return move


def exact_threshold_box(cases: Cases) -> None:
    """A box to type a threshold that the slider has no stop for."""
    low, high = (0.0, 1.0) if cases.curve else (None, None)
    help = "Type a threshold here if the slider can't reach it exactly."
    options = mirror("_typed_threshold", threshold_of(cases), threshold_mover(cases))
    st.number_input("Exact value", low, high, step=0.001, format="%.15g", help=help, **options)


def nearby_slider(cases: Cases) -> None:
    """The threshold's slider and three metrics, for a step that needs none of the other views."""
    show_playground(cases, shown=linked_views.ONLY_METRICS)


def show_playground(
    cases: Cases, ghost: Curves | None = None, *, shown: str = linked_views.ALL_VIEWS
) -> None:
    """The slider and the linked views. `ghost` is a second pair of curves, to draw in grey."""
    earlier = {}
    if before := on_screen.settings_before():
        curves, counts = shared(_curves_and_counts, data_part(before), before.threshold)
        earlier["before"] = earlier_stars(counts, curves)
        if data_part(before) != data_part(current(DataSettings)):
            ghost = curves
    hidden = list(
        filter(on_screen.is_hidden, linked_views.MAIN_METRICS + linked_views.OTHER_METRICS)
    )

    exercise = on_screen.open_exercise()
    matrix_first = exercise is not None and exercise.look_at == "Confusion matrix"
    look: dict[str, Any] = {
        "shown": shown,
        "matrix_first": matrix_first and shown == linked_views.ALL_VIEWS,
    }

    def picture(stops: Stops, frames: _Frames, **place: Any) -> Picture:
        now = threshold_of(cases)
        return linked_views.playground_picture(
            cases, stops, frames | earlier, threshold=now, hidden=hidden, **look, **place
        )

    _show_live(cases, picture, look=look, ghost=ghost)


def show_merit(cases: Cases, merit: Picture) -> None:
    """The slider, above the chart of "Choose by purpose" and the matrix."""
    picture = partial(linked_views.with_slider_and_matrix, merit)
    _show_live(cases, picture, look=(merit.options, merit.slots))


def _curves_and_counts(data: DataSettings, threshold: float) -> tuple[Curves, Counts]:
    sweep = built_in_cases(data).sweep
    return curves_of(sweep), sweep.counts_at(threshold)


def _show_live(
    cases: Cases, picture: Callable[..., Picture], *, look: Any, ghost: Curves | None = None
) -> None:
    """`look` is whatever decides the picture's drawing, as against the data that flows through."""
    threshold = threshold_of(cases)
    with st.container(key="playground", gap=None):
        layout, rebuilds = _room()
        scale = cases.axis if cases.curve else ref(cases)
        name = f"playground-{layout}"
        chart = _mounted(name, threshold, look=(look, layout, rebuilds, scale))
        stops, frames = private(_stops_and_frames, cases, chart.start, ghost)
        move = threshold_mover(cases)

        def follow_slider(state: Any) -> None:
            for point in state["selection"].get(linked_views.SELECTION) or []:
                chart.threshold = stops.threshold_at(point["position"])
                move(chart.threshold)

        show(
            picture(stops, frames, start=chart.start, layout=layout),
            key=key_of(name),
            on_select=listener(name, follow_slider),
            width="content",
        )


def _room() -> tuple[str, int]:
    """The arrangement that fits, and how often the browser has rebuilt the chart by itself."""
    # Until the browser has measured, go by the last step, or else by whether this is a phone.
    is_phone = "Mobi" in st.context.headers.get("User-Agent", "")
    guess = linked_views.NARROW if is_phone else linked_views.WIDE
    assumed = st.session_state.get("_playground_layout", guess)
    view = bridge.mount(
        "playground",
        data={"layouts": linked_views.LAYOUTS, "assumed": assumed},
        default={"view": {"layout": "", "rebuilds": 0}},
        on_view_change=lambda: None,
    ).view
    layout = st.session_state["_playground_layout"] = view["layout"] or assumed
    return layout, view["rebuilds"]


def _stops_and_frames(cases: Cases, start: float, ghost: Curves | None) -> tuple[Stops, _Frames]:
    stops = slider_stops(cases, start)
    return stops, playground_frames(cases, stops, ghost)


def _mounted(name: str, threshold: float, look: tuple[Any, ...]) -> _Mounted:
    chart: _Mounted | None = st.session_state.get("_playground_chart")
    # Streamlit forgets a chart's key once a run has left the chart out, as another page does.
    is_there = key_of(name) in st.session_state
    if not (chart and is_there and chart.look == look and chart.threshold == threshold):
        renew(name)
        chart = _Mounted(look, threshold, threshold)
        st.session_state["_playground_chart"] = chart
    return chart
