import itertools

import numpy as np
import pytest

from core.lessons.threshold_playground.pairs import charts, experiment, scripts
from core.wording import decimal
from tests.lessons.threshold_playground.support import tied_cases
from tests.support import check_picture, run_script


@pytest.mark.parametrize("lower", [False, True])
def test_pairs_settle_on_the_auc_with_ties_as_half(lower):
    cases = tied_cases(lower)
    sign = -1 if lower else 1
    every_pair = itertools.product(cases.y_score[cases.y_true], cases.y_score[~cases.y_true])
    by_hand = np.mean([0.5 if a == b else sign * a > sign * b for a, b in every_pair])
    drawn = experiment.draw_pairs(cases, 10_000, 0)
    assert drawn.roc_auc == pytest.approx(by_hand)
    assert drawn.share == pytest.approx(by_hand, abs=0.015)
    assert experiment.draw_pairs(cases, 10, 0).points.tolist() == drawn.points[:10].tolist()


def test_pairs_match_their_script():
    settings = experiment.PairSettings(pairs=100, pairs_seed=2)
    result = experiment.run(settings)
    printed = run_script(scripts.pairs_script(settings, 100, 2))
    assert printed["Share in the right order"] == decimal(result.share)
    assert check_picture(charts.pairs_picture(result))


def test_each_pair_on_show_is_called_right_only_if_its_positive_scores_higher():
    picture = charts.latest_picture(experiment.run(experiment.PairSettings(negative_center=0.5)))
    check_picture(picture)
    pairs = picture.data["pairs"]
    assert [row.endswith("right") for row in pairs["row"]] == list(pairs["x"] > pairs["x2"])
