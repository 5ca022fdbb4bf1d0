"""Each class's histogram along the axis, and where a threshold cuts it."""

from dataclasses import dataclass

import numpy as np

from ...ml.arrays import Floats, Integers
from ...ml.cases import Cases

_BINS = 60


@dataclass(frozen=True, eq=False)
class Hill:
    """One class's histogram, without its empty bars."""

    left: Floats
    right: Floats
    count: Integers
    # The extreme values in each bar, so that a bar of tied scores is never shown as split.
    lowest: Floats
    highest: Floats


def _hill(cases: Cases, *, positive: bool) -> Hill:
    """One class's histogram. The two end bars also hold whatever lies beyond the axis."""
    values = np.sort(cases.x[cases.y_true == positive])
    edges = np.linspace(cases.axis.low, cases.axis.high, _BINS + 1)
    bounds = np.r_[0, np.searchsorted(values, edges[1:-1]), len(values)]
    bars = np.flatnonzero(np.diff(bounds))
    first, after = bounds[bars], bounds[bars + 1]
    return Hill(edges[bars], edges[bars + 1], after - first, values[first], values[after - 1])


def hills_of(cases: Cases) -> tuple[Hill, Hill]:
    """The histogram of the negatives, and that of the positives."""
    return _hill(cases, positive=False), _hill(cases, positive=True)


def positives_are_on_the_right(cases: Cases) -> bool:
    """Whether the cases to the right of the boundary are the ones predicted positive."""
    return cases.curve.slope >= 0 if cases.curve else not cases.lower_is_positive


def boundaries(cases: Cases, thresholds: Floats) -> Floats:
    """The place on the axis where the prediction changes. Far off the axis if it never does."""
    far = 1e300
    if cases.curve is None:
        return thresholds
    if cases.curve.slope == 0:
        return np.where(cases.y_score[0] >= thresholds, -far, far)
    places = np.clip(cases.curve.crossing(thresholds), -far, far)
    # The curve never reaches 1, but a computer rounds the highest scores up to exactly 1.
    certain = cases.x[cases.y_score == 1]
    if len(certain):
        places[thresholds == 1] = certain.min() if cases.curve.slope > 0 else certain.max()
    return places
