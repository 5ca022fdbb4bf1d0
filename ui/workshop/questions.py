"""The leader's own questions: their list, and the boxes of one of them."""

from typing import Any

import streamlit as st

from core.course import checks
from core.lessons.syllabus import LESSONS
from core.settings import differences
from core.wording import literal
from core.workshop import edits
from core.workshop.own_question import (
    Kind,
    Option,
    OwnQuestion,
    WorkshopError,
    experiment_of,
    number_of,
)
from core.workshop.workshop import MOST_OPTIONS, Workshop
from ui import url
from ui.course.guide import PREVIEW
from ui.frame import script_of
from ui.widgets import mirror
from ui.workshop import draft, place

_KINDS = {Kind.CHOICE: "A choice", Kind.NUMBER: "A number", Kind.TEXT: "Free text"}
_EMPTY = Option("", "")


def own_questions(workshop: Workshop) -> None:
    if question := edits.question_in(workshop, place.open_question()):
        _editor(workshop, question)
        return
    st.markdown(
        "A question of your own stands beside one of our experiments, with the settings that you "
        "choose. Learners see that you wrote it. Add one by the kind of its answer:"
    )
    with st.container(horizontal=True):
        for kind, name in _KINDS.items():
            st.button(name, icon=":material/add:", on_click=_add, args=(kind,))
    for question in workshop.questions:
        is_ready = not workshop.problem_of(question, LESSONS)
        note = f":gray[· {_KINDS[question.kind]}]" if is_ready else ":red-badge[Not finished]"
        st.button(
            f"{literal(question.title.strip()) or 'No title yet'} {note}",
            icon=":material/edit:",
            type="tertiary",
            key=f"maker-edit-{question.id}",
            on_click=place.go_to,
            args=(place.QUESTIONS, question.id),
        )


def _add(kind: Kind) -> None:
    question = OwnQuestion(draft.new_id(), kind, options=(_EMPTY,) * 2 * (kind == Kind.CHOICE))
    draft.edit(edits.with_question, question, LESSONS)
    place.go_to(place.QUESTIONS, question.id)


def _editor(workshop: Workshop, question: OwnQuestion) -> None:
    st.subheader(f"Your question: {_KINDS[question.kind].lower()}", anchor=False)
    _experiment(question)
    _box(st.text_input, "A short title", question, "title")
    _box(st.text_area, "The question", question, "text")
    if question.kind == Kind.CHOICE:
        _options(question)
    elif question.kind == Kind.NUMBER:
        _number(question)
    else:
        _box(st.text_area, "A model answer (optional)", question, "explanation")
    _box(st.text_input, "A hint (optional)", question, "hint")
    problem = workshop.problem_of(question, LESSONS)
    st.caption(
        f"This question is not finished. {problem}" if problem else "This question is ready."
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Done", type="primary", on_click=place.go_to, args=(place.QUESTIONS,))
        with st.popover("Delete", type="tertiary", icon=":material/delete:"):
            st.button("Delete this question for good", on_click=_delete, args=(question.id,))
        if not problem:
            screen = workshop.screen(question, LESSONS)
            query = url.query_to_set(screen.lesson, screen.values) | PREVIEW
            icon = ":material/visibility:"
            st.page_link(
                script_of(screen.lesson), label="Preview it", icon=icon, query_params=query
            )


def _box(widget: Any, label: str, question: OwnQuestion, field: str, **options: Any) -> None:
    draft.box(widget, label, f"{question.id}-{field}", getattr(question, field), **options)


def _experiment(question: OwnQuestion) -> None:
    st.markdown(
        "[Open the course in a new tab](./), and set up an experiment as learners should find it. "
        "Then copy the address from your browser's address bar."
    )
    _box(st.text_input, "The link to the experiment", question, "link", autocomplete="off")
    try:
        lesson, step, settings = experiment_of(question.link, LESSONS)
    except WorkshopError as error:
        st.caption(f":red[{error}]" if question.link else "Paste the address into this box.")
        return
    changed = checks.describe(settings, differences(settings, type(settings)()))
    how = f"with {literal(changed)}" if changed else "as it starts"
    st.caption(f"It opens “{lesson.title}” at the step “{step.title}”, {how}.")


def _options(question: OwnQuestion) -> None:
    for number, option in enumerate(question.options, start=1):
        with st.container(border=True):
            left, right = st.columns([2, 3])
            with left:
                name = f"{question.id}-option-{number}"
                draft.box(st.text_input, f"Option {number}", name, option.text)
            with right:
                name = f"{question.id}-reply-{number}"
                label = f"Your reply to option {number} (optional)"
                draft.box(st.text_input, label, name, option.reply)
    st.button(
        "Add an option",
        icon=":material/add:",
        type="tertiary",
        help="To take an option away, empty its box.",
        disabled=len(question.options) >= MOST_OPTIONS,
        on_click=draft.edit,
        args=(edits.with_another_option, question.id),
    )
    numbers = range(1, len(question.options) + 1)
    st.segmented_control(
        "The right option",
        numbers,
        required=True,
        **mirror(
            f"maker-right-{question.id}",
            question.right if question.right in numbers else None,
            lambda number: draft.edit(edits.with_right_option, question.id, number),
        ),
    )


def _number(question: OwnQuestion) -> None:
    left, right = st.columns(2)
    with left:
        _box(st.text_input, "The answer", question, "answer", placeholder="12, 0.84 or 84%")
    with right:
        label = "Tolerance: how far off is still right"
        _box(st.text_input, label, question, "tolerance", placeholder="0")
    try:
        answer, tolerance, is_share = number_of(question)
    except WorkshopError as error:
        st.caption(f":red[{error}]" if question.answer else "Type the right answer.")
    else:
        low, high = (checks.as_given(answer + each, is_share) for each in (-tolerance, tolerance))
        st.caption(f"Only {low} is right." if low == high else f"{low} to {high} is right.")
    _box(st.text_area, "An explanation (optional)", question, "explanation")


def _delete(id: str) -> None:
    draft.edit(edits.without, id)
    place.go_to(place.QUESTIONS)
