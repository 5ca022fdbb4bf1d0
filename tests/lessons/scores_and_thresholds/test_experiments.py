"""The lesson's figures, against scikit-learn and against counting by hand."""

from itertools import count

import numpy as np
import pytest
from sklearn import metrics
from sklearn.linear_model import LogisticRegression

from core.lessons.scores_and_thresholds import cuts
from core.lessons.scores_and_thresholds.crowd import experiment
from core.lessons.scores_and_thresholds.settings import (
    CROWD_SIZES,
    CrowdSettings,
    CutSettings,
    RadiusSettings,
)
from core.lessons.scores_and_thresholds.tumours import CASES, SEED, all_tumours, twenty_tumours

TUMOURS = twenty_tumours()


def cells(counts):
    return [counts.tn, counts.fp, counts.fn, counts.tp]


def test_the_seed_is_the_first_that_meets_the_stated_rule():
    def meets_the_rule(seed):
        tumours = twenty_tumours(seed)
        from_the_top = tumours.malignant[::-1]
        return len(set(tumours.score)) == CASES and from_the_top[0] and not from_the_top[1:5].all()

    assert next(filter(meets_the_rule, count())) == SEED


def test_the_scores_come_from_a_model_that_never_saw_these_tumours():
    radius, malignant = all_tumours()
    others = list(zip(radius, malignant, strict=True))
    for tumour in zip(TUMOURS.radius, TUMOURS.malignant, strict=True):
        others.remove(tumour)  # fails unless it is a real one
    X, y = np.array(others).T
    model = LogisticRegression().fit(X.reshape(-1, 1), y)
    assert (len(y), TUMOURS.malignant.sum()) == (TUMOURS.trained_on, 10)
    expected = model.predict_proba(TUMOURS.radius.reshape(-1, 1))[:, 1]
    assert TUMOURS.score.tolist() == sorted(TUMOURS.score) == expected.round(2).tolist()
    new = cuts.score_new_tumour(RadiusSettings(17.0))
    assert new.score == pytest.approx(model.predict_proba([[17.0]])[0, 1], abs=1e-4)


def test_the_model_does_better_on_the_whole_data_as_the_page_says():
    radius, malignant = all_tumours()
    assert metrics.roc_auc_score(malignant, radius) > TUMOURS.sweep.roc_auc + 0.05


@pytest.mark.parametrize("hundredths", [0, 3, 4, 24, 25, 29, 31, 50, 83, 94, 95, 100])
def test_a_score_equal_to_the_threshold_is_predicted_positive(hundredths):
    cut = cuts.cut_at_threshold(CutSettings(hundredths * 0.01 + 1e-16))
    predicted = np.rint(100 * TUMOURS.score) >= hundredths
    assert cut.predicted.tolist() == predicted.tolist()
    expected = metrics.confusion_matrix(TUMOURS.malignant, predicted)
    assert cells(cut.counts) == expected.ravel().tolist()


def test_the_squares_under_the_curve_are_the_auc():
    squares = cuts.squares_under_roc(TUMOURS)
    assert (squares.shape, squares.sum()) == ((10, 10), 86)
    assert squares.mean() == pytest.approx(metrics.roc_auc_score(TUMOURS.malignant, TUMOURS.score))


@pytest.mark.parametrize("size", CROWD_SIZES)
def test_a_crowd_is_half_malignant_and_all_of_it_is_in_the_histograms(size):
    result = experiment.gather(CrowdSettings(size, 0.3))
    tumours = result.tumours
    assert (result.size, tumours.malignant.sum()) == (size, size / 2)
    assert set(TUMOURS.radius) <= set(tumours.radius)
    assert set(tumours.radius) <= set(experiment.gather(CrowdSettings(1000)).tumours.radius)
    expected = metrics.confusion_matrix(tumours.malignant, tumours.radius >= result.boundary)
    assert cells(result.counts) == expected.ravel().tolist()
    for malignant in (False, True):
        heights, _ = np.histogram(
            tumours.radius[tumours.malignant == malignant], experiment.BAR_EDGES
        )
        drawn = [
            len(bar.radii) for bar in experiment.bars_of(tumours) if bar.malignant == malignant
        ]
        assert (drawn, sum(drawn)) == (heights[heights > 0].tolist(), size / 2)
