"""A finished project: all that its report tells."""

from dataclasses import dataclass

from ....ml.counts import Counts
from ....threshold_playground.sweep import sweep
from .comparing import Comparison
from .final_test import Tested
from .settings import RecallSettings
from .stages import Decision


@dataclass(frozen=True, eq=False)
class Project:
    settings: RecallSettings
    comparison: Comparison
    decision: Decision | None  # None unless there are two classes
    tested: Tested
    looks: int = 1  # how many sets of choices the learner has seen test results for
    has_seen_other_rows: bool = False  # the training rows of another split
    answers: tuple[str, ...] = ()  # each question about the learner's table, with its answer
    leaks: tuple[str, ...] = ()  # the features that were questioned, and kept
    unused: str = ""  # which columns are no features, and why

    @property
    def counts(self) -> Counts:
        """Of two classes, the test rows' confusion matrix at the chosen threshold."""
        assert self.decision
        is_positive = self.tested.actual == self.tested.split.problem.positive
        return sweep(is_positive, self.tested.outputs).counts_at(self.decision.threshold)
