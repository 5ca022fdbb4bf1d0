import io
import itertools
import math

import numpy as np
import pandas as pd
import pytest
from scipy import integrate, stats
from sklearn import metrics

from core.lessons.threshold_playground.algorithms import experiment as algorithms_experiment
from core.lessons.threshold_playground.algorithms import scripts as algorithms_scripts
from core.lessons.threshold_playground.calibration import charts as calibration_charts
from core.lessons.threshold_playground.calibration import experiment as calibration_experiment
from core.lessons.threshold_playground.calibration import scripts as calibration_scripts
from core.lessons.threshold_playground.comparing import experiment as comparing_experiment
from core.lessons.threshold_playground.comparing import scripts as comparing_scripts
from core.lessons.threshold_playground.curve_charts import precision_recall_picture, roc_picture
from core.lessons.threshold_playground.export import experiment as export_experiment
from core.lessons.threshold_playground.holding import charts as holding_charts
from core.lessons.threshold_playground.holding import experiment as holding_experiment
from core.lessons.threshold_playground.holding import scripts as holding_scripts
from core.lessons.threshold_playground.holding.experiment import Figure
from core.lessons.threshold_playground.pairs import charts as pairs_charts
from core.lessons.threshold_playground.pairs import experiment as pairs_experiment
from core.lessons.threshold_playground.pairs import scripts as pairs_scripts
from core.lessons.threshold_playground.playground import built_in_cases
from core.lessons.threshold_playground.purpose import experiment as purpose_experiment
from core.lessons.threshold_playground.purpose import scripts as purpose_scripts
from core.lessons.threshold_playground.purpose.charts import merit_picture
from core.lessons.threshold_playground.settings import BREAST_CANCER, DataSettings
from core.lessons.threshold_playground.simulated import draw_fresh
from core.ml.bootstrap import Interval, bootstrap
from core.ml.cases import cases_from_scores
from core.threshold_playground.sweep import sweep
from core.wording import decimal
from tests.support import check_picture, run_script

PURPOSES = [
    purpose_experiment.LOWEST_COST,
    purpose_experiment.BEST_F1,
    purpose_experiment.REQUIRED_RECALL,
    purpose_experiment.REQUIRED_PRECISION,
    purpose_experiment.CAPPED_FPR,
]


def tied_cases(lower=False):
    rng = np.random.default_rng(1)
    y_true = rng.random(120) < 0.4
    return cases_from_scores(y_true, rng.normal(y_true).round(), lower_is_positive=lower)


@pytest.mark.parametrize("name", PURPOSES)
def test_each_purpose_matches_its_script_and_its_picture(name):
    settings = purpose_experiment.PurposeSettings(purpose=name, cost_fn=3.0, positive_share=0.2)
    result = purpose_experiment.run(settings)
    printed = run_script(purpose_scripts.purpose_script(settings, settings), draw=True)
    assert float(printed["Threshold"]) == pytest.approx(result.chosen.threshold, abs=1e-3)
    assert int(printed["False positives"]) == result.chosen.counts.fp
    assert int(printed["False negatives"]) == result.chosen.counts.fn
    picture = merit_picture(result, 0.5)
    check_picture(picture)
    drawn, (best,) = picture.data["curve"]["allowed"], picture.data["best"]["y"]
    assert best <= drawn.min() if name == purpose_experiment.LOWEST_COST else best >= drawn.max()


def test_on_many_cases_the_cheapest_threshold_is_near_the_theory():
    result = purpose_experiment.run(purpose_experiment.PurposeSettings(samples=10_000, cost_fp=4.0))
    assert result.in_theory == 0.8
    assert result.band[0] < 0.8 < result.band[1]


def test_a_requirement_that_cannot_be_met():
    hills = {"flip_scores": True, "purpose": purpose_experiment.REQUIRED_PRECISION}
    assert purpose_experiment.run(purpose_experiment.PurposeSettings(**hills)).chosen is None
    with pytest.raises(holding_experiment.CannotTell, match="No threshold"):
        holding_experiment.run(holding_experiment.HoldSettings(**hills))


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
    with pytest.raises(holding_experiment.CannotTell, match="only 2"):
        holding_experiment.run(holding_experiment.HoldSettings(samples=200, positive_share=0.01))


