"""The playground's rates are the confusion matrix lesson's, with the same 0/0."""

import itertools
import math

import numpy as np
import pytest
from sklearn.metrics import precision_recall_fscore_support

from core.ml.counts import Counts, CountSeries
from core.ml.metrics import METRICS

NAMES = {
    "Precision": "precision",
    "Recall": "recall",
    "Specificity": "specificity",
    "False positive rate": "fpr",
    "F1": "f1",
}
# TN, FP, FN and TP, with every combination of empty cells.
MATRICES = list(itertools.product((0, 7), (0, 2), (0, 3), (0, 5)))


@pytest.mark.parametrize("metric", METRICS)
def test_one_matrix_and_many_agree_with_the_table(metric):
    series = getattr(CountSeries(*np.transpose(MATRICES)), NAMES[metric])
    for cells, in_series in zip(MATRICES, series, strict=True):
        expected = METRICS[metric].of(dict(zip(("TN", "FP", "FN", "TP"), cells, strict=True)))
        for rate in (getattr(Counts(*cells), NAMES[metric]), in_series):
            assert math.isnan(rate) if expected is None else rate == expected


@pytest.mark.parametrize("cells", MATRICES[1:])
def test_scikit_learn_finds_the_same_rates_undefined(cells):
    actual, predicted = np.repeat([0, 0, 1, 1], cells), np.repeat([0, 1, 0, 1], cells)
    *expected, _ = precision_recall_fscore_support(
        actual, predicted, average="binary", zero_division=np.nan
    )
    counts = Counts(*cells)
    assert [counts.precision, counts.recall, counts.f1] == pytest.approx(expected, nan_ok=True)
