"""What the charts draw, read back from their data."""

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from core.lessons.scores_and_thresholds import charts as scores_and_thresholds_charts
from core.lessons.scores_and_thresholds import cuts
from core.lessons.scores_and_thresholds.crowd import charts as crowd_charts
from core.lessons.scores_and_thresholds.crowd import experiment
from core.lessons.scores_and_thresholds.curves import charts as curves_charts
from core.lessons.scores_and_thresholds.curves import words
from core.lessons.scores_and_thresholds.settings import CROWD_SIZES, CrowdSettings, RadiusSettings
from core.lessons.scores_and_thresholds.threshold import charts as threshold_charts
from core.lessons.scores_and_thresholds.tumours import CASES, twenty_tumours
from tests.support import assert_no_plural_of_one, check_picture

TUMOURS = twenty_tumours()
CUTS = [cuts.Cut(TUMOURS, passed) for passed in range(CASES + 1)]
TRUTH = TUMOURS.malignant, TUMOURS.score


def table(picture, name):
    return pd.DataFrame(picture.data[name])


def test_every_picture_is_valid():
    new, many = cuts.score_new_tumour(RadiusSettings()), experiment.gather(CrowdSettings())
    for picture in (
        threshold_charts.s_curve_picture(new, new),
        crowd_charts.histograms_picture(many),
        threshold_charts.sorted_picture(TUMOURS),
        scores_and_thresholds_charts.row_picture(CUTS[0], CUTS[3], tracing=True),
        threshold_charts.matrix_picture(CUTS[0]),
        threshold_charts.shares_picture(CUTS[0]),
        curves_charts.precision_recall_picture(CUTS[0]),
        crowd_charts.whole_curve_picture(many, scores_and_thresholds_charts.ROC_AXES),
    ):
        check_picture(picture)


def test_the_traced_curves_and_their_shaded_areas_are_scikit_learns():
    roc, bumpy = (
        curves_charts.roc_picture(CUTS[-1]),
        curves_charts.precision_recall_picture(CUTS[-1]),
    )
    fpr, tpr, _ = metrics.roc_curve(*TRUTH, drop_intermediate=False)
    precision, recall, _ = metrics.precision_recall_curve(*TRUTH)
    for picture, points, area in (
        (roc, np.c_[fpr, tpr], metrics.roc_auc_score(*TRUTH)),
        (bumpy, np.c_[recall, precision][::-1], metrics.average_precision_score(*TRUTH)),
    ):
        assert table(picture, "curve")[["x", "y"]].to_numpy() == pytest.approx(points)
        boxes = table(picture, "shaded")
        assert ((boxes.x2 - boxes.x) * (boxes.y2 - boxes.y)).sum() == pytest.approx(area)
    squares = table(roc, "shaded")
    assert (squares.y2 <= np.interp(squares.x + 0.05, fpr, tpr) + 1e-9).all()
    assert table(curves_charts.roc_picture(CUTS[-2]), "shaded").empty


@pytest.mark.parametrize("cut", CUTS[1:], ids=lambda cut: str(cut.passed))
def test_the_lit_mark_the_new_segment_and_the_sentence_tell_of_the_same_tumour(cut):
    in_row, roc = (
        scores_and_thresholds_charts.row_picture(cut, tracing=True),
        curves_charts.roc_picture(cut),
    )
    lit = table(in_row, "cases").iloc[table(in_row, "lit").place.item()]
    assert float(lit.score) == np.sort(TUMOURS.score)[-cut.passed]
    assert table(roc, "cases").actual.iloc[-1] == lit.actual
    is_malignant = lit.actual.startswith("Malignant")
    move = table(roc, "move").diff().iloc[-1]
    assert (move.x, move.y) == pytest.approx((0, 0.1) if is_malignant else (0.1, 0))
    assert ("**up**" if is_malignant else "**right**") in words.on_roc_move(cut)

    rise = table(curves_charts.precision_recall_picture(cut), "move").y.diff().iloc[-1]
    sentence = words.on_precision_recall_move(cut)
    assert lit.score in sentence
    assert ("rises" in sentence, "falls" in sentence) == (rise > 0, rise < 0)


@pytest.mark.parametrize("cut", CUTS[::5], ids=lambda cut: str(cut.passed))
def test_counting_marks_gives_the_matrix_and_both_shares(cut):
    marks = table(threshold_charts.matrix_picture(cut), "cases")
    counted = np.histogram2d(marks.y, marks.x, bins=[[0, 1, 2]] * 2)[0]
    assert counted.tolist() == metrics.confusion_matrix(TUMOURS.malignant, cut.predicted).tolist()
    assert (marks.actual.str.startswith("Malignant") == (marks.y > 1)).all()
    strips = table(threshold_charts.shares_picture(cut), "cases")
    shares = [strips.is_true_positive[strips.lane == lane].mean() for lane in (0, 1)]
    assert shares == pytest.approx([cut.counts.precision, cut.counts.recall], nan_ok=True)


def test_the_descriptions_read_well_with_one_tumour():
    (cut,) = [cut for cut in CUTS if cut.passed == 1]
    for picture in (
        scores_and_thresholds_charts.row_picture(cut),
        threshold_charts.shares_picture(cut),
    ):
        assert_no_plural_of_one(picture.description)


@pytest.mark.parametrize("size", CROWD_SIZES)
@pytest.mark.parametrize("threshold", [0.05, 0.5, 0.95])
def test_the_strong_parts_of_the_bars_hold_exactly_the_mistakes(size, threshold):
    many = experiment.gather(CrowdSettings(size, threshold))
    picture, radius = crowd_charts.histograms_picture(many), many.tumours.radius
    inside = {False: 0, True: 0}
    for bar in table(picture, "bars").itertuples():
        own = radius[many.tumours.malignant == bar.malignant]
        inside[bar.malignant] += np.sum((own >= bar.wrong_from) & (own < bar.wrong_to))
        assert bar.score == bar.malignant  # positives hang from the top
    assert (inside[False], inside[True]) == (many.counts.fp, many.counts.fn)
    assert len(table(picture, "cases")) == (size if size <= 100 else 0)
