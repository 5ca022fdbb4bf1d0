"""Where a learner can be: a screen of a lesson, and a spot within that screen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from ..settings import Text
from ..tables import YOUR_FILE
from .beats import Beat
from .exercise import AnyExercise, Note
from .lesson import BEAT, EXERCISE, QUIZ, RECAP, Lesson, Step
from .links import query_for
from .quiz import Question


@dataclass(frozen=True)
class Screen:
    """A step of a lesson, perhaps with one of its exercises."""

    lesson: Lesson
    step: str  # its title
    exercise: AnyExercise | None = None

    @property
    def name(self) -> str:
        """A text that no other screen has. It stays through every edit of a workshop."""
        if self.exercise and self.is_own:  # its link may come to lead to another lesson
            return self.exercise.id
        return f"{self.lesson.path}/{self.exercise.id if self.exercise else self.step}"

    @property
    def is_own(self) -> bool:
        """Whether a workshop's leader wrote it."""
        return self.exercise is not None and self.exercise.by_leader

    @property
    def is_note(self) -> bool:
        """Whether it is a leader's words. Its lesson and step then only lend it an address."""
        return isinstance(self.exercise, Note)

    @property
    def is_on_a_table(self) -> bool:
        """Whether it is a leader's question about the workshop's table."""
        if not (self.is_own and self.exercise and self.exercise.setup):
            return False
        names = self.lesson.step_called(self.step).data_choices
        return any(getattr(self.exercise.setup, name) == YOUR_FILE for name in names)

    @property
    def title(self) -> str:
        return self.exercise.title if self.exercise else self.step

    @property
    def label(self) -> str:
        """Its title as Markdown."""
        return self.exercise.label if self.exercise else self.step

    @property
    def heading(self) -> str:
        """What stands above its beats."""
        if self.is_note:
            return "From your leader"
        headings = (step.heading for step in self.lesson.steps if step.title == self.step)
        return next(headings, "") or self.step

    @property
    def values(self) -> dict[str, Any]:
        """The parameters that open its exercise, or else its step to explore."""
        return self.spots[-1].values() if self.exercise else {self.lesson.step_parameter: self.step}

    @property
    def address(self) -> str:
        """Its link, relative to the app's address."""
        return _address(self.lesson, self.values)

    def shows(self, step: Step) -> bool:
        return step.title == self.step and step in self.lesson.steps and not self.is_note

    @cached_property
    def spots(self) -> tuple["Spot", ...]:
        """Its exercise with the beats that lead up to it, or else its step's own beats."""
        steps = self.lesson.steps
        if self.step == QUIZ:
            asked = [(step, question) for step in steps for question in step.quiz]
            spots = [Spot(self, step, task=question) for step, question in asked]
        elif self.step == RECAP:
            spots = [spot for step in steps for spot in self._told(step, step.recap)]
        elif self.exercise is None:
            step = self.lesson.step_called(self.step)
            spots = list(self._told(step, step.beats))
        else:
            step = self.lesson.step_called(self.step)
            spots = list(self._told(step, self.exercise.lead))
        numbered = [replace(spot, number=number) for number, spot in enumerate(spots, start=1)]
        return (*numbered, *self._question())

    def _told(self, step: Step, beats: Sequence[Beat[Any]]) -> Iterator["Spot"]:
        exercise = self.exercise
        settings: Any = exercise.setup if exercise else step.settings and step.settings()
        shows = exercise.shows if exercise else ()
        for beat in beats:
            shows = beat.shows or shows
            settings = replace(settings, **beat.sets) if beat.sets else settings
            yield Spot(self, step, beat=beat, shows=shows, settings=settings)

    def _question(self) -> Iterator["Spot"]:
        if (exercise := self.exercise) and not self.is_note:
            step = self.lesson.step_called(self.step)
            yield Spot(self, step, task=exercise, shows=exercise.shows, settings=exercise.setup)


@dataclass(frozen=True)
class Spot:
    """One beat or one question of a screen. "Continue" leads from each to the next."""

    screen: Screen
    step: Step  # the one whose experiment is on the stage
    number: int = 0  # within its screen, from 1. An exercise's question is 0, as links to it say.
    beat: Beat[Any] | None = None
    task: AnyExercise | Question | None = None
    shows: tuple[str, ...] = field(default=(), compare=False)
    settings: Any = field(default=None, compare=False)  # as they are when the learner arrives

    @property
    def name(self) -> str:
        """A text that no other spot has."""
        screen = self.screen
        part = screen.exercise.id if screen.exercise else screen.step
        return f"{screen.lesson.path}/{part}/{self.number}"

    @property
    def offers(self) -> list[str]:
        """The settings whose controls the learner may move here. A leader's question has all."""
        is_open = self.screen.is_own and self.task is not None
        return [
            name
            for name in self.step.controls
            if (is_open or name in self.shows) and name not in self.step.data_choices
        ]

    def pinned(self, settings: Any) -> dict[str, Any]:
        """Those of these settings that hold here, however the learner left them elsewhere."""
        keeps = (self.screen.exercise or self.step).keeps
        values = asdict(settings) if settings else {}
        return {name: values[name] for name in values if name not in (*self.offers, *keeps)}

    def values(self, coming_from: "Spot | None" = None) -> dict[str, Any]:
        """The parameters that open it, with its controls at their start.

        A control stays as the learner has it if the beat before offered it too.
        """
        screen = self.screen
        stays = set((screen.exercise or self.step).keeps)
        if self.beat:
            had = coming_from.offers if coming_from and coming_from.screen == screen else ()
            own = (name for name, it in self.step.controls.items() if isinstance(it, Text))
            stays |= {*had, *own} - self.beat.sets.keys()
        return {
            screen.lesson.step_parameter: screen.step,
            EXERCISE: screen.exercise.id if screen.exercise else "",
            BEAT: self.number,
            **{name: getattr(self.settings, name) for name in self.offers if name not in stays},
        }

    @property
    def address(self) -> str:
        """Its link, relative to the app's address."""
        return _address(self.screen.lesson, self.values())


def _address(lesson: Lesson, values: Mapping[str, Any]) -> str:
    query = urlencode(query_for(lesson, values))
    return f"{lesson.path}?{query}" if query else lesson.path
