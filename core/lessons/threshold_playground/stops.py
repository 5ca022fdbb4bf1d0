"""The stops of the threshold slider.

The browser is sent the matrix at every stop, so that it can follow a drag without asking the
server. Curves and areas don't use the stops: they use every distinct score.
"""

from dataclasses import dataclass

import numpy as np

from ...ml.arrays import Floats
from ...ml.cases import Cases
from ...ml.counts import Counts, CountSeries

STEPS = 1000


@dataclass(frozen=True, eq=False)
class Stops:
    thresholds: Floats  # ascending
    counts: CountSeries
    place: int  # of the stop at which the slider stands

    @property
    def now(self) -> Counts:
        return self.counts.at(self.place)


def usual_stops(cases: Cases) -> Floats:
    """Thousandths for a model's probabilities. Scores on any other scale are their own stops."""
    if cases.curve:
        return np.arange(STEPS + 1) / STEPS
    return _spread_out(np.sort(cases.sweep.thresholds))


def stops_at(cases: Cases, usual: Floats, threshold: float) -> Stops:
    """A threshold that was typed or worked out takes the place of one of the usual stops."""
    if cases.curve:
        place = int(threshold * STEPS + 0.5)
    elif cases.lower_is_positive:  # the stop with the same matrix, so that none is lost
        place = max(int(np.searchsorted(usual, threshold, side="right")) - 1, 0)
    else:
        place = min(int(np.searchsorted(usual, threshold)), len(usual) - 1)
    thresholds = usual.copy()
    thresholds[place] = threshold
    return Stops(thresholds, cases.sweep.counts_along(thresholds), place)


def _spread_out(scores: Floats) -> Floats:
    """Every score if they are few. Otherwise half spaced evenly by rank and half by value."""
    if len(scores) <= STEPS + 1:
        return scores
    by_rank = np.linspace(0, len(scores) - 1, STEPS // 2).round().astype(int)
    by_value = np.searchsorted(scores, np.linspace(scores[0], scores[-1], STEPS // 2)[:-1])
    return scores[np.union1d(by_rank, by_value)]
