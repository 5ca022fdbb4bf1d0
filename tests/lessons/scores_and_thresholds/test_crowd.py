"""A thousand cases, against scikit-learn and NumPy's histogram."""

import numpy as np
import pytest
from sklearn import metrics

from core.charts.curves import ROC
from core.lessons.scores_and_thresholds.crowd import charts, experiment
from core.lessons.scores_and_thresholds.settings import CROWD_SIZES, CrowdSettings
from core.lessons.scores_and_thresholds.tumours import twenty_tumours
from tests.support import check_picture

TUMOURS = twenty_tumours()


def cells(counts):
    return [counts.tn, counts.fp, counts.fn, counts.tp]


@pytest.mark.parametrize("size", CROWD_SIZES)
def test_a_crowd_is_half_malignant_and_all_of_it_is_in_the_histograms(size):
    result = experiment.gather(CrowdSettings(size, 0.3))
    tumours = result.tumours
    assert (result.size, tumours.malignant.sum()) == (size, size / 2)
    assert set(TUMOURS.radius) <= set(tumours.radius)
    assert set(tumours.radius) <= set(experiment.gather(CrowdSettings(1000)).tumours.radius)
    expected = metrics.confusion_matrix(tumours.malignant, tumours.radius >= result.boundary)
    assert cells(result.counts) == expected.ravel().tolist()
    bars = charts.histograms_picture(result, True).data["bars"]
    lengths = abs(bars.tip - bars.score)
    heights = np.concatenate(
        [np.histogram(tumours.radius[tumours.malignant == it], range(5, 29))[0] for it in (0, 1)]
    )
    assert list(lengths / lengths.sum() * size) == pytest.approx(heights[heights > 0])
    assert heights.sum() == size


@pytest.mark.parametrize("size", CROWD_SIZES)
@pytest.mark.parametrize("threshold", [0.05, 0.5, 0.95])
def test_the_strong_parts_of_the_bars_hold_exactly_the_mistakes(size, threshold):
    many = experiment.gather(CrowdSettings(size, threshold))
    picture, radius = charts.histograms_picture(many, True), many.tumours.radius
    inside = {False: 0, True: 0}
    for bar in picture.data["wrong"].itertuples():
        own = radius[many.tumours.malignant == bar.malignant]
        inside[bar.malignant] += np.sum((own >= bar.wrong_from) & (own < bar.wrong_to))
        assert bar.score == bar.malignant  # positives hang from the top
    assert (inside[False], inside[True]) == (many.counts.fp, many.counts.fn)
    assert len(picture.data["cases"]) == (size if size <= 100 else 0)


def test_the_pictures_are_valid():
    many = experiment.gather(CrowdSettings())
    check_picture(charts.histograms_picture(many, False))
    check_picture(charts.whole_curve_picture(many, ROC))
