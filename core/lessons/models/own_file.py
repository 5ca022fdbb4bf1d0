"""A learner's table, made ready for swapping estimators and for a grid search."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from ...ml.estimators import NEIGHBOURS, Task
from ...ml.regions import Span, span_of
from ...tables import Dataset, Table, TableError, make_dataset, preprocessor
from ...tables.dataset import rows_to_afford
from ...tables.options import quoted
from ...tables.splitting import Aim
from ...wording import counted
from .data import Split
from .fitting import Fit, fit, prepared
from .grid_search.experiment import Plan, cut_into_folds

HELD_OUT_SHARE = 0.25
_MOST_CLASSES = 20
_MOST_DRAWN_CLASSES = 8


@dataclass(frozen=True)
class Bounds:
    """How many rows an experiment needs, and how many it can afford."""

    fewest: int
    fewest_in_class: int
    most: int


TO_COMPARE = Bounds(fewest=20, fewest_in_class=4, most=2_000)


def to_search(folds: int) -> Bounds:
    """The rows that a search needs, so that every class has a training row in each fold."""
    one_in_each_fold = math.ceil(folds / (1 - HELD_OUT_SHARE))
    return Bounds(fewest=40, fewest_in_class=one_in_each_fold + 1, most=800)


@dataclass(frozen=True, eq=False)
class OwnData:
    table: Table
    dataset: Dataset
    split: Split
    seed: int
    training: tuple[int, ...]  # the places of the training rows in the data set


@dataclass(frozen=True)
class Comparison:
    own: OwnData
    fits: dict[str, Fit]
    baseline: float  # the held-out score of a guess that ignores the features

    @property
    def best(self) -> str:
        """The name of the estimator with the highest held-out score."""
        return max(self.fits, key=lambda name: self.fits[name].held_out_score)

    @property
    def is_tied(self) -> bool:
        """Whether several estimators share the highest held-out score."""
        scores = [each.held_out_score for each in self.fits.values()]
        return scores.count(max(scores)) > 1


def split_table(
    table: Table,
    target: str,
    features: tuple[str, ...],
    task: Task,
    bounds: Bounds,
    seed: int,
    aim: Aim | None = None,
) -> OwnData:
    """The table's usable rows, split into training and held-out. It may raise TableError."""
    _require_rows(len(table), bounds)
    dataset = make_dataset(
        table,
        target,
        features,
        classify=task.classify,
        max_rows=rows_to_afford(table, features, bounds.most),
        seed=seed,
        min_class_rows=bounds.fewest_in_class,
        max_classes=_MOST_CLASSES,
        aim=aim,
    )
    _require_rows(len(dataset), bounds)
    X, y = (
        dataset.X[[*dataset.numeric, *dataset.categorical, *dataset.free_text]],
        dataset.y.to_numpy(),
    )
    training, held_out = dataset.splitter.split(y, HELD_OUT_SHARE, seed)
    X_train, X_test, y_train, y_test = X.iloc[training], X.iloc[held_out], y[training], y[held_out]
    if len(set(y_train)) == 1 or len(set(y_test)) == 1:
        raise TableError(
            f"{quoted(target)} has the same value in all the training rows or all the held-out "
            "rows, so a score would mean nothing. Choose a target that varies more."
        )
    split = Split(X_train, X_test, y_train, y_test, preprocessor(dataset), _plane(dataset), task)
    if dataset.splitter.groups is not None:
        split = replace(split, splitter=dataset.splitter.of(training))
    return OwnData(table, dataset, split, seed, tuple(training.tolist()))


def _require_rows(rows: int, bounds: Bounds) -> None:
    if rows < bounds.fewest:
        raise TableError(
            f"This experiment needs at least {bounds.fewest} rows, so that some can be held out. "
            f"Your table has only {rows} that it can use."
        )


def _plane(dataset: Dataset) -> tuple[Span, Span] | None:
    """Regions can be drawn for a few classes and exactly two numeric features."""
    if not dataset.classes or len(dataset.classes.names) > _MOST_DRAWN_CLASSES:
        return None
    if len(dataset.numeric) != 2 or dataset.X.shape[1] != 2:
        return None
    across, up = (span_of(dataset.X[name].dropna().to_numpy()) for name in dataset.numeric)
    return across, up


def compare_estimators(
    own: OwnData, progress: Callable[[float], object] = lambda share: None
) -> Comparison:
    """All six estimators' scores on the table, and that of a guess that ignores the features."""
    from sklearn.dummy import DummyClassifier, DummyRegressor

    split = own.split
    guess = DummyClassifier() if split.task.classify else DummyRegressor()
    baseline = guess.fit(split.X_train, split.y_train).score(split.X_test, split.y_test)
    ready = split if split.spans else prepared(split)  # regions are drawn in the table's own units
    fits = {}
    for name, recipe in split.task.recipes.items():
        # A model is dropped once scored: a forest would take megabytes for the rest of the visit.
        fits[name] = replace(fit(ready, recipe), split=split, model=None)
        progress(len(fits) / len(split.task.recipes))
    return Comparison(own, fits, float(baseline))


def check_plan(plan: Plan, split: Split) -> None:
    """Raise an error if some fit of this search would have fewer rows than it needs."""
    folds = list(cut_into_folds(split, plan.folds))
    if len(folds) < plan.folds:
        raise TableError(
            f"These rows are enough for {len(folds)} folds. Choose that many, or fewer."
        )
    rows = min(len(fold.y_train) for fold in folds)
    if plan.estimator == NEIGHBOURS and rows < (needed := max(plan.grid["n_neighbors"])):
        raise TableError(
            f"This grid asks for up to {needed} neighbours, but a fit would have only "
            f"{counted(rows, 'training row')}. Use more folds, or another estimator."
        )
