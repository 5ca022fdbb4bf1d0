"""Take it away: the table of every threshold, and the cases that a threshold gets most wrong."""

import io
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ....ml.arrays import Floats, Integers
from ....ml.cases import Cases
from ....ml.counts import CountSeries
from ....threshold_playground.sweep import Sweep

ALARMS, MISSES = "false-positives", "false-negatives"  # the names of the pictures
_WORST = 6  # of each kind of mistake
_CELLS = ("tn", "fp", "fn", "tp")
_RATES = ("accuracy", "precision", "recall", "fpr", "specificity", "f1")
_ROWS_AT_ONCE = 50_000  # a million rows as one frame would take most of a small server's memory


def threshold_table_csv(sweep: Sweep) -> bytes:
    """A row for each distinct score, after a first in which nothing is predicted positive."""
    file = io.BytesIO()
    for start in range(0, len(sweep.thresholds), _ROWS_AT_ONCE):
        thresholds = sweep.thresholds[start : start + _ROWS_AT_ONCE]
        rows = _rows(thresholds, sweep.counts_along(thresholds))
        rows.to_csv(file, index=False, header=start == 0, na_rep="undefined")
    return file.getvalue()


def _rows(thresholds: Floats, counts: CountSeries) -> pd.DataFrame:
    return pd.DataFrame(
        {"threshold": thresholds}
        | {name: getattr(counts, name) for name in _CELLS}
        | {name: getattr(counts, name).round(6) for name in _RATES}
    )


@dataclass(frozen=True, eq=False)
class Suspects:
    """The negatives that look most positive, and the positives that look least. Worst first."""

    negatives: Integers
    positives: Integers

    def mistaken(self, sweep: Sweep, threshold: float) -> tuple[Integers, Integers]:
        """Those that are false positives, and those that are false negatives, at a threshold."""
        counts = sweep.counts_at(threshold)
        return self.negatives[: counts.fp], self.positives[: counts.fn]


def suspects(cases: Cases) -> Suspects:
    """The few cases of each class whose scores are the most misleading."""
    ascending = np.argsort(cases.sweep.sign * cases.y_score, kind="stable")
    is_positive = cases.y_true[ascending]
    return Suspects(
        ascending[~is_positive][::-1][:_WORST].copy(), ascending[is_positive][:_WORST].copy()
    )


def digit_images(*places: int) -> tuple[Floats, Integers]:
    """These digits' pictures, and which digit each really is."""
    from sklearn.datasets import load_digits

    images, digits = load_digits(return_X_y=True)
    return images[list(places)], digits[list(places)]
