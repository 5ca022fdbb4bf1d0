"""Opening a workshop's file or link: to follow it, to edit it, or to read its results."""

from collections.abc import Callable
from functools import partial
from urllib.parse import parse_qs

import streamlit as st
from streamlit.typing import UploadedFile

from core.lessons.syllabus import LESSONS
from core.wording import literal
from core.workshop.fields import LONGEST, WorkshopError
from core.workshop.workshop import LARGEST_FILE_MB, LINK_PARAMETER, Workshop, from_link, read_file
from ui.course import guide
from ui.frame import HOME
from ui.widgets import key_of, listener, renew

_Take = Callable[[Workshop], object]  # it may refuse, with a WorkshopError


def open_boxes(name: str, take: _Take) -> None:
    """A box for the file and one for the link, and why the last one was refused."""
    file_box, link_box = f"{name}-file", f"{name}-link"

    def load_file(file: UploadedFile | None) -> None:
        if file:
            renew(file_box)
            load(literal(file.name), partial(read_file, file.getvalue(), LESSONS))

    def load_link(link: str) -> None:
        if link.strip():
            renew(link_box)
            load("The link", partial(_in_link, link))

    def load(what: str, read: Callable[[], Workshop]) -> None:
        try:
            take(read())
            problem = ""
        except WorkshopError as error:
            problem = f"{what} was not opened. {error} Nothing has changed."
        st.session_state[f"_{name}_problem"] = problem

    st.file_uploader(
        "Load the workshop's file",
        key=key_of(file_box),
        max_upload_size=LARGEST_FILE_MB,
        on_change=listener(file_box, load_file),
    )
    label = "Or paste its link, and press Enter"
    st.text_input(
        label,
        max_chars=LONGEST["link"],
        key=key_of(link_box),
        on_change=listener(link_box, load_link),
    )
    if problem := st.session_state.get(f"_{name}_problem"):
        st.error(problem)


def _in_link(link: str) -> Workshop:
    query = parse_qs(link.strip().partition("?")[2])
    if LINK_PARAMETER not in query:
        raise WorkshopError("It carries no workshop.")
    return from_link(query[LINK_PARAMETER][0], LESSONS)


def workshop_file_box() -> None:
    """For a learner whose leader has sent a file."""

    def follow(workshop: Workshop) -> None:
        guide.follow(workshop)
        st.switch_page(HOME)

    icon, key = ":material/folder_open:", "workshop-file-menu"
    menu = st.popover(
        "Open a workshop file", type="tertiary", icon=icon, key=key, on_change="rerun"
    )
    if menu.open:
        with menu:
            open_boxes("workshop", follow)
