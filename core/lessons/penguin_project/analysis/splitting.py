"""Puts the test rows aside."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ....tables import Table, TableError
from ....tables.options import quoted
from ....tables.table import Positions
from .problem import Kind, Problem, penguin_problem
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
    def positive_share(self) -> float:
        """Of two classes, the share of the training rows that are positive."""
        return float(self.y_train.mean())


def split(settings: SplitSettings, problem: Problem | None = None) -> Split:
    """Training rows and test rows. Like every stage, it takes the penguins if given no problem."""
    from sklearn.model_selection import train_test_split

    features = settings.project_features if isinstance(settings, FeatureSettings) else EVERYTHING
    problem = problem or penguin_problem(features)
    training, test = train_test_split(
        problem.rows,
        test_size=settings.test_share,
        stratify=_strata(problem),
        random_state=settings.project_seed,
    )
    if problem.y.loc[training.index].nunique() == 1:
        raise TableError(
            f"{quoted(problem.dataset.target)} has the same value in all the training rows, so "
            "there is nothing to learn. Choose a target that has at least two different values."
        )
    return Split(settings, training, test, problem.dataset.left_out, problem)


def _strata(problem: Problem) -> "pd.Series[Any] | None":
    """A file is split by its classes' names, so that a new positive class moves no row."""
    if problem.kind is Kind.QUANTITY:
        return None
    return problem.y if problem.is_penguins else problem.actual


def copies_in_test(rows: Split) -> Positions:
    """The row numbers of the test rows that equal a training row in every column but the IDs."""
    problem = rows.problem
    in_use = (problem.dataset.target, *problem.features)
    columns = (*problem.table.without_ids(problem.table.columns), *in_use)
    hashes = pd.util.hash_pandas_object(problem.cells(problem.rows, columns), index=False)
    is_copy = hashes.loc[rows.test.index].isin(hashes.loc[rows.training.index])
    return problem.row_numbers(rows.test[is_copy].sort_index())


def training_table(rows: Split) -> Table:
    """The table, with a target in the training rows only. A search for leaks then sees no other."""
    table = rows.problem.table
    target = table.column(rows.problem.dataset.target)
    is_training = np.isin(table.row_numbers, rows.problem.row_numbers(rows.training))
    hidden = replace(
        target,
        codes=np.where(is_training, target.codes, np.int32(len(target.spellings))),
        spellings=pd.concat([target.spellings, pd.Series([""])], ignore_index=True),
        is_missing=np.append(target.is_missing, True),
        numbers=None if target.numbers is None else np.append(target.numbers, np.nan),
    )
    return replace(table, by_name=table.by_name | {target.name: hidden})
