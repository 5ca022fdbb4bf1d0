"""The ten penguins whose species a learner guesses in the first minutes of the course.

The guesses are kept with their progress, and come back as their first confusion matrix.
"""

from dataclasses import dataclass
from functools import cache
from random import Random

from ..datasets import load_penguins
from .progress import Progress

SPECIES = ("Adelie", "Chinstrap", "Gentoo")
GUESS_IDS = tuple(f"penguin-guess-{number}" for number in range(1, 11))  # in saved progress
EXAMPLES_EACH, SEED = 2, 0  # the examples of each species, and the shuffle that picks them
_TO_GUESS = {"Adelie": 4, "Chinstrap": 3, "Gentoo": 3}

# Made-up answers, three of them wrong, for a learner who skipped the game.
STAND_IN = tuple(SPECIES[number] for number in (2, 1, 0, 0, 0, 1, 0, 0, 1, 1))


@dataclass(frozen=True)
class Penguin:
    species: str
    flipper: float  # its length in millimetres
    bill: float

    @property
    def measurements(self) -> str:
        return f"Bill {self.bill:.0f} mm, flipper {self.flipper:.0f} mm."


@cache
def _shuffled() -> tuple[Penguin, ...]:
    measured = load_penguins()[["species", "flipper_length_mm", "bill_length_mm"]].dropna()
    rows = measured.sample(frac=1, random_state=SEED).itertuples(index=False)
    return tuple(Penguin(*row) for row in rows)


def _all_of(species: str) -> list[Penguin]:
    return [penguin for penguin in _shuffled() if penguin.species == species]


def examples() -> tuple[Penguin, ...]:
    """The penguins that are shown with their species: the first few of each, after a shuffle."""
    return tuple(each for species in SPECIES for each in _all_of(species)[:EXAMPLES_EACH])


@cache
def ten_penguins() -> tuple[Penguin, ...]:
    """Those to guess, in the order of play. They are the next few of each species."""
    chosen = [
        penguin
        for species, count in _TO_GUESS.items()
        for penguin in _all_of(species)[EXAMPLES_EACH:][:count]
    ]
    Random(SEED).shuffle(chosen)
    return tuple(chosen)


def truth() -> tuple[str, ...]:
    """The species of the ten penguins."""
    return tuple(penguin.species for penguin in ten_penguins())


def guesses_in(progress: Progress) -> tuple[str | None, ...]:
    """The learner's first guess at each penguin, or None. Only the first is made blind."""
    return tuple(
        next((event.answer for event in progress.answers(id) if event.answer in SPECIES), None)
        for id in GUESS_IDS
    )
