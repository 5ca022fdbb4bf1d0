"""The small piece of learning on the home page: a curve fitted to dots by gradient descent."""

from dataclasses import dataclass

import numpy as np

from ...ml.arrays import Floats

_DOTS, _BUMPS, _STEPS, _LEARNING_RATE = 36, 7, 240, 0.9


@dataclass(frozen=True)
class Descent:
    x: Floats  # from 0 to 1
    y: Floats
    grid: Floats  # where the curves are drawn
    curves: Floats  # one row per step, from before the first: the model along `grid`
    predictions: Floats  # one row per step: the model at `x`


def descend() -> Descent:
    """Every step of a curve that starts flat and is nudged towards smaller squared errors."""
    random = np.random.default_rng(4)
    x = (np.arange(_DOTS) + random.uniform(0.15, 0.85, _DOTS)) / _DOTS
    y = 0.55 * np.sin(7.2 * x - 3.3) + 0.9 * (x - 0.5) + random.normal(0, 0.15, _DOTS)
    grid, features = np.linspace(0, 1, 49), _bumps(x)
    weights = [np.zeros(_BUMPS)]
    for _ in range(_STEPS):
        errors = features @ weights[-1] - y
        gradient = features.T @ errors / _DOTS
        weights.append(weights[-1] - _LEARNING_RATE * gradient)
    history = np.array(weights)
    return Descent(x, y, grid, history @ _bumps(grid).T, history @ features.T)


def _bumps(x: Floats) -> Floats:
    """The model is a weighted sum of these bell-shaped bumps."""
    peaks, width = np.linspace(0, 1, _BUMPS), 0.2
    distances = (x[:, None] - peaks) / width  # a row for each x, a column for each bump
    return np.exp(-(distances**2))
