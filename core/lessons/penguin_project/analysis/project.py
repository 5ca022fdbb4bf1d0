"""A finished project: all that its report tells."""

from dataclasses import dataclass

from ....threshold_playground.sweep import sweep
from .comparing import Comparison
from .final_test import Tested
from .settings import ReportSettings
from .stages import Decision, Report


@dataclass(frozen=True, eq=False)
class Project:
    settings: ReportSettings
    comparison: Comparison
    decision: Decision | None  # None unless there are two classes
    tested: Tested
    leaks: tuple[str, ...]  # the features that alone give the target away
    looks: int  # how many sets of choices the learner has seen test results for

    @property
    def report(self) -> Report:
        """The counts of two classes."""
        assert self.decision
        is_positive = self.tested.actual == self.tested.split.problem.positive
        return Report(self.settings, self.decision, sweep(is_positive, self.tested.outputs))
