"""The experiments of "Models and tuning", against scikit-learn used directly."""

import re
import warnings
from dataclasses import replace

import numpy as np
import pytest
from sklearn.datasets import make_moons
from sklearn.ensemble import RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from core.datasets import PENGUINS_CSV
from core.lessons.models.charts import fit_picture
from core.lessons.models.data import SHAPES, SPANS, Sample, make_points, split_sample
from core.lessons.models.depth import words as depth_words
from core.lessons.models.depth.charts import depth_picture
from core.lessons.models.depth.experiment import DEPTHS, DepthSettings, grow_tree
from core.lessons.models.fitting import fit
from core.lessons.models.methods.charts import method_picture, route_picture
from core.lessons.models.methods.experiment import (
    FEW,
    MANY,
    SCORES,
    SOME,
    MethodSettings,
    try_method,
)
from core.lessons.models.methods.scripts import method_script
from core.lessons.models.network.charts import network_picture
from core.lessons.models.network.experiment import NetworkSettings, count_parameters, train_network
from core.lessons.models.network.scripts import network_script
from core.lessons.models.parameters.experiment import DIALS, ParameterSettings, inspect_model
from core.lessons.models.parameters.scripts import inspection_script
from core.lessons.models.swap import words as swap_words
from core.lessons.models.swap.experiment import SwapSettings, swap
from core.lessons.models.swap.scripts import swap_script
from core.ml.estimators import CLASSIFIERS
from core.settings import controls_of
from core.wording import percent
from tests.support import check_picture, run_script

MOONS = Sample("Moons", 0.25, 33)


def assert_prints_the_scores(printed, fitted):
    assert printed["Training accuracy"] == percent(fitted.training_score)
    assert printed["Held-out accuracy"] == percent(fitted.held_out_score)


@pytest.mark.parametrize(
    ("name", "estimator"),
    [
        ("Logistic regression", LogisticRegression()),
        ("Nearest neighbours", KNeighborsClassifier(5)),
        ("Decision tree", DecisionTreeClassifier(random_state=0)),
        ("Random forest", RandomForestClassifier(50, random_state=0)),
        ("SVM", SVC()),
    ],
)
def test_each_name_fits_the_estimator_that_it_says(name, estimator):
    X, y = make_moons(400, noise=0.25, random_state=33)
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.5, stratify=y, random_state=0
    )
    model = make_pipeline(StandardScaler(), estimator).fit(X_train, y_train)
    result = swap(SwapSettings(estimator=name)).fit
    assert result.training_score == model.score(X_train, y_train)
    assert result.held_out_score == model.score(X_test, y_test)


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_held_out_rows_have_no_effect_on_the_model(name):
    split = split_sample(MOONS)
    spoiled = replace(split, X_test=split.X_test * 50 + 9, y_test=1 - split.y_test)
    honest, other = fit(split, CLASSIFIERS[name]), fit(spoiled, CLASSIFIERS[name])
    assert (honest.regions.support == other.regions.support).all()
    assert honest.held_out_score != other.held_out_score


@pytest.mark.parametrize(("name", "shape"), list(zip(CLASSIFIERS, 2 * SHAPES, strict=False)))
def test_the_script_prints_the_figures_of_the_page(name, shape):
    # A slider can send a value that is a hair off its step.
    settings = SwapSettings(0.15000000000000002, 4, estimator=name, model_data=shape)
    result = swap(settings)
    assert_prints_the_scores(run_script(swap_script(result)), result.fit)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_fixed_axes_hold_nearly_every_point_at_the_most_noise(shape):
    X, y = make_points(Sample(shape, controls_of(SwapSettings)["model_noise"].high, 1))
    low, high = np.transpose(SPANS[shape])
    assert ((low < X) & (high > X)).all(axis=1).mean() >= 0.98
    assert y.mean() == 0.5  # the page says that guessing scores 50%


def test_the_picture_marks_the_held_out_points_or_leaves_them_out():
    fitted = swap(SwapSettings()).fit
    check_picture(fit_picture(fitted))
    dots = fit_picture(fitted).data["points"]
    held_out = dots[dots["kind"] == "Held-out point"]
    assert (held_out[["x", "y"]].to_numpy() == fitted.split.X_test).all()
    dots = fit_picture(fitted, with_held_out=False).data["points"]
    assert (dots[["x", "y"]].to_numpy() == fitted.split.X_train).all()