@pytest.mark.parametrize("changes", [{"positive_share": 0.2}, {"data": BREAST_CANCER}])
@pytest.mark.walk
def test_holding_matches_its_script(changes):
    settings = holding_experiment.HoldSettings(**changes, hold_seed=3)
    result = holding_experiment.run(settings)
    printed = run_script(holding_scripts.holding_script(settings, result), draw=True)
    assert float(printed["Threshold"]) == pytest.approx(result.threshold, abs=1e-3)
    for figure in result.figures:
        value, low, _, high = printed[figure.name].replace("(", "").replace(")", "").split()
        assert value == decimal(figure.when_reported)
        interval = (figure.interval.low, figure.interval.high)
        assert (float(low), float(high)) == pytest.approx(interval, abs=0.04)
    check_picture(holding_charts.holding_picture(result))


@pytest.mark.parametrize("lower", [False, True])
def test_pairs_settle_on_the_auc_with_ties_as_half(lower):
    cases = tied_cases(lower)
    sign = -1 if lower else 1
    every_pair = itertools.product(cases.y_score[cases.y_true], cases.y_score[~cases.y_true])
    by_hand = np.mean([0.5 if a == b else sign * a > sign * b for a, b in every_pair])
    drawn = pairs_experiment.draw_pairs(cases, 10_000, 0)
    assert drawn.roc_auc == pytest.approx(by_hand)
    assert drawn.share == pytest.approx(by_hand, abs=0.015)
    assert pairs_experiment.draw_pairs(cases, 10, 0).points.tolist() == drawn.points[:10].tolist()


def test_pairs_match_their_script():
    settings = pairs_experiment.PairSettings(pairs=100, pairs_seed=2)
    result = pairs_experiment.run(settings)
    printed = run_script(pairs_scripts.pairs_script(settings, 100, 2))
    assert printed["Share in the right order"] == decimal(result.share)
    assert check_picture(pairs_charts.pairs_picture(result))


def test_pinned_settings_survive_a_link_and_junk_does_no_harm():
    settings = DataSettings(negative_center=0.3, flip_scores=True, samples=300)
    assert comparing_experiment.unpin(comparing_experiment.pin(settings)) == settings
    assert comparing_experiment.unpin("samples=1e9&x=1&data") == DataSettings()


@pytest.mark.parametrize("data", ["Simulated", BREAST_CANCER])
def test_the_second_model_matches_its_script(data):
    settings = comparing_experiment.CompareSettings(
        data=data, compare_with=comparing_experiment.SECOND
    )
    result = comparing_experiment.run(settings)
    printed = run_script(comparing_scripts.second_model_script(settings, 500), draw=True)
    assert printed["ROC AUC, logistic regression"] == decimal(result.now.roc_auc)
    alone = run_script(comparing_scripts.curves_script(settings), draw=True)
    assert list(alone.values()) == list(printed.values())[:2]
    assert printed["AP, nearest neighbours"] == decimal(result.other.average_precision)
    for picture in (roc_picture, precision_recall_picture):
        check_picture(picture({"one": result.now, "two": result.other}))


def test_with_equal_spreads_the_logistic_regression_is_the_best_possible():
    result = algorithms_experiment.run(algorithms_experiment.RivalSettings())
    assert result.best_possible.roc_auc == pytest.approx(stats.norm.cdf(2**0.5), abs=0.005)
    assert result.logistic.fresh.roc_auc == pytest.approx(result.best_possible.roc_auc)
    assert result.rival.fresh.roc_auc < result.logistic.fresh.roc_auc < result.rival.on_training


@pytest.mark.parametrize("rival", [algorithms_experiment.FOREST, algorithms_experiment.NEIGHBOURS])
def test_with_unequal_spreads_a_rival_wins(rival):
    hills = {"negative_center": 0.0, "positive_center": 0.2, "positive_spread": 2.0}
    settings = algorithms_experiment.RivalSettings(
        **hills, rival=rival, rival_smoothing=1 + 9 * (rival != algorithms_experiment.FOREST)
    )
    result = algorithms_experiment.run(settings)
    assert result.logistic.fresh.roc_auc == pytest.approx(0.53, abs=0.015)
    assert result.rival.fresh.roc_auc == pytest.approx(0.65, abs=0.04)

    # The best score is the distance from the place where the positives are rarest, −0.2 / 3.
    def beaten(x):
        reach = abs(x + 0.2 / 3)
        inside = stats.norm.cdf(reach - 0.2 / 3) - stats.norm.cdf(-reach - 0.2 / 3)
        return stats.norm(0.2, 2).pdf(x) * inside

    assert result.best_possible.roc_auc == pytest.approx(
        integrate.quad(beaten, -20, 20)[0], abs=0.01
    )
    printed = run_script(algorithms_scripts.contest_script(settings))
    assert printed[rival].split()[0] == decimal(result.rival.fresh.roc_auc)
    assert printed["Best possible"] == decimal(result.best_possible.roc_auc)


