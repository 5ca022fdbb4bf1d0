"""Gives a member of a live class the table that its leader has attached."""

import weakref

import streamlit as st

from core.wording import literal
from core.workshop.live_class import Handout
from ui.live_class import passes, server
from ui.tables import state as table_state


def _attached() -> Handout | None:
    member = passes.membership()
    return server.classes().handout(member.id) if member else None


def hand_over() -> None:
    """Load the class's table, once, if the member has none. Their own is never replaced unasked."""
    handout, handed = _attached(), st.session_state.get("_handed")
    if handout and table_state.loaded() is None and not (handed and handed() is handout):
        _take()


def is_in_use() -> bool:
    handout, file = _attached(), table_state.loaded()
    return bool(handout and file and file.data == handout.data)


def offer() -> None:
    """A button for the class's table, unless that is the one in use."""
    handout, file = _attached(), table_state.loaded()
    if handout is None:
        return
    if is_in_use():
        st.caption("This is your class's table. Your leader attached it.")
        return
    label = f"Use your class's table, {literal(handout.name)}"
    st.button(label + (", in place of this one" if file else ""), on_click=_take)


def _take() -> None:
    if (handout := _attached()) is None:
        return
    st.session_state["_handed"] = weakref.ref(handout)  # which doesn't keep it in memory
    is_taken = table_state.load(handout.name, handout.data, handout.options)
    st.session_state["_table_refused"] = not is_taken
    if is_taken and (file := table_state.loaded()):
        file.choices = dict(handout.choices)
