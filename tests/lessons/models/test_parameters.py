"""Parameters and hyperparameters."""

import re

import numpy as np
import pytest

from core.lessons.models.parameters.experiment import DIALS, ParameterSettings, inspect_model
from core.lessons.models.parameters.scripts import inspection_script
from core.ml.estimators import CLASSIFIERS
from tests.lessons.models.common import (
    assert_prints_the_scores,
    problems,
)
from tests.support import run_script


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_a_new_sample_changes_what_is_learned_but_not_what_is_chosen(name):
    first, second = (
        inspect_model(ParameterSettings(model_seed=seed, inspected_estimator=name))
        for seed in (1, 2)
    )
    assert first.chosen == second.chosen
    assert first.learned != second.learned
    setting, hyperparameter = DIALS[name]
    dial = first.chosen[0]
    if hyperparameter != "C":  # its name depends on the version, so it has the test below
        assert (dial.name, dial.value) == (hyperparameter, getattr(first.settings, setting))
    assert dial.default == getattr(type(first.fit.estimator)(), dial.name)
    assert_prints_the_scores(run_script(inspection_script(first)), first.fit)


def learned(name, **settings):
    inspection = inspect_model(ParameterSettings(inspected_estimator=name, **settings))
    numbers = {
        label: [float(each) for each in re.findall(r"-?\d+\.?\d*", text.replace("−", "-"))]
        for label, text in inspection.learned.items()
    }
    return numbers, inspection.fit


@pytest.mark.parametrize("shape", ["Moons", "Spirals"])
@pytest.mark.parametrize(
    ("name", "label"),
    [("Decision tree", "First question"), ("Random forest", "First tree starts with")],
)
def test_a_trees_question_is_in_the_units_of_the_chart(name, label, shape):
    numbers, fitted = learned(name, inspected_data=shape)
    unscaled = fitted.recipe.build().fit(fitted.split.X_train, fitted.split.y_train)
    tree = getattr(unscaled, "estimators_", [unscaled])[0].tree_
    assert numbers[label] == pytest.approx([tree.feature[0] + 1, tree.threshold[0]], abs=0.0051)


def test_weights_and_stored_points_are_in_the_units_of_the_chart():
    numbers, fitted = learned("Logistic regression")
    X = fitted.split.X_train
    first, second, intercept = np.ravel(list(numbers.values()))
    total = X @ [first, second] + intercept
    assert total == pytest.approx(fitted.model.decision_function(X), abs=0.003)

    numbers, fitted = learned("Neural network")
    total = X @ numbers["First neuron's weights"] + numbers["First neuron's bias"]
    inside = fitted.model[0].transform(X) @ fitted.estimator.coefs_[0][:, 0]
    assert total == pytest.approx(inside + fitted.estimator.intercepts_[0][0], abs=0.03)

    numbers, _ = learned("Nearest neighbours")
    assert numbers["First stored point"] == pytest.approx(X[0], abs=0.0051)


@pytest.mark.parametrize("c", [0.001, 0.1, 100])
def test_c_means_the_same_whatever_scikit_learn_calls_it(c):
    inspection = inspect_model(ParameterSettings(logistic_c=c))
    fit, dial = inspection.fit, inspection.chosen[0]
    X, y = fit.model[0].transform(fit.split.X_train), fit.split.y_train
    # At the best fit, each weight is C times the sum of its feature times the errors.
    errors = y - fit.estimator.predict_proba(X)[:, 1]
    assert fit.estimator.coef_[0] / c == pytest.approx(errors @ X, abs=0.03)
    assert (dial.name, dial.value) in {("C", c), ("alpha", 1 / c)}
    script = inspection_script(inspection)
    assert f"C={c} up to scikit-learn 1.9, and alpha={1 / c} from" in script
    assert_prints_the_scores(run_script(script), fit)


def test_only_the_right_option_is_of_the_kind_asked_for():
    def is_learned(text):
        return bool(re.search("weight|bias|question", text))

    for problem in problems("quiz-chosen-or-learned"):
        asks_for_learned = "will a model learn" in problem.question
        assert is_learned(problem.right) == asks_for_learned
        assert {is_learned(option) for option in problem.wrong} == {not asks_for_learned}
