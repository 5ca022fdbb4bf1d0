"""A question and the class's first answers to it. Nothing here shows a name."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from core.course import checks
from core.course.exercise import Explain
from core.course.itinerary import AnyStop, QuizStop
from core.course.markdown_html import line_as_html
from core.wording import counted
from core.workshop.classroom import Board, Learner
from core.workshop.first_answers import Bar, first_answers
from ui import runtime
from ui.cache import shared
from ui.text import prose
from ui.widgets import mirror

_NOT_SHOWN = (
    "A written answer may name someone, so none is shown here. "
    "The leader can read them under **Written answers**."
)


def show_first_answers(learners: Sequence[Learner], stops: Sequence[AnyStop], board: Board) -> None:
    """Until the leader reveals them, the answers are not even sent to the browser."""
    by_id = {stop.exercise.id: stop for stop in stops}
    shown = board.shown if board.shown in by_id else stops[0].exercise.id
    assert shown
    with st.container(horizontal=True, vertical_alignment="bottom", key="first-controls"):
        st.selectbox(
            "Question",
            list(by_id),
            format_func=numbered(stops).__getitem__,
            **mirror("first-question", shown, partial(setattr, board, "shown")),
        )
        is_written = isinstance(by_id[shown].exercise, Explain)
        is_revealed = shown in board.revealed
        st.button(
            "Hide the answers" if is_revealed else "Reveal the answers",
            type="secondary" if is_revealed else "primary",
            on_click=board.revealed.discard if is_revealed else board.revealed.add,
            args=(shown,),
            disabled=is_written,
        )
    with st.container(key="first-answers", gap="xsmall"):
        show_question(by_id[shown])
        answers = first_answers(learners, by_id[shown])
        count = f"**{answers.answered} of {counted(len(learners), 'learner')}** answered."
        if answers.saw_solution:
            count += f" Another {answers.saw_solution} opened the solution before answering."
        has_chart = is_revealed and bool(answers.answered) and not is_written
        if has_chart and not any(bar.is_right for bar in answers.bars):
            count += " None of these answers is right."
        st.markdown(count)
        if is_written:
            st.markdown(_NOT_SHOWN)
        elif has_chart:
            st.html(_chart(answers.bars))


def numbered(stops: Sequence[AnyStop]) -> dict[str, str]:
    """Each one's title, by its id. The number tells two alike titles apart."""
    return {stop.exercise.id: f"{n}. {stop.exercise.title}" for n, stop in enumerate(stops, 1)}


def show_question(stop: AnyStop) -> None:
    if isinstance(stop, QuizStop):
        problem = stop.exercise.problem(0)
        prose(f"{problem.facts}\n\n{checks.question_of(problem)}")
    else:
        runtime.load_scikit_learn()  # a question may quote a figure of its experiment
        prose(checks.question_of(stop.exercise, partial(shared, stop.step.run)))


def _chart(bars: Sequence[Bar]) -> str:
    """In HTML, because an answer may be a long sentence and a Vega label can't wrap."""
    longest = max(bar.count for bar in bars)
    rows = (
        f'<li class="{"right" if bar.is_right else ""}">'
        f"<span>{line_as_html(bar.label)}{' <b>✓ right</b>' if bar.is_right else ''}</span>"
        f'<div><i style="width: {90 * bar.count / longest:.1f}%"></i><b>{bar.count}</b></div></li>'
        for bar in bars
    )
    return f'<ul class="answer-bars" aria-label="First answers">{"".join(rows)}</ul>'
