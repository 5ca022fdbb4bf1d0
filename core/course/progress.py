"""What a learner has done: a set of events, to which things are only ever added.

Two records merge by taking the union. So the order of merging doesn't matter, merging twice
changes nothing, and no answer is ever lost.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum, StrEnum
from functools import cached_property
from itertools import takewhile

LONGEST_ANSWER = 2000
LONGEST_NAME = 60
NEVER = datetime(1970, 1, 1, tzinfo=UTC)


class Outcome(StrEnum):
    """What happened. These words are in saved files, so they never change."""

    RIGHT = "right"
    WRONG = "wrong"
    WRITTEN = "written"  # an explanation, which nothing grades
    SOLUTION = "solution"  # the learner asked to see the solution


class Status(Enum):
    """Where a learner stands with one exercise."""

    ALONE = "Done alone"
    HELPED = "Done after the solution"
    TRIED = "Started"
    NEW = "Not started"

    @property
    def done(self) -> bool:
        return self in (Status.ALONE, Status.HELPED)


class Standing(Enum):
    """A status as it is shown, with "Done alone" told apart by how it went."""

    FIRST_TIME = "Right first time"
    GOT_THERE = "Got there"
    WRITTEN = "Answered"
    HELPED = Status.HELPED.value
    TRIED = Status.TRIED.value
    NEW = Status.NEW.value


@dataclass(frozen=True, order=True)
class Event:
    at: datetime
    exercise: str  # its id
    outcome: Outcome
    answer: str = ""  # as the learner gave it


@dataclass(frozen=True)
class Progress:
    events: frozenset[Event] = frozenset()
    name: str = ""
    named_at: datetime = NEVER  # of two names, the later one stands

    def merge(self, other: "Progress") -> "Progress":
        named_at, name = max((self.named_at, self.name), (other.named_at, other.name))
        return Progress(self.events | other.events, name, named_at)

    def contains(self, other: "Progress") -> bool:
        return self.merge(other) == self

    def may_be_anothers(self, other: "Progress") -> bool:
        """Whether merging could mix two learners. One name, or one event, shows a single one."""
        mine, theirs = self.name.strip().casefold(), other.name.strip().casefold()
        if mine and theirs:
            return mine != theirs
        is_blank = not (self.events or mine) or not (other.events or theirs)
        return not is_blank and self.events.isdisjoint(other.events)

    @cached_property
    def histories(self) -> dict[str, list[Event]]:
        """Each exercise's events, oldest first, by id."""
        histories: dict[str, list[Event]] = {}
        for event in sorted(self.events):
            histories.setdefault(event.exercise, []).append(event)
        return histories

    def answers(self, exercise: str) -> list[Event]:
        """The learner's tries at an exercise, oldest first."""
        history = self.histories.get(exercise, [])
        return [event for event in history if event.outcome != Outcome.SOLUTION]

    def status(self, exercise: str) -> Status:
        saw_solution = False
        for event in self.histories.get(exercise, []):
            if event.outcome in (Outcome.RIGHT, Outcome.WRITTEN):
                return Status.HELPED if saw_solution else Status.ALONE
            saw_solution = saw_solution or event.outcome == Outcome.SOLUTION
        return Status.TRIED if exercise in self.histories else Status.NEW

    def standing(self, exercise: str) -> Standing:
        status = self.status(exercise)
        if status != Status.ALONE:
            return Standing(status.value)
        if self.misses(exercise):
            return Standing.GOT_THERE
        is_graded = self.answers(exercise)[0].outcome == Outcome.RIGHT
        return Standing.FIRST_TIME if is_graded else Standing.WRITTEN

    @cached_property
    def standings(self) -> dict[str, Standing]:
        """Of each exercise that was started. A live class's view asks every second or two."""
        return {exercise: self.standing(exercise) for exercise in self.histories}

    def is_sure(self, exercise: str) -> bool:
        """Whether the latest answer was good, and came with no miss or solution just before it."""
        last_two = [event.outcome for event in self.histories.get(exercise, [])[-2:]]
        return bool(last_two) and {*last_two} <= {Outcome.RIGHT, Outcome.WRITTEN}

    def count_done(self, exercises: Iterable[str]) -> int:
        return sum(self.status(exercise).done for exercise in exercises)

    def misses(self, exercise: str) -> int:
        """How many wrong answers came before the first right one."""
        outcomes = (event.outcome for event in self.answers(exercise))
        return len(list(takewhile(lambda outcome: outcome == Outcome.WRONG, outcomes)))
