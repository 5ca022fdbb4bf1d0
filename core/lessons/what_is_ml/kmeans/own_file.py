"""The k-means experiment on some columns of a learner's table."""

from collections.abc import Callable

import numpy as np

from ....ml.arrays import Floats
from ....tables import Rows, Table, TableError, complete_rows
from ....tables.options import quoted
from ....tables.rows import require_spread
from .clusters import ClusterSweep, largest_k, sweep_k
from .points import Points
from .settings import MAX_K

MOST_COLUMNS = 20
_MOST_ROWS = 2000  # a silhouette compares every row with every other
_LOUD = 0.9  # a column with this share of the variance all but decides the clusters


def cluster_columns(
    table: Table,
    columns: tuple[str, ...],
    groups: str | None,
    scaled: bool,
    starts: int,
    progress: Callable[[float], object] = lambda share: None,
) -> tuple[Rows, ClusterSweep]:
    """The rows in use, and their clusters for each k. `groups` is a column of known groups."""
    from sklearn.preprocessing import StandardScaler

    if len(columns) < 2:
        raise TableError("Choose at least two columns of numbers. The chart shows the first two.")
    if groups in columns:
        raise TableError(
            f"{quoted(str(groups))} holds the known groups, so k-means must not see it. Take it "
            "out of the columns to cluster."
        )
    rows = complete_rows(table, columns, groups, max_rows=_MOST_ROWS, max_classes=MAX_K)
    require_spread(columns, rows.values)
    # Centring changes no distance, and keeps columns such as timestamps from losing their digits.
    scaler = StandardScaler(with_std=scaled)
    features = scaler.fit_transform(rows.values)
    if largest_k(features) < 2:
        raise TableError("Clustering needs at least three complete rows that are not all the same.")
    points = Points(
        features=features,
        plotted=rows.values[:, :2],
        truth=rows.classes.codes.astype(np.intp) if rows.classes else None,
        group_names=rows.classes.names if rows.classes else (),
        names=(columns[0], columns[1]),
        simulated=False,
        scale=scaler.scale_[:2] if scaled else 1.0,
        shift=scaler.mean_[:2],
    )
    return rows, sweep_k(points, starts, progress)


def clustering_notes(rows: Rows, sweep: ClusterSweep) -> list[str]:
    """Sentences on what the learner can't see in the chart."""
    notes = []
    if len(rows.columns) > 2:
        notes.append(
            f"k-means uses all {len(rows.columns)} columns and the chart shows the first two, so "
            "clusters may seem to overlap."
        )
    shares = _variance_shares(sweep.points.features)
    if shares.max() > _LOUD:
        notes.append(
            f"{quoted(rows.columns[shares.argmax()])} varies much more than the other columns, so "
            "it decides the clusters almost alone."
        )
    return notes


def _variance_shares(features: Floats) -> Floats:
    variances = features.var(axis=0)
    return np.asarray(variances / variances.sum())
