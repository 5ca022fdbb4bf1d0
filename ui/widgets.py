"""Widgets that Python has to replace, because it can't safely set what they hold.

A chart keeps its last click, an editor its edits and an upload box its file. And a quick next click
is sent with every widget's old value, which would pass for a change. A new key makes a new widget.
"""

import secrets
from collections.abc import Callable
from typing import Any

import streamlit as st


def key_of(name: str) -> str:
    """The key of the widget that now goes by this name."""
    number = times_renewed(name)
    return f"{name}--{number}" if number else name


def times_renewed(name: str) -> int:
    """A number that goes up by one with each new widget of this name."""
    return _renewals().get(name, 0)


def renew(name: str) -> None:
    """Start a new widget in this one's place."""
    _renewals()[name] = times_renewed(name) + 1


def listener(name: str, on_change: Callable[[Any], object]) -> Callable[[], None]:
    """A callback that passes on the widget's value, unless the widget has been replaced since."""
    key = key_of(name)

    def report() -> None:
        if key == key_of(name) and key in st.session_state:
            on_change(st.session_state[key])

    return report


def mirror(name: str, value: Any, on_change: Callable[[Any], object]) -> dict[str, Any]:
    """Options for a widget that shows a value which is kept elsewhere, and reports changes."""
    # After a restart the browser still has the last visit's widget. Under the same key, a slow one
    # would send its old value and then our first, and both would pass for the learner's changes.
    _renewals().setdefault(name, secrets.randbelow(10**9))
    if st.session_state.get(key_of(name), value) != value:
        renew(name)
    st.session_state.setdefault(key_of(name), value)
    # Only a persistent value is sent again if the browser was too slow to draw it the first time.
    return {"key": key_of(name), "on_change": listener(name, on_change), "persist_state": "session"}


def _renewals() -> dict[str, int]:
    renewals: dict[str, int] = st.session_state.setdefault("_renewals", {})
    return renewals
