"""Three degrees, each trained again and again on fresh samples."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.polynomial import Polynomial

from ....ml.arrays import Floats
from ....ml.polynomials import Fit, Sample, Sweep, draw_sample, fit_curve, true_curve
from .settings import RefitSettings

_DEGREES = (1, 4, 15)


@dataclass(frozen=True)
class Family:
    """One degree's fit to the sample on screen, and its fits to the fresh samples."""

    fit: Fit
    refits: tuple[Polynomial, ...]

    @property
    def wobble(self) -> float:
        """How much the curves differ from each other: their standard deviation, averaged over x."""
        return float(self._heights.std(axis=0).mean())

    @property
    def gap(self) -> float:
        """How far a curve lies from the true one, on average."""
        return float(np.abs(self._heights - true_curve(_places())).mean())

    @cached_property
    def _heights(self) -> Floats:
        return np.array([curve(_places()) for curve in (self.fit.curve, *self.refits)])


@dataclass(frozen=True)
class RefitResult:
    settings: RefitSettings
    sample: Sample
    families: tuple[Family, ...]  # in the order of _DEGREES


def refit(settings: RefitSettings, sweep: Sweep) -> RefitResult:
    """Three of the sweep's degrees, with their refits. These use the seeds that follow its own."""
    seeds = range(settings.fit_seed + 1, settings.fit_seed + 1 + settings.fit_refits)
    fresh = [draw_sample(replace(settings, fit_seed=seed)) for seed in seeds]
    families = [Family(fit, _fit_each(fresh, fit.degree)) for fit in map(sweep.at, _DEGREES)]
    return RefitResult(settings, sweep.sample, tuple(families))


def _fit_each(samples: list[Sample], degree: int) -> tuple[Polynomial, ...]:
    curves = []
    for sample in samples:
        with suppress(np.linalg.LinAlgError):  # very rarely, 20 points are too bunched to fit
            curves.append(fit_curve(sample.x, sample.y, degree))
    return tuple(curves)


def _places() -> Floats:
    """Where the curves are compared."""
    return np.linspace(0, 1, 101)
