"""The twenty tumours joined by simulated ones, until only a histogram can show them all."""

from dataclasses import dataclass, replace

import numpy as np

from ....ml.counts import Counts
from ..settings import CrowdSettings
from ..tumours import CASES, Tumours, all_tumours, twenty_tumours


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
