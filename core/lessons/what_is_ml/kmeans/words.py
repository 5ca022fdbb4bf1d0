"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import counted, decimal, significant, times
from .clusters import ClusterResult
from .settings import BLOBS, MOONS, STRETCHED
from .walk import Walk

INERTIA: Watch[ClusterResult] = Watch(
    "Inertia", lambda result: significant(result.clustering.inertia, 4)
)
SILHOUETTE: Watch[ClusterResult] = Watch(
    "Silhouette", lambda result: decimal(result.clustering.silhouette)
)
WALK_INERTIA: Watch[Walk] = Watch(
    "Inertia", lambda walk: significant(walk.move.inertia, 4) if walk.move.inertia else "none yet"
)


def on_clusters(result: ClusterResult) -> str:
    clustering, wanted = result.clustering, result.settings.k
    remark = _against_the_truth(result) if result.revealed else _without_the_truth(result)
    if clustering.k < wanted and result.sweep.points.plane:
        return (
            f"**This is k = {clustering.k}.** To make and score {wanted} clusters, add more points "
            "at different places."
        )
    if clustering.k < wanted:
        return (
            f"This is k = {clustering.k}. The table has too few clearly different rows for "
            f"{wanted} clusters.\n\n{remark}"
        )
    if wanted > 1 and clustering.inertia > result.sweep.at(wanted - 1).inertia:
        return (
            f"{remark}\n\nThe inertia is higher than at k = {wanted - 1}. That is bad luck with "
            "the centres' starting places: the lowest possible inertia never rises with k."
        )
    return remark


def _without_the_truth(result: ClusterResult) -> str:
    k = result.clustering.k
    if k == 1:
        return (
            "All the points are in one cluster. The silhouette is undefined, because there is no "
            "other cluster to compare it with."
        )
    made = f"You asked for {k} clusters, so k-means made {k}."
    if result.sweep.points.truth is None:
        return f"{made} That does not prove that the data has {k} real groups."
    return f"{made} Turn on **Reveal the true groups** to see whether they are real."


def _against_the_truth(result: ClusterResult) -> str:
    points, k = result.sweep.points, result.clustering.k
    total, groups = len(points.plotted), len(points.group_names)
    tally = f"**{result.agreeing:,} of {total:,}** points agree with the true groups."
    if others := total - result.agreeing:
        tally += " The other one has a ring." if others == 1 else " The others have a ring."
    if k < groups:
        return (
            f"{tally} With {counted(k, 'cluster')} for {groups} groups, some groups must share a "
            "cluster."
        )
    if k > groups:
        return f"{tally} With {k} clusters for {counted(groups, 'group')}, a group must be split."
    return f"{tally} {_WITH_THE_RIGHT_K.get(result.settings.kmeans_data, _UNSEEN)}"


def on_pairing(result: ClusterResult) -> str:
    return (
        "k-means numbers its clusters in no particular order. So we pair each cluster with a "
        "different true group, in the way that makes the most points agree. A point agrees when "
        "its cluster is paired with its true group. If a cluster is left without a partner, none "
        "of its points agree.\n\n"
        "Another measure, the **adjusted Rand index**, needs no pairing. It checks whether points "
        "from the same group were put in the same cluster. A perfect match scores 1, and random "
        f"clusters score about 0. Here it is **{decimal(result.adjusted_rand_index)}**."
    )


_UNSEEN = "k-means never saw those groups."
_WITH_THE_RIGHT_K = {
    BLOBS: "k-means found the groups almost perfectly, although it never saw them.",
    STRETCHED: "The number of clusters is right, but k-means still fails. Its clusters cut "
    "across the long groups.",
    MOONS: "The number of clusters is right, but k-means still fails. No straight boundary can "
    "separate the two moons.",
}


def on_move(walk: Walk) -> str:
    move = walk.move
    if move.kind == "start":
        return "The three centres are at their starting places. No point belongs to a centre yet."
    if move.kind == "update":
        empty = move.labels is not None and len(set(move.labels)) < len(move.centres)
        return "**Update.** Each centre moved to the middle of its points" + (
            ", except that a centre with no points stayed where it was."
            if empty
            else ". Some points may now be nearer to another centre."
        )
    if walk.place == 1:
        return "**Assign.** Every point joined its nearest centre and took that cluster's colour."
    if not walk.finished:
        return f"**Assign.** {counted(move.switched, 'point')} switched to a nearer centre."
    if walk.ends_stuck:
        return (
            "**Stuck.** No point switched, so k-means stops. But it has not found the three "
            f"groups, and its inertia is {times(move.inertia or 0, walk.best_inertia)} as high as "
            "after a good start."
        )
    return "**Finished.** No point switched, so k-means stops. Each group has its own centre."
