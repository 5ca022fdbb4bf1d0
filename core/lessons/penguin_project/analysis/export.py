"""What leaves the project as a table: its predictions, and the out-of-fold scores."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from ....ml.own_cases import Columns, OwnCases, own_cases
from ....tables import Dataset, ReadOptions, Table, TableError, read_table
from ....tables.export import safe_csv
from ....tables.options import named, quoted
from ....tables.preview import doubtful_words
from ....tables.rows import require_numbers
from ....tables.table import Positions
from ....wording import counted
from .comparing import outputs_of
from .final_test import FinalModel, Tested
from .problem import Kind, Problem
from .stages import Scored

SCORES_FILE = "out_of_fold_scores.csv"
MOST_NEW_ROWS = 20_000
_AT_ONCE = 2_000  # rows, so that their encoded columns take little memory


def rows_without_a_target(problem: Problem) -> Positions:
    """Their places in the table."""
    target = problem.table.column(problem.dataset.target)
    return np.flatnonzero(target.is_missing[target.codes])


def predictions_csv(tested: Tested) -> bytes:
    """For the test rows, and then for a learner's rows that have no target."""
    problem, test = tested.split.problem, tested.split.test.sort_index()
    known = _predictions(tested, problem.table, problem.dataset.rows[problem.places(test)])
    known.insert(1, "actual", problem.actual.loc[test.index].to_numpy())
    if problem.kind is Kind.QUANTITY:
        known.insert(3, "residual", known["actual"] - known["predicted"])
    tables = [known]
    if not problem.is_penguins and len(new := rows_without_a_target(problem)):
        tables.append(_predictions(tested, problem.table, new[:MOST_NEW_ROWS]))
    return safe_csv(pd.concat(tables))


def new_predictions_csv(tested: Tested, table: Table) -> bytes:
    """For every row of a table from `read_new_rows`."""
    return safe_csv(_predictions(tested, table, np.arange(len(table))))


def _predictions(tested: Tested, table: Table, rows: Positions) -> pd.DataFrame:
    """What the tested model predicts for some rows, and then their IDs and features."""
    problem, final = tested.split.problem, FinalModel(tested.split, tested.model)
    blocks = np.array_split(rows, 1 + len(rows) // _AT_ONCE)
    prepared = (final.prepare.transform(problem.dataset.features_in(table, it)) for it in blocks)
    outputs = np.concatenate([outputs_of(final.estimator, X, final.kind) for X in prepared])
    results = {
        "row in the file": table.row_numbers[rows],
        "predicted": final.predictions(outputs, tested.threshold),
    }
    if problem.kind is Kind.TWO_CLASSES:
        results[f"score for {problem.positive}"] = outputs
    sources = problem.dataset.sources.values()
    naming = [*problem.table.id_columns, problem.dataset.splitter.aim.column, *table.id_columns]
    for name in dict.fromkeys(it for it in (*naming, *sources) if it in table.by_name):
        column = table.column(name)
        is_taken = name in ("actual", "residual") or name in results
        cells = column.spellings.to_numpy()[column.codes[rows]]
        results[f"{name} (from the file)" if is_taken else name] = cells
    return pd.DataFrame(results)


def read_new_rows(data: bytes, problem: Problem) -> tuple[Table, list[str]]:
    """A second file, read like the first, and what doesn't match. It may raise a `TableError`."""
    dataset, first = problem.dataset, problem.table
    needed = list(dict.fromkeys(dataset.sources.values()))
    options = ReadOptions(
        has_header=first.source.has_header,
        decimal="," if first.has_decimal_commas else first.options.decimal,
        numeric=tuple((name, name in first.numeric_columns) for name in needed),
        missing=tuple((*place, is_missing) for place, is_missing in doubtful_words(first).items()),
        keep_extra_rows=True,  # every row gets its prediction
    )
    table = read_table(data, "", options)
    others = [name for name in table.columns if name not in first.columns]
    if lacking := [name for name in needed if name not in table.columns]:
        instead = f" It has {named(others)}, which the first file lacks." if others else ""
        raise TableError(
            f"The model needs {named(lacking)}, but this file has no values under such a name."
            f"{instead} Give the columns exactly the names that they have in the first file."
        )
    if len(table) > MOST_NEW_ROWS:
        raise TableError(
            f"This file has {len(table):,} rows, and the limit here is {MOST_NEW_ROWS:,}."
        )
    notes = [note.text for note in table.notes if note.attention]
    notes += [f"Not used, because the first file lacks them: {named(others)}."] if others else []
    for name in [it for it in needed if it in dataset.numeric]:
        require_numbers(table, name)
        if (unit := table.column(name).style.unit) != first.column(name).style.unit:
            notes.append(f"{quoted(name)} has another unit here: {quoted(unit or 'none')}.")
    return table, [*notes, *_unfamiliar(dataset.features_in(table, np.arange(len(table))), dataset)]


def _unfamiliar(X: pd.DataFrame, dataset: Dataset) -> Iterator[str]:
    """The values of new rows that the first file has nothing like, and their gaps."""
    for name in X.columns:
        values, known = X[name], dataset.X[name]
        if name in dataset.numeric:
            if count := ((values < known.min()) | (values > known.max())).sum():
                rows = counted(count, "row")
                yield f"{quoted(name)} is outside the first file's range in {rows}."
        elif name in dataset.categorical and (new := sorted(set(values.dropna()) - set(known))):
            yield f"The model has never seen {named(new)} in {quoted(name)}."
        if count := values.isna().sum():
            yield f"{quoted(name)} is missing in {counted(count, 'row')}."


def scores_csv(scored: Scored) -> bytes:
    """The training rows' labels, with 1 for the positive class, and their out-of-fold scores."""
    table = pd.DataFrame({"label": scored.y.astype(int), "score": scored.scores})
    return table.to_csv(index=False).encode()


def playground_cases(scored: Scored) -> OwnCases:
    """The same scores as a file that the playground has read, so that all its steps work."""
    problem = scored.split.problem
    own = own_cases(read_table(scores_csv(scored), SCORES_FILE), Columns("label", "1", "score"))
    negative, positive = map(quoted, problem.classes)
    rows = problem.row_numbers(scored.rows)
    return replace(own, cases=replace(own.cases, names=(negative, positive), rows=rows))
