"""The two traced curves, read back from their pictures' data."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from core.lessons.scores_and_thresholds import cuts
from core.lessons.scores_and_thresholds.curves import charts, words
from core.lessons.scores_and_thresholds.outline import LESSON
from core.lessons.scores_and_thresholds.tumours import CASES, all_tumours, twenty_tumours
from tests.support import assert_healthy, check_picture, open_page, page_text

TUMOURS = twenty_tumours()
CUTS = [cuts.cut_after(passed, TUMOURS) for passed in range(CASES + 1)]
TRUTH = TUMOURS.malignant, TUMOURS.score


def both_pictures(cut):
    draws = charts.roc_picture, charts.precision_recall_picture
    return [draw(cut, [words.AREA], None) for draw in draws]


def table(picture, name):
    return pd.DataFrame(picture.data[name])


def test_the_traced_curves_and_their_shaded_areas_are_scikit_learns():
    roc, bumpy = both_pictures(CUTS[-1])
    fpr, tpr, _ = metrics.roc_curve(*TRUTH, drop_intermediate=False)
    precision, recall, _ = metrics.precision_recall_curve(*TRUTH)
    for picture, points, area in (
        (roc, np.c_[fpr, tpr], metrics.roc_auc_score(*TRUTH)),
        (bumpy, np.c_[recall, precision][::-1], metrics.average_precision_score(*TRUTH)),
    ):
        assert table(picture, "curve")[["x", "y"]].to_numpy() == pytest.approx(points)
        boxes = table(picture, "shaded")
        assert ((boxes.x2 - boxes.x) * (boxes.y2 - boxes.y)).sum() == pytest.approx(area)
        check_picture(picture)
    boxes = table(roc, "shaded")
    assert len(boxes) == 86
    assert (boxes.y2 <= np.interp(boxes.x + 0.05, fpr, tpr) + 1e-9).all()
    assert all(table(picture, "shaded").empty for picture in both_pictures(CUTS[-2]))


@pytest.mark.parametrize("passed", range(1, CASES + 1))
def test_the_row_the_new_move_and_the_sentence_tell_of_the_same_tumour(passed):
    cut = CUTS[passed]
    roc, bumpy = both_pictures(cut)
    row = table(roc, "row")
    tinted = row[row.place > table(roc, "star").place.item()]
    assert len(tinted) == passed
    is_malignant = tinted.malignant.iloc[0]
    assert table(roc, "cases").malignant.iloc[-1] == is_malignant
    move = table(roc, "curve").diff().iloc[-1]
    assert (move.x, move.y) == pytest.approx((0, 0.1) if is_malignant else (0.1, 0))
    assert ("**up**" if is_malignant else "**right**") in words.on_roc_move(cut)

    rise, sentence = table(bumpy, "curve").y.diff().iloc[-1], words.on_precision_recall_move(cut)
    assert f"{np.sort(TUMOURS.score)[-passed]:.2f}" in sentence
    assert ("rises" in sentence, "falls" in sentence) == (rise > 0, rise < 0)


def test_model_b_has_the_smaller_area_here_and_on_all_the_tumours():
    check_picture(picture := charts.roc_picture(CUTS[-1], [words.RIVAL, words.GUESSING], None))
    rival = table(picture, "rival")
    assert 0.5 < metrics.auc(rival.x, rival.y) < metrics.roc_auc_score(*TRUTH) - 0.1
    (radius, malignant), (smoothness, _) = all_tumours(), all_tumours("mean smoothness")
    assert metrics.roc_auc_score(malignant, smoothness) < metrics.roc_auc_score(malignant, radius)


def test_next_case_stops_at_the_end_and_then_the_area_is_given():
    app = open_page(LESSON.path, roc_passed=19)
    assert_healthy(app.button(key="next-case").click().run())
    assert app.session_state["roc_passed"] == 20
    assert app.button(key="next-case").disabled
    assert "shaded: 86 of 100" in page_text(app)


def test_the_auc_is_not_given_while_it_is_to_be_counted():
    assert not re.search(r"\b86", page_text(open_page(LESSON.path, exercise="scores-count-auc")))
