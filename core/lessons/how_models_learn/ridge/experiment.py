"""The first lesson's polynomial of degree 15, with a ridge penalty of every strength."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ....ml.arrays import Floats
from ....ml.polynomials import MAX_DEGREE, Fit, Sample, SampleSettings, make_folds, sweep_simulated
from ....settings import slider

LOWEST_POWER, HIGHEST_POWER, POWER_STEP = -10.0, 3.0, 0.5


@dataclass(frozen=True)
class RidgeSettings:
    ridge_power: float = slider(
        LOWEST_POWER,
        (LOWEST_POWER, HIGHEST_POWER),
        step=POWER_STEP,
        label="Alpha, as a power of 10",
        help="The strength of the penalty. 10^-2 means 0.01, 10^0 means 1, and 10^2 means 100.",
        format="10^%.1f",
    )


_POWERS = np.arange(LOWEST_POWER, HIGHEST_POWER + POWER_STEP, POWER_STEP)
_CURVE_POINTS = 120


@dataclass(frozen=True)
class RidgeFit:
    power: float  # alpha is 10 to this power
    curve: Floats  # the predictions along the sweep's grid
    largest_coefficient: float  # without its sign
    training_mse: float
    cross_validated_mse: float


@dataclass(frozen=True)
class RidgeSweep:
    sample: Sample
    grid: Floats
    fits: tuple[RidgeFit, ...]  # from the weakest penalty to the strongest
    best_degree: Fit  # the first lesson's best polynomial, which has no penalty

    @property
    def best(self) -> RidgeFit:
        return min(self.fits, key=lambda fit: fit.cross_validated_mse)


@dataclass(frozen=True)
class RidgeResult:
    settings: RidgeSettings
    sweep: RidgeSweep

    @property
    def fit(self) -> RidgeFit:
        """The fit at the slider's stop. A link may ask for a power between two stops."""
        return min(self.sweep.fits, key=lambda fit: abs(fit.power - self.settings.ridge_power))


def _fit_every_alpha(x: Floats, y: Floats) -> Any:
    """Ridge takes an alpha for each target, so one fit to copies of y serves them all."""
    from sklearn.linear_model import Ridge
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

    model = make_pipeline(
        MinMaxScaler((-1, 1)),
        PolynomialFeatures(MAX_DEGREE, include_bias=False),
        Ridge(10**_POWERS, solver="svd"),  # the default solver loses digits at a tiny alpha
    )
    return model.fit(x[:, None], np.tile(y[:, None], len(_POWERS)))


def _errors(model: Any, x: Floats, y: Floats) -> Any:
    """The MSE at each alpha."""
    return np.mean((y[:, None] - model.predict(x[:, None])) ** 2, axis=0)


def sweep_alphas() -> RidgeSweep:
    """The fitted curve and its two errors at each stop of the slider."""
    degrees = sweep_simulated(SampleSettings())
    x, y = degrees.sample.x, degrees.sample.y
    model = _fit_every_alpha(x, y)
    by_fold = [
        _errors(_fit_every_alpha(x[seen], y[seen]), x[hidden], y[hidden])
        for seen, hidden in make_folds(len(x))
    ]
    grid = np.linspace(*degrees.sample.frame.x, _CURVE_POINTS)
    fits = map(
        RidgeFit,
        _POWERS.tolist(),
        model.predict(grid[:, None]).T,
        np.abs(model[-1].coef_).max(axis=1),
        _errors(model, x, y),
        np.mean(by_fold, axis=0),
    )
    return RidgeSweep(degrees.sample, grid, tuple(fits), degrees.best)


def run_ridge(settings: RidgeSettings) -> RidgeResult:
    """The fit at the chosen alpha, together with the fits at all the others."""
    return RidgeResult(settings, sweep_alphas())
