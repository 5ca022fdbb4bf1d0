"""Are the scores probabilities? Among cases scored about 0.7, about 70% should be positive."""

from dataclasses import dataclass

import numpy as np

from ....ml.arrays import Floats, Integers
from ....ml.cases import Cases
from ....settings import slider
from ....threshold_playground.choosing import Chosen, lowest_cost
from ....threshold_playground.sweep import sweep
from ..playground import built_in_cases
from ..settings import PlaygroundSettings

BINS = 10


@dataclass(frozen=True)
class CalibrationSettings(PlaygroundSettings):
    score_power: float = slider(
        1.0,
        (0.25, 4.0),
        step=0.25,
        label="Raise the scores to the power",
        help="A power of 1 changes nothing. A power of 2 turns 0.5 into 0.5 × 0.5 = 0.25. No power "
        "changes the order of the scores.",
    )


@dataclass(frozen=True, eq=False)
class Calibration:
    # For each bin of scores that has any cases:
    mean_score: Floats
    positive_share: Floats
    cases: Integers
    brier_score: float
    roc_auc: float
    fewest_mistakes: Chosen


def study_calibration(cases: Cases, power: float) -> Calibration:
    """How well the scores, raised to this power, work as probabilities. They must be 0 to 1."""
    from sklearn.calibration import calibration_curve
    from sklearn.metrics import brier_score_loss

    y_score = cases.y_score**power
    positive_share, mean_score = calibration_curve(
        cases.y_true, y_score, n_bins=BINS, strategy="uniform"
    )
    inner_edges = np.linspace(0, 1, BINS + 1)[1:-1]
    per_bin = np.bincount(np.searchsorted(inner_edges, y_score))
    swept = sweep(cases.y_true, y_score)
    return Calibration(
        mean_score,
        positive_share,
        per_bin[per_bin > 0],
        float(brier_score_loss(cases.y_true, y_score)),
        swept.roc_auc,
        lowest_cost(swept, 1, 1),
    )


def run(settings: CalibrationSettings) -> Calibration:
    """The calibration of the built-in data that the settings name."""
    return study_calibration(built_in_cases(settings), settings.score_power)
