"""A learner opens a workshop that was sent as a file."""

import streamlit as st
from streamlit.typing import UploadedFile

from core.lessons.syllabus import LESSONS
from core.wording import literal
from core.workshop.own_question import WorkshopError
from core.workshop.workshop import read_file
from ui.course import guide
from ui.widgets import key_of, listener, renew

_FILE_BOX = "workshop-file"


def workshop_file_box() -> None:
    menu = st.popover(
        "Open a workshop file",
        type="tertiary",
        icon=":material/folder_open:",
        key="workshop-file-menu",
        on_change="rerun",
    )
    if not menu.open:
        return
    with menu:
        st.file_uploader(
            "The file that your leader sent",
            key=key_of(_FILE_BOX),
            max_upload_size=1,
            on_change=listener(_FILE_BOX, _open),
        )
        if message := st.session_state.get("_workshop_file_message"):
            opened, text = message
            (st.success if opened else st.error)(text)


def _open(file: UploadedFile | None) -> None:
    if file is None:
        return
    renew(_FILE_BOX)
    try:
        guide.follow(read_file(file.getvalue(), LESSONS))
    except WorkshopError as error:
        message = (False, f"{literal(file.name)} was not opened. {error} Your path is unchanged.")
    else:
        message = (True, "The workshop is now your path. Press **Next** on the home page.")
    st.session_state["_workshop_file_message"] = message
