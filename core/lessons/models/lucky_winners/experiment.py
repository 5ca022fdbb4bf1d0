"""Why the best validation score is optimistic: one small search, repeated on fresh samples."""

from dataclasses import dataclass

import numpy as np

from ....ml.arrays import Flags, Floats
from ....ml.neighbours import vote
from ....settings import seed, slider

REPEATS = 100
TRAINING_ROWS, MOST_VALIDATION_ROWS, TEST_ROWS = 60, 200, 200
CANDIDATES = tuple(range(1, 40, 2))  # values of n_neighbors; an odd vote can't be tied
NOISE = 0.4


@dataclass(frozen=True)
class FlatterySettings:
    candidates_tried: int = slider(
        len(CANDIDATES),
        (1, len(CANDIDATES)),
        label="Candidates tried",
        help="How many models each search compares. They use 1 neighbour, 3 neighbours and so on.",
    )
    validation_rows: int = slider(
        40,
        (20, MOST_VALIDATION_ROWS),
        step=20,
        label="Validation rows",
        help="How many rows each search has for choosing its winner.",
    )
    searches_seed: int = seed(label="New samples", help="Repeat all the searches on new points.")


@dataclass(frozen=True)
class Trials:
    """How every candidate did in every repeat. The sliders only choose among these."""

    validation_right: Flags  # [repeat, row, candidate]
    test_scores: Floats  # [repeat, candidate]


@dataclass(frozen=True)
class Flattery:
    settings: FlatterySettings
    # The winner's scores as [repeat, candidates tried - 1], for every number of candidates.
    validation: Floats
    test: Floats
    first_search: Floats  # the validation score of every candidate, tried or not

    @property
    def gaps(self) -> Floats:
        """For each repeat, the winner's validation accuracy minus its test accuracy."""
        return (self.validation - self.test)[:, self.settings.candidates_tried - 1].round(10)

    @property
    def mean_validation(self) -> float:
        """The winners' average accuracy on the validation rows."""
        return float(self.validation[:, self.settings.candidates_tried - 1].mean())

    @property
    def mean_test(self) -> float:
        """The winners' average accuracy on the test rows."""
        return float(self.test[:, self.settings.candidates_tried - 1].mean())

    @property
    def mean_gap(self) -> float:
        """How far validation accuracy is above test accuracy, on average."""
        return float(self.gaps.mean())

    @property
    def flattered(self) -> int:
        """The number of repeats in which validation accuracy was the higher."""
        return int((self.gaps > 0).sum())

    @property
    def beyond_chance(self) -> bool:
        """Whether the mean gap is more than two standard errors above 0."""
        standard_error = self.gaps.std(ddof=1) / np.sqrt(REPEATS)
        return bool(self.mean_gap > 2 * standard_error)


def run_trials(searches_seed: int) -> Trials:
    """How every candidate does on the validation and test rows of each fresh sample."""
    from sklearn.datasets import make_moons

    rows = TRAINING_ROWS + MOST_VALIDATION_ROWS + TEST_ROWS
    state = np.random.RandomState(searches_seed)
    right = np.empty((REPEATS, rows - TRAINING_ROWS, len(CANDIDATES)), bool)
    for repeat in range(REPEATS):
        X, y = make_moons(rows, noise=NOISE, random_state=state)
        predicted = vote(X[:TRAINING_ROWS], y[:TRAINING_ROWS], X[TRAINING_ROWS:], CANDIDATES)
        right[repeat] = predicted == y[TRAINING_ROWS:, np.newaxis]
    validation_right, test_right = np.split(right, [MOST_VALIDATION_ROWS], axis=1)
    return Trials(validation_right, test_scores=test_right.mean(axis=1))


def measure_flattery(settings: FlatterySettings, trials: Trials | None = None) -> Flattery:
    """Each search's winner, scored. The trials depend on the seed alone, and may be passed in."""
    trials = trials or run_trials(settings.searches_seed)
    scores = trials.validation_right[:, : settings.validation_rows].mean(axis=1)
    tried = range(1, len(CANDIDATES) + 1)
    winners = np.column_stack([scores[:, :count].argmax(axis=1) for count in tried])
    return Flattery(
        settings,
        validation=np.take_along_axis(scores, winners, axis=1),
        test=np.take_along_axis(trials.test_scores, winners, axis=1),
        first_search=scores[0],
    )
