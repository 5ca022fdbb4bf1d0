"""The questions that end a lesson: a situation that is new, and no experiment to lean on."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from .exercise import Choose, Compute

Problem = Choose[None, None] | Compute[None, None]

_ROUND = 100  # each problem is drawn after all those before it, and a file can hold 70,000 tries


@dataclass(frozen=True)
class Question:
    """One idea to test. Each try gets a problem with other numbers."""

    id: str  # in saved progress, so it never changes
    title: str
    make: Callable[[random.Random], Problem]

    @property
    def label(self) -> str:
        """Its title as Markdown."""
        return self.title

    def problem(self, attempt: int) -> Problem:
        """The problem for a try, counted from 0. In a round, none repeats the one before."""
        chance = random.Random(self.id)
        problem = self.make(chance)
        for _ in range(attempt % _ROUND):
            draws = (self.make(chance) for _ in range(100))
            problem = next(each for each in draws if _words(each) != _words(problem))
        return replace(problem, id=self.id, title=self.title)


def _words(problem: Problem) -> str:
    return f"{problem.facts} {problem.question}"
