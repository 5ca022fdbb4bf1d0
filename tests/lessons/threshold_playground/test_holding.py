import math

import numpy as np
import pytest
from scipy import stats

from core.lessons.threshold_playground.holding import charts, experiment, scripts
from core.lessons.threshold_playground.holding.experiment import Figure
from core.lessons.threshold_playground.settings import BREAST_CANCER, DataSettings
from core.lessons.threshold_playground.simulated import draw_fresh
from core.ml.bootstrap import Interval, bootstrap
from core.threshold_playground.sweep import sweep
from core.wording import decimal
from tests.lessons.threshold_playground.support import open_step, tied_cases
from tests.support import check_picture, page_text, run_script


def test_the_bootstrap_agrees_with_resampling_row_by_row():
    cases = tied_cases()
    rng, figures = np.random.default_rng(0), []
    for _ in range(3000):
        rows = rng.integers(120, size=120)
        actual, score = cases.y_true[rows], cases.y_score[rows]
        gaps = np.sign(score[actual, None] - score[~actual])
        figures.append(
            ((1 + gaps.mean()) / 2, actual[score >= 1].mean(), (score[actual] >= 1).mean())
        )
    expected = np.percentile(figures, [2.5, 97.5], axis=0).T
    found = [(each.low, each.high) for each in bootstrap(cases.sweep, 1, seed=0).values()]
    assert np.array(found) == pytest.approx(expected, abs=0.02)


def test_the_bootstrap_cuts_a_straight_run_at_the_threshold():
    swept = sweep(np.arange(400) >= 200, np.arange(400))
    recall = bootstrap(swept, 300, seed=0)["Recall"]
    half_width = 1.96 * math.sqrt(0.25 / 200)
    assert (recall.low, recall.high) == pytest.approx(
        (0.5 - half_width, 0.5 + half_width), abs=0.01
    )
    assert bootstrap(swept, 1000, seed=0)["Precision"] is None


def test_fresh_samples_are_not_centred():
    draws = (draw_fresh(DataSettings(), positives=50, negatives=1, seed=n)[0] for n in range(400))
    assert np.std([x[:50].mean() for x in draws]) == pytest.approx(50**-0.5, rel=0.1)


@pytest.mark.parametrize(
    ("ends", "words"),
    [
        ((0.712, 0.858), "0.71 to 0.86"),
        ((0.9964, 0.9988), "0.996 to 0.999"),
        ((1, 1), "1.00 to 1.00"),
    ],
)
def test_a_narrow_interval_gets_more_places(ends, words):
    assert Figure("Recall", 1, 1, Interval(*ends)).written_interval == words


def test_too_few_cases_get_words_instead_of_an_interval():
    with pytest.raises(experiment.CannotTell, match="only 2"):
        experiment.run(experiment.HoldSettings(samples=200, positive_share=0.01))


@pytest.mark.parametrize("changes", [{"positive_share": 0.2}, {"data": BREAST_CANCER}])
@pytest.mark.walk
def test_holding_matches_its_script(changes):
    settings = experiment.HoldSettings(**changes, hold_seed=3)
    result = experiment.run(settings)
    printed = run_script(scripts.holding_script(settings, result), draw=True)
    assert float(printed["Threshold"]) == pytest.approx(result.threshold, abs=1e-3)
    for figure in result.figures:
        value, low, _, high = printed[figure.name].replace("(", "").replace(")", "").split()
        assert value == decimal(figure.when_reported)
        interval = (figure.interval.low, figure.interval.high)
        assert (float(low), float(high)) == pytest.approx(interval, abs=0.04)
    check_picture(charts.holding_picture(result))


def test_figures_that_look_equal_are_not_called_higher():
    app = open_step("Will it hold?", data="Breast cancer", hold_seed=7)
    assert "Precision: 0.990 and then 0.990" in page_text(app)
    assert "both higher" not in page_text(app)


def test_a_requirement_that_cannot_be_met_leaves_nothing_to_test():
    with pytest.raises(experiment.CannotTell, match="No threshold"):
        experiment.run(experiment.HoldSettings(flip_scores=True, purpose="Required precision"))


def test_about_95_intervals_in_100_contain_the_true_recall():
    hits = []
    for seed in range(200):
        x, y_true = draw_fresh(DataSettings(), positives=500, negatives=500, seed=seed)
        interval = bootstrap(sweep(y_true, x), 0, seed=seed)["Recall"]
        hits.append(interval.low <= stats.norm.cdf(1) <= interval.high)
    assert np.mean(hits) == pytest.approx(0.95, abs=0.035)
