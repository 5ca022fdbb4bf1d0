"""The experiments on the twenty tumours: score one more, and cut their sorted row in two.

A caller that has the `tumours` passes them, which saves fitting their model again.
"""

from dataclasses import dataclass

import numpy as np

from ...ml.arrays import Flags
from ...ml.counts import Counts
from .settings import CutSettings, PrecisionRecallSettings, RadiusSettings, RocSettings
from .tumours import CASES, Tumours, twenty_tumours


@dataclass(frozen=True, eq=False)
class NewTumour:
    tumours: Tumours
    radius: float
    score: float


def score_new_tumour(settings: RadiusSettings, tumours: Tumours | None = None) -> NewTumour:
    """The score that the model gives to a tumour with this radius."""
    tumours = tumours or twenty_tumours()
    score = tumours.curve.score(np.array(settings.tumour_radius))
    return NewTumour(tumours, settings.tumour_radius, float(score))


@dataclass(frozen=True, eq=False)
class Cut:
    """The sorted row, cut by a threshold."""

    tumours: Tumours
    threshold: float

    @property
    def counts(self) -> Counts:
        return self.tumours.sweep.counts_at(self.threshold)

    @property
    def passed(self) -> int:
        """How many tumours are predicted positive."""
        return self.counts.predicted_positive

    @property
    def first_positive(self) -> int:
        """The place in the row of the tumour that was passed last. All from there on are passed."""
        return CASES - self.passed

    @property
    def finished(self) -> bool:
        return self.passed == CASES

    @property
    def passed_classes(self) -> Flags:
        """Whether each passed tumour is malignant, in the order in which they were passed."""
        return self.tumours.malignant[::-1][: self.passed]


def cut_at_threshold(settings: CutSettings, tumours: Tumours | None = None) -> Cut:
    """The row, cut where the scores reach the threshold."""
    threshold = round(settings.tumour_threshold, 2)  # a slider can send 0.31000000000000005
    return Cut(tumours or twenty_tumours(), threshold)


def cut_after(passed: int, tumours: Tumours) -> Cut:
    """The row, with the threshold just low enough to pass this many tumours. No scores tie."""
    return Cut(tumours, float(tumours.score[-passed]) if passed else 1.0)


def trace_roc(settings: RocSettings) -> Cut:
    """The row, part of the way through tracing the ROC curve."""
    return cut_after(settings.roc_passed, twenty_tumours())


def trace_precision_recall(settings: PrecisionRecallSettings) -> Cut:
    """The row, part of the way through tracing the precision-recall curve."""
    return cut_after(settings.pr_passed, twenty_tumours())


def boxes_under_roc(tumours: Tumours) -> Flags:
    """The ROC curve's grid, with rows counted upwards: true for each box under the curve.

    A row stands for a malignant tumour and a column for a benign one, each from the highest score
    down. Their box is under the curve when the malignant tumour has the higher score.
    """
    rows, columns = tumours.score[tumours.malignant][::-1], tumours.score[~tumours.malignant][::-1]
    return np.asarray(np.greater.outer(rows, columns))
