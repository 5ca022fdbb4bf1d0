"""Twenty real tumours, scored by a model that was trained on all the others."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from ...ml.arrays import Flags, Floats
from ...ml.cases import SCurve
from ...threshold_playground.sweep import Sweep, sweep

PER_CLASS = 10
CASES = 2 * PER_CLASS
# The first seed for which no two scores tie, the highest belongs to a malignant tumour, and one of
# the next four to a benign tumour. That early mistake puts a clear dip in the precision.
SEED = 148


@dataclass(frozen=True, eq=False)
class Tumours:
    """Tumours in order of score, the lowest first."""

    radius: Floats
    malignant: Flags
    score: Floats
    curve: SCurve  # the model that gave the scores
    trained_on: int  # how many other tumours it learned from
    by_smoothness: Sweep  # of the real twenty, if another measurement were their score

    @cached_property
    def sweep(self) -> Sweep:
        return sweep(self.malignant, self.score)


def all_tumours(feature: str = "mean radius") -> tuple[Floats, Flags]:
    """For every tumour, one measurement of its cell nuclei and whether it is malignant."""
    from sklearn.datasets import load_breast_cancer

    data = load_breast_cancer()
    values = data.data[:, list(data.feature_names).index(feature)]
    return values, data.target == 0  # scikit-learn gives malignant the code 0


@lru_cache(maxsize=1)  # every step and every exercise starts from them
def twenty_tumours(seed: int = SEED) -> Tumours:
    """Ten tumours of each class, drawn from the range of radii in which both classes occur."""
    from sklearn.linear_model import LogisticRegression

    radius, malignant = all_tumours()
    overlap = (radius >= radius[malignant].min()) & (radius <= radius[~malignant].max())
    chance = np.random.RandomState(seed)
    pools = np.flatnonzero(overlap & ~malignant), np.flatnonzero(overlap & malignant)
    rows = np.concatenate([chance.choice(pool, PER_CLASS, replace=False) for pool in pools])
    rows = rows[np.argsort(radius[rows])]

    X_train, y_train = np.delete(radius, rows).reshape(-1, 1), np.delete(malignant, rows)
    model = LogisticRegression().fit(X_train, y_train)
    curve = SCurve(float(model.coef_[0, 0]), float(model.intercept_[0]))
    # Rounded, so that the score printed under a mark is the very number that meets the threshold.
    score = curve.score(radius[rows]).round(2)
    by_smoothness = sweep(malignant[rows], all_tumours("mean smoothness")[0][rows])
    return Tumours(radius[rows], malignant[rows], score, curve, len(y_train), by_smoothness)
