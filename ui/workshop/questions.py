"""The leader's own questions: their list, and the boxes of one of them."""

from dataclasses import asdict
from functools import partial
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from core.course import checks
from core.course.beats import MOST_WORDS
from core.course.lesson import Lesson
from core.course.links import query_for
from core.lessons.syllabus import LESSONS
from core.settings import differences
from core.tables import YOUR_FILE
from core.wording import literal
from core.workshop import edits
from core.workshop.fields import WorkshopError
from core.workshop.handout import read_choices
from core.workshop.own_question import (
    Kind,
    Option,
    OwnQuestion,
    experiment_of,
    fits_a_beat,
    number_of,
)
from core.workshop.workshop import MOST_OPTIONS, Workshop
from ui import url
from ui.controls import current
from ui.course.guide import PREVIEW
from ui.frame import CHOSEN_EXPERIMENT, script_of
from ui.tables import handed_out
from ui.tables.columns import choices
from ui.widgets import mirror
from ui.workshop import draft, place

_KINDS = {
    Kind.CHOICE: "A choice",
    Kind.NUMBER: "A number",
    Kind.TEXT: "Free text",
    Kind.WORDS: "A screen of words",
}
_EMPTY = Option("", "")


def own_questions(workshop: Workshop) -> None:
    if question := edits.question_in(workshop, place.open_question()):
        _editor(workshop, question)
        return
    st.markdown(
        "A question of your own stands beside one of our experiments, with the settings that you "
        "choose. Add one by the kind of its answer, or add a screen of words that asks nothing. "
        "Learners see that you wrote it."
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
    is_words = question.kind == Kind.WORDS
    (_words if is_words else _question)(question)
    problem, it = workshop.problem_of(question, LESSONS), "screen" if is_words else "question"
    st.caption(f"This {it} is not finished. {problem}" if problem else f"This {it} is ready.")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Done", type="primary", on_click=place.go_to, args=(place.QUESTIONS,))
        with st.popover("Delete", type="tertiary", icon=":material/delete:"):
            st.button(f"Delete this {it} for good", on_click=_delete, args=(question.id,))
        if not problem:
            screen = workshop.screen(question, LESSONS)
            query = url.query_to_set(screen.lesson, screen.spots[0].values()) | PREVIEW
            icon = ":material/visibility:"
            st.page_link(
                script_of(screen.lesson), label="Preview it", icon=icon, query_params=query
            )


def _words(words: OwnQuestion) -> None:
    st.subheader("A screen of your words", anchor=False)
    _box(st.text_input, "A short title", words, "title")
    _box(st.text_area, "Your words", words, "text", height=200)
    st.caption(
        f"Learners read it in parts of up to {MOST_WORDS} words, so that it fits a phone. "
        "Put it in its place under **Order**."
    )


def _question(question: OwnQuestion) -> None:
    st.subheader(f"Your question: {_KINDS[question.kind].lower()}", anchor=False)
    _experiment(question)
    _box(st.text_input, "A short title", question, "title")
    _box(st.text_area, "The question", question, "text")
    advice = "This is long for a phone. Put the background on a screen of words before it."
    st.caption(
        f"Keep it to {MOST_WORDS} words." if fits_a_beat(question.text) else f":red[{advice}]"
    )
    if question.kind == Kind.CHOICE:
        _options(question)
    elif question.kind == Kind.NUMBER:
        _number(question)
    else:
        _box(st.text_area, "A model answer (optional)", question, "explanation")
    _box(st.text_input, "A hint (optional)", question, "hint")
    withhold = partial(draft.edit, edits.with_field, question.id, "withheld")
    st.checkbox(
        "Withhold the solution",
        help="Learners get no Solution button and no model answer, but still hear whether they are "
        "right. It is no secret: a determined learner can dig the answer out of the link.",
        **mirror(f"maker-withheld-{question.id}", question.withheld, withhold),
    )


def _box(widget: Any, label: str, question: OwnQuestion, field: str, **options: Any) -> None:
    draft.box(widget, label, f"{question.id}-{field}", getattr(question, field), **options)


def _experiment(question: OwnQuestion) -> None:
    st.markdown(
        "Follow the link below, and pick a lesson in the menu. Set an experiment up as learners "
        "should find it, and press **Use this experiment**. For your table, choose **Your file** "
        "there. The question gets the main pictures and figures, so preview it."
    )
    way = st.container()
    label = "The link to the experiment"
    _box(
        st.text_input,
        label,
        question,
        "link",
        autocomplete="off",
        placeholder="Or paste its address",
    )
    try:
        lesson, step, settings = experiment_of(question.link, LESSONS)
    except WorkshopError as error:
        st.caption(f":red[{error}]" if question.link else "No experiment is chosen yet.")
        page, query = script_of(LESSONS[0]), {}
    else:
        changed = checks.describe(settings, differences(settings, type(settings)()))
        how = f"with {literal(changed)}" if changed else "as it starts"
        st.caption(f"It opens “{lesson.title}” at the step “{step.title}”, {how}.")
        values = asdict(settings) | {lesson.step_parameter: step.title}
        page, query = script_of(lesson), url.query_to_set(lesson, values)
    icon = ":material/science:"
    way.page_link(page, label="**Choose the experiment**", icon=icon, query_params=query | PREVIEW)


def take_experiment() -> None:
    """Give the open question the experiment that the leader has just left, with its columns."""
    lesson: Lesson | None = st.session_state.pop(CHOSEN_EXPERIMENT, None)
    workshop, id = draft.current(), place.open_question()
    if lesson is None or workshop is None:
        return
    title = st.session_state[lesson.step_parameter]
    values = {lesson.step_parameter: title}
    for step in lesson.steps:
        if step.title == title and step.settings:
            values |= asdict(current(step.settings))
    link = f"{lesson.path}?{urlencode(query_for(lesson, values))}"
    is_own, is_table = YOUR_FILE in values.values(), handed_out.is_loaded(workshop.table)
    if is_own and workshop.table and not is_table:
        st.toast("That was another file. Learners will get the workshop's table.", duration="long")
    draft.edit(edits.with_text, f"{id}-link", link, LESSONS)
    draft.edit(
        edits.with_field, id, "choices", read_choices(choices() if is_own and is_table else {})
    )
    draft.forget_typing()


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
            lambda number: draft.edit(edits.with_field, question.id, "right", number),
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
