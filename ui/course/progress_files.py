"""Taking progress out of the browser, bringing it back, and erasing it."""

import re
from datetime import date
from functools import partial
from typing import Any

import streamlit as st
from streamlit.typing import UploadedFile

from core.course.guesses import GUESS_IDS
from core.course.itinerary import Stop, every_task
from core.course.printing import Worked, take_home_record, work_out
from core.course.progress import LONGEST_NAME, Progress
from core.course.progress_file import (
    LARGEST_FILE_MB,
    ProgressFileError,
    fits_in_a_browser,
    read_file,
    to_json,
)
from core.lessons.syllabus import LESSONS
from core.wording import counted, literal
from ui.course import guide, place, progress
from ui.live_class import member, passes
from ui.text import download
from ui.widgets import key_of, listener, mirror, renew

_FILE_BOX = "progress-file"


def worked(stop: Stop) -> Worked:
    """An exercise's texts, worked out once for everybody: a class prints all at the same time."""
    if stop.exercise.by_leader:  # its words change from edit to edit, and are not for everybody
        return work_out(stop)
    return _worked(stop.exercise.id, stop)


@st.cache_resource(show_spinner=False, max_entries=500)
def _worked(id: str, _stop: Stop) -> Worked:
    return work_out(_stop)


def name_box() -> None:
    st.text_input(
        "Your name (optional)",
        max_chars=LONGEST_NAME,
        help="It goes into your downloads, so that a workshop leader knows whose they are.",
        live=True,
        **mirror("learner-name", progress.current().name, progress.rename),
    )


def download_buttons() -> None:
    store = progress.store()
    owner = "-".join(re.findall(r"\w+", store.progress.name.lower()))
    download(
        "Download progress",
        lambda: to_json(store.progress),
        f"firstfit-{owner or 'progress'}.json",
        type="primary",
        key="download-progress",
        width="stretch",
    )
    record_button(width="stretch")


def record_button(**options: Any) -> None:
    store, path = progress.store(), guide.current_path()
    download(
        "Download a record to print",
        lambda: take_home_record(
            store.progress, every_task(LESSONS, path), date.today(), worked, path
        ),
        "firstfit-record.html",
        icon=":material/print:",
        help="A web page with your answers, the solutions, and the recaps and terms that you met.",
        **options,
    )


def load_box() -> None:
    st.file_uploader(
        "Load a progress file",
        key=key_of(_FILE_BOX),
        max_upload_size=LARGEST_FILE_MB,
        help="Its answers are added to those here. Nothing is replaced.",
        on_change=listener(_FILE_BOX, _load),
    )
    if waiting := st.session_state.get("_other_learners_file"):
        _ask_whose(*waiting)
    if message := st.session_state.get("_file_message"):
        loaded, text = message
        (st.success if loaded else st.error)(text)


def _load(file: UploadedFile | None) -> None:
    if file is None:
        return
    renew(_FILE_BOX)  # empties it, so that a reset can't load the file again
    st.session_state["_other_learners_file"] = None
    try:
        loaded = read_file(file.getvalue())
        if not fits_in_a_browser(progress.current().merge(loaded)):
            raise ProgressFileError("With your answers, it holds more than a browser can store.")
    except ProgressFileError as error:
        text = f"{literal(file.name)} was not loaded. {error} Your progress is unchanged."
        st.session_state["_file_message"] = (False, text)
        return
    if progress.current().may_be_anothers(loaded):
        st.session_state.update(_other_learners_file=(file.name, loaded), _file_message=None)
    else:
        _add(file.name, loaded)


def _ask_whose(file_name: str, loaded: Progress) -> None:
    """Answers that have been merged can't be told apart again."""
    has_name = bool(progress.current().name.strip())
    stays = " Your name will stay." if has_name else ""
    st.warning(
        f"Is {literal(file_name)} your own file? It has {_named(loaded)}, and the progress here "
        f"has {_named(progress.current())}. If you add its answers, you can't take them out again."
        + stays
    )
    with st.container(horizontal=True):
        leave = {"_other_learners_file": None}
        st.button("Don't load it", type="primary", on_click=st.session_state.update, args=(leave,))
        added = Progress(loaded.events) if has_name else loaded
        st.button("Add its answers", on_click=_add, args=(file_name, added))


def _named(record: Progress) -> str:
    return f"the name **{literal(record.name.strip())}**" if record.name.strip() else "no name"


def _add(file_name: str, loaded: Progress) -> None:
    changed = {event.exercise for event in loaded.events - progress.current().events}
    progress.store().add(loaded)
    parts = [counted(len(questions), "question")] if (questions := changed - {*GUESS_IDS}) else []
    parts += ["the penguin game"] if changed - questions else []
    news = f"It added answers to {' and '.join(parts)}." if parts else "No answer was new."
    message = (True, f"Loaded {literal(file_name)}. {news}")
    st.session_state.update(_other_learners_file=None, _file_message=message)


def set_aside_notice() -> None:
    """Saved progress that could not be read is offered as it is."""
    texts = progress.store().report.set_aside
    if texts:
        st.warning(
            "This browser held saved progress that could not be read. It may be damaged, or come "
            "from a newer version of First Fit. It has been set aside, unchanged."
        )
    for number, text in enumerate(texts, start=1):
        download(
            "Download what was set aside" + (f" ({number})" if len(texts) > 1 else ""),
            partial(text.encode, errors="backslashreplace"),
            f"firstfit-set-aside-{number}.json",
        )


def reset_button() -> None:
    def ask(asking: bool) -> None:
        st.session_state["_asking_to_reset"] = asking

    def erase() -> None:
        ask(False)
        progress.erase()
        place.forget()
        member.leave()  # or the next person at this computer would answer under the same name
        st.session_state["_file_message"] = (True, "Your progress has been erased.")

    if not st.session_state.get("_asking_to_reset"):
        icon = ":material/delete:"
        st.button("Reset progress", icon=icon, type="tertiary", on_click=ask, args=(True,))
        return
    st.warning(
        "Erase your name and all your answers from this browser, in every tab? "
        "Only a file that you have downloaded can bring them back."
        + (" You will also leave your class." if passes.membership() else "")
    )
    with st.container(horizontal=True):
        st.button("Keep it", type="primary", on_click=ask, args=(False,))
        st.button("Erase it all", key="erase-progress", on_click=erase)
