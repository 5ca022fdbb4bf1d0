"""Lends a learner's own settings to beats and exercises, and gives them back in Explore.

Their own are what they have typed or drawn, and every setting of a step that uses their file.
"""

from collections.abc import Iterable
from typing import Any

import streamlit as st

from core.course.lesson import BEAT, EXERCISE, Lesson
from core.settings import Text
from core.tables import YOUR_FILE
from ui.internals import went_back_or_forward


def lend(names: Iterable[str]) -> None:
    """Note that a beat or an exercise has put these controls at its own start."""
    st.session_state.setdefault("_lent", set()).update(names)


def to_give_back(lesson: Lesson) -> dict[str, Any]:
    """If the learner has just come back to Explore, the values that they left there.

    There are none after Back or Forward, whose address says what every setting is.
    """
    state = st.session_state
    if state[EXERCISE] or state[BEAT]:
        return {}
    lent = state.setdefault("_lent", set())
    left = {} if went_back_or_forward() else state.get(f"_own-{lesson.path}", {})
    returned = {name: value for name, value in left.items() if name in lent}
    lent -= lesson.parameters.keys()
    state[f"_own-{lesson.path}"] = _own_values(lesson) | returned
    return returned


def _own_values(lesson: Lesson) -> dict[str, Any]:
    state, names = st.session_state, []
    for step in lesson.steps:
        texts = [name for name, control in step.controls.items() if isinstance(control, Text)]
        if any(state[name] == YOUR_FILE for name in step.data_choices):
            names += list(step.controls)
        elif any(state[name] != getattr(step.settings, name) for name in texts):
            names += texts  # all of them, since a matrix's counts belong with its classes
    return {name: state[name] for name in names}
