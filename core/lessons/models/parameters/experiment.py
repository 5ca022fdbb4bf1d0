"""Parameters are learned from the data. Hyperparameters are chosen before training."""

from dataclasses import dataclass
from typing import Any

from ....ml.arrays import Floats
from ....ml.estimators import CLASSIFIERS, FOREST, LOGISTIC, NEIGHBOURS, NETWORK, SVM, TREE, Recipe
from ....settings import choice, slider
from ....wording import counted, decimal
from ..data import MOONS, SampleSettings, shape_choice, split_sample
from ..depth.nodes import question_at
from ..fitting import Fit, fit

# For each estimator, the setting that the learner moves and the hyperparameter that it sets.
DIALS = {
    LOGISTIC: ("logistic_c", "C"),
    NEIGHBOURS: ("voting_neighbours", "n_neighbors"),
    TREE: ("leaf_size", "min_samples_leaf"),
    FOREST: ("forest_trees", "n_estimators"),
    SVM: ("svm_gamma", "gamma"),
    NETWORK: ("network_alpha", "alpha"),
}


@dataclass(frozen=True)
class ParameterSettings(SampleSettings):
    inspected_estimator: str = choice(
        LOGISTIC, CLASSIFIERS, label="Estimator", help="The model to look inside.", menu=True
    )
    inspected_data: str = shape_choice(MOONS)
    logistic_c: float = choice(
        1,
        (0.001, 0.01, 0.1, 1, 100),
        label="C",
        help="A small C pulls the weights towards 0, and a large C lets them grow. "
        "From version 1.10, scikit-learn takes 1 / C instead, and calls it alpha.",
    )
    voting_neighbours: int = slider(
        5,
        (1, 99),
        step=2,
        label="n_neighbors",
        help="How many of the nearest training points vote.",
    )
    leaf_size: int = slider(
        1,
        (1, 50),
        label="min_samples_leaf",
        help="Each of the tree's boxes must hold at least this many training points.",
    )
    forest_trees: int = choice(
        10, (1, 3, 10, 30, 100), label="n_estimators", help="How many trees the forest has."
    )
    svm_gamma: float = choice(
        1,
        (0.01, 0.1, 1, 10, 100),
        label="gamma",
        help="With a large gamma, each training point affects only the area close to it, so the "
        "boundary can bend more sharply.",
    )
    network_alpha: float = choice(
        0.1,
        (0.0001, 0.01, 0.1, 1, 10),
        label="alpha",
        help="A large alpha keeps the weights small, which gives a smoother boundary.",
    )


@dataclass(frozen=True)
class Hyperparameter:
    name: str
    value: Any
    default: Any


@dataclass(frozen=True)
class Inspection:
    settings: ParameterSettings
    fit: Fit
    chosen: tuple[Hyperparameter, ...]  # all of them. The learner moves the first.
    learned: dict[str, str]  # what it is -> its value in words


def inspect_model(settings: ParameterSettings) -> Inspection:
    """The fitted model, with its hyperparameters and some of what it has learned."""
    kind = settings.inspected_estimator
    dial, value = _turned_dial(settings)
    recipe = CLASSIFIERS[kind].using(**{dial: value})
    fitted = fit(split_sample(settings.sample(settings.inspected_data)), recipe)
    values = fitted.estimator.get_params()
    defaults = Recipe(recipe.module, recipe.name).build().get_params()
    names = dict.fromkeys((dial, *values))
    chosen = tuple(
        Hyperparameter(name, values[name], defaults[name])
        for name in names
        if values[name] != "deprecated"
    )
    return Inspection(settings, fitted, chosen, _learned(kind, fitted))


def _turned_dial(settings: ParameterSettings) -> tuple[str, Any]:
    """The hyperparameter that the learner sets, as the installed scikit-learn takes it."""
    setting, dial = DIALS[settings.inspected_estimator]
    value = getattr(settings, setting)
    if dial == "C" and "alpha" in CLASSIFIERS[LOGISTIC].build().get_params():
        return "alpha", 1 / value
    return dial, value


def _learned(kind: str, fitted: Fit) -> dict[str, str]:
    """The estimator learns from scaled features. Its values are given in the chart's own units."""
    scaler, model = fitted.model[0], fitted.estimator
    if kind == LOGISTIC:
        weights, intercept = _unscaled(scaler, model.coef_[0], model.intercept_[0])
        return {
            "Weight of feature 1": decimal(weights[0]),
            "Weight of feature 2": decimal(weights[1]),
            "Intercept": decimal(intercept),
        }
    if kind == NEIGHBOURS:
        return {
            "Stored": counted(model.n_samples_fit_, "training point"),
            "First stored point": _numbers(fitted.split.X_train[0]),
        }
    if kind == TREE:
        return {
            "Questions": f"{model.tree_.node_count - model.get_n_leaves():,}",
            "First question": str(question_at(0, model.tree_, scaler)),
            "Depth reached": str(model.get_depth()),
        }
    if kind == FOREST:
        trees = model.estimators_
        return {
            "Questions in all": f"{sum(each.get_n_leaves() - 1 for each in trees):,}",
            "First tree starts with": str(question_at(0, trees[0].tree_, scaler)),
        }
    if kind == SVM:  # its weights belong to points, not to features, so they have no units
        return {
            "Training points kept": f"{len(model.support_):,}",
            "First two points' weights": _numbers(model.dual_coef_[0, :2]),
            "Intercept": decimal(model.intercept_[0]),
        }
    weights, bias = _unscaled(scaler, model.coefs_[0][:, 0], model.intercepts_[0][0])
    return {
        "Weights and biases": str(sum(each.size for each in model.coefs_ + model.intercepts_)),
        "First neuron's weights": _numbers(weights),
        "First neuron's bias": decimal(bias),
    }


def _unscaled(scaler: Any, weights: Floats, bias: float) -> tuple[Floats, float]:
    """The weights and the bias that give the same sum from features that are not scaled."""
    per_unit = weights / scaler.scale_
    return per_unit, bias - per_unit @ scaler.mean_


def _numbers(values: Any) -> str:
    return ", ".join(decimal(value, 2) for value in values)
