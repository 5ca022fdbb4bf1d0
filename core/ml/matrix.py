"""A confusion matrix: actual classes in rows, predicted classes in columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..wording import ratio

OUTCOMES = {
    "TN": "true negative",
    "FP": "false positive",
    "FN": "false negative",
    "TP": "true positive",
}


class MatrixError(ValueError):
    """The input makes no confusion matrix. The message is Markdown, written for the learner."""


@dataclass(frozen=True)
class Matrix:
    classes: tuple[str, ...]
    counts: tuple[tuple[int, ...], ...]  # counts[actual][predicted]

    @property
    def cells(self) -> list[tuple[int, int, int]]:
        """(actual, predicted, count) for every cell, row by row."""
        return [
            (actual, predicted, count)
            for actual, row in enumerate(self.counts)
            for predicted, count in enumerate(row)
        ]

    @property
    def diagonal(self) -> list[int]:
        """The right predictions of each class."""
        return [row[place] for place, row in enumerate(self.counts)]

    @property
    def actual_totals(self) -> list[int]:
        """How many cases each class really has: the sums of the rows."""
        return [sum(row) for row in self.counts]

    @property
    def predicted_totals(self) -> list[int]:
        """How often each class was predicted: the sums of the columns."""
        return [sum(column) for column in zip(*self.counts, strict=True)]

    @property
    def right(self) -> int:
        """The number of right predictions."""
        return sum(self.diagonal)

    @property
    def wrong(self) -> int:
        """The number of wrong predictions."""
        return self.total - self.right

    @property
    def total(self) -> int:
        """The number of cases."""
        return sum(self.actual_totals)

    @property
    def accuracy(self) -> float | None:
        """The share of predictions that are right, or None if there are none."""
        return ratio(self.right, self.total)

    def outcomes(self, positive: int) -> dict[str, int]:
        """TN, FP, FN and TP, with one class as the positive class and all others as negative."""
        tp = self.counts[positive][positive]
        fn = sum(self.counts[positive]) - tp
        fp = sum(row[positive] for row in self.counts) - tp
        return {"TN": self.total - tp - fn - fp, "FP": fp, "FN": fn, "TP": tp}

    def against_the_rest(self, positive: int) -> "Matrix":
        """The two-class matrix of those four outcomes, negatives first."""
        tn, fp, fn, tp = self.outcomes(positive).values()
        name = self.classes[positive]
        rest = self.classes[1 - positive] if len(self.classes) == 2 else f"not {name}"
        return Matrix((rest, name), ((tn, fp), (fn, tp)))

    def commonest_mistakes(self) -> list[tuple[int, int, int]]:
        """The fullest cell off the diagonal, or all that tie for it. Empty if none is wrong."""
        mistakes = [(row, column, n) for row, column, n in self.cells if row != column and n]
        most = max((n for _, _, n in mistakes), default=0)
        return [(row, column, n) for row, column, n in mistakes if n == most]

    def only(self, places: Sequence[int]) -> "Matrix":
        """The rows and columns of some classes."""
        return Matrix(
            tuple(self.classes[place] for place in places),
            tuple(tuple(self.counts[row][column] for column in places) for row in places),
        )


def tally(actual: Sequence[str], predicted: Sequence[str], known: Sequence[str] = ()) -> Matrix:
    """Count each pair of labels. Classes are in sorted order, and a `known` one needs no case."""
    classes = tuple(sorted({*actual, *predicted, *known}))
    pairs = Counter(zip(actual, predicted, strict=True))
    return Matrix(
        classes, tuple(tuple(pairs[row, column] for column in classes) for row in classes)
    )


def outcome_of(actual: int, predicted: int, positive: int) -> str:
    """Which of the four outcomes a cell is: was the prediction true, and what did it say?"""
    is_positive, said_positive = actual == positive, predicted == positive
    return ("T" if is_positive == said_positive else "F") + ("P" if said_positive else "N")
