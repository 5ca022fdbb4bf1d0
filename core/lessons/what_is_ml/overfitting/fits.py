"""One degree among the fits, and the learner's own points."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ....ml import polynomials
from ....ml.arrays import Floats
from ....ml.own_points import Plane, TooFewPoints
from .folds import take_turns
from .new_points import average_miss, new_points
from .settings import FitSettings

_RARELY = 0.01  # a gain that noise brings less often than this counts as real

Verdict = Literal["balanced", "underfit", "overfit", "beaten", "unclear"]


@dataclass(frozen=True)
class FitResult:
    settings: FitSettings
    sweep: polynomials.Sweep

    @property
    def fit(self) -> polynomials.Fit:
        """The fit of the chosen degree."""
        return self.sweep.at(self.settings.degree)

    @property
    def new_points(self) -> tuple[Floats, Floats]:
        """Points that the model has not seen. Only a simulated sample has them."""
        return new_points(self.settings, self.sweep.sample.x)

    @property
    def old_miss(self) -> float:
        return average_miss(self.fit.curve, self.sweep.sample.x, self.sweep.sample.y)

    @property
    def new_miss(self) -> float:
        return average_miss(self.fit.curve, *self.new_points)

    def at(self, degree: int) -> "FitResult":
        """The same experiment at another degree."""
        return FitResult(replace(self.settings, degree=degree), self.sweep)

    @property
    def worst_hidden_point(self) -> tuple[float, float, float]:
        """Its x, how far it is missed while hidden, and its share of the cross-validated MSE."""
        sample, turns = self.sweep.sample, list(take_turns(self.sweep.sample, self.fit.degree))
        turn = max(turns, key=lambda each: np.abs(each.misses).max())
        worst = np.abs(turn.misses).argmax()
        miss = float(abs(turn.misses[worst]))
        share = miss**2 / len(turn.hidden) / sum(each.mse for each in turns)
        return float(sample.x[turn.hidden[worst]]), miss, share

    @property
    def verdict(self) -> Verdict:
        """What the hidden points say about this degree."""
        fit, best = self.fit, self.sweep.best
        if fit.cross_validated_mse <= polynomials.AS_GOOD * best.cross_validated_mse:
            return "balanced"
        if fit.degree > best.degree:
            return "overfit"
        best_so_far = min(each.cross_validated_mse for each in self.sweep.fits[: fit.degree])
        # If a stiffer curve also does better, stiffness can't be all that is wrong.
        if fit.cross_validated_mse > polynomials.AS_GOOD * best_so_far:
            return "beaten"
        return "underfit" if _gain_is_real(fit, best, len(self.sweep.sample.x)) else "unclear"


def _gain_is_real(stiff: polynomials.Fit, flexible: polynomials.Fit, size: int) -> bool:
    """Whether the higher degree fits better than its extra freedom alone explains: an F-test."""
    from scipy.special import fdtrc

    if not flexible.training_mse:
        return True
    extra_terms = flexible.degree - stiff.degree
    spare_points = size - flexible.degree - 1
    gain = stiff.training_mse / flexible.training_mse - 1
    f_statistic = gain * spare_points / extra_terms
    p_value = fdtrc(extra_terms, spare_points, f_statistic)
    return bool(p_value < _RARELY)


def sample_settings(settings: polynomials.SampleSettings) -> polynomials.SampleSettings:
    """Only the settings that change the points, so that one sweep can serve every degree."""
    return polynomials.SampleSettings(settings.fit_samples, settings.fit_noise, settings.fit_seed)


def run_fit(settings: FitSettings) -> FitResult:
    """The fits of every degree to the chosen points, with the chosen degree picked out."""
    if fit_plane(settings).in_effect:
        return FitResult(settings, sweep_edited(settings, settings.fit_points))
    return FitResult(settings, polynomials.sweep_simulated(settings))


def fit_plane(settings: FitSettings) -> Plane:
    """The simulated points, with the learner's changes."""
    return _plane(settings, settings.fit_points)


def _plane(settings: polynomials.SampleSettings, text: str) -> Plane:
    sample = polynomials.draw_sample(settings)
    return Plane(np.column_stack([sample.x, sample.y]), sample.frame, text)


def edited_sample(plane: Plane) -> polynomials.Sample:
    """The points on the plane. If it was emptied, no true curve lies behind them."""
    x, y = plane.points.T
    return polynomials.Sample(x, y, plane.frame, simulated=not plane.edits.empty, plane=plane)


def sweep_edited(settings: polynomials.SampleSettings, text: str) -> polynomials.Sweep:
    """The fits of every degree after the changes in `text`. It may raise TooFewPoints."""
    sample = edited_sample(_plane(settings, text))
    if len(np.unique(sample.x)) < 3:
        raise TooFewPoints(
            "Add points at three or more different places from left to right. A line needs two "
            "points to learn from, and one more to be tested on."
        )
    sweep = polynomials.sweep_degrees(sample)
    if not sweep.fits:  # one fold holds all the points that stand apart from the rest
        raise TooFewPoints("Add a few more points, at different places from left to right.")
    return sweep
