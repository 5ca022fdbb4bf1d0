"""Sliders that are followed while the thumb is still down.

`st.slider` reports only on release. So the browser gets the charts and the figures for every stop
of the slider, and ui/bridge/live.js picks among them. The slider still owns the value.
"""

import html
import json
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

import streamlit as st

from core.charts.picture import Picture
from core.charts.stops import at_every_stop
from core.settings import Slider, controls_of
from ui.cache import Once, private, shared

Settings = TypeVar("Settings")
Result = TypeVar("Result")


class LiveText(str):
    """A figure as it stands now, which also knows what it is at every stop."""

    at_stops: Sequence[str]


@dataclass(frozen=True)
class _Stops:
    """The settings at each stop, and the pictures and texts that have been made for all of them."""

    settings: Sequence[Any]
    own: Hashable = None
    made: dict[Hashable, Once[Any]] = field(default_factory=dict)


@dataclass(frozen=True)
class Live(Generic[Result]):
    """An experiment at every stop of its sliders."""

    now: Result
    _run: Callable[[Any], Result]
    _stops: _Stops
    _place: int  # of the present settings among them

    def picture(self, make: Callable[..., Picture], *arguments: Hashable) -> Picture:
        """make(result, *arguments), for `show`."""

        def merge(pictures: list[Picture]) -> tuple[Picture, list[str]]:
            return at_every_stop(pictures), [each.description for each in pictures]

        picture, descriptions = self._remembered(make, arguments, merge)
        return cast(Picture, replace(picture, description=descriptions[self._place]))

    def text(self, write: Callable[..., object], *arguments: Hashable) -> LiveText:
        """write(result, *arguments), for `figure`."""
        texts = self._remembered(write, arguments, lambda values: [str(each) for each in values])
        text = LiveText(texts[self._place])
        text.at_stops = texts
        return text

    def _remembered(
        self, read: Any, arguments: tuple[Hashable, ...], keep: Callable[[list[Any]], Any]
    ) -> Any:
        if read.__closure__:
            raise TypeError("The cache can't see what a closure holds. Pass it as an argument.")
        once = self._stops.made.setdefault((read.__code__, arguments), Once())
        return once.get(lambda: keep([read(result, *arguments) for result in self._results]))

    @cached_property
    def _results(self) -> list[Result]:
        return [self._run(settings) for settings in self._stops.settings]


def live(
    run: Callable[[Settings], Result],
    settings: Settings,
    *names: str,
    own: Hashable = None,
    highest: float | None = None,
) -> Live[Result]:
    """Make the named sliders live. Each is followed with the others held where they are.

    What is made for the stops is shared by all visitors, so `run` must depend on the settings
    alone. If it also uses a learner's data, pass something that stands for that data as `own`,
    such as its `Rows`. `highest` is for a slider that is drawn shorter than it is declared.
    """
    stops: list[Any] = []
    sliders = []
    for name in names:
        slider = cast(Slider, controls_of(settings)[name])
        values, place = slider.stops(getattr(settings, name), highest)
        sliders.append({"label": slider.label, "first": len(stops), "settled": len(stops) + place})
        stops += [replace(cast(Any, settings), **{name: value}) for value in values]
    _leave_note("live-sliders", sliders)
    kept = shared(_Stops, tuple(stops)) if own is None else private(_Stops, tuple(stops), own)
    return Live(run(settings), run, kept, cast(int, sliders[0]["settled"]))


def follow_slider(label: str, settled: int) -> None:
    """For a slider with too many stops for `live`. Its charts look up the row `live_stop`."""
    _leave_note("live-sliders", [{"label": label, "first": 0, "settled": settled}])


def follow_figure(value: object) -> None:
    """Call this right after drawing a figure, so that a live one follows the thumb."""
    if isinstance(value, LiveText):
        _leave_note("live-figure", value.at_stops)


def play_button(settings_class: type, name: str) -> None:
    """A button that moves a live slider through its stops."""
    label = html.escape(controls_of(settings_class)[name].label)
    st.html(f'<button class="live-play" data-slider="{label}">Play</button>', width="content")


def _leave_note(kind: str, content: Any) -> None:
    """Tell the bridge something, at this very place on the page."""
    # In single quotes, since escaping the double ones of a thousand texts would double the size.
    says = html.escape(json.dumps(content), quote=False).replace("'", "&#39;")
    st.html(f"<span class=\"live-note {kind}\" data-says='{says}'></span>")
