"""The threshold's slider, and the figures that follow it in the browser.

Scores from a file are on their own scale, which means nothing in a link without the file. So their
threshold is kept beside the setting "threshold", and reaches it only if they are probabilities.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from weakref import ref

import streamlit as st

from core.lessons.threshold_playground.settings import PlaygroundSettings
from core.lessons.threshold_playground.stops import Stops
from core.lessons.threshold_playground.views.words import FIGURES, written
from core.ml.cases import Cases
from core.ml.own_cases import OwnCases
from core.settings import controls_of
from core.wording import told_apart
from ui.controls import control
from ui.live import LiveText, follow_slider
from ui.stage.parts import Stage
from ui.tables.columns import choice_under, set_choice
from ui.tables.state import findings
from ui.url import move_controls
from ui.widgets import mirror

_SLIDER = controls_of(PlaygroundSettings)["threshold"]
_OF_FILE, _STARTED_FOR = "_file_threshold", "_file_threshold_for"
_LEFT_AT = "playground-threshold"  # among the choices about a table


def file_threshold(own: OwnCases) -> float:
    """The first file starts where the link says, and a later one at 0.5, or else in its middle."""
    state, cases = st.session_state, own.cases
    now = ref(own.table), ref(cases)  # weak, so that Remove frees the file
    if (last := state.get(_STARTED_FOR, now))[0] != now[0]:
        state["threshold"] = PlaygroundSettings.threshold
    if not cases.curve and (last != now or _STARTED_FOR not in state):
        state.update(_values(cases)(cases.starting_threshold(state["threshold"])))
    state[_STARTED_FOR] = now
    threshold = _where_it_was_left(cases, float(state["threshold" if cases.curve else _OF_FILE]))
    set_choice(_LEFT_AT, repr(threshold))
    return threshold


def _where_it_was_left(cases: Cases, usual: float) -> float:
    """A workshop's table brings its leader's choices, and its threshold starts at theirs."""
    is_first, findings()[_LEFT_AT] = _LEFT_AT not in findings(), True
    with suppress(ValueError):
        if is_first and math.isfinite(left := float(str(choice_under(_LEFT_AT)))):
            left = min(max(left, 0.0), 1.0) if cases.curve else left
            st.session_state.update(_values(cases)(left))
            return left
    return usual


def restart_file_threshold() -> None:
    """Have a file's threshold start again from the setting "threshold"."""
    st.session_state.pop(_STARTED_FOR, None)


def _values(cases: Cases) -> Callable[[float], dict[str, float]]:
    key = "threshold" if cases.curve else _OF_FILE
    are_probabilities = cases.sweep.looks_like_probabilities

    def values(threshold: float) -> dict[str, float]:
        is_in_link = are_probabilities and 0 <= threshold <= 1
        return dict.fromkeys([key, "threshold"] if is_in_link else [key], threshold)

    return values


def threshold_mover(cases: Cases) -> Callable[[float], None]:
    """A callback. Streamlit keeps it for the whole visit, so it must not hold on to `cases`."""
    values = _values(cases)
    return lambda threshold: move_controls(values(threshold))


def threshold_slider(stage: Stage, cases: Cases, stops: Stops) -> None:
    """The slider. Where a beat leaves it out, the charts still need to know its stop."""
    follow_slider(_SLIDER.label, stops.place)
    if cases.curve:
        stage.control("threshold", control, PlaygroundSettings, "threshold")
    else:
        stage.control("threshold", _score_slider, stops, threshold_mover(cases))


def _score_slider(stops: Stops, move: Callable[[float], None]) -> None:
    scores = stops.thresholds.tolist()
    names = dict(zip(scores, told_apart(scores, 3), strict=True))
    options = mirror("_score_slider", scores[stops.place], move)
    st.select_slider(_SLIDER.label, scores, format_func=names.get, help=_SLIDER.help, **options)


def exact_threshold_box(cases: Cases, threshold: float) -> None:
    """A box to type a threshold that the slider has no stop for."""
    low, high = (0.0, 1.0) if cases.curve else (None, None)
    help = "Type a threshold here if the slider can't reach it exactly."
    options = mirror("_typed_threshold", threshold, threshold_mover(cases))
    st.number_input("Exact value", low, high, step=0.001, format="%.15g", help=help, **options)


def at_stops(stops: Stops, texts: list[str]) -> LiveText:
    """A figure that follows the slider."""
    text = LiveText(texts[stops.place])
    text.at_stops = texts
    return text


def live_figures(stage: Stage, stops: Stops, *usual: str) -> None:
    """The counts and rates that a beat names, or else the usual ones."""
    for label, name in FIGURES.items():
        if stage.shows(label, usually=label in usual):
            stage.figure(label, at_stops(stops, written(getattr(stops.counts, name))))
