"""Cross-validates models on the training rows, always beside the baseline."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ....ml.arrays import Floats
from ....ml.estimators import FOREST, LOGISTIC, NEIGHBOURS, Recipe, Task
from ....ml.folds import FOLDS
from ....tables import preprocessor
from .luck import may_be_drift
from .metrics import AVERAGE_PRECISION, Metric, Values, lead_of_random_scores, metric_for
from .problem import Kind
from .splitting import Split

BASELINE = "Baseline"
Progress = Callable[[float], object]  # is told the share of the work that is done


@dataclass(frozen=True, eq=False)
class Comparison:
    split: Split
    metric: Metric
    rows: pd.DataFrame  # the training rows, without the earliest if the folds follow in time
    outputs: dict[str, Values]  # by model: each of those rows' out-of-fold score or prediction
    by_fold: dict[str, Floats]  # by model: the metric on each fold

    @property
    def y(self) -> Values:
        return self.split.problem.y.loc[self.rows.index].to_numpy()

    @property
    def folds(self) -> int:
        return len(self.by_fold[BASELINE])

    @property
    def models(self) -> list[str]:
        return [name for name in self.by_fold if name != BASELINE]

    @property
    def best(self) -> str:
        """The model with the best mean. It may be no better than the baseline."""
        return max(self.models, key=lambda name: self.metric.sign * self.mean(name))

    def mean(self, model: str) -> float:
        """The metric's mean over the folds."""
        return float(self.by_fold[model].mean())

    def pooled(self, model: str) -> float:
        """The metric on all the out-of-fold outputs together."""
        return self.metric.of(self.y, self.outputs[model])

    def lead(self, model: str, other: str) -> Floats:
        """How much better the model is than the other, on each fold."""
        return np.asarray(self.metric.sign * (self.by_fold[model] - self.by_fold[other]))

    def clearly_beats(self, model: str, other: str) -> bool:
        """Whether the lead is too large for luck, by a two-sided t-test at the 5% level.

        The folds share training rows, so the test has the correction of Nadeau and Bengio (2003).
        """
        from scipy.stats import t

        lead = self.lead(model, other)
        if other == BASELINE and self.may_be_drift(model):
            return False
        if other == BASELINE and self.metric is AVERAGE_PRECISION:
            fold_size = len(self.rows) // self.folds
            lead = lead - lead_of_random_scores(fold_size, self.split.positive_share)
        standard_error = lead.std(ddof=1) * math.sqrt(1 / self.folds + 1 / (self.folds - 1))
        return bool(lead.mean() > t.ppf(0.975, self.folds - 1) * standard_error)

    def may_be_drift(self, model: str) -> bool:
        """Whether the model's lead in time could come from drift alone."""
        return may_be_drift(self.split.splitter_of(self.rows), self.y, self.outputs[model])


def recipes(kind: Kind) -> dict[str, Recipe]:
    """The baseline and the models for this kind of target."""
    classify = kind is not Kind.QUANTITY
    usual = Task(classify).recipes
    # The median is the one prediction that has the lowest MAE, so it is the fair baseline.
    median = Recipe("dummy", "DummyRegressor").using(strategy="median")
    forest = usual[FOREST].using(n_estimators=30, min_samples_leaf=3)
    return {
        BASELINE: Recipe("dummy", "DummyClassifier") if classify else median,
        LOGISTIC: usual[LOGISTIC].using(max_iter=1000) if classify else usual[LOGISTIC],
        NEIGHBOURS: usual[NEIGHBOURS].using(n_neighbors=10, algorithm="brute"),  # the quickest
        FOREST: forest if classify else forest.using(max_features=0.33),
    }


def model_title(model: str, kind: Kind) -> str:
    """The name to show. For a quantity, the linear model is a ridge regression."""
    return Task(kind is not Kind.QUANTITY).title(model)


def outputs_of(estimator: Any, prepared: Floats, kind: Kind) -> Values:
    """For two classes, the positive class's scores. For other targets, the predictions."""
    if kind is Kind.TWO_CLASSES:
        return np.asarray(estimator.predict_proba(prepared)[:, 1])
    return np.asarray(estimator.predict(prepared))


def cross_validate(
    rows: Split, models: Sequence[str], progress: Progress | None = None
) -> Comparison:
    """These models and the baseline, on the same folds.

    scikit-learn's own function would prepare the columns again for each model. On one file of 4,500
    rows that took 114 ms, and fitting an SVM only 43 ms. So here each fold is prepared only once.
    """
    X, y, kind, metric = rows.X_train, rows.y_train, rows.problem.kind, metric_for(rows)
    folds = rows.splitter_of(rows.training).folds(y, FOLDS)
    dtype = object if kind is Kind.SEVERAL_CLASSES else float
    outputs: dict[str, Values] = {name: np.empty(len(y), dtype) for name in (BASELINE, *models)}
    by_fold = {name: np.empty(len(folds)) for name in outputs}
    for fold, (seen, hidden) in enumerate(folds):
        prepare = preprocessor(rows.problem.dataset)
        X_seen, X_hidden = prepare.fit_transform(X.iloc[seen]), prepare.transform(X.iloc[hidden])
        for done, name in enumerate(outputs, start=1):
            estimator = recipes(kind)[name].build().fit(X_seen, y[seen])
            outputs[name][hidden] = outputs_of(estimator, X_hidden, kind)
            by_fold[name][fold] = metric.of(y[hidden], outputs[name][hidden])
            if progress:
                progress((fold + done / len(outputs)) / len(folds))
    scored = np.sort(np.concatenate([hidden for _, hidden in folds]))
    outputs = {name: each[scored] for name, each in outputs.items()}
    return Comparison(rows, metric, rows.training.iloc[scored], outputs, by_fold)
