"""The twenty tumours joined by simulated ones, until only a histogram can show them all."""

from dataclasses import dataclass, replace

import numpy as np

from ....ml.arrays import Floats, Integers
from ....ml.counts import Counts
from ..settings import CrowdSettings
from ..tumours import CASES, Tumours, all_tumours, twenty_tumours

BAR_EDGES = np.arange(5.0, 29.0)


@dataclass(frozen=True, eq=False)
class Crowd:
    tumours: Tumours
    threshold: float

    @property
    def size(self) -> int:
        return len(self.tumours.score)

    @property
    def counts(self) -> Counts:
        return self.tumours.sweep.counts_at(self.threshold)

    @property
    def boundary(self) -> float:
        """The radius whose score equals the threshold."""
        return float(self.tumours.curve.crossing(np.array(self.threshold)))

    def cut(self, settings: CrowdSettings) -> "Crowd":
        """The same cases, at the threshold that these settings hold."""
        return Crowd(self.tumours, round(settings.crowd_threshold, 2))


def gather(settings: CrowdSettings) -> Crowd:
    """The real twenty, and simulated tumours with the mean and spread of each real class."""
    real, (radius, malignant) = twenty_tumours(), all_tumours()
    # The classes take turns, so a larger crowd holds every case of a smaller one.
    is_malignant = np.arange(settings.crowd_size - CASES) % 2 == 1
    mean = np.where(is_malignant, radius[malignant].mean(), radius[~malignant].mean())
    spread = np.where(is_malignant, radius[malignant].std(), radius[~malignant].std())
    simulated = np.random.RandomState(0).normal(mean, spread)

    radii, classes = np.r_[real.radius, simulated], np.r_[real.malignant, is_malignant]
    order = np.argsort(radii)
    scores = real.curve.score(radii[order])
    tumours = replace(real, radius=radii[order], malignant=classes[order], score=scores)
    return Crowd(tumours, round(settings.crowd_threshold, 2))


@dataclass(frozen=True, eq=False)
class Bar:
    """One bar of one class's histogram."""

    malignant: bool
    left: float
    right: float
    radii: Floats  # of the cases in it, the smallest first


def bars_of(tumours: Tumours) -> list[Bar]:
    """The bars of both histograms, without the empty ones."""
    bars = []
    for malignant in (False, True):
        radii = tumours.radius[tumours.malignant == malignant]
        places: Integers = np.digitize(radii, BAR_EDGES) - 1
        for place in np.unique(places):
            left, right = BAR_EDGES[place : place + 2]
            bars.append(Bar(malignant, left, right, radii[places == place]))
    return bars
