"""What a step's function is given. It names the parts, and the view decides which are drawn."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import streamlit as st

from core.charts.picture import Picture
from core.course.beats import REMARK
from core.course.exercise import Watch
from core.course.lesson import Step
from ui import chart
from ui.controls import control, current, reset_button
from ui.internals import DeltaGenerator
from ui.live import Live, follow_figure
from ui.text import lazy_fold, meaning_of, notice, show_code


@dataclass(frozen=True)
class Places:
    """The containers that a view has. Only Explore has those that may be None."""

    picture: DeltaGenerator
    controls: DeltaGenerator
    figures: DeltaGenerator
    remark: DeltaGenerator
    further_controls: DeltaGenerator | None = None
    further_pictures: DeltaGenerator | None = None
    folds: DeltaGenerator | None = None


@dataclass
class Stage:
    """A part is given as a function and its arguments, so that one that is left out costs nothing.

    Whatever a step draws by itself, such as the choice of a file, stands above the pictures.
    """

    step: Step
    places: Places
    named: Collection[str] = ()  # the parts that a beat or a question shows
    scale: float = 1  # of the charts' type and marks
    hidden: Collection[str] = ()  # the labels that would give the open question away
    before: Any = None  # while a prediction's outcome is on screen, the settings before it
    was: dict[str, str] = field(default_factory=dict)  # and its figures before it, by label
    asked: set[str] = field(default_factory=set)  # every name that the step has used
    _pictures: int = 0

    @property
    def is_exploring(self) -> bool:
        return self.places.folds is not None

    @property
    def settings(self) -> Any:
        """Those of the step's experiment, as they are on screen."""
        return current(self.step.settings) if self.step.settings else None

    def shows(self, name: str, *, usually: bool = True) -> bool:
        """Whether a part, or what a picture gains, is drawn. Where no beat says: `usually`."""
        self.asked.add(name)
        return name in self.named if self.named else usually

    def picture(
        self,
        name: str,
        draw: Callable[..., Picture | None],
        *arguments: Any,
        caption: str = "",
        main: bool | None = None,
        fills: bool = True,
    ) -> None:
        """`draw` returns a Picture, or draws by itself. By default only the first is a main one.

        One that doesn't `fill` its box, such as a table, is as tall as it needs to be.
        """
        is_main = not self._pictures if main is None else main
        self._pictures += 1
        if not self.shows(name, usually=is_main or self.is_exploring):
            return
        place = self.places.picture if is_main else self.places.further_pictures
        key = f"{'filling' if fills else 'natural'}-{name}"
        with (place or self.places.picture).container(key=key, gap=None):
            with chart.box(self.scale, fills=fills):
                if picture := draw(*arguments):
                    chart.show(picture)
            if caption and self.is_exploring:
                st.caption(caption)

    def controls(self, *names: str, more: Sequence[str] = ()) -> None:
        """The main controls and the further ones, by the names of their settings. Call it once."""
        settings = self.step.settings
        assert settings, "The step has no settings."
        for name in names:
            self.control(name, control, settings, name)
        if (place := self.places.further_controls) is None:
            for name in more:
                self.control(name, control, settings, name, main=False)
            return
        with place.container(horizontal=True, key="more-and-reset"):
            if more:
                with st.popover("More", icon=":material/tune:"):
                    for name in more:
                        control(settings, name)
            reset_button(settings)

    def control(
        self, name: str, draw: Callable[..., object], *arguments: Any, main: bool = True
    ) -> None:
        """A control that `draw` makes, such as a row of buttons. Name it after its setting."""
        is_main = main and name not in self.step.data_choices
        if self.shows(name, usually=is_main or self.is_exploring):
            with (None if main else self.places.further_controls) or self.places.controls:
                draw(*arguments)

    def figure(self, label: str, value: str | int, help: str | None = None) -> None:
        """A headline figure. The open question may hide it, or mark what it was before."""
        if not self.shows(label):
            return
        options: dict[str, Any] = {"width": "content", "help": help if self.is_exploring else None}
        if label in self.was:
            options |= {"delta": f"was {self.was[label]}", "delta_color": "off"}
        value = "?" if label in self.hidden else value
        with self.places.figures:
            st.metric(label, value, delta_arrow="off", **options)
            follow_figure(value)

    def watched(self, watch: Watch[Any], results: Live[Any], term: str = "") -> None:
        """A figure that follows a live slider. `term` is its entry in the glossary."""
        if self.shows(watch.label):
            self.figure(watch.label, results.text(watch.text), meaning_of(term) if term else None)

    def remark(self, write: Callable[..., str | None], *arguments: Any) -> None:
        """What to notice as the controls stand now."""
        if self.shows(REMARK, usually=self.is_exploring) and (text := write(*arguments)):
            with self.places.remark:
                notice(text)

    def fold(self, label: str, draw: Callable[..., str | None], *arguments: Any) -> None:
        """Detail for Explore. `draw` returns Markdown, or draws by itself."""
        if self.places.folds is not None:
            with self.places.folds:
                lazy_fold(label, draw, *arguments)

    def code(
        self,
        file_name: str,
        write: Callable[..., str],
        *arguments: Any,
        **options: Any,
    ) -> None:
        """The script for the settings on screen, for Explore. Options go to `show_code`."""
        if self.places.folds is not None:
            with self.places.folds:
                show_code(partial(write, *arguments), file_name, **options)


Drawer = Callable[[Stage], None]
