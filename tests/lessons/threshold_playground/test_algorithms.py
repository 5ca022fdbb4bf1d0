import pytest
from scipy import integrate, stats

from core.lessons.threshold_playground.algorithms import experiment, scripts
from core.wording import decimal
from tests.lessons.threshold_playground.support import open_step
from tests.support import page_text, run_script


def test_with_equal_spreads_the_logistic_regression_is_the_best_possible():
    result = experiment.run(experiment.RivalSettings())
    assert result.best_possible.roc_auc == pytest.approx(stats.norm.cdf(2**0.5), abs=0.005)
    assert result.logistic.fresh.roc_auc == pytest.approx(result.best_possible.roc_auc)
    assert result.rival.fresh.roc_auc < result.logistic.fresh.roc_auc < result.rival.on_training


@pytest.mark.parametrize("rival", [experiment.FOREST, experiment.NEIGHBOURS])
def test_with_unequal_spreads_a_rival_wins(rival):
    hills = {"negative_center": 0.0, "positive_center": 0.2, "positive_spread": 2.0}
    settings = experiment.RivalSettings(
        **hills, rival=rival, rival_smoothing=1 + 9 * (rival != experiment.FOREST)
    )
    result = experiment.run(settings)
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
    printed = run_script(scripts.contest_script(settings))
    assert printed[rival].split()[0] == decimal(result.rival.fresh.roc_auc)
    assert printed["Best possible"] == decimal(result.best_possible.roc_auc)


@pytest.mark.parametrize(("spread", "matters"), [(1.1, False), (3.0, True)])
def test_a_difference_in_width_is_blamed_only_where_it_costs_some_auc(spread, matters):
    app = open_step("Better algorithm?", positive_spread=spread, rival="Nearest neighbours")
    assert ("high at both ends" in page_text(app)) == matters
    assert ("almost as good as the best possible" in page_text(app)) != matters
