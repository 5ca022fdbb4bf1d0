"""A lesson's quiz. A problem gets one answer, and another try brings new numbers."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from core.course import checks
from core.course.exercise import Choose
from core.course.glossary_marks import without_marks
from core.course.progress import LONGEST_ANSWER, Event, Outcome
from core.course.quiz import Problem, Question
from core.wording import literal
from ui.course import progress, replies
from ui.text import prose

_StepLink = Callable[[Question], None]  # draws a link to the step that teaches a question


def show_quiz(questions: Sequence[Question], link_to: _StepLink) -> None:
    st.header("Test yourself", anchor=False)
    prose("Each question is about a situation that you have not seen. You may use a calculator.")
    with st.container(key="quiz"):
        for question in questions:
            with st.container(border=True, key=f"exercise-{question.id}", gap="xsmall"):
                _card(question, link_to)


def _card(question: Question, link_to: _StepLink) -> None:
    answers = progress.current().answers(question.id)
    is_trying_again = st.session_state.get(f"_try-{question.id}") == len(answers)
    is_open = is_trying_again or not answers
    attempt = len(answers) if is_open else len(answers) - 1
    problem = question.problem(attempt)
    replies.question(progress.badge(question.id), question.title, checks.question_of(problem))
    if is_open:
        _ask(question, problem, attempt)
        return
    _reply(problem, answers[-1])
    with st.container(horizontal=True, vertical_alignment="center"):
        is_right = answers[-1].outcome == Outcome.RIGHT
        st.button(
            "Try a new one",
            type="tertiary" if is_right else "primary",
            key=f"again-{question.id}",
            on_click=st.session_state.update,
            args=({f"_try-{question.id}": len(answers)},),
        )
        if not is_right:
            link_to(question)


def _ask(question: Question, problem: Problem, attempt: int) -> None:
    key = f"answer-{question.id}-{attempt}"
    with st.form(f"form-{question.id}-{attempt}", border=False):
        if isinstance(problem, Choose):
            box = partial(st.radio, "Your answer", checks.options_of(problem), None, without_marks)
            box(key=key, label_visibility="collapsed", width="stretch")
        else:
            st.text_input(
                "Your answer",
                key=key,
                placeholder=replies.A_NUMBER,
                max_chars=LONGEST_ANSWER,
                autocomplete="off",
                label_visibility="collapsed",
            )
        pressed = st.form_submit_button("Check", type="primary", key=f"check-{question.id}")
    if pressed:
        answer = (st.session_state[key] or "").strip()
        verdict = checks.check(problem, answer)
        if verdict.outcome is None:
            replies.note("hint", verdict.message)
            return
        progress.record(question.id, verdict.outcome, answer, is_new=True)
        st.rerun()  # the menu and the browser's storage have been drawn already


def _reply(problem: Problem, answer: Event) -> None:
    verdict = checks.check(problem, answer.answer)
    explanation = checks.solution_of(problem).explanation
    given = f"You answered “{literal(without_marks(answer.answer))}”."
    if answer.outcome == Outcome.RIGHT:
        replies.note("right", f"**Right.** {given}\n\n{explanation}")
    else:
        why = verdict.message if verdict.outcome == Outcome.WRONG else ""
        replies.note("wrong", f"**Not this time.** {given} {why}\n\n{explanation}")
