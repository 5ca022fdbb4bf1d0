"""The overfitting experiment on two columns of a learner's table."""

import numpy as np

from ....ml.plane import Frame
from ....ml.polynomials import FOLDS, Sample, Sweep, sweep_degrees
from ....ml.regions import span_of
from ....tables import Rows, Table, TableError, complete_rows
from ....tables.options import quoted
from ....tables.rows import require_spread
from ....wording import counted

_SMALLEST_RANGE = 1e-30  # squares and powers of anything much smaller round to 0


def sweep_columns(
    table: Table, feature: str, target: str, max_rows: int, seed: int
) -> tuple[Rows, Sweep]:
    """The rows in use, and a fit of every degree that they can pin down."""
    if feature == target:
        raise TableError("Choose two different columns: one to predict, and one to predict from.")
    rows = complete_rows(table, (feature, target), max_rows=max_rows, seed=seed)
    if len(rows) < FOLDS:
        raise TableError(
            f"Cross-validation with {FOLDS} folds needs at least {FOLDS} rows, and these columns "
            f"have {counted(len(rows), 'complete row')}."
        )
    require_spread(rows.columns, rows.values, _SMALLEST_RANGE)
    for name, values in zip(rows.columns, rows.values.T, strict=True):
        if np.ptp(values) == 0:
            raise TableError(f"{quoted(name)} does not vary in the rows in use. Choose another.")
    x, y = rows.values.T
    room_to_overshoot = span_of(np.array(span_of(y)))  # a margin around the usual margin
    frame = Frame(span_of(x), room_to_overshoot)
    sweep = sweep_degrees(Sample(x, y, frame, (feature, target), simulated=False))
    if not sweep.fits:
        raise TableError(
            f"{quoted(feature)} has the same value in nearly every row. When the other rows are "
            "hidden, no line can be fitted. Choose another feature."
        )
    return rows, sweep
