"""The metric that suits each kind of target.

An interval works a metric out 2,000 times, and scikit-learn's functions spend most of their time
checking their input. The tests hold these to scikit-learn's.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ....threshold_playground.sweep import sweep
from ....wording import decimal, significant
from .problem import Kind
from .splitting import Split

Values = NDArray[Any]  # one for each row: targets, scores or predictions
_RARE = 0.1  # a positive class with less than this share of the training rows is rare


@dataclass(frozen=True)
class Metric:
    name: str  # as it is written inside a sentence
    of: Callable[[Values, Values], float]  # given the targets and a model's outputs
    is_error: bool = False  # lower is better, and it has the target's units

    @property
    def sign(self) -> int:
        """Multiply by this, and higher is better."""
        return -1 if self.is_error else 1

    def written(self, value: float) -> str:
        """A value of this metric, with as many digits as the page shows."""
        return significant(value, 4) if self.is_error else decimal(value)


def _macro_recall(actual: Values, predicted: Values) -> float:
    classes, _ = pd.factorize(actual)
    return float(np.mean(np.bincount(classes, actual == predicted) / np.bincount(classes)))


AUC = Metric("ROC AUC", lambda y, scores: sweep(y, scores).roc_auc)
AVERAGE_PRECISION = Metric(
    "average precision", lambda y, scores: sweep(y, scores).average_precision
)
MACRO_RECALL = Metric("macro recall", _macro_recall)
MAE = Metric("MAE", lambda y, predicted: float(np.abs(y - predicted).mean()), is_error=True)
RMSE = Metric(
    "RMSE", lambda y, predicted: float(np.sqrt(np.mean((y - predicted) ** 2))), is_error=True
)


def lead_of_random_scores(rows: int, positive_share: float) -> float:
    """How far the average precision of random scores is above the baseline's, on average.

    The precision is taken at each positive row, and that row always counts as a hit. Near the top
    of the ranking, this one hit is worth a lot.
    """
    ranks_after_first = np.arange(2, rows + 1)
    return float((1 - positive_share) * np.mean(1 / ranks_after_first))


def metric_for(rows: Split) -> Metric:
    """The metric by which the models are compared."""
    if rows.problem.kind is Kind.TWO_CLASSES:
        # Unlike the AUC, the average precision would be too high in a sample that was topped up.
        is_rare = rows.positive_share < _RARE and not rows.problem.dataset.weights
        return AVERAGE_PRECISION if is_rare else AUC
    return MAE if rows.problem.kind is Kind.QUANTITY else MACRO_RECALL
