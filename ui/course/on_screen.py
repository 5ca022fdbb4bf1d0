"""What the open exercise asks of the experiment beside it."""

from typing import Any

import streamlit as st

from core.course import checks
from core.course.exercise import AnyExercise, Predict
from core.course.lesson import Step
from core.course.progress import Outcome
from core.settings import differences
from ui.cache import result_of
from ui.controls import current
from ui.course import progress


def announce(step: Step, exercise: AnyExercise | None) -> None:
    """Say which exercise is on the card. This comes before the step is drawn."""
    st.session_state["_open_step"], st.session_state["_open_exercise"] = step, exercise


def run(settings: Any) -> Any:
    """The result of the open step's experiment."""
    return result_of(st.session_state["_open_step"].run, settings)


def open_exercise() -> AnyExercise | None:
    exercise: AnyExercise | None = st.session_state.get("_open_exercise")
    return exercise


def is_hidden(label: str) -> bool:
    """Whether the figure or button with this label would give the open exercise away."""
    exercise = open_exercise()
    if exercise is None or label not in exercise.hides:
        return False
    history = progress.current().histories.get(exercise.id, [])
    is_open = all(event.outcome == Outcome.WRONG for event in history)
    return is_open and not checks.drift(exercise, current(type(exercise.setup)))


def settings_before() -> Any:
    """While the screen shows the outcome of a prediction, the settings before it. Else None."""
    exercise = open_exercise()
    if not isinstance(exercise, Predict) or exercise.id not in progress.current().histories:
        return None
    moved = differences(exercise.then, current(type(exercise.then)))
    asked_about = differences(exercise.setup, exercise.then)
    if any(name in asked_about or name not in exercise.free for name in moved):
        return None
    return exercise.setup


def figure_before(label: str) -> str | None:
    """What the figure with this label was before the prediction whose outcome is on screen."""
    exercise = open_exercise()
    if not isinstance(exercise, Predict) or settings_before() is None:
        return None
    watched = (each for each in exercise.watch if each.label == label)
    return next((each.text(run(exercise.setup)) for each in watched), None)
