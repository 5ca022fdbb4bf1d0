"""Draws an experiment's controls from its settings class."""

from collections import ChainMap
from typing import Any, TypeVar

import streamlit as st

from core.settings import Choice, NumberBox, Seed, Slider, Switch, Text, controls_of
from core.tables import YOUR_FILE
from ui.url import move_controls

Settings = TypeVar("Settings")


def pin(values: dict[str, Any]) -> None:
    """Hold settings at these values for a beat. The learner's own wait underneath, untouched."""
    st.session_state["_pinned"] = values


def current(settings_class: type[Settings]) -> Settings:
    """An experiment's settings as they stand, whether or not their controls are on screen."""
    values = ChainMap(st.session_state.get("_pinned", {}), st.session_state)
    return settings_class(**{name: values[name] for name in controls_of(settings_class)})


def apply(settings: Any) -> None:
    """Move the controls to these settings. Call it from a widget's callback."""
    move_controls({name: getattr(settings, name) for name in controls_of(settings)})


def control_row(key: str) -> Any:
    """A row of controls that wraps on a narrow screen."""
    return st.container(horizontal=True, vertical_alignment="bottom", key=f"controls-{key}")


def reset_button(settings_class: type, **options: Any) -> None:
    """Options go to `st.button`, and may replace its help or what it does."""
    usual: dict[str, Any] = {
        "help": "Put this experiment's controls back as they started.",
        "key": f"reset-{settings_class.__name__}",
        "on_click": _reset,
        "args": (settings_class,),
    }
    st.button("Reset", icon=":material/restart_alt:", type="tertiary", **(usual | options))


def _reset(settings_class: type) -> None:
    """A learner who works on their own file goes on doing so."""
    names = [name for name in controls_of(settings_class) if st.session_state[name] != YOUR_FILE]
    move_controls({name: getattr(settings_class, name) for name in names})


def control(settings_class: type, name: str, **options: Any) -> None:
    """Draw the control of one setting. Options go to the Streamlit widget."""
    spec, default = controls_of(settings_class)[name], getattr(settings_class, name)
    common: dict[str, Any] = {"key": name, "help": spec.help, "persist_state": "session", **options}
    match spec:
        case Slider() | NumberBox():
            widget: Any = st.slider if isinstance(spec, Slider) else st.number_input
            widget(spec.label, spec.low, spec.high, default, spec.step, spec.format, **common)
        case Choice(menu=True):
            index = spec.options.index(default)
            st.selectbox(spec.label, spec.options, index, filter_mode=None, **common)
        case Choice():
            common.setdefault("size", "large")  # as tall as the controls beside it
            st.segmented_control(
                spec.label, spec.options, default=default, required=True, wrap=True, **common
            )
        case Switch():
            st.toggle(spec.label, default, wrap=True, **common)
        case Text():
            st.text_area(spec.label, default, max_chars=spec.max_length, **common)
        case Seed():
            following = {name: (st.session_state[name] + 1) % (spec.high + 1)}
            st.button(
                spec.label,
                icon=":material/casino:",
                help=spec.help,
                key=f"{name}-button",
                on_click=st.session_state.update,
                args=(following,),
                **options,
            )
