"""The first lesson's answers, worked out again from the words that the learner reads."""

import re

import numpy as np
import pytest
from sklearn.metrics import mean_squared_error

from core.course import checks
from core.course.progress import Outcome
from core.lessons.what_is_ml.outline import LESSON
from tests.core.test_exercises import at_setup


def problems(id):
    question = next(each for each in LESSON.quiz if each.id == id)
    return [question.problem(attempt) for attempt in range(40)]


def test_the_task_follows_from_what_the_model_is_asked_for():
    signs = {
        "Classification": "marks new emails|names the disease",
        "Regression": "how many minutes|will cost",
        "Clustering": "similar",
    }
    for problem in problems("quiz-ml-task"):
        assert [task for task in signs if re.search(signs[task], problem.facts)] == [problem.right]


def test_the_bakerys_mse_is_scikit_learns():
    for problem in problems("quiz-ml-mse"):
        predicted, sold = np.array(re.findall(r"\d+", problem.facts), int).reshape(3, 2).T
        assert problem.answer == mean_squared_error(sold, predicted)


def test_the_model_to_use_is_best_on_hidden_data_and_never_best_in_training():
    for problem in problems("quiz-ml-model"):
        models = re.findall(r"(Model \w) \| (\d+) \| (\d+)", problem.facts)
        assert min(models, key=lambda model: int(model[2]))[0] == problem.right
        assert min(models, key=lambda model: int(model[1]))[0] != problem.right


def test_the_k_to_use_has_the_highest_silhouette_while_the_inertia_falls():
    for problem in problems("quiz-ml-k"):
        runs = re.findall(r"(\d+) \| (\d+) \| (0\.\d+)", problem.facts)
        k, inertia, silhouette = np.array(runs, float).T
        assert problem.right == f"k = {k[silhouette.argmax()]:.0f}"
        assert (np.diff(inertia) < 0).all()


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [(text, Outcome.RIGHT) for text in ("10", "10 times", "10.4x", "10,37", "11")]
    + [(text, Outcome.WRONG) for text in ("9", "12", "0.1")],
)
def test_the_ratio_of_the_two_errors_may_be_a_whole_number(typed, outcome):
    exercise = next(each for each in LESSON.exercises if each.id == "fit-flattery")
    assert checks.check(exercise, typed, at_setup(exercise)).outcome == outcome
