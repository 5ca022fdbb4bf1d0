"""What AUC means: the share of positive-negative pairs that the scores put in the right order."""

from dataclasses import dataclass

import numpy as np

from ....ml.arrays import Floats
from ....ml.cases import Cases
from ....settings import choice, seed
from ..playground import built_in_cases
from ..settings import PlaygroundSettings

MOST_PAIRS = 10_000
_SHOWN = 10


@dataclass(frozen=True)
class PairSettings(PlaygroundSettings):
    pairs: int = choice(
        100,
        (1, 10, 100, 1000, MOST_PAIRS),
        label="Pairs drawn",
        help="How many times to draw one positive and one negative at random.",
    )
    pairs_seed: int = seed(label="New pairs", help="Start again with other random pairs.")


@dataclass(frozen=True, eq=False)
class Pairs:
    points: Floats  # for each pair: 1 if ranked rightly, 0 if wrongly, 0.5 for a tie
    scores: Floats  # of the latest few pairs: a row of positives, and a row of negatives
    roc_auc: float

    @property
    def running_share(self) -> Floats:
        return np.cumsum(self.points) / np.arange(1, len(self.points) + 1)

    @property
    def share(self) -> float:
        return float(self.points.mean())

    def how_many(self, points: float) -> int:
        """How many pairs got these points."""
        return int((self.points == points).sum())


def draw_pairs(cases: Cases, pairs: int, seed: int) -> Pairs:
    """Random pairs of a positive and a negative, and whether each is in the right order."""
    rng = np.random.default_rng(seed)
    # Always draw the most, so that asking for more pairs carries on from the same ones.
    positives = rng.choice(cases.y_score[cases.y_true], MOST_PAIRS)[:pairs]
    negatives = rng.choice(cases.y_score[~cases.y_true], MOST_PAIRS)[:pairs]
    lead = cases.sweep.sign * np.sign(positives - negatives)  # 1, 0 or −1 for the positive
    points = (1 + lead) / 2
    return Pairs(points, np.array([positives[-_SHOWN:], negatives[-_SHOWN:]]), cases.sweep.roc_auc)


def run(settings: PairSettings) -> Pairs:
    """Pairs from the built-in data that the settings name."""
    return draw_pairs(built_in_cases(settings), settings.pairs, settings.pairs_seed)
