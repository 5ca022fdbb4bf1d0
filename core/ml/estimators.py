"""The estimators that the lessons use, each described once for fitting and showing as code."""

from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any

import numpy as np

from ..wording import decimal, percent


@dataclass(frozen=True)
class Recipe:
    """How to make an estimator: where scikit-learn keeps its class, and what to pass to it."""

    module: str
    name: str
    arguments: tuple[tuple[str, Any], ...] = ()

    def using(self, **arguments: Any) -> "Recipe":
        """The same recipe with some hyperparameters set."""
        others = {name: value for name, value in self.arguments if name not in arguments}
        return replace(self, arguments=tuple((arguments | others).items()))

    def build(self) -> Any:
        """A new estimator that has not been fitted."""
        estimator_class = getattr(import_module(f"sklearn.{self.module}"), self.name)
        return estimator_class(**dict(self.arguments))

    @property
    def import_line(self) -> str:
        """The line of Python that imports the estimator's class."""
        return f"from sklearn.{self.module} import {self.name}"

    @property
    def code(self) -> str:
        """The Python expression that makes the estimator."""
        arguments = ", ".join(f"{name}={value!r}" for name, value in self.arguments)
        return f"{self.name}({arguments})".replace("'", '"')


LOGISTIC = "Logistic regression"
NEIGHBOURS = "Nearest neighbours"
TREE = "Decision tree"
FOREST = "Random forest"
SVM = "SVM"
NETWORK = "Neural network"

CLASSIFIERS = {
    LOGISTIC: Recipe("linear_model", "LogisticRegression"),
    NEIGHBOURS: Recipe("neighbors", "KNeighborsClassifier"),
    TREE: Recipe("tree", "DecisionTreeClassifier").using(random_state=0),
    FOREST: Recipe("ensemble", "RandomForestClassifier").using(n_estimators=50, random_state=0),
    SVM: Recipe("svm", "SVC"),
    # On a few hundred rows, lbfgs trains a network much faster than the default solver does.
    NETWORK: Recipe("neural_network", "MLPClassifier").using(
        hidden_layer_sizes=(8,),
        activation="tanh",
        alpha=0.1,
        solver="lbfgs",
        max_iter=500,
        random_state=0,
    ),
}

# Each classifier's relative for a target that is a quantity.
_REGRESSORS = {
    LOGISTIC: Recipe("linear_model", "Ridge"),
    NEIGHBOURS: replace(CLASSIFIERS[NEIGHBOURS], name="KNeighborsRegressor"),
    TREE: replace(CLASSIFIERS[TREE], name="DecisionTreeRegressor"),
    FOREST: replace(CLASSIFIERS[FOREST], name="RandomForestRegressor").using(max_features=0.5),
    SVM: replace(CLASSIFIERS[SVM], name="SVR"),
    NETWORK: replace(CLASSIFIERS[NETWORK], name="MLPRegressor"),
}


@dataclass(frozen=True)
class Task:
    """Predicting a category or a quantity: the estimators for it, and how they are scored."""

    classify: bool

    @property
    def recipes(self) -> dict[str, Recipe]:
        """The six estimators for this task, by the name of the classifier."""
        return CLASSIFIERS if self.classify else _REGRESSORS

    @property
    def measure(self) -> str:
        """The name of the score that the estimators' `score` method gives."""
        return "accuracy" if self.classify else "R²"

    def written(self, score: float) -> str:
        """A score as the page writes it."""
        return percent(score) if self.classify else decimal(score)

    def title(self, estimator: str) -> str:
        """The name to show for one of `recipes`."""
        return "Ridge regression" if estimator == LOGISTIC and not self.classify else estimator


CLASSIFYING = Task(classify=True)


def ran_out_of_steps(estimator: Any) -> bool:
    """Whether training was cut off by `max_iter` before it had converged."""
    limit: int = getattr(estimator, "max_iter", None) or 0
    has_limit = limit > 0  # an SVM has -1 for no limit, and Ridge has None
    return has_limit and int(np.max(estimator.n_iter_)) >= limit
