"""Puts the test rows aside."""

from dataclasses import dataclass, field
from typing import Any

import pandas as pd
from numpy.typing import NDArray

from ....tables import TableError
from ....tables.options import quoted
from ....tables.splitting import Splitter
from .problem import Problem, penguin_problem
from .settings import EVERYTHING, FeatureSettings, SplitSettings


@dataclass(frozen=True, eq=False)
class Split:
    settings: SplitSettings
    training: pd.DataFrame
    test: pd.DataFrame
    rows_left_out: int  # they have no target, or their class is too rare
    problem: Problem = field(default_factory=penguin_problem)

    @property
    def X_train(self) -> pd.DataFrame:
        return self.training[self.problem.features]

    @property
    def y_train(self) -> NDArray[Any]:
        return self.problem.y.loc[self.training.index].to_numpy()

    @property
    def y_test(self) -> NDArray[Any]:
        return self.problem.y.loc[self.test.index].to_numpy()

    def splitter_of(self, rows: pd.DataFrame) -> Splitter:
        """The one for the training rows, the test rows, or some of them."""
        return self.problem.dataset.splitter.of(self.problem.places(rows))

    def weights_of(self, rows: pd.DataFrame) -> NDArray[Any]:
        """What each row counts for, so that the classes have the file's shares."""
        weights = self.problem.dataset.weights
        return self.problem.actual.loc[rows.index].map(lambda it: weights.get(it, 1.0)).to_numpy()

    @property
    def positive_share(self) -> float:
        """Of two classes, the share of the training rows that are positive."""
        return float(self.y_train.mean())


def split(settings: SplitSettings, problem: Problem | None = None) -> Split:
    """Training rows and test rows. Like every stage, it takes the penguins if given no problem."""
    features = settings.project_features if isinstance(settings, FeatureSettings) else EVERYTHING
    problem = problem or penguin_problem(features)
    # A file is split by its classes' names, so that a new positive class moves no row.
    labels = (problem.y if problem.is_penguins else problem.actual).to_numpy()
    parts = problem.dataset.splitter.split(labels, settings.test_share, settings.project_seed)
    training, test = (problem.rows.iloc[places] for places in parts)
    if problem.y.loc[training.index].nunique() == 1:
        raise TableError(
            f"{quoted(problem.dataset.target)} has the same value in all the training rows, so "
            "there is nothing to learn. Choose a target that has at least two different values."
        )
    return Split(settings, training, test, problem.dataset.left_out, problem)