def test_the_depth_curve_passes_through_each_tree():
    curve = grow_tree(DepthSettings()).curve
    for depth in DEPTHS:
        tree = grow_tree(DepthSettings(tree_depth=depth), curve)
        dots = depth_picture(tree).data["now"]
        assert list(dots["accuracy"]) == [tree.fit.training_score, tree.fit.held_out_score]
        assert tree.leaves <= 2**depth
    check_picture(depth_picture(tree))
    assert curve.training[15] == 1


@pytest.mark.parametrize(
    ("depth", "says"), [(1, "underfitting"), (2, "nearly"), (4, "No depth"), (15, "overfitting")]
)
def test_the_remark_on_a_tree_follows_its_place_on_the_curve(depth, says):
    assert says in depth_words.on_tree(grow_tree(DepthSettings(tree_depth=depth)))


def test_a_tree_that_knows_its_training_points_is_not_said_to_underfit():
    tree = grow_tree(
        DepthSettings(tree_data="Rings", model_noise=0.25, model_seed=46, tree_depth=6)
    )
    assert tree.fit.training_score > 0.98
    assert "nearly all of its training points" in depth_words.on_tree(tree)


def test_an_unlucky_split_does_not_make_a_straight_line_overfit():
    result = swap(SwapSettings(model_noise=0.35, model_seed=53))
    assert result.fit.training_score - result.fit.held_out_score > 0.1
    assert "mostly luck" in swap_words.on_swap(result)


def test_a_tree_that_a_shallower_one_beats_is_not_said_to_underfit():
    settings = DepthSettings(tree_data="Rings", model_noise=0.35, model_seed=0, tree_depth=7)
    tree = grow_tree(settings)
    assert tree.curve.held_out[4] > tree.curve.held_out[7]
    assert tree.curve.best_depth > 7
    assert "A shallower tree does better" in depth_words.on_tree(tree)


@pytest.mark.parametrize(("layers", "neurons", "count"), [(1, 1, 5), (1, 4, 17), (3, 8, 177)])
def test_a_network_has_as_many_parameters_as_weights_and_biases(layers, neurons, count):
    settings = NetworkSettings(network_layers=layers, network_neurons=neurons, network_steps=50)
    network = train_network(settings)
    assert network.parameter_count == count_parameters(network.sizes) == count
    printed = run_script(network_script(network))
    assert_prints_the_scores(printed, network.fit)
    assert (int(printed["Parameters"]), int(printed["Training steps"])) == (
        count,
        network.fit.estimator.n_iter_,
    )
    picture = network_picture(network)
    check_picture(picture)
    assert len(picture.data["links"]) + len(picture.data["neurons"]) - 2 == count


@pytest.mark.parametrize("activation", ["Tanh", "ReLU", "None"])
def test_the_output_tile_is_the_probability_that_scikit_learn_gives(activation):
    network = train_network(NetworkSettings(network_layers=2, network_activation=activation))
    (tile,) = network.responses[-1]
    spots = len(tile.support)
    x, y = np.meshgrid(np.linspace(*tile.x_span, spots), np.linspace(*tile.y_span, spots))
    expected = network.fit.model.predict_proba(np.column_stack([x.ravel(), y.ravel()]))
    assert np.allclose(tile.support.reshape(-1, 2), expected, atol=1e-6)


@pytest.mark.parametrize(("steps", "converged"), [(5, False), (20, False), (1000, True)])
def test_a_network_is_unfinished_just_when_scikit_learn_warns(steps, converged):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ConvergenceWarning)
        network = train_network(NetworkSettings(network_steps=steps))
    assert network.fit.converged == (not caught) == converged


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


@pytest.mark.parametrize("rows", [FEW, SOME, MANY])
@pytest.mark.parametrize(
    ("answers", "family"),
    [
        (("Yes", "A category", "Fewer columns"), "Classification"),
        (("Yes", "A quantity", "Groups"), "Regression"),
        (("No", "A quantity", "Groups"), "Clustering"),
        (("No", "A category", "Fewer columns"), "Dimensionality reduction"),
    ],
)
def test_the_answers_lead_to_a_fitted_estimator(answers, family, rows):
    settings = MethodSettings(*answers, rows)
    method = try_method(settings)
    assert settings.family == family
    assert len(method.points) == (30 if rows == FEW else 342)
    assert hasattr(settings.recipe.build(), "partial_fit") == (rows == MANY)
    printed = run_script(method_script(settings), PENGUINS_CSV.parent)
    assert printed == {SCORES[family]: method.written_score}
    if rows == SOME:
        check_picture(method_picture(method))
        check_picture(route_picture(family))
        boxes = route_picture(family).data["boxes"]
        first = "Labels" if answers[0] == "Yes" else "No labels"
        assert list(boxes[boxes["lit"]]["text"]) == [first, family]
