"""A learner's changes to an experiment's made-up points, and the text that keeps them in a link.

The text is a row of words with "_" between them, such as `on~Moons_empty_0.5~1.2_1~-0.4~B`:

    on~Moons      the changes belong to this choice of data, and leave the others alone
    empty         none of the made-up points are used
    0.5~1.2       a point is added here, in class A if there are classes
    1~-0.4~B      a point of class B is added here
    0.25~0.9~out  the made-up point at this place is removed
"""

import math
import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..settings import Text, controls_of
from ..wording import counted, listed
from .arrays import Floats, Integers
from .plane import Frame
from .regions import Span

MOST_CHANGES = 100
STEP = 0.01  # an added point is rounded to this, which keeps links and code short
ADD_A, ADD_B, REMOVE = "", "B", "out"

_NUMBER = r"(-?[0-9]{1,3}(?:\.[0-9]{1,3})?)"
_CHANGE = re.compile(rf"{_NUMBER}~{_NUMBER}(?:~({ADD_B}|{REMOVE}))?")
_DATA = re.compile(r"on~([A-Za-z]{1,12})")


class TooFewPoints(ValueError):
    """The model can't be trained yet. The message says what to add."""


@dataclass(frozen=True)
class Change:
    x: float
    y: float
    kind: str = ADD_A

    @property
    def text(self) -> str:
        """Its word in a link."""
        return f"{self.x:zg}~{self.y:zg}~{self.kind}".removesuffix("~")


@dataclass(frozen=True)
class Edits:
    changes: tuple[Change, ...] = ()  # the oldest first
    empty: bool = False
    data: str = ""  # "" suits any data
    problem: str = ""  # what was wrong with the text that these were read from

    def __bool__(self) -> bool:
        return self.empty or bool(self.changes)

    @property
    def text(self) -> str:
        """The text that `read_edits` turns back into these edits."""
        opening = [self.data and f"on~{self.data}", "empty" if self.empty else ""]
        words = [*filter(None, opening), *(change.text for change in self.changes)]
        return "_".join(words) if self else ""

    @property
    def summary(self) -> str:
        """In a few words: "2 points added and 1 removed"."""
        removed = sum(change.kind == REMOVE for change in self.changes)
        added = len(self.changes) - removed
        if self.empty:
            return f"{counted(added, 'point')} of your own"
        counts = {"added": added, "removed": removed}
        parts = [f"{counted(count, 'point')} {verb}" for verb, count in counts.items() if count]
        return listed(parts) or "no changes"

    def without_the_last(self) -> "Edits":
        """These edits as they were one change earlier."""
        return replace(self, changes=self.changes[:-1]) if self.changes else Edits()


def read_edits(text: str) -> Edits:
    """All that can be read of the text. One bad word doesn't cost the others."""
    changes, empty, data, problem = [], False, "", ""
    for word in filter(None, text.split("_")):
        if match := _CHANGE.fullmatch(word):
            changes.append(Change(float(match[1]), float(match[2]), match[3] or ADD_A))
        elif match := _DATA.fullmatch(word):
            data = match[1]
        elif word == "empty":
            empty = True
        else:
            problem = "Some points in this link could not be read, so they are left out."
    if len(changes) > MOST_CHANGES:
        problem = f"This link has too many points. Only its first {MOST_CHANGES} changes are used."
    return Edits(tuple(changes[:MOST_CHANGES]), empty, data, problem)


