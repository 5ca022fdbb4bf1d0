"""The row that every step starts with: which data, its folded controls, and Reset."""

from collections.abc import Collection
from dataclasses import asdict

import streamlit as st

from core.lessons.threshold_playground.playground import built_in_cases
from core.lessons.threshold_playground.settings import (
    BALANCED,
    IMBALANCED,
    SIMULATED,
    DataSettings,
    PlaygroundSettings,
    data_part,
)
from core.lessons.threshold_playground.words import which_data
from core.tables import YOUR_FILE
from ui.cache import shared
from ui.controls import control, current, reset_button
from ui.lessons.penguin_project.playground import project_scores
from ui.lessons.threshold_playground.live_threshold import (
    exact_threshold_box,
    restart_file_threshold,
    threshold_of,
)
from ui.lessons.threshold_playground.own_file import own_file
from ui.lessons.threshold_playground.scene import Scene
from ui.url import move_controls
from ui.widgets import mirror

SHAPE = ("negative_center", "positive_center", "positive_share")
_FOLDED = (*SHAPE, "samples", "positive_spread", "flip_scores", "sample_seed")
_PRESETS = {"Balanced": BALANCED, "Imbalanced": IMBALANCED}


def choose_data(
    settings_class: type[PlaygroundSettings],
    *,
    unfolded: Collection[str] = (),
    has_threshold: bool = False,
    is_first_screen: bool = False,
) -> Scene | None:
    """Draws the row, and says which data is on screen. None until a file gives usable cases.

    `unfolded` names the simulation's controls that the step draws itself.
    """
    settings = current(PlaygroundSettings)
    is_file, is_simulated = settings.data == YOUR_FILE, settings.data == SIMULATED
    row = st.container(horizontal=True, vertical_alignment="center", key="data-choice")
    with row:
        control(PlaygroundSettings, "data", label_visibility="collapsed", size="medium")
        if is_first_screen and is_simulated:
            _presets(settings.positive_share)
    own, file = None, None
    if is_file:
        if not (found := project_scores() or own_file()):
            return None
        own, file = found.result, found.file
    cases = own.cases if own else shared(built_in_cases, data_part(settings))
    with row:
        if is_simulated or (has_threshold and not is_file):
            more = st.popover(
                "More",
                icon=":material/tune:",
                size="medium",
                key="more-playground",
                on_change="rerun",
            )
            if more.open:  # every element that a run leaves out makes room for more learners
                with more:
                    if has_threshold:
                        exact_threshold_box(cases)
                    for name in _FOLDED if is_simulated else ():
                        if name not in unfolded:
                            control(PlaygroundSettings, name)
        reset_button(
            settings_class,
            size="medium",
            help="Put this step's controls back as they started. You keep the data that you chose.",
            on_click=_reset,
            args=(settings_class, has_threshold),
        )
    if not is_first_screen:  # there, the opening words say it
        st.caption(f"Data: {which_data(settings, cases, own)}")
    return Scene(settings, cases, own, file, threshold_of(cases))


def _presets(share: float) -> None:
    def take(preset: str) -> None:
        move_controls({"positive_share": _PRESETS[preset]})

    lit = next((name for name, its_share in _PRESETS.items() if its_share == share), None)
    options = mirror("_preset", lit, take)
    st.segmented_control("Preset", _PRESETS, required=True, label_visibility="collapsed", **options)


def _reset(settings_class: type[PlaygroundSettings], has_threshold: bool) -> None:
    """Other data stays, and so does the simulation, which is then out of sight."""
    data = current(DataSettings)
    kept = {} if data.data == SIMULATED else asdict(data)
    move_controls(asdict(settings_class(**kept)))
    if has_threshold:
        restart_file_threshold()
