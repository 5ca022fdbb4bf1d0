"""Putting the screens in order. Buttons do it, so that it works by touch and by keyboard."""

from itertools import accumulate

import streamlit as st

from core.lessons.syllabus import LESSONS
from core.wording import literal
from core.workshop import edits
from core.workshop.own_question import OwnQuestion
from core.workshop.workshop import Workshop
from ui.widgets import mirror, renew
from ui.workshop import draft

_LIST = "maker-screens"


def put_in_order(workshop: Workshop) -> None:
    if not workshop.items:
        st.markdown("There is nothing to put in order yet. Tick a step, or add a question.")
        return
    st.markdown("Learners get the screens in this order. Pick one, and then move it.")
    labels = _labels(workshop)
    ids = list(labels)
    picked = st.session_state["_picked"] = _picked(ids)
    _buttons(workshop, ids.index(picked))
    st.radio(
        "Screens",
        ids,
        format_func=labels.__getitem__,
        label_visibility="collapsed",
        width="stretch",
        **mirror(_LIST, picked, lambda id: st.session_state.update(_picked=id)),
    )


def _picked(ids: list[str]) -> str:
    picked = st.session_state.get("_picked", "")
    return str(picked) if picked in ids else ids[0]


def _labels(workshop: Workshop) -> dict[str, str]:
    ready = workshop.ready_part(LESSONS)
    path = ready.path(LESSONS, may_be_empty=True)
    ends, words = accumulate(path.screen_minutes), {}
    for item, screen, end in zip(ready.items, path.screens, ends, strict=True):
        where = f"{screen.lesson.title} / {screen.step}" if screen.exercise else screen.lesson.title
        where = "Your words" if screen.is_note else where
        words[item.id] = f"{screen.label} :gray[· {where} · until minute {end:.0f}]"
    for question in workshop.questions:
        unfinished = f"{literal(question.title)} :red-badge[Not finished]"
        words[question.id] = f"{words.get(question.id, unfinished)} :orange-badge[Yours]"
    numbered = enumerate(workshop.items, start=1)
    return {item.id: f"**{number}**&ensp;{words[item.id]}" for number, item in numbered}


def _buttons(workshop: Workshop, place: int) -> None:
    with st.container(key="maker-moves", horizontal=True, gap="xsmall"):
        st.button("Up", icon=":material/arrow_upward:", on_click=_move, args=(-1,))
        st.button("Down", icon=":material/arrow_downward:", on_click=_move, args=(1,))
        st.menu_button(
            "Move to",
            range(len(workshop.items)),
            format_func=lambda each: f"Place {each + 1}",
            key="maker-move-to",
            on_click=lambda: _move(st.session_state["maker-move-to"] - place),
        )
        is_own = isinstance(workshop.items[place], OwnQuestion)  # deleted only where it is edited
        st.button("Remove", disabled=is_own, on_click=_remove)


def _move(by: int) -> None:
    """The place is looked up afresh, since quick presses come from the same drawing."""

    def change(workshop: Workshop) -> Workshop:
        ids = [item.id for item in workshop.items]
        return (
            edits.moved(workshop, _picked(ids), ids.index(_picked(ids)) + by) if ids else workshop
        )

    draft.edit(change)
    renew(_LIST)


def _remove() -> None:
    def change(workshop: Workshop) -> Workshop:
        ids, picked = [item.id for item in workshop.items], st.session_state["_picked"]
        if picked not in ids or edits.question_in(workshop, picked):
            return workshop
        place = ids.index(picked)
        st.session_state["_picked"] = ids[place + 1 if place + 1 < len(ids) else place - 1]
        return edits.without(workshop, picked)

    draft.edit(change)
    renew(_LIST)
