"""What every step shares: the cases that it shows, and the controls that choose them."""

from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass
from functools import cached_property

import streamlit as st

from core.examples.reading import DataFile
from core.lessons.threshold_playground.playground import built_in_cases
from core.lessons.threshold_playground.scripts import FromFile, Source
from core.lessons.threshold_playground.settings import (
    BALANCED,
    IMBALANCED,
    SIMULATED,
    DataSettings,
    data_part,
)
from core.lessons.threshold_playground.stops import Stops, stops_at, usual_stops
from core.lessons.threshold_playground.words import which_data
from core.ml.cases import Cases
from core.ml.own_cases import OwnCases
from core.settings import controls_of
from core.tables import YOUR_FILE
from ui.cache import private, shared
from ui.controls import control, current, reset_button
from ui.lessons.penguin_project.playground import project_scores
from ui.lessons.threshold_playground import live_threshold
from ui.lessons.threshold_playground.own_file import own_file
from ui.stage.parts import Drawer, Stage
from ui.url import move_controls
from ui.widgets import mirror

SHAPE = ("negative_center", "positive_center", "positive_share", "same_test")
_SIMULATION = [name for name in controls_of(DataSettings) if name != "data"]
_PRESETS = {"Balanced": BALANCED, "Imbalanced": IMBALANCED}


@dataclass(frozen=True)
class Scene:
    settings: DataSettings
    cases: Cases
    threshold: float
    own: OwnCases | None = None  # if the cases are from the learner's file
    file: DataFile | None = None  # from which a script reads them

    @property
    def source(self) -> Source:
        """Where a script gets these cases from."""
        return FromFile(self.own, self.file) if self.own and self.file else self.settings

    @cached_property
    def stops(self) -> Stops:
        return stops_at(self.cases, private(usual_stops, self.cases), self.threshold)


def on_cases(
    *, main: Collection[str] = (), unfolded: Collection[str] = (), has_threshold: bool = False
) -> Callable[[Callable[[Stage, Scene], None]], Drawer]:
    """Gives a step its cases. The simulation's controls that aren't named here are folded away."""

    def decorate(draw: Callable[[Stage, Scene], None]) -> Drawer:
        def drawer(stage: Stage) -> None:
            if scene := _scene(stage):
                if has_threshold:
                    live_threshold.threshold_slider(stage, scene.cases, scene.stops)
                draw(stage, scene)
            names = _SIMULATION if stage.settings.data == SIMULATED else []
            for name in names:
                if name in main or not stage.is_exploring:
                    stage.control(name, control, DataSettings, name, main=name in main)
            further = [name for name in names if name not in main]
            stage.control(
                "data", _data_controls, scene, further, unfolded, has_threshold, main=False
            )

        return drawer

    return decorate


def _scene(stage: Stage) -> Scene | None:
    """None until a file gives usable cases."""
    settings = stage.settings
    if settings.data != YOUR_FILE:
        return Scene(settings, shared(built_in_cases, data_part(settings)), settings.threshold)
    if not (found := project_scores() or own_file()):
        return None
    own = found.result
    return Scene(settings, own.cases, live_threshold.file_threshold(own), own, found.file)


def _data_controls(
    scene: Scene | None, names: list[str], unfolded: Collection[str], has_threshold: bool
) -> None:
    control(DataSettings, "data", label_visibility="collapsed", size="small")
    if scene is None:
        return
    for name in filter(unfolded.__contains__, names):
        control(DataSettings, name)
    if has_threshold and scene.own:
        live_threshold.exact_threshold_box(scene.cases, scene.threshold)
    has_box = has_threshold and not scene.own
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if names:
            _presets(scene.settings.positive_share)
        if names or has_box:
            more = st.popover("More", size="small", key="more-playground", on_change="rerun")
            if more.open:  # every element that a run leaves out makes room for more learners
                with more:
                    if has_box:
                        live_threshold.exact_threshold_box(scene.cases, scene.threshold)
                    for name in names:
                        if name not in unfolded:
                            control(DataSettings, name)
        help = "Put this step's controls back as they started. You keep the data that you chose."
        kind = type(scene.settings)
        reset_button(kind, help=help, on_click=_reset, args=(kind, has_threshold))
    if not (names and unfolded):  # there, the sliders say it
        st.caption(f"Data: {which_data(scene.settings, scene.cases, scene.own)}")


def _presets(share: float) -> None:
    def take(preset: str) -> None:
        move_controls({"positive_share": _PRESETS[preset]})

    lit = next((name for name, its_share in _PRESETS.items() if its_share == share), None)
    options = mirror("_preset", lit, take)
    options |= {"label_visibility": "collapsed", "size": "small"}
    st.segmented_control("Preset", _PRESETS, required=True, **options)


def _reset(settings_class: type[DataSettings], has_threshold: bool) -> None:
    """Other data stays, and so does the simulation, which is then out of sight."""
    data = current(DataSettings)
    kept = {} if data.data == SIMULATED else asdict(data)
    move_controls(asdict(settings_class(**kept)))
    if has_threshold:
        live_threshold.restart_file_threshold()
