"""Making a workshop, one stage on screen at a time."""

import html
from collections.abc import Callable
from functools import partial

import streamlit as st

from core.lessons.syllabus import LESSONS
from core.wording import counted
from core.workshop.edits import with_table
from core.workshop.workshop import Workshop
from ui.widgets import mirror
from ui.workshop import draft, place
from ui.workshop.choosing import choose_steps
from ui.workshop.ordering import put_in_order
from ui.workshop.questions import own_questions, take_experiment
from ui.workshop.sending import send
from ui.workshop.starting import start
from ui.workshop.table import edit_table

_DRAWERS: dict[str, Callable[[Workshop], None]] = {
    place.CHOOSE: choose_steps,
    place.TABLE: lambda workshop: edit_table(workshop.table, partial(draft.edit, with_table)),
    place.QUESTIONS: own_questions,
    place.ORDER: put_in_order,
    place.SEND: send,
}


def make_workshop() -> None:
    take_experiment()
    draft.take_unsent_typing()
    workshop, stage = draft.current(), place.stage()
    st.session_state["_workshop_query"] = st.query_params.to_dict()  # for the way back
    if workshop is None:
        start(None)
        return
    with st.container(key="steps"):
        st.pills(
            "Stage",
            list(place.STAGES),
            format_func=place.STAGES.__getitem__,
            required=True,
            label_visibility="collapsed",
            **mirror("maker-stage", stage, place.go_to),
        )
    st.html(f'<span data-scrolls-up="{stage}/{html.escape(str(place.open_question()))}"></span>')
    with st.container(key=f"maker-{stage}", width=760):
        if draft.is_refused():
            st.warning("This browser won't save your workshop. Download its file under **Send**.")
        if stage == place.START:
            start(workshop)
        else:
            _DRAWERS[stage](workshop)
    _bar(workshop, stage)


def _bar(workshop: Workshop, stage: str) -> None:
    """The time so far, and the way on. It stays in view."""
    path = workshop.ready_part(LESSONS).path(LESSONS, may_be_empty=True)
    minutes = counted(round(sum(path.screen_minutes)), "minute")
    size = f"{counted(len(path.screens), 'screen')}, {counted(len(path.task_ids()), 'question')}"
    later = list(place.STAGES)[list(place.STAGES).index(stage) + 1 :]
    # A table that is only loaded looks much like one that is attached.
    is_skipping = stage == place.TABLE and not workshop.table
    with st.container(key="maker-bar", horizontal=True, vertical_alignment="center", wrap=False):
        st.markdown(f"**About {minutes}**  \n:small[:gray[{size}]]", width="stretch")
        if later and not place.open_question():
            st.button(
                "Go on without a table" if is_skipping else f"Next: {place.STAGES[later[0]]}",
                type="secondary" if is_skipping else "primary",
                key="maker-next",
                on_click=place.go_to,
                args=(later[0],),
            )
