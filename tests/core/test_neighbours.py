"""The quick vote of neighbours, against scikit-learn's."""

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from core.ml.neighbours import vote


@pytest.mark.parametrize("columns", [1, 2, 20])
def test_each_column_is_what_a_classifier_of_that_size_predicts(columns):
    rng = np.random.default_rng(columns)
    training, new = rng.normal(size=(2, 60, columns))
    labels, voters = rng.integers(2, size=60), (1, 5, 39)
    expected = [KNeighborsClassifier(each).fit(training, labels).predict(new) for each in voters]
    assert np.array_equal(vote(training, labels, new, voters).T, expected)
