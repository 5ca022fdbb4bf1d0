"""The quiz's answers, worked out again by pandas and scikit-learn from each problem's words."""

import re

import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import OneHotEncoder

from core.lessons.one_hot_encoding.outline import LESSON


def problems(name):
    (question,) = [each for each in LESSON.quiz if each.id == f"quiz-encoding-{name}"]
    return [question.problem(attempt) for attempt in range(12)]


def test_the_number_of_columns():
    for problem in problems("columns"):
        orders = re.search(r"holds: (.+?)\.", problem.question)[1].split(", ")
        assert problem.answer == pd.get_dummies(orders).shape[1]


def test_the_prediction_for_the_middle_code():
    for problem in problems("codes"):
        prices = [int(each) for each in re.findall(r"€(\d+)", problem.question)]
        line = LinearRegression().fit([[0], [2]], prices)
        assert problem.answer == pytest.approx(line.predict([[1]])[0])


def test_new_levels_add_no_column():
    for problem in problems("new-level"):
        known, new = map(int, re.findall(r"\d+", problem.question))
        brands = [[brand] for brand in range(known + new)]
        encoder = OneHotEncoder(handle_unknown="ignore").fit(brands[:known])
        assert problem.answer == encoder.transform(brands).shape[1]
