"""k-means by hand, so that each move can be watched. scikit-learn shows only the end."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ....ml.arrays import Floats, Integers
from .points import Points, make_points
from .settings import BAD_START, BLOBS, CORNER_START, WalkSettings

K = 3
_BAD_SEED = 28  # two of its three points lie in the same blob, and never part
_CORNER = [(3.5, -5.5), (4.5, -4.5), (2.5, -4.5)]
_STUCK = 1.05  # an inertia this many times the best is no near miss


@dataclass(frozen=True)
class Move:
    """How things stand after one move."""

    kind: Literal["start", "assign", "update"]
    centres: Floats
    labels: Integers | None = None  # None until the first assignment
    inertia: float | None = None
    switched: int = 0  # points that changed cluster in this move


@dataclass(frozen=True)
class Walk:
    settings: WalkSettings
    points: Points
    moves: tuple[Move, ...]  # the whole run, whichever move is on screen
    best_inertia: float  # of ten careful starts

    @property
    def place(self) -> int:
        """The number of the move on screen. The start is 0."""
        return min(self.settings.walk_move, len(self.moves) - 1)

    @property
    def move(self) -> Move:
        """The move on screen."""
        return self.moves[self.place]

    @property
    def finished(self) -> bool:
        """Whether the move on screen is the last one."""
        return self.place == len(self.moves) - 1

    @property
    def ends_stuck(self) -> bool:
        """Whether the run ends far from the best clustering."""
        return _is_stuck(self.moves[-1], self.best_inertia)


def run_walk(settings: WalkSettings) -> Walk:
    """Every move of k-means on the blobs, from the chosen start."""
    points = make_points(BLOBS)
    moves = tuple(_moves(points.features, _starting_centres(points.features, settings)))
    return Walk(settings, points, moves, _best_inertia(points.features))


def count_stuck(starts: int) -> int:
    """How many of this many random starts end far from the best clustering."""
    features = make_points(BLOBS).features
    best = _best_inertia(features)
    runs = (_moves(features, _random_points(features, seed)) for seed in range(starts))
    return sum(_is_stuck(list(run)[-1], best) for run in runs)


def _starting_centres(features: Floats, settings: WalkSettings) -> Floats:
    if settings.walk_start == CORNER_START:
        return np.array(_CORNER)
    is_bad = settings.walk_start == BAD_START
    return _random_points(features, _BAD_SEED if is_bad else settings.walk_seed)


def _random_points(features: Floats, seed: int) -> Floats:
    return features[np.random.RandomState(seed).choice(len(features), K, replace=False)]


def _moves(features: Floats, centres: Floats) -> Iterator[Move]:
    """Assign, then update, again and again until an assignment changes nothing."""
    yield Move("start", centres)
    labels = np.full(len(features), -1)
    while True:
        distances = np.linalg.norm(features[:, None] - centres, axis=2)  # points by centres
        nearest = distances.argmin(axis=1)
        switched = int((nearest != labels).sum())
        labels = nearest
        yield Move("assign", centres, labels, _inertia(features, centres, labels), switched)
        if not switched:
            return
        centres = centres.copy()
        for cluster in np.unique(labels):  # a centre that has no points stays where it is
            centres[cluster] = features[labels == cluster].mean(axis=0)
        yield Move("update", centres, labels, _inertia(features, centres, labels))


def _inertia(features: Floats, centres: Floats, labels: Integers) -> float:
    return float(((features - centres[labels]) ** 2).sum())


def _best_inertia(features: Floats) -> float:
    from sklearn.cluster import KMeans

    return float(KMeans(n_clusters=K, n_init=10, random_state=0).fit(features).inertia_)


def _is_stuck(last: Move, best_inertia: float) -> bool:
    return last.inertia is not None and last.inertia > _STUCK * best_inertia
