"""The page against its scripts, its charts, and the quiz's answers from the words on screen."""

import re
import shutil

import numpy as np
import pytest
from sklearn.metrics import mean_absolute_error, mean_squared_error

from core.datasets import PENGUINS_CSV
from core.lessons.how_models_learn.descent import charts as descent_charts
from core.lessons.how_models_learn.descent.experiment import DescentSettings, descend
from core.lessons.how_models_learn.errors import charts as errors_charts
from core.lessons.how_models_learn.errors.experiment import ErrorSettings, measure_errors
from core.lessons.how_models_learn.line import charts as line_charts
from core.lessons.how_models_learn.line.experiment import LineSettings, fit_by_hand
from core.lessons.how_models_learn.outline import LESSON
from core.lessons.how_models_learn.ridge import charts as ridge_charts
from core.lessons.how_models_learn.ridge.experiment import RidgeSettings, run_ridge
from tests.support import check_picture, metric, open_page, page_text, run_script


@pytest.mark.parametrize(
    "query",
    [
        {"line_slope": 70, "line_height": 4400, "line_best": True},
        {"errors_mistake": 6000},
        {"errors_mistake": 1000, "errors_model": "Baseline"},
        {"descent_step": 3, "descent_rate": 0.9},
        {"descent_step": 7, "descent_scaled": False, "descent_tiny": True},
        {"ridge_power": -2.5},
    ],
)
def test_the_script_prints_every_figure_on_the_page(query, tmp_path):
    app = open_page(LESSON.path, **query)
    shutil.copy(PENGUINS_CSV, tmp_path)
    printed = run_script(app.code[0].value, tmp_path)
    assert app.metric
    for each in app.metric:
        if "ridge_power" in query:
            assert metric(app, each.label) == pytest.approx(float(printed[each.label]), rel=0.005)
        else:
            assert each.value.split() == printed[each.label].split()


def test_least_squares_cannot_be_shown_while_the_line_is_to_be_fitted_by_hand():
    assert not open_page(LESSON.path, exercise="learn-line-by-hand").toggle
    assert open_page(LESSON.path, exercise="learn-steeper-line").toggle


def test_the_charts_are_valid_and_a_diverged_descent_stays_at_their_edge():
    fit, scored = fit_by_hand(LineSettings()), measure_errors(ErrorSettings())
    wild, penalised = descend(DescentSettings(20, 1.1, False)), run_ridge(RidgeSettings(-2.0))
    for picture in (
        line_charts.line_picture(fit, fit),
        errors_charts.predictions_picture(scored),
        errors_charts.bars_picture(scored),
        descent_charts.descent_line_picture(wild),
        descent_charts.map_picture(wild),
        descent_charts.losses_picture(wild),
        ridge_charts.curve_picture(penalised, penalised),
        ridge_charts.alphas_picture(penalised),
    ):
        check_picture(picture)
    on_map = descent_charts.map_picture(wild)
    assert list(on_map.data["now"]["shape"]) == ["triangle-up"]
    assert on_map.data["now"]["y"][0] == pytest.approx(on_map.slots["y_span"][0])
    assert ridge_charts.alphas_picture(penalised).data["lines"]["power"].max() == -2
    average = line_charts.line_picture(fit).data["average"]
    assert (average["y2"][0] - average["y"][0]) ** 2 == pytest.approx(fit.loss)


@pytest.mark.parametrize("attempt", range(12))
def test_the_quiz_answers_follow_from_the_words(attempt):
    taxi, pizza, losses, alpha = (question.problem(attempt) for question in LESSON.quiz)

    def numbers(problem):
        found = re.findall(r"\d[\d,]*\.?\d*", problem.question)
        return np.array([float(each.replace(",", "")) for each in found])

    start, slope, *rides = numbers(taxi)
    assert taxi.answer == mean_squared_error(rides[1::2], start + slope * np.array(rides[::2]))
    assert pizza.answer == mean_absolute_error(numbers(pizza)[1::2], numbers(pizza)[::2])
    _, first, *_, last = numbers(losses)
    assert losses.right.startswith("Lower" if last > first else "Keep" if last < 25 else "Raise")
    rows = numbers(alpha).reshape(4, 3)
    assert alpha.right == f"Alpha {rows[rows[:, 2].argmin(), 0]:g}"


def test_a_difference_in_words_is_that_of_the_figures_on_screen():
    app = open_page(LESSON.path, line_slope=50, line_height=4150, line_best=True)
    shown = metric(app, "Your loss") - metric(app, "Least squares loss")
    assert f"higher by {shown:.0f}." in page_text(app)
    bars = errors_charts.bars_picture(measure_errors(ErrorSettings(errors_mistake=1800)))
    assert all(label.lstrip("+") in bars.description for label in bars.data["bars"]["text"])
