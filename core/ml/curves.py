"""The ROC and precision-recall curves, thinned to what a screen can show."""

from dataclasses import dataclass

import numpy as np

from ..threshold_playground.sweep import Sweep
from .arrays import Floats, Integers

_STRETCHES = 200


@dataclass(frozen=True, eq=False)
class Curves:
    """Each curve is two rows, x and y. The areas come from the whole curves."""

    roc: Floats
    precision_recall: Floats
    roc_auc: float
    average_precision: float


def curves_of(sweep: Sweep) -> Curves:
    """Both curves, ready to draw, and their areas."""
    counts = sweep.counts
    recall, fpr, precision = counts.recall, counts.fpr, counts.precision
    precision[0] = precision[1]  # undefined at recall 0, so the first step reaches back to there
    on_roc, on_pr = thin(fpr, recall), thin(recall, precision)
    return Curves(
        np.array([fpr[on_roc], recall[on_roc]]),
        np.array([recall[on_pr], precision[on_pr]]),
        sweep.roc_auc,
        sweep.average_precision,
    )


def thin(x: Floats, y: Floats) -> Integers:
    """Which points of a curve to draw: both ends of each of 200 equally long stretches.

    x and y should be on like scales. A long jump keeps both its ends, so no corner is cut.
    """
    travelled = np.r_[0, np.cumsum(np.abs(np.diff(x)) + np.abs(np.diff(y)))]
    starts = np.searchsorted(travelled, np.linspace(0, travelled[-1], _STRETCHES + 1)[1:-1])
    return np.unique(np.r_[0, np.maximum(starts - 1, 0), starts, len(x) - 1])