@dataclass(frozen=True, eq=False)
class Plane:
    """An experiment's made-up points, with the learner's changes."""

    made_up: Floats  # a row of x and y for each point
    frame: Frame
    text: str  # the setting that holds the changes
    data: str = ""  # the choice of data on screen, if the experiment has several

    @cached_property
    def edits(self) -> Edits:
        """The changes that belong to these made-up points."""
        edits = read_edits(self.text)
        return replace(edits if edits.data in ("", self.data) else Edits(), data=self.data)

    @cached_property
    def added(self) -> tuple[Change, ...]:
        """The learner's points, apart from any that lie off the chart."""
        wanted = (change for change in self.edits.changes if change.kind != REMOVE)
        return tuple(change for change in wanted if self._holds(change))

    @cached_property
    def removed(self) -> dict[int, Change]:
        """The rows of `made_up` that were removed one by one. A new sample has other points."""
        rows: dict[int, Change] = {}
        places = self.made_up.round(3)
        for change in self.edits.changes:
            if change.kind == REMOVE and not self.edits.empty:
                there = np.flatnonzero((places == (change.x, change.y)).all(axis=1))
                rows |= {int(row): change for row in np.setdiff1d(there, list(rows))[:1]}
        return rows

    @property
    def kept(self) -> Integers:
        """The rows of `made_up` that are still there."""
        rows = np.arange(0 if self.edits.empty else len(self.made_up))
        return np.delete(rows, list(self.removed))

    @property
    def own(self) -> Floats:
        """A row of x and y for each added point."""
        return np.array([(change.x, change.y) for change in self.added], float).reshape(-1, 2)

    @property
    def own_classes(self) -> Integers:
        """For each added point, 0 for class A or 1 for class B."""
        return np.array([change.kind == ADD_B for change in self.added], int)

    @property
    def points(self) -> Floats:
        """The kept points, followed by the added ones."""
        return np.vstack([self.made_up[self.kept], self.own])

    @property
    def in_effect(self) -> Edits:
        """The changes that show on this chart. It is false when the points are as they came."""
        shown = {*self.added, *self.removed.values()}
        return replace(self.edits, changes=tuple(c for c in self.edits.changes if c in shown))

    @property
    def notes(self) -> list[str]:
        """A sentence on each part of the text that is not in use."""
        written = read_edits(self.text)
        notes = [written.problem]
        if written and not self.edits:
            notes.append(
                f"Your changes belong to the data “{written.data}”. Choose it to see them again. "
                "A change here replaces them."
            )
        if any(change.kind != REMOVE and not self._holds(change) for change in self.edits.changes):
            notes.append("Points that lie outside this chart are left out.")
        return list(filter(None, notes))

    def adding(self, x: float, y: float, kind: str = ADD_A) -> Edits:
        """The edits with one more point, on the chart and as near to (x, y) as rounding allows."""
        x = np.clip(x, *whole_steps(self.frame.x))
        y = np.clip(y, *whole_steps(self.frame.y))
        return self._with(Change(round(float(x), 2), round(float(y), 2), kind))

    def removing(self, x: float, y: float, reach: tuple[float, float]) -> Edits:
        """The edits without the point nearest to (x, y). `reach` is how far to look each way."""
        distances = np.hypot(*((self.points - (x, y)) / reach).T)
        if not (distances <= 1).any():
            raise ValueError("There is no point there to remove.")
        nearest = int(np.flatnonzero(distances == distances.min())[-1])  # the one drawn on top
        if nearest < len(self.kept):
            x, y = self.points[nearest].round(3).tolist()
            return self._with(Change(x, y, REMOVE))
        changes = list(self.in_effect.changes)
        changes.remove(self.added[nearest - len(self.kept)])
        return replace(self.edits, changes=tuple(changes))

    def _with(self, change: Change) -> Edits:
        changes = self.in_effect.changes
        if len(changes) >= MOST_CHANGES:
            raise ValueError(
                f"You have made {MOST_CHANGES} changes, which is the most that a link keeps. "
                "Remove a point that you added, or press Undo."
            )
        return replace(self.edits, changes=(*changes, change))

    def _holds(self, point: Change) -> bool:
        (left, right), (bottom, top) = self.frame.x, self.frame.y
        return left <= point.x <= right and bottom <= point.y <= top


def whole_steps(span: Span) -> Span:
    """The lowest and the highest place in the range where a point can be added."""
    low, high = (round(end / STEP, 6) for end in span)
    return round(math.ceil(low) * STEP, 2), round(math.floor(high) * STEP, 2)


class OwnPoints(Text):
    """The setting that holds the changes."""

    def parse(self, text: str) -> str:
        """A text that is too long is cut, not dropped, so that the page can say what happened."""
        return text[: self.max_length]


def own_points() -> str:
    """Declares that setting, as the functions of settings.py declare the others."""
    control = OwnPoints("Your points", "The points that you add or remove.", 25 * MOST_CHANGES)
    return field(default="", metadata={"control": control})


def has_own_points(settings: Any) -> bool:
    """Whether these settings hold changes, and so are unlikely to be any other learner's."""
    controls = controls_of(settings).items()
    return any(isinstance(each, OwnPoints) and getattr(settings, name) for name, each in controls)
