"""How optimistic the best score of a search is."""

import re

import pytest
from sklearn.datasets import make_moons
from sklearn.neighbors import KNeighborsClassifier

from core.lessons.models.lucky_winners import words
from core.lessons.models.lucky_winners.charts import gaps_picture, search_picture, winners_picture
from core.lessons.models.lucky_winners.experiment import (
    FlatterySettings,
    measure_flattery,
    run_trials,
)
from core.lessons.models.lucky_winners.scripts import flattery_script
from core.wording import percent
from tests.lessons.models.common import (
    problems,
)
from tests.support import check_picture, open_page, page_text, run_script


def test_the_quick_repeats_equal_fitting_every_candidate():
    settings = FlatterySettings(candidates_tried=3, validation_rows=20, searches_seed=7)
    result = measure_flattery(settings)
    assert run_script(flattery_script(settings)) == {
        "Average validation accuracy": percent(result.mean_validation),
        "Average test accuracy": percent(result.mean_test),
        "Validation was higher": str(result.flattered),
    }


@pytest.mark.parametrize("seed", range(3))
def test_the_best_score_is_too_high_on_average_but_not_every_time(seed):
    trials = run_trials(seed)
    many = measure_flattery(FlatterySettings(), trials)
    alone = measure_flattery(FlatterySettings(candidates_tried=1), trials)
    assert abs(alone.mean_gap) < 0.02 < many.mean_gap
    assert 55 < many.flattered < 90
    assert "is optimistic" in words.on_flattery(many)
    assert "by chance" in words.on_flattery(alone)


def test_the_charts_agree_with_the_figures():
    result = measure_flattery(FlatterySettings(candidates_tried=7))
    check_picture(gaps_picture(result))
    check_picture(winners_picture(result))
    counts = gaps_picture(result).data["bins"].groupby("outcome")["searches"].sum()
    assert dict(counts) == {
        "Validation higher": result.flattered,
        "Not higher": 100 - result.flattered,
    }
    dots = winners_picture(result).data["now"]["accuracy"]
    assert list(dots) == pytest.approx([result.mean_validation, result.mean_test])


def test_the_chart_keeps_the_line_from_before_a_prediction():
    trials = run_trials(0)
    few, many = (measure_flattery(FlatterySettings(validation_rows=n), trials) for n in (40, 200))
    assert winners_picture(many).data["before"].empty
    faint = winners_picture(many, few).data["before"]
    assert faint["accuracy"].iloc[-1] == pytest.approx(few.mean_validation)


def test_the_stated_optimism_is_the_difference_of_the_two_figures_as_shown():
    settings = FlatterySettings(validation_rows=80)
    result = measure_flattery(settings)
    assert (percent(result.mean_validation), percent(result.mean_test)) == ("85.6%", "82.9%")
    assert "2.7 percentage points too high" in words.on_flattery(result)


def test_the_expected_count_comes_from_the_test_score():
    for problem in problems("quiz-fair-score"):
        share = re.search(r"Test set \| (\d+)%", problem.facts)[1]
        count = re.search(r"of ([\d,]+) new", problem.question)[1]
        assert problem.answer == pytest.approx(int(share) / 100 * int(count.replace(",", "")))


def test_the_one_search_that_is_drawn_has_a_lucky_winner():
    result = measure_flattery(FlatterySettings())
    picture = search_picture(result)
    check_picture(picture)
    (winner,) = picture.data["tested"].itertuples()
    X, y = make_moons(460, noise=0.4, random_state=0)
    model = KNeighborsClassifier(2 * winner.tried - 1).fit(X[:60], y[:60])
    assert winner.accuracy == model.score(X[60:100], y[60:100]) == max(result.first_search)
    assert winner.test == model.score(X[260:], y[260:]) < winner.accuracy
    assert search_picture(result, is_tested=False).data["tested"].empty


def test_the_question_on_more_rows_shows_its_own_rows_wherever_the_slider_was():
    app = open_page("models", exercise="flattery-more-rows", validation_rows=120)
    assert not app.slider
    assert percent(measure_flattery(FlatterySettings()).mean_validation) in page_text(app)
