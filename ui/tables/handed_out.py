"""Gives a learner the table that their workshop carries. Their own file never goes unasked."""

from copy import deepcopy

import streamlit as st

from core.course.screens import Screen
from core.wording import literal
from core.workshop.handout import Handout
from ui.course import guide
from ui.internals import DeltaGenerator
from ui.live_class import member
from ui.tables import state as table_state

_TAKEN, _QUESTION = "_handout_taken", "_handout_question"


def _handout() -> Handout | None:
    workshop = guide.current_workshop()
    return workshop.table if workshop else None


def is_loaded(handout: Handout | None) -> bool:
    file = table_state.loaded()
    return bool(handout and file and file.content.digest == handout.digest)


def is_in_use() -> bool:
    return is_loaded(_handout())


def _has_own_file() -> bool:
    """An earlier table of the leader's is not the learner's own."""
    is_leaders = is_in_use() or is_loaded(st.session_state.get(_TAKEN))
    return table_state.loaded() is not None and not is_leaders


def hand_over() -> None:
    """Load the table once, and again when the leader changes it or its columns."""
    if member.catch_up():  # a fragment's run has not been through the frame
        st.rerun()
    handout = _handout()
    if handout and handout != st.session_state.get(_TAKEN) and not _has_own_file():
        take(handout)


def offer() -> None:
    """A button for the table, unless that is the one in use."""
    if is_in_use():
        st.caption("This is your leader's table. It came with the workshop.")
    elif handout := _handout():
        label = f"Use your leader's table, {literal(handout.name)}"
        label += ", in place of your file" if table_state.loaded() else ""
        st.button(label, on_click=lambda: take(_handout()))


def set_up_for(screen: Screen, picture: DeltaGenerator) -> bool:
    """Put the table as a leader's question has it. False while the learner's file is in the way."""
    workshop = guide.current_workshop()
    assert workshop
    if _has_own_file():
        with picture, st.container(key="natural-own-file"):
            st.markdown("This question is about your leader's table, but you have loaded another.")
            offer()
        return False
    table = workshop.table_for(screen)
    if st.session_state.get(_QUESTION) != (screen.name, table) or not table_state.loaded():
        take(table)
        st.session_state.update({_TAKEN: workshop.table, _QUESTION: (screen.name, table)})
    return True


def leave_question() -> None:
    """The learner may now change the columns, so the next question must set its own again."""
    st.session_state.pop(_QUESTION, None)


def take(handout: Handout | None) -> None:
    if handout is None:  # the leader has just taken it away
        return
    leave_question()
    st.session_state[_TAKEN] = handout
    is_taken = table_state.load(handout.name, handout.data, handout.options)
    st.session_state["_table_refused"] = not is_taken
    if is_taken and (file := table_state.loaded()):
        file.choices = deepcopy(handout.choices)
