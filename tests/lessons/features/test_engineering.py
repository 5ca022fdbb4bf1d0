"""Made features: which one helps, the formula on show, and the quiz."""

import re

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from core.lessons.features.engineering import charts, words
from core.lessons.features.engineering.experiment import (
    PRODUCT,
    RINGS,
    SQUARE,
    SQUARES,
    XOR,
    MadeSettings,
    run_made,
)
from core.lessons.features.scripts import (
    made_script,
)
from core.settings import controls_of
from core.wording import percent
from tests.lessons.features.common import data_of, problems
from tests.support import run_script


@pytest.mark.parametrize("feature", controls_of(MadeSettings)["made_feature"].options)
@pytest.mark.parametrize("shape", [RINGS, XOR])
def test_only_the_suited_feature_separates_a_shape(shape, feature):
    suited = (shape, feature) in {(RINGS, SQUARES), (XOR, PRODUCT)}
    halfway = (shape, feature) == (RINGS, SQUARE)
    low, high = (0.82, 1) if suited else (0.68, 0.92) if halfway else (0.25, 0.72)
    for seed, noise in enumerate([0.05, 0.15, 0.3] * 3):
        result = run_made(MadeSettings(shape, feature, noise, seed))
        assert low <= result.accuracy <= high
        assert ("high for one class" in words.on_made(result)) == suited
    assert run_script(made_script(result.settings)) == {
        "Held-out accuracy": percent(result.accuracy)
    }


def test_the_formula_on_show_makes_the_model_s_predictions():
    result = run_made(MadeSettings(RINGS, SQUARES, made_noise=0.3))
    x, y = result.points[result.held_out].T
    formula = words.about_the_formula(result).split("**")[1]
    formula = formula.replace("−", "-").replace("×", "*").replace("²", "**2")
    predicted = eval(formula, {"x": x, "y": y}) > 0
    assert np.mean(predicted == result.labels[result.held_out]) == result.accuracy


def test_points_are_lifted_by_the_made_feature():
    result = run_made(MadeSettings(XOR, PRODUCT))
    flat = data_of(charts.boundary_picture(result), "points")
    assert data_of(charts.lifted_picture(result), "points")["y"].equals(flat["x"] * flat["y"])


def test_the_right_made_feature_gives_the_best_model():
    rng = np.random.default_rng(0)
    for problem in problems("quiz-make-a-feature")[:8]:
        limit = int(re.search(r"\d", problem.facts)[0])
        if "poster" in problem.facts:
            x, y = rng.uniform(0, 2.5 * limit**0.5, (2, 1000))
            labels = x * y > limit
        else:
            x, y = rng.uniform(-1.5 * limit, 1.5 * limit, (2, 1000))
            labels = np.hypot(x, y) < limit if "tower" in problem.facts else abs(x) > limit
        made = {"x · y": x * y, "x² + y²": x**2 + y**2, "x²": x**2, "x + y": x + y}
        scores = {}
        for name, column in made.items():
            X = StandardScaler().fit_transform(np.column_stack([x, y, column]))
            scores[name] = LogisticRegression(C=100).fit(X, labels).score(X, labels)
        assert max(scores, key=scores.get) == problem.right
