"""The exercises and quiz questions in course order, each with its place."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .exercise import Exercise
from .lesson import QUIZ, Lesson, Step
from .paths import Path
from .progress import Progress
from .quiz import Question
from .screens import Screen, Spot


@dataclass(frozen=True)
class Stop:
    """An exercise, and where in the course it is."""

    lesson: Lesson
    step: Step
    exercise: Exercise[Any, Any]

    @property
    def spot(self) -> Spot:
        return Screen(self.lesson, self.step.title, self.exercise).spots[-1]


@dataclass(frozen=True)
class QuizStop:
    """A question of a lesson's quiz. It stands in a list of results as an exercise does."""

    lesson: Lesson
    exercise: Question

    @property
    def spot(self) -> Spot:
        spots = Screen(self.lesson, QUIZ).spots
        return next(spot for spot in spots if spot.task is self.exercise)


AnyStop = Stop | QuizStop


def tasks_in(lessons: Sequence[Lesson], path: Path | None = None) -> list[AnyStop]:
    """The lessons' exercises and quiz questions: all of them, or those of a path in its order."""
    found = every_task(lessons, path)
    by_id = {stop.exercise.id: stop for stop in found}
    return [by_id[id] for id in path.task_ids() if id in by_id] if path else found


def every_task(lessons: Sequence[Lesson], path: Path | None) -> list[AnyStop]:
    """All that the lessons ask, with a leader's questions on the path, lesson by lesson."""
    found: list[AnyStop] = []
    for lesson in lessons:
        found += stops_of([lesson])
        found += [
            Stop(lesson, step, screen.exercise)
            for screen in (path.screens if path else ())
            for step in lesson.steps
            if screen.exercise and screen.exercise.by_leader and screen.shows(step)
        ]
        found += [QuizStop(lesson, each) for each in lesson.quiz]
    return found


def stops_of(lessons: Sequence[Lesson]) -> list[Stop]:
    return [
        Stop(lesson, step, exercise)
        for lesson in lessons
        for step in lesson.steps
        for exercise in step.exercises
    ]


def count_done(progress: Progress, stops: Sequence[AnyStop]) -> int:
    return progress.count_done(stop.exercise.id for stop in stops)
