"""The answers of the opening game, put into a confusion matrix one at a time."""

from dataclasses import dataclass

from ....ml.matrix import Matrix, tally
from ....settings import slider


@dataclass(frozen=True)
class AnswerSettings:
    answers_placed: int = slider(
        10, (1, 10), label="Penguins in the table", help="They come in the order of the game."
    )


@dataclass(frozen=True)
class Answers:
    settings: AnswerSettings
    truth: tuple[str, ...]
    given: tuple[str, ...]
    is_own: bool  # or else they are made up

    @property
    def matrix(self) -> Matrix:
        """Of the penguins that have been placed."""
        placed = self.settings.answers_placed
        return tally(self.truth[:placed], self.given[:placed], self.truth)

    @property
    def latest(self) -> tuple[str, str]:
        """The species of the penguin that was placed last, and the answer that it got."""
        place = self.settings.answers_placed - 1
        return self.truth[place], self.given[place]
