"""A guided path: the screens that "Continue" leads through, in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..wording import literal
from .exercise import Choose, Compute, Exercise, Explain, Goal, Predict
from .lesson import QUIZ, RECAP, Lesson
from .progress import Progress
from .quiz import Question
from .screens import Screen, Spot

# Estimates for a beginner, with time to read the reply and to miss once.
_MINUTES = {Predict: 2.0, Choose: 1.5, Compute: 2.5, Goal: 2.5, Explain: 3.0, Question: 1.5}
_RECAP_MINUTES, _BEAT_MINUTES = 1.0, 0.5


@dataclass(frozen=True, eq=False)
class Path:
    id: str  # in links, so it never changes
    title: str
    screens: tuple[Screen, ...]
    by_leader: bool = False  # it is a workshop's
    skills: tuple[str, ...] = ()  # what a learner can do at its end

    @property
    def label(self) -> str:
        """Its title as Markdown. A leader's title is plain text."""
        return literal(self.title) if self.by_leader else self.title

    @cached_property
    def lessons(self) -> list[Lesson]:
        """Those that it goes through, in order."""
        return list(dict.fromkeys(screen.lesson for screen in self.screens if not screen.is_note))

    def places(self, lesson: Lesson, step: str) -> list[int]:
        """Where on the path this step's screens are, counted from 0."""
        return [
            place
            for place, screen in enumerate(self.screens)
            if screen.lesson is lesson and screen.step == step and not screen.is_note
        ]

    @cached_property
    def place_by_name(self) -> dict[str, int]:
        """Where each screen is. A name also finds the same screen of another version."""
        return {screen.name: place for place, screen in enumerate(self.screens)}

    @cached_property
    def spots(self) -> dict[Spot, int]:
        """Every beat and question in order, each with the place of its screen."""
        spots: dict[Spot, int] = {}
        for place, screen in enumerate(self.screens):
            step_alone = Screen(screen.lesson, screen.step)
            # A step is introduced on a screen of its own, or else before its first exercise.
            # Its beats are about its own data, so they don't introduce a leader's table.
            needs_none = step_alone in self.screens or screen.is_note or screen.is_on_a_table
            for spot in (*(() if needs_none else step_alone.spots), *screen.spots):
                if spot.task is None or spot.task in self.tasks_of(screen):
                    spots.setdefault(spot, place)
        return spots

    def start_of(self, place: int) -> Spot:
        """The first spot of a screen."""
        return next(spot for spot in self.spots if self.spots[spot] >= place)

    def questions(self, lesson: Lesson) -> list[Question]:
        """The quiz questions that the path has taught. A quiz without those steps has them all."""
        taught = [
            each for step in lesson.steps if self.places(lesson, step.title) for each in step.quiz
        ]
        return taught or (list(lesson.quiz) if self.places(lesson, QUIZ) else [])

    def tasks_of(self, screen: Screen) -> Sequence[Exercise[Any, Any] | Question]:
        """What there is to answer on a screen."""
        if screen.step == QUIZ:
            return self.questions(screen.lesson)
        return [screen.exercise] if screen.exercise and not screen.is_note else []

    def task_ids(self, lesson: Lesson | None = None) -> list[str]:
        """The ids of everything to answer on the path, or on its part in one lesson."""
        screens = (each for each in self.screens if lesson is None or each.lesson is lesson)
        return [task.id for screen in screens for task in self.tasks_of(screen)]

    @cached_property
    def screen_minutes(self) -> tuple[float, ...]:
        """How long each screen takes. A step is read once, however many screens it has."""
        minutes = []
        for place, screen in enumerate(self.screens):
            if screen.is_note:
                minutes.append(_BEAT_MINUTES * len(screen.spots))
                continue
            reading = {step.title: step.minutes for step in screen.lesson.steps}
            reading |= {RECAP: _RECAP_MINUTES, QUIZ: 0}
            is_first = self.places(screen.lesson, screen.step)[0] == place
            answering = sum(_MINUTES[type(task)] for task in self.tasks_of(screen))
            minutes.append(answering + (reading[screen.step] if is_first else 0))
        return tuple(minutes)

    def minutes(self, lesson: Lesson | None = None) -> int:
        """How long the path takes, or its part in one lesson, to the nearest five minutes."""
        pairs = zip(self.screens, self.screen_minutes, strict=True)
        total = sum(each for screen, each in pairs if lesson is None or screen.lesson is lesson)
        return 5 * round(total / 5)

    def to_review(self, progress: Progress) -> list[Spot]:
        """The questions that were skipped or missed, and not answered well since."""
        return [spot for spot in self.spots if spot.task and not progress.is_sure(spot.task.id)]

    def resume_at(self, progress: Progress) -> int | None:
        """The place to go on from, after the latest answer. None when everything is done."""

        def is_done(place: int) -> bool:
            return all(progress.status(task.id).done for task in self.tasks_of(self.screens[place]))

        place_of = {
            task.id: place
            for place, screen in enumerate(self.screens)
            for task in self.tasks_of(screen)
        }
        worked = [place_of[e.exercise] for e in sorted(progress.events) if e.exercise in place_of]
        if not worked:
            return 0
        onward = [*range(worked[-1], len(self.screens)), *range(worked[-1])]
        to_do = next((place for place in onward if not is_done(place)), None)
        # The screens that lead up to an exercise teach it, so they come first.
        while to_do and to_do != worked[-1] and not self.tasks_of(self.screens[to_do - 1]):
            to_do -= 1
        return to_do


def make_path(
    id: str, title: str, *parts: tuple[Lesson, Sequence[str]], skills: tuple[str, ...] = ()
) -> Path:
    """A path from plain data: lessons, each with some of its step titles and exercise ids."""
    screens = (screen_named(lesson, entry) for lesson, entries in parts for entry in entries)
    return Path(id, title, tuple(screens), skills=skills)


def screen_named(lesson: Lesson, entry: str) -> Screen:
    """The screen of a step's title or an exercise's id."""
    if entry in lesson.titles:
        return Screen(lesson, entry)
    for step in lesson.steps:
        for exercise in step.exercises:
            if exercise.id == entry:
                return Screen(lesson, step.title, exercise)
    raise ValueError(f"{lesson.title} has no step or exercise called “{entry}”.")
