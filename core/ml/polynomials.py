"""Noisy samples of a curve, with a polynomial of every degree fitted and cross-validated."""

import math
from dataclasses import dataclass
from typing import cast

import numpy as np
from numpy.polynomial import Polynomial

from ..settings import seed, slider
from .arrays import Floats, Integers
from .own_points import Plane
from .plane import Frame

MAX_DEGREE = 15
FOLDS = 10


@dataclass(frozen=True)
class SampleSettings:
    fit_samples: int = slider(
        30,
        (20, 500),  # with fewer, a fold's training points could not pin down degree 15
        step=10,
        label="Sample size",
        help="How many points the model learns from.",
    )
    fit_noise: float = slider(
        0.1,
        (0.05, 0.5),
        step=0.05,
        label="Noise",
        help="How far from the true curve a typical point lies, by chance.",
        format="%.2f",
    )
    fit_seed: int = seed(help="Replace the points with new random ones.")


FOLD_SEED = 42
AS_GOOD = 1.1  # errors within this factor of each other count as a tie
_WORST_CONDITION = 1e11  # beyond this, rounding would reach the figures on the page


@dataclass(frozen=True)
class Sample:
    x: Floats
    y: Floats
    frame: Frame
    names: tuple[str, str] = ("Feature x", "Target y")
    simulated: bool = True  # drawn around `true_curve`
    plane: Plane | None = None  # if the learner has added or removed points


@dataclass(frozen=True)
class Fit:
    degree: int
    curve: Polynomial  # trained on the whole sample
    training_mse: float
    cross_validated_mse: float


@dataclass(frozen=True)
class Sweep:
    """A fit for each degree from 1, as far as the sample's x values can pin one down."""

    sample: Sample
    fits: tuple[Fit, ...]
    guessing_mse: float  # cross-validated, of a model that always predicts the average

    @property
    def best(self) -> Fit:
        """The fit with the lowest cross-validated MSE."""
        return min(self.fits, key=lambda fit: fit.cross_validated_mse)

    def at(self, degree: int) -> Fit:
        """The fit of this degree, or of the highest one that the sample allows."""
        return self.fits[min(degree, len(self.fits)) - 1]


def true_curve(x: Floats) -> Floats:
    """The pattern behind the simulated points, with no noise."""
    return np.cos(1.5 * np.pi * x)


def draw_sample(settings: SampleSettings) -> Sample:
    """Points at random places on the true curve, with noise added."""
    random = np.random.RandomState(settings.fit_seed)
    x = np.sort(random.rand(settings.fit_samples))
    y = true_curve(x) + settings.fit_noise * random.randn(len(x))
    reach = max(2, math.ceil(np.abs(y).max() + 0.05))  # grows only if noise would lose a point
    return Sample(x, y, Frame(x=(0, 1), y=(-reach, reach)))


def sweep_simulated(settings: SampleSettings) -> Sweep:
    """The fits of every degree to the sample that these settings draw."""
    return sweep_degrees(draw_sample(settings))


def sweep_degrees(sample: Sample) -> Sweep:
    """A polynomial of each degree, with its training and cross-validated MSE."""
    x, y = sample.x, sample.y
    folds = make_folds(len(x))
    fits = []
    for degree in range(1, MAX_DEGREE + 1):
        try:
            curve = fit_curve(x, y, degree)
            fold_errors = [
                mse(fit_curve(x[seen], y[seen], degree), x[hidden], y[hidden])
                for seen, hidden in folds
            ]
        except np.linalg.LinAlgError:
            break
        training = _without_rounding(mse(curve, x, y), y)
        cross_validated = _without_rounding(float(np.mean(fold_errors)), y)
        fits.append(Fit(degree, curve, training, cross_validated))
    guessing_errors = [np.mean((y[hidden] - y[seen].mean()) ** 2) for seen, hidden in folds]
    return Sweep(sample, tuple(fits), float(np.mean(guessing_errors)))


def _without_rounding(error: float, y: Floats) -> float:
    """The error, or 0 for a perfect fit. What rounding leaves of it must not rank the degrees."""
    rounding = 1e-14 * y.var() + (1e-14 * np.abs(y).max()) ** 2
    return error if error > rounding else 0.0


def make_folds(size: int) -> list[tuple[Integers, Integers]]:
    """The rows to train on and the rows to hide, for each fold. A fold has at least one row."""
    from sklearn.model_selection import KFold

    # Unshuffled folds of sorted x would hide whole stretches, and so measure extrapolation.
    folds = KFold(min(FOLDS, size), shuffle=True, random_state=FOLD_SEED)
    return list(folds.split(np.arange(size)))


def fit_curve(x: Floats, y: Floats, degree: int) -> Polynomial:
    """The least-squares polynomial. Raises LinAlgError if these x values don't determine it."""
    if len(x) > degree and np.ptp(x) > 0:
        curve, (_, _, singular_values, _) = Polynomial.fit(x, y, degree, full=True)
        largest, smallest = cast(Floats, singular_values)[[0, -1]]
        if largest < _WORST_CONDITION * smallest:
            return curve
    raise np.linalg.LinAlgError(f"These x values can't pin down degree {degree}.")


def mse(curve: Polynomial, x: Floats, y: Floats) -> float:
    """The curve's mean squared error on these points."""
    return float(np.mean((y - curve(x)) ** 2))
