"""The page against its scripts, and the quiz's answers from the words on screen."""

import re
import shutil

import numpy as np
import pytest
from sklearn.metrics import mean_absolute_error, mean_squared_error

from core.datasets import PENGUINS_CSV
from core.lessons.how_models_learn.outline import LESSON
from tests.support import metric, open_folds, open_page, run_script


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
    app = open_folds(open_page(LESSON.path, **query))
    shutil.copy(PENGUINS_CSV, tmp_path)
    printed = run_script(app.code[0].value, tmp_path)
    assert app.metric
    for each in app.metric:
        if "ridge_power" in query:
            assert metric(app, each.label) == pytest.approx(float(printed[each.label]), rel=0.005)
        else:
            assert each.value.split() == printed[each.label].split()


@pytest.mark.parametrize("attempt", range(12))
def test_the_quiz_answers_follow_from_the_words(attempt):
    taxi, pizza, losses, alpha = (question.problem(attempt) for question in LESSON.quiz)

    def numbers(problem):
        found = re.findall(r"\d[\d,]*\.?\d*", problem.facts)
        return np.array([float(each.replace(",", "")) for each in found])

    start, slope, *rides = numbers(taxi)
    assert taxi.answer == mean_squared_error(rides[1::2], start + slope * np.array(rides[::2]))
    assert pizza.answer == mean_absolute_error(numbers(pizza)[1::2], numbers(pizza)[::2])
    _, first, *_, last = numbers(losses)
    assert losses.right.startswith("Lower" if last > first else "Keep" if last < 25 else "Raise")
    rows = numbers(alpha).reshape(4, 3)
    assert alpha.right == f"Alpha {rows[rows[:, 2].argmin(), 0]:g}"
