"""What the page frame needs to know about a lesson."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..settings import Choice, Control, NumberBox, controls_of
from ..tables import YOUR_FILE
from .beats import Beats
from .exercise import OWN_PREFIX, AnyExercise
from .quiz import Question

RECAP, QUIZ = "Recap", "Quiz"  # the steps that end every lesson
EXERCISE, BEAT, PRESENT = "exercise", "beat", "present"  # parameters of every lesson's URL


class _ExerciseId(Choice):
    """One of the lesson's exercises, or a question of some workshop's leader."""

    def parse(self, text: str) -> Any:
        is_own = re.fullmatch(OWN_PREFIX + "[a-z0-9-]{1,65}", text)
        return text if is_own else super().parse(text)


Run = Callable[[Any], Any]  # an experiment: settings in, result out


def no_experiment(settings: Any) -> None:
    """The `run` of what has nothing to work out."""
    raise TypeError("This text or number is a function of a result, so it needs its step's `run`.")


@dataclass(frozen=True, eq=False)
class Step:
    """One screenful of a lesson."""

    title: str  # short, and in links, so it never changes
    settings: type | None = None  # the settings class of its experiment
    run: Run = no_experiment  # gives its exercises their results
    exercises: tuple[AnyExercise, ...] = ()
    beats: Beats[Any] = ()  # introduce it, before any exercise
    recap: Beats[Any] = ()  # its lines in the lesson's recap
    keeps: tuple[str, ...] = ()  # settings that its beats leave as the learner has chosen them
    quiz: tuple[Question, ...] = ()  # its questions in the lesson's quiz
    terms: Mapping[str, str] = field(default_factory=dict)  # its entries in the glossary
    heading: str = ""  # above its beats, if its title would mean little on a path
    minutes: float = 2.5  # to read it and try its experiment, exercises aside

    @cached_property
    def controls(self) -> Mapping[str, Control]:
        return controls_of(self.settings) if self.settings else {}

    @cached_property
    def data_choices(self) -> list[str]:
        """The names of the settings that offer the learner's own file."""
        choices = {name: it for name, it in self.controls.items() if isinstance(it, Choice)}
        return [name for name in choices if YOUR_FILE in choices[name].options]


@dataclass(frozen=True, kw_only=True, eq=False)
class Lesson:
    path: str  # in the URL, and the name of its script in pages/
    title: str
    icon: str  # a Material Symbols name
    learn: str  # completes "You will learn ..."
    step_parameter: str  # the URL parameter that holds the current step
    steps: tuple[Step, ...]
    screens: tuple[str, ...] = ()  # its part of the whole course: step titles and exercise ids
    reading: Mapping[str, str]  # title -> address, scikit-learn's user guide first
    opens_at: str = ""  # the step that a link with no parameters opens, if it is not the first
    credit: str = ""

    @property
    def titles(self) -> tuple[str, ...]:
        """The titles of its steps, and of those that end it."""
        return (*(step.title for step in self.steps), RECAP, *([QUIZ] if self.quiz else []))

    @property
    def first_opened(self) -> str:
        return self.opens_at or self.titles[0]

    @property
    def exercises(self) -> tuple[AnyExercise, ...]:
        return tuple(exercise for step in self.steps for exercise in step.exercises)

    @property
    def quiz(self) -> tuple[Question, ...]:
        return tuple(question for step in self.steps for question in step.quiz)

    @property
    def recap_lines(self) -> list[str]:
        return [str(beat.words) for step in self.steps for beat in step.recap]

    def step_called(self, title: str) -> Step:
        return next(step for step in self.steps if step.title == title)

    @cached_property
    def parameters(self) -> dict[str, tuple[Control, Any]]:
        """Every parameter of its URL, with its control and its default."""
        exercises = ("", *(exercise.id for exercise in self.exercises))
        table: dict[str, tuple[Control, Any]] = {
            self.step_parameter: (Choice("Step", "", self.titles, menu=False), self.first_opened),
            EXERCISE: (_ExerciseId("Exercise", "", exercises, menu=True), ""),
            BEAT: (NumberBox("Beat", "", 0, 99, 1, None), 0),
            PRESENT: (NumberBox("Present", "", 0, 1, 1, None), 0),
        }
        for step in self.steps:
            for name, control in step.controls.items():
                table[name] = (control, getattr(step.settings, name))
        return table
