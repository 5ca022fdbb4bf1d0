"""Selecting columns before splitting the rows finds a pattern in pure noise."""

from dataclasses import dataclass, replace

import numpy as np

from ....ml.arrays import Floats, Integers
from ....ml.folds import folds
from ....ml.neighbours import NEIGHBOURS, vote
from ....settings import choice, seed, slider

INSIDE, BEFORE = "Inside the pipeline", "Before splitting"
REPEATS = 15
KEEP = 20
CHANCE = 0.5  # the two classes are equally common


@dataclass(frozen=True)
class LeakSettings:
    leak_when: str = choice(
        INSIDE,
        (INSIDE, BEFORE),
        label="Select the columns",
        help="Inside the pipeline, each fold selects from its own training rows. "
        "Before splitting, one selection is made from all the rows.",
    )
    leak_columns: int = choice(
        1000,
        (KEEP, 50, 200, 1000),
        label="Columns",
        help="How many columns there are to select from.",
    )
    leak_rows: int = slider(
        50, (30, 120), step=10, label="Rows", help="How many rows each table has."
    )
    leak_seed: int = seed(label="New tables", help="Draw new tables of random numbers.")


@dataclass(frozen=True)
class LeakResult:
    settings: LeakSettings
    scores: Floats  # the cross-validated accuracy on each table
    fresh_scores: Floats  # each table's finished model on as many new rows

    @property
    def mean(self) -> float:
        """The cross-validated accuracy, averaged over the tables."""
        return float(self.scores.mean())

    @property
    def fresh_mean(self) -> float:
        """The accuracy on new rows, averaged over the tables."""
        return float(self.fresh_scores.mean())


def run_leak(settings: LeakSettings) -> LeakResult:
    """The accuracy on each table of noise, cross-validated and on new rows."""
    rng = np.random.default_rng(settings.leak_seed)
    labels = np.arange(settings.leak_rows) % 2
    splits = list(folds().split(labels, labels))
    scores, fresh_scores = [], []
    for _ in range(REPEATS):
        table, fresh = rng.normal(size=(2, settings.leak_rows, settings.leak_columns))
        from_all_rows = _best_columns(table, labels)
        leaked = from_all_rows if settings.leak_when == BEFORE else None
        scores.append(np.mean([_score_fold(table, labels, leaked, *each) for each in splits]))
        predicted = _predict(table[:, from_all_rows], labels, fresh[:, from_all_rows])
        fresh_scores.append(np.mean(predicted == labels))
    return LeakResult(settings, np.array(scores), np.array(fresh_scores))


def without_leak(settings: LeakSettings) -> LeakSettings:
    """The same settings, with the selection inside the pipeline."""
    return replace(settings, leak_when=INSIDE)


# Written by hand because the example's pipeline takes 1,100 ms for these tables, against 70 ms.
def _score_fold(
    table: Floats, labels: Integers, leaked: Integers | None, training: Integers, held_out: Integers
) -> float:
    # This line is the whole mistake: the leaked columns were chosen with the held-out rows' help.
    columns = _best_columns(table[training], labels[training]) if leaked is None else leaked
    chosen = table[:, columns]
    predicted = _predict(chosen[training], labels[training], chosen[held_out])
    return float(np.mean(predicted == labels[held_out]))


def _best_columns(table: Floats, labels: Integers) -> Integers:
    """The columns that SelectKBest keeps, found without its slow checks of the input.

    With two classes, the F-score ranks columns just as their correlation with the labels does.
    """
    covariance = (labels - labels.mean()) @ table  # times the number of rows
    strength = abs(covariance) / table.std(axis=0)
    strongest = np.argsort(strength)[-KEEP:]
    return np.sort(strongest)


def _predict(training: Floats, labels: Integers, new: Floats) -> Integers:
    return vote(training, labels, new, [NEIGHBOURS])[:, 0]
