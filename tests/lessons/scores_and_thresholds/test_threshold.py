"""The twenty tumours and their threshold, against scikit-learn and against counting by hand."""

from itertools import count

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.linear_model import LogisticRegression

from core.lessons.scores_and_thresholds import cuts
from core.lessons.scores_and_thresholds.settings import CutSettings, RadiusSettings
from core.lessons.scores_and_thresholds.threshold import charts, words
from core.lessons.scores_and_thresholds.tumours import CASES, SEED, all_tumours, twenty_tumours
from tests.support import check_picture

TUMOURS = twenty_tumours()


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
def test_the_marks_in_each_cell_are_the_matrix_and_a_score_at_the_threshold_is_positive(hundredths):
    cut = cuts.cut_at_threshold(CutSettings(hundredths * 0.01 + 1e-16), TUMOURS)
    predicted = np.rint(100 * TUMOURS.score) >= hundredths
    expected = metrics.confusion_matrix(TUMOURS.malignant, predicted).ravel().tolist()
    data = charts.cut_picture(cut, words.CELLS, None).data
    marks, cells = pd.DataFrame(data["cases"]), pd.DataFrame(data["cells"])
    inside = [
        ((marks.malignant == cell.malignant) & marks.place.between(cell.place, cell.end)).sum()
        for cell in cells.itertuples()
    ]
    assert inside == [int(text.split()[-1]) for text in cells.text] == expected


@pytest.mark.parametrize("threshold", [0.2, 0.5, 0.85])
def test_counting_the_marks_in_the_frames_gives_precision_and_recall(threshold):
    cut = cuts.cut_at_threshold(CutSettings(threshold), TUMOURS)
    check_picture(picture := charts.cut_picture(cut, words.FRAMES, CutSettings(0.3)))
    marks, frames = (pd.DataFrame(picture.data[name]) for name in ("cases", "frames"))
    solid, dashed = (
        marks[(marks.place > frame.place) & (marks.malignant >= frame.malignant)]
        for frame in frames.itertuples()
    )
    truth = TUMOURS.malignant, TUMOURS.score >= threshold
    assert solid.malignant.mean() == pytest.approx(metrics.precision_score(*truth))
    assert dashed.index.isin(solid.index).mean() == pytest.approx(metrics.recall_score(*truth))


def test_what_the_beats_say_of_three_thresholds():
    low, usual, high = (TUMOURS.sweep.counts_at(at) for at in (0.2, 0.5, 0.85))
    assert (usual.fp, usual.fn) == (1, 2)
    assert high.precision > low.precision
    assert high.recall < low.recall


def test_the_pictures_of_the_scores_are_valid():
    new = cuts.score_new_tumour(RadiusSettings(), TUMOURS)
    check_picture(charts.s_curve_picture(new, RadiusSettings(9.0)))
    check_picture(charts.rows_picture(new, words.RADII))
