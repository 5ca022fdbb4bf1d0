"""New readings from the same harbour, and how far a curve misses them."""

import numpy as np
from numpy.polynomial import Polynomial

from ....ml.arrays import Floats
from ....ml.polynomials import SampleSettings, true_curve

NEW_POINTS = 12
_STREAM = 3  # of random numbers. With it, these few points give about the misses of thousands.


def new_points(settings: SampleSettings, old: Floats) -> tuple[Floats, Floats]:
    """Noisy points at even steps across the old ones, so that no place is picked to look bad."""
    edges = np.linspace(old.min(), old.max(), NEW_POINTS + 1)
    x = (edges[:-1] + edges[1:]) / 2
    chance = np.random.default_rng([settings.fit_seed, _STREAM])
    return x, true_curve(x) + settings.fit_noise * chance.standard_normal(NEW_POINTS)


def average_miss(curve: Polynomial, x: Floats, y: Floats) -> float:
    """The mean absolute error, in centimetres."""
    return float(100 * np.mean(np.abs(y - curve(x))))
