"""Turns the state of a lesson into URL parameters, and back."""

from collections.abc import Mapping
from typing import Any

from ..settings import same
from .lesson import EXERCISE, Lesson, Step


def read_query(lesson: Lesson, query: Mapping[str, str]) -> dict[str, Any]:
    """A value for each of the lesson's parameters. A missing or bad one gets its default."""
    query = {lesson.step_parameter: _implied_step(lesson, query).title, **query}
    values, defaults = {}, _defaults(lesson, query.get(EXERCISE))
    for name, (control, _) in lesson.parameters.items():
        value = control.parse(query[name]) if name in query else None
        values[name] = defaults[name] if value is None else value
    return values


def query_for(lesson: Lesson, values: Mapping[str, Any]) -> dict[str, str]:
    """The shortest query that `read_query` turns back into these values."""
    query = {
        name: _as_text(values[name])
        for name, default in _defaults(lesson, values.get(EXERCISE)).items()
        if name in values and name != lesson.step_parameter and not same(values[name], default)
    }
    step = values.get(lesson.step_parameter)
    if step and step != _implied_step(lesson, query).title:
        return {lesson.step_parameter: step, **query}
    return query


def _defaults(lesson: Lesson, exercise_id: str | None) -> dict[str, Any]:
    """In a link to an exercise, the controls that it offers start where the exercise does."""
    defaults = {name: default for name, (_, default) in lesson.parameters.items()}
    for exercise in lesson.exercises:
        if exercise.id == exercise_id:
            offered = defaults.keys() & {*exercise.shows} - {*exercise.keeps}
            defaults |= {name: getattr(exercise.setup, name) for name in offered}
    return defaults


def _implied_step(lesson: Lesson, query: Mapping[str, str]) -> Step:
    """A link that names only an exercise or a setting, such as ?degree=15, opens its step."""
    for step in lesson.steps:
        if any(exercise.id == query.get(EXERCISE) for exercise in step.exercises):
            return step
    return max(
        (lesson.step_called(lesson.first_opened), *lesson.steps),
        key=lambda step: len(query.keys() & step.controls.keys()),
    )


def _as_text(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
