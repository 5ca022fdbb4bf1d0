"""Fit on the training rows, score on the held-out rows: the same few lines for every estimator."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from ...ml.estimators import Recipe, Task, ran_out_of_steps
from ...ml.regions import Regions, decision_regions
from .data import Split


@dataclass(frozen=True, eq=False)
class Fit:
    """A fitted pipeline and how well it does."""

    split: Split
    recipe: Recipe
    model: Any
    training_score: float
    held_out_score: float  # NaN if no row is held out
    converged: bool
    regions: Regions | None

    @property
    def estimator(self) -> Any:
        """The fitted estimator at the end of the pipeline."""
        return _last_step(self.model)


def pipeline(split: Split, recipe: Recipe) -> Any:
    """An unfitted model that prepares the features, from training rows only, and predicts."""
    from sklearn.base import clone
    from sklearn.compose import TransformedTargetRegressor
    from sklearn.pipeline import Pipeline
    from sklearn.preprocessing import StandardScaler

    steps = Pipeline([("prepare", clone(split.prepare)), ("estimator", recipe.build())])
    if split.task.classify:
        return steps
    # An SVM or a network expects a target near 0. Predictions come back in the target's own units.
    return TransformedTargetRegressor(steps, transformer=StandardScaler())


def prepared(split: Split) -> Split:
    """The split with its features ready, so that many estimators need not each prepare them."""
    from sklearn.base import clone
    from sklearn.preprocessing import FunctionTransformer

    prepare = clone(split.prepare)
    X_train, X_test = prepare.fit_transform(split.X_train), prepare.transform(split.X_test)
    return replace(split, X_train=X_train, X_test=X_test, prepare=FunctionTransformer(), spans=None)


def path_to_estimator(task: Task) -> str:
    """What a grid search puts before a hyperparameter's name, to find it inside `pipeline`."""
    return "estimator__" if task.classify else "regressor__estimator__"


def fit(split: Split, recipe: Recipe) -> Fit:
    """The model fitted to the training rows, with its two scores and any decision regions."""
    return scored(split, recipe, pipeline(split, recipe).fit(split.X_train, split.y_train))


def scored(split: Split, recipe: Recipe, model: Any) -> Fit:
    """A pipeline that is already fitted, with its two scores and any decision regions."""

    def score(X: Any, y: Any) -> float:
        # For accuracy, `score` spends most of its time on checks, and a live slider needs fifty.
        return float(np.mean(model.predict(X) == y) if split.task.classify else model.score(X, y))

    return Fit(
        split,
        recipe,
        model,
        training_score=score(split.X_train, split.y_train),
        held_out_score=score(split.X_test, split.y_test) if len(split.y_test) else math.nan,
        converged=not ran_out_of_steps(_last_step(model)),
        regions=decision_regions(_for_arrays(model, split), *split.spans) if split.spans else None,
    )


def _last_step(model: Any) -> Any:
    return getattr(model, "regressor_", model)[-1]


def _for_arrays(model: Any, split: Split) -> Any:
    """A model that was fitted to named columns wants those names again."""
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import FunctionTransformer

    if not isinstance(split.X_train, pd.DataFrame):
        return model
    add_names = FunctionTransformer(pd.DataFrame, kw_args={"columns": split.X_train.columns})
    return make_pipeline(add_names, model)
