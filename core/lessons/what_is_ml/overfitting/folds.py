"""Cross-validation in slow motion: one fold at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.polynomial import Polynomial

from ....ml.arrays import Floats, Integers
from ....ml.polynomials import Sample, SampleSettings, draw_sample, fit_curve, make_folds, mse
from .settings import DEGREE_OF, FoldSettings


@dataclass(frozen=True)
class Turn:
    """One test of cross-validation: a fold is hidden, and a model is trained on the rest."""

    hidden: Integers  # rows of the sample
    curve: Polynomial  # trained on the other rows
    misses: Floats  # for each hidden row, actual minus predicted

    @property
    def mse(self) -> float:
        """The mean squared error on this fold's hidden points."""
        return float(np.mean(self.misses**2))


@dataclass(frozen=True)
class FoldResult:
    settings: FoldSettings
    sample: Sample
    turns: tuple[Turn, ...]
    curve: Polynomial  # trained with nothing hidden

    @property
    def training_mse(self) -> float:
        return mse(self.curve, self.sample.x, self.sample.y)

    @property
    def turn(self) -> Turn:
        """The test in which the chosen fold is hidden."""
        return self.turns[self.settings.hidden_fold - 1]

    @property
    def cross_validated_mse(self) -> float:
        """The average of all the folds' errors."""
        return float(np.mean([turn.mse for turn in self.turns]))


def run_folds(settings: FoldSettings) -> FoldResult:
    """For each fold, a model trained without it, and that model's errors on it."""
    sample = draw_sample(SampleSettings())
    degree = DEGREE_OF[settings.hidden_model]
    curve = fit_curve(sample.x, sample.y, degree)
    return FoldResult(settings, sample, tuple(take_turns(sample, degree)), curve)


def take_turns(sample: Sample, degree: int) -> Iterator[Turn]:
    """The test of this degree on each fold."""
    x, y = sample.x, sample.y
    for seen, hidden in make_folds(len(x)):
        curve = fit_curve(x[seen], y[seen], degree)
        yield Turn(hidden, curve, y[hidden] - curve(x[hidden]))
