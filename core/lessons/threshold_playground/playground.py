"""The playground as an experiment: settings in, result out."""

from dataclasses import dataclass

from ...ml.cases import Cases
from ...ml.counts import Counts
from ...threshold_playground.sweep import Sweep
from .real import real_cases
from .settings import SIMULATED, DataSettings, PlaygroundSettings
from .simulated import simulate


@dataclass(frozen=True)
class Playground:
    settings: PlaygroundSettings
    cases: Cases

    @property
    def sweep(self) -> Sweep:
        return self.cases.sweep

    @property
    def counts(self) -> Counts:
        return self.sweep.counts_at(self.settings.threshold)


def built_in_cases(settings: DataSettings) -> Cases:
    """The scored cases of the simulation or of a real data set."""
    return simulate(settings) if settings.data == SIMULATED else real_cases(settings.data)


def run(settings: PlaygroundSettings) -> Playground:
    """The cases, and their confusion matrix at the threshold."""
    return Playground(settings, built_in_cases(settings))
