"""The first stage: begin with one of our paths, or with a workshop that was made before."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from urllib.parse import parse_qs

import streamlit as st
from streamlit.typing import UploadedFile

from core.course.paths import Path
from core.lessons.paths import PATHS
from core.lessons.syllabus import LESSONS
from core.wording import literal
from core.workshop.own_question import WorkshopError
from core.workshop.workshop import LINK_PARAMETER, LONGEST, Workshop, entry_of, from_link, read_file
from ui.text import download
from ui.widgets import key_of, listener, renew
from ui.workshop import draft, place

_FILE_BOX, _LINK_BOX = "maker-file", "maker-link"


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
        st.file_uploader(
            "Load its file",
            key=key_of(_FILE_BOX),
            max_upload_size=1,
            on_change=listener(_FILE_BOX, _load_file),
        )
        st.text_input(
            "Or paste its link, and press Enter",
            max_chars=LONGEST["link"],
            key=key_of(_LINK_BOX),
            on_change=listener(_LINK_BOX, _load_link),
        )
        if problem := st.session_state.get("_workshop_problem"):
            st.error(problem)


def _start_from(path: Path | None) -> None:
    _offer(Workshop(draft.new_id(), "", tuple(map(entry_of, path.screens if path else ()))))


def _load_file(file: UploadedFile | None) -> None:
    if file:
        renew(_FILE_BOX)
        _load(literal(file.name), partial(read_file, file.getvalue(), LESSONS))


def _load_link(link: str) -> None:
    if link.strip():
        renew(_LINK_BOX)
        query = parse_qs(link.strip().partition("?")[2])
        if LINK_PARAMETER in query:
            _load("The link", partial(from_link, query[LINK_PARAMETER][0], LESSONS))
        else:
            st.session_state["_workshop_problem"] = "That link carries no workshop."


def _load(name: str, read: Callable[[], Workshop]) -> None:
    try:
        _offer(read())
    except WorkshopError as error:
        st.session_state["_workshop_problem"] = (
            f"{name} was not loaded. {error} Nothing has changed."
        )


def _offer(new: Workshop) -> None:
    if draft.stored_text() and new != draft.current():
        st.session_state.update(_workshop_waiting=new, _workshop_problem=None)
    else:
        _begin(new)


def _begin(new: Workshop) -> None:
    st.session_state.update(_workshop_waiting=None, _workshop_problem=None)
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
