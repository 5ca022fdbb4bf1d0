"""The rows behind the scaling and PCA experiments: the wines, or a learner's own table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ...datasets import load_wines
from ...ml.arrays import Floats
from ...ml.folds import FOLDS, folds
from ...settings import choice
from ...tables import YOUR_FILE, Dataset, Table, TableError, make_dataset, preprocessor
from ...tables.dataset import encoded_columns, rows_to_afford
from ...tables.splitting import Aim

WINES = "Wines"
_GRAPES = ("Grape 1", "Grape 2", "Grape 3")
MAX_ROWS = 1_500  # every row in use is also drawn


@dataclass(frozen=True)
class DataSettings:
    features_data: str = choice(
        WINES, (WINES, YOUR_FILE), label="Data", help="The 178 wines, or a table of your own."
    )


@dataclass(frozen=True, eq=False)
class Examples:
    """Features, and the name of each row's class."""

    X: pd.DataFrame
    y: NDArray[Any]
    classes: tuple[str, ...]
    dataset: Dataset | None  # None for the wines

    @property
    def commonest_share(self) -> float:
        """The accuracy of always answering with the commonest class."""
        return float(pd.Series(self.y).value_counts(normalize=True).max())

    def is_categorical(self, feature: str) -> bool:
        """Whether the feature holds categories instead of numbers."""
        return self.dataset is not None and feature not in self.dataset.numeric


@dataclass(frozen=True)
class Prepared:
    """All the rows as the numbers that a model gets. They are for pictures, never for a score."""

    values: Floats
    names: tuple[str, ...]  # of the columns of `values`
    sources: tuple[str, ...]  # the feature behind each column: a category becomes several

    def by_feature(self, amounts: Floats) -> dict[str, float]:
        """An amount for each column, added up by feature, as shares of the total."""
        totals = pd.Series(amounts / amounts.sum()).groupby(list(self.sources), sort=False).sum()
        return {str(name): float(share) for name, share in totals.items()}


def own_dataset(
    table: Table, target: str, features: Sequence[str], aim: Aim | None = None
) -> Dataset:
    """The usable rows of a learner's table. Raises a TableError that says why there are none."""
    rows = rows_to_afford(table, features, MAX_ROWS)
    dataset = make_dataset(table, target, features, max_rows=rows, min_class_rows=FOLDS, aim=aim)
    numbers_vary = dataset.X[list(dataset.numeric)].nunique() > 1  # a gap becomes the median
    categories_vary = dataset.X[list(dataset.categorical)].nunique(dropna=False) > 1
    if numbers_vary.sum() + categories_vary.sum() < 2 and not dataset.free_text:
        raise TableError("Choose at least two features whose values differ from row to row.")
    return dataset


def examples_from(dataset: Dataset | None) -> Examples:
    """The dataset's rows, or the wines if there is no dataset."""
    if dataset is None:
        wines, grapes = load_wines()
        return Examples(wines, np.array(_GRAPES)[grapes], _GRAPES, None)
    names = dataset.classes.names if dataset.classes else ()
    return Examples(dataset.X, dataset.y.to_numpy(), names, dataset)


def prepare_all(examples: Examples, *, scale: bool) -> Prepared:
    """Every row as numbers, with the feature that each column comes from."""
    step = _first_step(examples, scale=scale)
    values = np.asarray(step.fit_transform(examples.X), dtype=float)
    dataset = examples.dataset
    columns = (
        encoded_columns(step, dataset) if dataset else [(it, None) for it in examples.X.columns]
    )
    names = tuple(name if level is None else f"{name}_{level}" for name, level in columns)
    return Prepared(values, names, tuple(name for name, _ in columns))


def neighbours_accuracy(examples: Examples, *steps: Any, scale: bool) -> float:
    """The cross-validated accuracy of nearest neighbours, in a pipeline after these steps."""
    from sklearn.model_selection import cross_val_score
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline

    model = make_pipeline(_first_step(examples, scale=scale), *steps, KNeighborsClassifier())
    X = examples.X if examples.dataset else examples.X.to_numpy()  # an array is quicker to check
    cv = examples.dataset.splitter.folds(examples.y, FOLDS) if examples.dataset else folds()
    return float(cross_val_score(model, X, examples.y, cv=cv, error_score="raise").mean())


def _first_step(examples: Examples, *, scale: bool) -> Any:
    from sklearn.preprocessing import FunctionTransformer, StandardScaler

    if examples.dataset is not None:
        return preprocessor(examples.dataset, scale=scale)
    return StandardScaler() if scale else FunctionTransformer()