@pytest.mark.parametrize("power", [0.25, 1.0, 4.0])
def test_a_power_moves_the_brier_score_but_not_the_auc(power):
    settings = calibration_experiment.CalibrationSettings(score_power=power)
    result, cases = calibration_experiment.run(settings), built_in_cases(settings)
    scores = cases.y_score**power
    assert result.roc_auc == cases.sweep.roc_auc
    assert result.brier_score == pytest.approx(np.mean((scores - cases.y_true) ** 2))
    bins = pd.Series(cases.y_true).groupby(np.ceil(scores * 10))
    assert result.positive_share == pytest.approx(bins.mean().to_numpy())
    assert result.cases.tolist() == bins.size().tolist()
    printed = run_script(calibration_scripts.calibration_script(settings, power))
    assert printed["Brier score"] == decimal(result.brier_score)
    check_picture(calibration_charts.calibration_picture(result))


def test_the_threshold_table_has_every_score(monkeypatch):
    monkeypatch.setattr(export_experiment, "_ROWS_AT_ONCE", 3)
    cases = tied_cases()
    table = pd.read_csv(io.BytesIO(export_experiment.threshold_table_csv(cases.sweep)))
    assert table["threshold"].tolist()[1:] == sorted(set(cases.y_score), reverse=True)
    assert table["precision"][0] == "undefined"
    for row in table.itertuples():
        matrix = metrics.confusion_matrix(cases.y_true, cases.y_score >= row.threshold)
        assert [row.tn, row.fp, row.fn, row.tp] == matrix.ravel().tolist()


@pytest.mark.parametrize("threshold", [0, 0.02, 0.5, 0.97, 1])
def test_the_worst_cases_are_mistakes_and_the_worst_of_them(threshold):
    cases = built_in_cases(DataSettings())
    wrong = (cases.y_score >= threshold) != cases.y_true
    alarms, misses = export_experiment.suspects(cases).mistaken(cases.sweep, threshold)
    assert cases.y_score[alarms].tolist() == sorted(cases.y_score[wrong & ~cases.y_true])[::-1][:6]
    assert cases.y_score[misses].tolist() == sorted(cases.y_score[wrong & cases.y_true])[:6]


@pytest.mark.parametrize(("unit", "axis"), [(0.1, [0, 1]), (1e-30, [1e-30, 4.01e-30])])
def test_the_cost_curve_fills_its_axis(unit, axis):
    swept = sweep([0, 1, 0, 1], unit * np.arange(1, 5))
    picture = merit_picture(
        purpose_experiment.study_purpose(swept, purpose_experiment.PurposeSettings()), 0.5
    )
    curve = picture.data["curve"]
    assert picture.slots["x"] == pytest.approx(axis, rel=1e-9, abs=0)
    assert [curve["x"].min(), curve["x"].max()] == picture.slots["x"]
    assert list(curve["y"]) == list(swept.counts_along(curve["x"]).cost(1, 1))
    assert ("In theory" in list(picture.data["marks"]["mark"])) == (unit == 0.1)


@pytest.mark.parametrize(("cost_fp", "cost_fn"), [(1, 20), (20, 1), (1, 1)])
@pytest.mark.parametrize("centers", [(0, 0), (0, 0.2), (0, 1)])
def test_the_shading_holds_every_threshold_that_is_nearly_the_cheapest(centers, cost_fp, cost_fn):
    cases = built_in_cases(DataSettings(negative_center=centers[0], positive_center=centers[1]))
    settings = purpose_experiment.PurposeSettings(cost_fp=cost_fp, cost_fn=cost_fn)
    low, high = purpose_experiment.study_purpose(cases.sweep, settings).band
    tried = np.linspace(0, 1, 1001)
    flagged = cases.y_score >= tried[:, None]
    costs = (cost_fp * (flagged & ~cases.y_true) + cost_fn * (~flagged & cases.y_true)).sum(axis=1)
    cheapest = purpose_experiment.choose(cases.sweep, settings).counts.cost(cost_fp, cost_fn)
    near = tried[costs <= 1.05 * cheapest]
    assert low <= near.min() <= near.max() <= high
    assert (low == 0, high == 1) == (near.min() == 0, near.max() == 1)


def test_a_flipped_score_that_equals_the_threshold_is_predicted_positive():
    for share in range(1, 100):
        flat = DataSettings(
            negative_center=0, positive_center=0, positive_share=share / 100, flip_scores=True
        )
        assert built_in_cases(flat).sweep.counts_at((100 - share) / 100).recall == 1
