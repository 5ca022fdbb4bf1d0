"""What the exercise card remembers during a visit, and what its buttons do."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from core.course import checks
from core.course.checks import Verdict
from core.course.exercise import AnyExercise, Compute, Goal, Predict
from core.course.progress import Outcome
from core.settings import differences
from core.wording import literal
from ui.course import on_screen, progress
from ui.url import move_controls


@dataclass
class CardState:
    """What is showing on one exercise's card."""

    verdict: Verdict | None = None
    judged: Any = None  # the settings that the verdict is about
    check_due: bool = False  # "Check" was pressed, and waits for the settings on screen
    hint: bool = False
    solution: bool = False
    restored: str = ""  # the saved answer last put into the answer box
    # Counted up to tell the browser that there is something new to bring into view.
    replies: int = 0
    moves: int = 0


def state_of(exercise: AnyExercise) -> CardState:
    state: CardState = st.session_state.setdefault("_cards", {}).setdefault(
        exercise.id, CardState()
    )
    return state


def answer_key(exercise: AnyExercise) -> str:
    return f"answer-{exercise.id}"


def go_to(exercise: AnyExercise) -> None:
    """Show this exercise. Every button calls it, so that solving one doesn't move the card on."""
    st.session_state["exercise"] = exercise.id


def set_controls(exercise: AnyExercise, settings: Any) -> None:
    go_to(exercise)
    move_controls(exercise.values_to_set(settings))
    state = state_of(exercise)
    state.moves += 1
    if state.verdict and state.verdict.outcome is None:
        state.verdict = None


def open_other(exercise: AnyExercise) -> None:
    """Put another exercise on the card, with its experiment set up."""
    set_controls(exercise, exercise.setup)
    _show_progress()


def toggle_hint(exercise: AnyExercise) -> None:
    go_to(exercise)
    state = state_of(exercise)
    state.hint, state.solution = not state.hint, False
    state.replies += 1


def toggle_solution(exercise: AnyExercise) -> None:
    go_to(exercise)
    state = state_of(exercise)
    state.solution, state.hint, state.verdict = not state.solution, False, None
    state.replies += 1
    if state.solution and isinstance(exercise, Predict):
        set_controls(exercise, exercise.then)
    if state.solution and not progress.current().status(exercise.id).done:
        progress.record(exercise.id, Outcome.SOLUTION)
        _show_progress()


def press_check(exercise: AnyExercise) -> None:
    go_to(exercise)
    answer = st.session_state.get(answer_key(exercise)) or ""
    if isinstance(exercise, Compute | Goal):
        state_of(exercise).check_due = True
        return
    verdict = checks.check(exercise, answer)
    if isinstance(exercise, Predict) and verdict.outcome:  # it is made, so the experiment can run
        set_controls(exercise, exercise.then)
    _conclude(exercise, verdict, answer)


def judge_if_due(exercise: AnyExercise, settings: Any) -> None:
    """Judge a number or a goal. A button's callback runs too early to know the settings."""
    if not state_of(exercise).check_due:
        return
    answer = st.session_state.get(answer_key(exercise)) or ""
    if isinstance(exercise, Goal):
        moved = differences(settings, exercise.setup)
        answer = checks.describe(settings, moved) or "Nothing moved"
    _conclude(exercise, _judge(exercise, settings, answer), answer, settings)


def _judge(exercise: AnyExercise, settings: Any, answer: str) -> Verdict:
    # A leader's answer doesn't depend on the screen, and their question may ask for a move.
    if checks.drift(exercise, settings) and not exercise.by_leader:
        return Verdict(None, "Not checked, because the settings differ. Press **Set up** first.")
    try:
        result = None if exercise.by_leader else on_screen.run(settings)
    except ValueError as error:  # the learner has edited a table or points into something unusable
        return Verdict(None, f"Not checked. {literal(error)}")
    return checks.check(exercise, answer, result)


def _conclude(exercise: AnyExercise, verdict: Verdict, answer: str, settings: Any = None) -> None:
    state = state_of(exercise)
    if verdict.outcome:
        progress.record(exercise.id, verdict.outcome, answer.strip())
    state.verdict, state.judged, state.check_due = verdict, settings, False
    state.hint = state.solution = False
    state.replies += 1
    _show_progress()


def _show_progress() -> None:
    """Run the whole page: the menu and the browser's storage are in the frame around the step."""
    st.rerun()
