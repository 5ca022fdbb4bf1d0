"""What "Show the code" shows: the files in examples/, with the learner's settings filled in."""

from ....examples.cells import cell_of, fill_example
from ....examples.own_points import own_points_lines, removing_lines
from ....examples.reading import DataFile, rows_lines
from ....tables import Rows
from .clusters import ClusterResult
from .settings import STARTS_WHEN_EDITED
from .walk import Walk


def clusters_script(result: ClusterResult) -> str:
    plane = result.sweep.points.plane
    if plane is None:
        return _k_means(result, {})
    if plane.edits.empty:
        return _k_means(result, {"Data": f"{own_points_lines(plane)}\nX = own"})
    lines = [cell_of("what_is_ml/k_means", "Data"), removing_lines(list(plane.removed), "X")]
    if plane.added:
        lines += [own_points_lines(plane), "X = np.vstack([X, own])"]
    return _k_means(result, {"Data": "\n".join(filter(None, lines))})


def own_clusters_script(result: ClusterResult, file: DataFile, rows: Rows) -> str:
    prepare = (
        "X = StandardScaler().fit_transform(X)  # every column gets the same spread"
        if result.settings.kmeans_scaled
        else "X = StandardScaler(with_std=False).fit_transform(X)  # centred, but not scaled"
    )
    data = f"""\
from sklearn.preprocessing import StandardScaler
{file.lines}
{rows_lines(rows)}
{prepare}"""
    return _k_means(result, {"Data": data})


def _k_means(result: ClusterResult, swap: dict[str, str]) -> str:
    if result.sweep.points.truth is None:
        swap = swap | {"Compare with the true groups": ""}
    return fill_example(
        "what_is_ml/k_means",
        swap,
        k=result.clustering.k,
        starts=STARTS_WHEN_EDITED if result.sweep.points.plane else result.settings.kmeans_starts,
        shape=result.settings.kmeans_data,
    )


def walk_script(walk: Walk) -> str:
    return fill_example("what_is_ml/k_means_by_hand", start=walk.moves[0].centres)
