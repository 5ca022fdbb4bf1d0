"""What leaves the project as a table: the test rows' predictions, and the out-of-fold scores."""

from dataclasses import replace

import pandas as pd

from ....ml.own_cases import Columns, OwnCases, own_cases
from ....tables import read_table
from ....tables.export import safe_csv
from ....tables.options import quoted
from .final_test import Tested
from .problem import Kind
from .stages import Scored

SCORES_FILE = "out_of_fold_scores.csv"


def predictions_csv(tested: Tested) -> bytes:
    """Each test row in the file's order: what was predicted, and then its IDs and features."""
    problem, rows = tested.split.problem, tested.split.test
    results = {
        "row in the file": problem.row_numbers(rows),
        "actual": tested.actual,
        "predicted": tested.predicted,
    }
    if problem.kind is Kind.TWO_CLASSES:
        results[f"score for {problem.positive}"] = tested.outputs
    elif problem.kind is Kind.QUANTITY:
        results["residual"] = tested.actual - tested.predicted
    cells = problem.cells(rows, (*problem.table.id_columns, *problem.features))
    for name in cells.select_dtypes("number"):  # so that 42 is not written as 42.0
        cells[name] = cells[name].map("{:.15g}".format, na_action="ignore")
    cells = cells.rename(columns={name: f"{name} (from the file)" for name in results})
    table = pd.concat([pd.DataFrame(results, index=rows.index), cells], axis="columns")
    return safe_csv(table.sort_index())


def scores_csv(scored: Scored) -> bytes:
    """The training rows' labels, with 1 for the positive class, and their out-of-fold scores."""
    table = pd.DataFrame({"label": scored.split.y_train.astype(int), "score": scored.scores})
    return table.to_csv(index=False).encode()


def playground_cases(scored: Scored) -> OwnCases:
    """The same scores as a file that the playground has read, so that all its steps work."""
    problem = scored.split.problem
    own = own_cases(read_table(scores_csv(scored), SCORES_FILE), Columns("label", "1", "score"))
    negative, positive = map(quoted, problem.classes)
    rows = problem.row_numbers(scored.split.training)
    return replace(own, cases=replace(own.cases, names=(negative, positive), rows=rows))
