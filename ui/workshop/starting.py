"""The first stage: begin with one of our paths, or with a workshop that was made before."""

from dataclasses import replace
from functools import partial

import streamlit as st

from core.course.paths import Path
from core.lessons.paths import PATHS
from core.workshop.workshop import Workshop, workshop_of
from ui.text import download
from ui.workshop import draft, place
from ui.workshop.opening import open_boxes


def start(workshop: Workshop | None) -> None:
    if waiting := st.session_state.get("_workshop_waiting"):
        _ask_before_replacing(waiting)
        return
    if workshop is None and draft.stored_text():
        st.warning("This browser holds a workshop that can't be read. It may be damaged, or newer.")
        _download_current()
    st.markdown(
        "Choose which steps and exercises your class will do, add questions of your own, and send "
        "everyone one link. You need no account: this browser saves the workshop as you make it."
    )
    st.subheader("Start from", anchor=False)
    with st.container(horizontal=True):
        for path in PATHS.values():
            st.button(path.title, on_click=_start_from, args=(path,))
        st.button("An empty workshop", on_click=_start_from, args=(None,))
        if workshop:
            st.button(
                "A copy of this workshop",
                help="It is a separate workshop: answers to your questions don't carry over.",
                on_click=lambda: _offer(replace(workshop, id=draft.new_id())),
            )
    st.subheader("Or edit one that you made before", anchor=False)
    with st.container(width=760):
        open_boxes("maker", _offer)


def _start_from(path: Path | None) -> None:
    _offer(workshop_of(path, draft.new_id()) if path else Workshop(draft.new_id(), "", ()))


def _offer(new: Workshop) -> None:
    if draft.stored_text() and new != draft.current():
        st.session_state.update(_workshop_waiting=new)
    else:
        _begin(new)


def _begin(new: Workshop) -> None:
    st.session_state.update(_workshop_waiting=None)
    draft.begin(new)
    place.go_to(place.CHOOSE)


def _ask_before_replacing(new: Workshop) -> None:
    st.warning(
        "This browser holds one workshop at a time, so the new one will replace the one that you "
        "have been making. Download that one first if you want to keep it."
    )
    with st.container(horizontal=True):
        leave = {"_workshop_waiting": None}
        st.button("Cancel", type="primary", on_click=st.session_state.update, args=(leave,))
        _download_current()
        st.button("Replace it", on_click=_begin, args=(new,))


def _download_current() -> None:
    encode = partial(draft.stored_text().encode, errors="backslashreplace")
    download("Download it", encode, "firstfit-workshop.json")
