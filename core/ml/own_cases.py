"""Cases from a learner's table: labels with scores, or labels with features to fit."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..tables import (
    Classes,
    Dataset,
    Rows,
    Table,
    TableError,
    complete_rows,
    label_pair,
    make_dataset,
    preprocessor,
    roles,
)
from ..tables.dataset import rows_to_afford
from ..tables.gaps import filled_rows
from ..tables.options import quoted
from ..tables.splitting import Aim, Parts
from .arrays import Flags
from .cases import Axis, Cases, SCurve, cases_from_scores
from .folds import FOLDS, folds

_MAX_ROWS_TO_FIT = 5_000
NEIGHBOURS = 15  # of the playground's second model


@dataclass(frozen=True)
class Columns:
    """What the learner chose from the table."""

    label: str
    positive: str  # this class against all the others
    score: str | None = None  # None to fit a model to `features` instead
    lower_is_positive: bool = False
    features: tuple[str, ...] = ()
    confidence_in: str | None = None  # the predicted classes, if `score` is confidence in them
    aim: Aim | None = None


@dataclass(frozen=True, eq=False)
class OwnCases:
    table: Table
    columns: Columns
    selection: Rows | Dataset
    cases: Cases
    predicted: Classes | None = None  # those that turned confidence into a score
    folds: list[Parts] | None = None  # of a model that was fitted


def guess_positive(classes: Classes, score: str | None) -> str:
    """The class that the score column is named after, if any. Never a guess from the scores."""
    return roles.guess_positive_class(classes, score)


def likely_positive(table: Table, classes: Classes, score: str | None) -> str:
    """`guess_positive`, among the classes that have a row with a score."""
    if score is not None:
        classes = classes.of_rows(filled_rows(table, (classes.column, score))[0])
    return guess_positive(classes, score)


def own_cases(table: Table, columns: Columns) -> OwnCases:
    """The cases in these columns. Raises `TableError` if they are unusable."""
    if columns.score is None:
        return _fitted(table, columns)
    rows = complete_rows(table, (columns.score,), columns.label)
    y_true, names = _two_classes(rows.classes, columns)
    y_score, title, predicted = rows.values[:, 0], columns.score, None
    if columns.confidence_in is not None:
        predicted = _predicted_classes(table, columns.label, columns.confidence_in, rows)
        # Without rounding, 1 − 0.55 would fall just short of a threshold of 0.45.
        y_score = np.where(predicted.is_class(columns.positive), y_score, 1 - y_score).round(12)
        title = f"Probability of {quoted(columns.positive)}"
    cases = cases_from_scores(
        y_true,
        y_score,
        title=title,
        names=names,
        lower_is_positive=columns.lower_is_positive,
        rows=rows.row_numbers,
    )
    return OwnCases(table, columns, rows, cases, predicted)


def _predicted_classes(table: Table, label: str, predicted: str, rows: Rows) -> Classes:
    """The predicted class of each of these rows, under the label's names for the classes."""
    pair = label_pair(table, label, predicted)
    if len(pair.names) != 2:
        raise TableError("Confidence can be converted only when there are exactly two classes.")
    if (without := np.setdiff1d(rows.row_numbers, pair.row_numbers)).size:
        raise TableError(
            f"Row {without[0]:,} has a confidence but no class in {quoted(predicted)}, so it "
            "can't be converted. Fill in that cell, or remove the row from your file."
        )
    in_use = np.isin(pair.row_numbers, rows.row_numbers)
    return replace(pair.predicted, codes=pair.predicted.codes[in_use])


def rows_to_fit(table: Table, columns: Columns) -> Dataset:
    """The rows and features of a model that makes the scores."""
    most = rows_to_afford(table, columns.features, _MAX_ROWS_TO_FIT)
    return make_dataset(table, columns.label, columns.features, max_rows=most, aim=columns.aim)


def _fitted(table: Table, columns: Columns) -> OwnCases:
    dataset = rows_to_fit(table, columns)
    y_true, names = _two_classes(dataset.classes, columns)
    if (fewest := min(y_true.sum(), (~y_true).sum())) < FOLDS:
        raise TableError(
            f"Fitting a model needs at least {FOLDS} rows of each class, and one has {fewest}."
        )
    cv = dataset.splitter.folds(y_true, FOLDS, NEIGHBOURS)
    cases = logistic_cases(preprocessor(dataset), dataset.X, y_true, names=names, cv=cv)
    scored = np.sort(np.concatenate([hidden for _, hidden in cv]))
    splitter = None if dataset.splitter.groups is None else dataset.splitter.of(scored)
    cases = replace(cases, rows=dataset.row_numbers[scored], splitter=splitter)
    return OwnCases(table, columns, dataset, cases, folds=cv)


def _two_classes(classes: Classes | None, columns: Columns) -> tuple[Flags, tuple[str, str]]:
    """Which rows are positive, and the names of the negatives and the positives."""
    if classes is None or len(classes.names) < 2:
        only = f": {quoted(classes.names[0])}" if classes else ""
        raise TableError(
            f"Both classes are needed, but the usable rows of {quoted(columns.label)} have only "
            f"one{only}."
        )
    if columns.positive not in classes.names:
        raise TableError(
            f"Both classes are needed, but no usable row has the class {quoted(columns.positive)}."
        )
    others = [name for name in classes.names if name != columns.positive]
    negative = quoted(others[0]) if len(others) == 1 else "All others"
    return classes.is_class(columns.positive), (negative, quoted(columns.positive))


MAX_ITER = 1000


def out_of_fold(
    model: Any, features: Any, y_true: Flags, *, method: str, cv: list[Parts] | None = None
) -> tuple[Flags, Any]:
    """The classes of the cases that a fold hides, and what `method` says of each while hidden.

    Folds in time never hide the earliest cases, which `cross_val_predict` doesn't allow.
    """
    places, outputs = [], []
    for seen, hidden in cv or folds().split(features, y_true):
        model.fit(features.take(seen, axis=0), y_true[seen])
        places.append(hidden)
        outputs.append(getattr(model, method)(features.take(hidden, axis=0)))
    order = np.argsort(scored := np.concatenate(places))
    return y_true[scored[order]], np.concatenate(outputs)[order]


def logistic_cases(
    prepare: Any, features: Any, y_true: Flags, *, names: tuple[str, str], cv: Any = None
) -> Cases:
    """Out-of-fold scores of a logistic regression that follows the step `prepare`."""
    from scipy.special import expit
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    model = make_pipeline(prepare, LogisticRegression(max_iter=MAX_ITER))
    # The model adds up its weighted features and sends that one number along the S-curve.
    y_true, weighted_sum = out_of_fold(model, features, y_true, method="decision_function", cv=cv)
    reach = float(np.clip(np.ceil(np.abs(weighted_sum).max()), 4, 20))
    return Cases(
        y_true=y_true,
        y_score=expit(weighted_sum),
        x=weighted_sum,
        axis=Axis("The model's weighted sum of the features", -reach, reach),
        curve=SCurve(1, 0),
        names=names,
    )
