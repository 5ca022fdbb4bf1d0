"""Features that give the target away: alone, together, or for one class."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..wording import listed
from .dataset import Dataset, encoded_columns, preprocessor
from .limits import TableError
from .options import Question, quoted
from .splitting import Aim, Splitter
from .table import Positions

# Mean recall over the classes, or R². A measurement is hardly ever as good as a formula's result.
_NEARLY_PERFECT, _FORMULA = 0.98, 0.995
_MOST_ROWS, _FEWEST_ROWS, _FEWEST_IN_CLASS = 1_000, 20, 5
_MOST_NAMED = 12
_FOLDS = 3


@dataclass(frozen=True)
class Leak:
    columns: tuple[str, ...]
    evidence: str  # a sentence
    is_likely: bool  # otherwise they may well be very good features

    @property
    def question(self) -> Question[tuple[str, ...]]:
        """Each answer stands for the columns to leave out."""
        them = "it" if len(self.columns) == 1 else "them"
        answers = (f"No, leave {them} out", self.columns), (f"Yes, keep {them}", ())
        return Question(
            f"Would you know {_all_of(self.columns)} before you know the target?",
            answers if self.is_likely else answers[::-1],
            f"{self.evidence} If a column gives the answer away, that is a leak: the results look "
            "far better than they will be in real use.",
        )


def find_leak(
    dataset: Dataset,
    among: Sequence[int] | None = None,
    positive: str | None = None,
    known: tuple[str, ...] = (),
) -> Leak | None:
    """The first thing to question among the features, going only by the rows in `among`.

    With `positive`, the task is to tell that class from all the others. Columns that are `known`
    before the target are not asked about again.
    """
    rows = np.arange(len(dataset)) if among is None else np.array(among)
    X, y = dataset.X.iloc[rows], dataset.y.iloc[rows]
    if positive is not None:
        y = y.where(y == positive, f"not {positive}")
    if len(y) < _FEWEST_ROWS or y.nunique() < 2:
        return None
    leaks = (_flags(X, y, dataset) if dataset.classes else []) + _nearly_perfect(dataset, rows, y)
    leaks = [each for each in leaks if not set(each.columns) <= set(known)]
    return max(leaks, key=lambda each: each.is_likely, default=None)


def _all_of(names: tuple[str, ...]) -> str:
    return listed(list(map(quoted, names)))


def _flags(X: pd.DataFrame, y: "pd.Series[Any]", dataset: Dataset) -> list[Leak]:
    """Columns in which all the rows that lack the commonest value are of one class."""
    found: dict[str, list[str]] = {}
    shares = y.value_counts(normalize=True)
    for name in X.columns:
        codes, _ = pd.factorize(X[name], use_na_sentinel=False)
        marked = y[codes != np.bincount(codes).argmax()]
        if marked.nunique() == 1 and shares[marked.iloc[0]] ** len(marked) < 1e-5:  # its chance
            found.setdefault(marked.iloc[0], []).append(dataset.sources[name])
    evidence = "Whenever {} differs from its commonest value, the class is {}."
    return [
        Leak(
            tuple(columns),
            evidence.format("it" if len(columns) == 1 else "one of them", quoted(name)),
            len(shares) == 2 and shares[name] < 0.7,  # an honest sign can rule a rare class out
        )
        for name, columns in found.items()
    ]


def _nearly_perfect(dataset: Dataset, rows: Positions, y: "pd.Series[Any]") -> list[Leak]:
    """The few columns from which a simple model predicts the target of rows that it never saw."""
    classify = dataset.classes is not None
    strata = y if classify else pd.Series(0, y.index)
    shuffled = strata.reset_index(drop=True).sample(frac=1, random_state=0)
    if classify:
        shuffled = shuffled[shuffled.groupby(shuffled).transform("size") >= _FEWEST_IN_CLASS]
    some = np.sort(shuffled.groupby(shuffled).head(_MOST_ROWS // strata.nunique()).index)
    target = y.to_numpy()[some]
    if len(set(target)) < 2:
        return []
    try:
        folds = dataset.splitter.of(rows[some]).folds(target, _FOLDS)
    except TableError:  # the lesson's own folds may be possible, because they have more rows
        folds = Splitter(Aim(), classify).folds(target, _FOLDS)
    prepare = preprocessor(dataset, scale=False)
    X = prepare.fit_transform(dataset.X.iloc[rows[some]])
    sources = np.array([dataset.sources[name] for name, _ in encoded_columns(prepare, dataset)])
    leaks = []
    for model, inputs, wanted in _simple_models(X, target, classify):
        merit = partial(_merit, model, wanted, folds, classify)
        if (best := merit(inputs)) < _NEARLY_PERFECT - 0.03:  # less what useless columns cost
            continue
        enough = _FORMULA if best >= _FORMULA and not classify else _NEARLY_PERFECT
        if names := _fewest(model.fit(inputs, wanted), inputs, sources, merit, enough):
            how = "On its own, it predicts" if len(names) == 1 else "Together, they predict"
            is_exact = merit(inputs[:, np.isin(sources, names)]) >= (0.99 if classify else _FORMULA)
            is_likely = len(names) <= 1 + is_exact if classify else is_exact
            is_likely &= not set(names) & set(dataset.free_text)  # a review does say who liked it
            leaks.append(
                Leak(names, f"{how} {quoted(dataset.target)} almost perfectly.", is_likely)
            )
    return sorted(leaks, key=lambda leak: len(leak.columns))


def _fewest(
    fitted: Any, X: Any, sources: NDArray[Any], merit: Callable[[Any], float], enough: float
) -> tuple[str, ...]:
    """The columns that a model leans on most, as few as are enough. None if too many are needed."""
    sizes = fitted.coef_**2 if hasattr(fitted, "coef_") else fitted.feature_importances_
    by_source = pd.Series(np.atleast_2d(sizes).sum(axis=0)).groupby(sources).sum()
    ranking = list(by_source.nlargest(_MOST_NAMED).index)

    def are_enough(names: list[str]) -> bool:
        return merit(X[:, np.isin(sources, names)]) >= enough

    names = next(filter(are_enough, (ranking[: count + 1] for count in range(len(ranking)))), [])
    for name in names[:-1]:  # one that ranks high may still not be needed
        if are_enough(fewer := [each for each in names if each != name]):
            names = fewer
    return tuple(name for name in dict.fromkeys(sources.tolist()) if name in names)


def _simple_models(X: Any, y: NDArray[Any], classify: bool) -> list[tuple[Any, Any, Any]]:
    """Each with its inputs and target. They find a rule, a sum, a product, or other units."""
    from scipy.stats import rankdata
    from sklearn.linear_model import LogisticRegression, Ridge
    from sklearn.preprocessing import StandardScaler
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    scale = StandardScaler().fit_transform
    ranks = scale(rankdata(X, axis=0))  # a tree works in float32, which would blur timestamps
    if classify:
        tree = DecisionTreeClassifier(max_leaf_nodes=8 * len(set(y)), class_weight="balanced")
        line = LogisticRegression(C=100, class_weight="balanced", tol=1e-3)
        return [(tree.set_params(random_state=0), ranks, y), (line, scale(X), y)]
    tree, line = DecisionTreeRegressor(max_leaf_nodes=64, random_state=0), Ridge(1e-3)
    models = [(line, scale(X), y), (line, ranks, rankdata(y)), (tree, ranks, rankdata(y))]
    if y.min() > 0:
        logs = np.log(np.where(X.min(axis=0) > 0, X, np.e))
        models.append((line, scale(logs), np.log(y)))
    return models


def _merit(model: Any, y: NDArray[Any], folds: list[Any], classify: bool, X: Any) -> float:
    actual = np.concatenate([y[hidden] for _, hidden in folds])
    predicted = np.concatenate([model.fit(X[a], y[a]).predict(X[b]) for a, b in folds])
    if classify:  # the mean recall, so that a rare class counts as much as a common one
        return float(pd.Series(actual == predicted).groupby(actual).mean().mean())
    return float(1 - np.mean((actual - predicted) ** 2) / np.var(y))
