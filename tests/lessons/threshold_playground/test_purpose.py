import numpy as np
import pytest

from core.lessons.threshold_playground.playground import built_in_cases
from core.lessons.threshold_playground.purpose import experiment, scripts
from core.lessons.threshold_playground.purpose.charts import merit_picture
from core.lessons.threshold_playground.purpose.exercises import CHOOSE_BY_PURPOSE_QUIZ
from core.lessons.threshold_playground.settings import DataSettings
from core.ml.cases import cases_from_scores
from tests.lessons.threshold_playground.support import numbers, stops_of
from tests.support import check_picture, run_script


@pytest.mark.parametrize("name", experiment.NEEDS)
def test_each_purpose_matches_its_script_and_its_picture(name):
    settings = experiment.PurposeSettings(purpose=name, cost_fn=3.0, positive_share=0.2)
    result = experiment.run(settings)
    printed = run_script(scripts.purpose_script(settings, settings), draw=True)
    assert float(printed["Threshold"]) == pytest.approx(result.chosen.threshold, abs=1e-3)
    assert int(printed["False positives"]) == result.chosen.counts.fp
    assert int(printed["False negatives"]) == result.chosen.counts.fn
    picture = merit_picture(result, stops_of(built_in_cases(settings)))
    check_picture(picture)
    drawn, (best,) = picture.data["curve"]["allowed"], picture.data["best"]["y"]
    assert best <= drawn.min() if name == experiment.LOWEST_COST else best >= drawn.max()


def test_on_many_cases_the_cheapest_threshold_is_near_the_theory():
    result = experiment.run(experiment.PurposeSettings(samples=10_000, cost_fp=4.0))
    assert result.in_theory == 0.8
    assert result.band[0] < 0.8 < result.band[1]


def test_a_requirement_that_cannot_be_met():
    hills = {"flip_scores": True, "purpose": experiment.REQUIRED_PRECISION}
    assert experiment.run(experiment.PurposeSettings(**hills)).chosen is None


@pytest.mark.parametrize(("unit", "axis"), [(0.1, [0, 1]), (1e-30, [1e-30, 4.01e-30])])
def test_the_cost_curve_fills_its_axis(unit, axis):
    cases = cases_from_scores(np.array([0, 1, 0, 1], bool), unit * np.arange(1, 5))
    swept = cases.sweep
    result = experiment.study_purpose(swept, experiment.PurposeSettings())
    picture = merit_picture(result, stops_of(cases, unit))
    curve = picture.data["curve"]
    assert picture.slots["x"] == pytest.approx(axis, rel=1e-9, abs=0)
    assert [curve["x"].min(), curve["x"].max()] == picture.slots["x"]
    assert list(curve["y"]) == list(swept.counts_along(curve["x"]).cost(1, 1))
    assert ("In theory" in picture.data["lines"]["name"]) == (unit == 0.1)


@pytest.mark.parametrize(("cost_fp", "cost_fn"), [(1, 20), (20, 1), (1, 1)])
@pytest.mark.parametrize("centers", [(0, 0), (0, 0.2), (0, 1)])
def test_the_shading_holds_every_threshold_that_is_nearly_the_cheapest(centers, cost_fp, cost_fn):
    cases = built_in_cases(DataSettings(negative_center=centers[0], positive_center=centers[1]))
    settings = experiment.PurposeSettings(cost_fp=cost_fp, cost_fn=cost_fn)
    low, high = experiment.study_purpose(cases.sweep, settings).band
    tried = np.linspace(0, 1, 1001)
    flagged = cases.y_score >= tried[:, None]
    costs = (cost_fp * (flagged & ~cases.y_true) + cost_fn * (~flagged & cases.y_true)).sum(axis=1)
    cheapest = experiment.choose(cases.sweep, settings).counts.cost(cost_fp, cost_fn)
    near = tried[costs <= 1.05 * cheapest]
    assert low <= near.min() <= near.max() <= high
    assert (low == 0, high == 1) == (near.min() == 0, near.max() == 1)


@pytest.mark.parametrize("attempt", range(12))
def test_the_right_threshold_alone_has_the_lowest_cost(attempt):
    problem = CHOOSE_BY_PURPOSE_QUIZ[0].problem(attempt)
    (cost_fp, cost_fn), rows = numbers(problem.question), numbers(problem.facts)
    costs = {rows[at]: cost_fp * rows[at + 1] + cost_fn * rows[at + 2] for at in (0, 3, 6)}
    assert [each for each in costs if costs[each] == min(costs.values())] == numbers(problem.right)
