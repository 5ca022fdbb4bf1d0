"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import counted, decimal, significant, times
from .clusters import ClusterResult
from .settings import MOONS, STRETCHED
from .walk import Walk

# The names of the pictures, and of what the points can gain.
POINTS, CLUSTERS, INERTIAS, SILHOUETTES = "points", "clusters", "inertias", "silhouettes"
WALK, DESCENT = "walk", "descent"

_MATCHING = 0.75  # clusters with this adjusted Rand index count as the true groups

DISTANCE = Watch[ClusterResult]("Average distance to a centre", lambda it: decimal(it.distance, 1))
AGREEING = Watch[ClusterResult](
    "Points in the right cluster", lambda it: f"{it.agreeing:,} of {len(it.agrees):,}"
)
BEST_K = Watch[ClusterResult]("The silhouette is highest at", lambda it: f"k = {it.sweep.best.k}")
INERTIA = Watch[ClusterResult]("Inertia", lambda it: significant(it.clustering.inertia, 4))
SILHOUETTE = Watch[ClusterResult]("Silhouette", lambda it: decimal(it.clustering.silhouette))
WALK_INERTIA = Watch[Walk](
    "Inertia", lambda it: significant(it.move.inertia, 4) if it.move.inertia else "none yet"
)


def on_clusters(result: ClusterResult) -> str:
    clustering, wanted = result.clustering, result.settings.k
    remark = verdict_on(result)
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


def verdict_on(result: ClusterResult) -> str:
    """Only the true groups can settle it. The silhouette is wrong about two of our three shapes."""
    points, k = result.sweep.points, result.clustering.k
    if points.truth is None:
        return (
            "**Hard to say** without the true groups. If separate groups share a cluster, this k "
            "is [[underfitting]]. If a group is cut into pieces, it is [[overfitting]]. The "
            f"silhouette is highest at k = {result.sweep.best.k}, but it can mislead."
        )
    groups = len(points.group_names)
    can_find_them = result.at(groups).adjusted_rand_index >= _MATCHING
    if not (can_find_them or points.simulated):
        return (
            "**Hard to say.** Even with one cluster for each of your known groups, k-means does "
            "not find those groups well. So they cannot show which k is best."
        )
    counts = f"With {counted(k, 'cluster')} for {counted(groups, 'group')},"
    if k < groups:
        return f"**[[Underfitting]].** {counts} different groups must share a cluster."
    if k > groups:
        unless = "" if points.simulated else ", unless your groups have smaller ones inside them"
        shape = "" if can_find_them else " But groups of this shape defeat it at every k."
        excess = f"k-means finds more groups than there are{unless}."
        return f"**[[Overfitting]].** {counts} {excess}{shape}"
    if can_find_them:
        return (
            "**A good balance.** Each group has its own cluster, and no group is cut into pieces."
        )
    return f"**The right k, but k-means still fails.** {_FAILURES[result.settings.kmeans_data]}"


_FAILURES = {
    STRETCHED: "Its clusters cut across the long groups.",
    MOONS: "No straight boundary can separate the two moons.",
}


def on_pairing(result: ClusterResult) -> str:
    return (
        "k-means numbers its clusters in no particular order. So we pair each cluster with a "
        "different true group, in the way that gets the most points right. A point is in the right "
        "cluster when that cluster is paired with its true group. If a cluster is left without a "
        "partner, all its points count as wrong.\n\n"
        "Another measure, the **adjusted Rand index**, needs no pairing. It checks whether points "
        "from the same group were put in the same cluster. A perfect match scores 1, and random "
        f"clusters score about 0. Here it is **{decimal(result.adjusted_rand_index)}**."
    )


ABOUT_THE_SCORES = """
    The [[inertia]] adds up the squared distances from the points to their centres, so it is
    low when the clusters are tight.

    The [[silhouette]] is near 1 when there are wide gaps between the clusters. Points with no
    real groups can still score 0.3 to 0.4. With one cluster it is undefined, because there is
    no other cluster to compare with.
    """


def about_starts(stuck: int, starts: int) -> str:
    return f"""
        No. We tried {starts} random starts on these points, and {stuck} of them got stuck with
        poor clusters. That is why people run k-means from several starts, and keep the result
        with the lowest inertia. In scikit-learn, `n_init=10` asks for ten starts.
        """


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
