"""Grid search: cross-validate every pairing of two hyperparameters' values, and keep the best."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from ....ml.estimators import NEIGHBOURS, SVM, TREE, Recipe, Task
from ....settings import choice, slider, switch, text
from ..data import MOONS, SampleSettings, Split, shape_choice, split_sample
from ..fitting import pipeline, prepared

# The first hyperparameter runs down the grid, and the second across it.
GRIDS: dict[str, dict[str, tuple[Any, ...]]] = {
    SVM: {"C": (0.01, 0.1, 1, 10, 100), "gamma": (0.01, 0.1, 1, 10, 100)},
    TREE: {"max_depth": (1, 2, 4, 8, 16), "min_samples_leaf": (1, 3, 10, 20, 50)},
    NEIGHBOURS: {"n_neighbors": (1, 3, 7, 15, 25), "weights": ("uniform", "distance")},
}
BEST = "best"  # any other cell is named "row-column", counting from 1


@dataclass(frozen=True)
class GridSettings(SampleSettings):
    grid_estimator: str = choice(
        SVM, GRIDS, label="Estimator", help="The kind of model to search on.", menu=True
    )
    grid_data: str = shape_choice(MOONS, or_file=True)
    grid_folds: int = slider(
        5,
        (2, 8),
        label="Folds",
        help="Cross-validation cuts the training rows into this many parts. Each cell's model is "
        "fitted and scored once for each part.",
    )
    grid_cell: str = text(
        BEST, label="Cell", help="The cell of the grid whose model is shown.", max_length=4
    )
    grid_searched: bool = switch(
        False, label="Searched", help="Whether made-up points are searched."
    )


@dataclass(frozen=True)
class Plan:
    """What a search will do. It can all be said before anything is fitted."""

    estimator: str
    folds: int
    training_rows: int  # these take turns as the validation fold
    test_rows: int
    task: Task

    @property
    def grid(self) -> dict[str, tuple[Any, ...]]:
        """The values to try, by hyperparameter."""
        return GRIDS[self.estimator]

    @property
    def cells(self) -> dict[str, dict[str, Any]]:
        """The hyperparameters of each cell, by "row-column"."""
        down, across = (enumerate(values, start=1) for values in self.grid.values())
        return {
            f"{row}-{column}": dict(zip(self.grid, (first, second), strict=True))
            for (row, first), (column, second) in product(down, across)
        }

    @property
    def validation_fits(self) -> int:
        """The number of fits that score the cells: one for each cell and fold."""
        return len(self.cells) * self.folds

    @property
    def fits(self) -> int:
        """The number of fits in all. The last one refits the winner on all the training rows."""
        return self.validation_fits + 1

    def recipe(self, cell: str) -> Recipe:
        """The estimator with this cell's hyperparameters."""
        return self.task.recipes[self.estimator].using(**self.cells[cell])

    def label(self, cell: str) -> str:
        """A cell in words, such as “C = 1, gamma = 10”."""
        return ", ".join(f"{name} = {value}" for name, value in self.cells[cell].items())


@dataclass(frozen=True)
class Search:
    plan: Plan
    validation: dict[str, float]  # each cell's mean score over the folds
    best_cell: str
    test_score: float  # of the best cell alone

    @property
    def best_score(self) -> float:
        """The winner's validation score."""
        return self.validation[self.best_cell]

    def cells_within(self, margin: float) -> int:
        """How many other cells score within this margin of the best."""
        lowest = self.best_score - margin - 1e-9  # allowing for binary rounding
        others = (score for cell, score in self.validation.items() if cell != self.best_cell)
        return sum(score >= lowest for score in others)


def plan_search(settings: GridSettings, split: Split | None = None) -> Plan:
    """The plan for this split, or without one for the settings' made-up points."""
    split = split or split_sample(settings.sample(settings.grid_data))
    rows = len(split.y_train), len(split.y_test)
    return Plan(settings.grid_estimator, settings.grid_folds, *rows, split.task)


def run_search(plan: Plan, split: Split, progress: Callable[[int], object]) -> Search:
    """The finished search. `progress` hears the number of fits so far, and may raise to stop.

    The figures are `GridSearchCV`'s. That prepares the columns again for every fit, which on a
    learner's table takes several times as long as the fits do.
    """
    scores: dict[str, list[float]] = {cell: [] for cell in plan.cells}
    for fold in map(prepared, cut_into_folds(split, plan.folds)):
        for cell in scores:
            scores[cell].append(_score(fold, plan.recipe(cell)))
            progress(sum(map(len, scores.values())))
    validation = {cell: float(np.mean(each)) for cell, each in scores.items()}
    # As in scikit-learn, the first of equals wins, unless binary rounding puts another ahead.
    best_cell = max(validation, key=lambda cell: validation[cell])
    test_score = _score(split, plan.recipe(best_cell))
    progress(plan.fits)
    return Search(plan, validation, best_cell, test_score)


def cut_into_folds(split: Split, folds: int) -> Iterator[Split]:
    """The training rows, with each fold held out in turn."""
    from sklearn.model_selection import KFold, StratifiedKFold

    X, y = split.X_train, split.y_train
    plain = (StratifiedKFold if split.task.classify else KFold)(folds)
    for seen, hidden in split.splitter.folds(y, folds) if split.splitter else plain.split(X, y):
        X_seen, X_hidden = X.take(seen, axis=0), X.take(hidden, axis=0)
        yield replace(split, X_train=X_seen, X_test=X_hidden, y_train=y[seen], y_test=y[hidden])


def _score(split: Split, recipe: Recipe) -> float:
    model = pipeline(split, recipe).fit(split.X_train, split.y_train)
    return float(model.score(split.X_test, split.y_test))
