"""The stops of the threshold slider.

The browser is sent the matrix at every stop, so that it can follow a drag without asking the
server. Curves and areas don't use the stops: they use every distinct score.
"""

from dataclasses import dataclass

import numpy as np

from ...ml.arrays import Floats
from ...ml.cases import Cases

STEPS = 1000


@dataclass(frozen=True, eq=False)
class Stops:
    thresholds: Floats  # ascending
    per_unit: int  # stops per unit of the slider: STEPS if it runs 0 to 1, 1 if it counts stops

    @property
    def last_position(self) -> float:
        return (len(self.thresholds) - 1) / self.per_unit

    def position_of(self, threshold: float) -> float:
        """Where the slider stands for this threshold."""
        return int(np.abs(self.thresholds - threshold).argmin()) / self.per_unit

    def threshold_at(self, position: float) -> float:
        """The threshold at the stop that is nearest to this position of the slider."""
        stop = min(max(round(position * self.per_unit), 0), len(self.thresholds) - 1)
        return float(self.thresholds[stop])


def slider_stops(cases: Cases, exact: float) -> Stops:
    """The slider's stops, one of which is `exact`: a threshold that was typed or worked out."""
    if cases.curve:
        thresholds = np.arange(STEPS + 1) / STEPS
        nearest = round(exact * STEPS)
        # The ends stay 0 and 1, so 0.0002 takes the place of 0.001.
        thresholds[nearest if exact in (0, 1) else min(max(nearest, 1), STEPS - 1)] = exact
        return Stops(thresholds, STEPS)
    return Stops(np.union1d(_spread_out(np.sort(cases.sweep.thresholds)), [exact]), 1)


def _spread_out(scores: Floats) -> Floats:
    """Every score if they are few. Otherwise half spaced evenly by rank and half by value."""
    if len(scores) <= STEPS + 1:
        return scores
    by_rank = np.linspace(0, len(scores) - 1, STEPS // 2).round().astype(int)
    by_value = np.searchsorted(scores, np.linspace(scores[0], scores[-1], STEPS // 2)[:-1])
    return scores[np.union1d(by_rank, by_value)]
