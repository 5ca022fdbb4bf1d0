"""Cases with a true class and a score: what a threshold cuts, wherever they came from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..tables.splitting import Splitter
from ..tables.table import Positions
from ..threshold_playground.sweep import Sweep, sweep
from .arrays import Flags, Floats


@dataclass(frozen=True)
class SCurve:
    """A logistic regression on one number: score = 1 / (1 + e^−(slope × x + intercept))."""

    slope: float
    intercept: float

    def score(self, x: Floats) -> Floats:
        """The height of the curve at each x."""
        return np.asarray(np.exp(-np.logaddexp(0, -(self.slope * x + self.intercept))))

    def crossing(self, thresholds: Floats) -> Floats:
        """Where the curve meets each threshold. A flat curve has no such place."""
        with np.errstate(divide="ignore"):
            log_odds = np.log(thresholds) - np.log1p(-thresholds)
        return np.asarray((log_odds - self.intercept) / self.slope)


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float


@dataclass(frozen=True, eq=False, kw_only=True)
class Cases:
    y_true: Flags
    y_score: Floats
    x: Floats  # where each case stands on the axis: its feature, or else its score
    axis: Axis
    curve: SCurve | None  # what turns x into the score; None if x is the score
    names: tuple[str, str] = ("Negatives", "Positives")
    lower_is_positive: bool = False
    rows: Positions | None = None  # for a learner's file, the row that each case came from
    splitter: Splitter | None = None  # for cases that must stay together or in order

    @cached_property
    def sweep(self) -> Sweep:
        return sweep(self.y_true, self.y_score, lower_is_positive=self.lower_is_positive)

    def starting_threshold(self, wanted: float) -> float:
        """`wanted` if the scores are from 0 to 1 and it falls among them; else the middle score."""
        low, high = self.sweep.score_range
        if 0 <= low <= wanted <= high <= 1:
            return wanted
        return float(np.quantile(self.y_score, 0.5, method="higher")) + 0.0  # never -0.0


def cases_from_scores(
    y_true: Flags,
    y_score: Floats,
    *,
    title: str = "Score",
    names: tuple[str, str] = ("Negatives", "Positives"),
    lower_is_positive: bool = False,
    rows: Positions | None = None,
) -> Cases:
    """Cases that arrive with their scores, on any scale."""
    low, high = float(y_score.min()), float(y_score.max())
    # The margin leaves room for a threshold beyond every score.
    margin = 0.04 * ((high - low) or max(abs(high), 1))
    return Cases(
        y_true=y_true,
        y_score=y_score,
        x=y_score,
        axis=Axis(title, low - margin, high + margin),
        curve=None,
        names=names,
        lower_is_positive=lower_is_positive,
        rows=rows,
    )
