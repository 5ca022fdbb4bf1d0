"""The steps on k-means, and the terms that they teach."""

from ....course.beats import REMARK, Beat, Beats
from ....course.lesson import Step
from .clusters import ClusterResult, run_clusters
from .exercises import CLUSTER_EXERCISES, KMEANS_QUIZ, WALK_EXERCISES
from .settings import ClusterSettings, WalkSettings
from .walk import Walk, run_walk
from .words import CLUSTERS, POINTS, WALK

_GROUPING: Beats[ClusterResult] = (
    Beat(
        "Some data has no target to predict. Imagine that these made-up points are penguins, but "
        "nobody knows their species. You can still see clouds of similar ones. Finding such groups "
        "is called [[clustering]], and each group found is a cluster.",
        shows=(POINTS,),
        sets={"k": 2},
    ),
    Beat(
        "One way to find clusters is called [[k-means]]. You choose k, the number of clusters. "
        "At k = 2, it places two centres, drawn as numbered circles. Each point joins its nearest "
        "centre, and takes that cluster's colour.",
        shows=(POINTS, CLUSTERS),
    ),
    Beat(
        "At k = 2, two clouds of points have to share one cluster, and its centre lies between "
        "them. This model is too simple for the pattern. That is [[underfitting]], as with the "
        "straight line in the harbour."
    ),
)

_MOVING: Beats[Walk] = (
    Beat(
        "How does [[k-means]] find its centres? To make three clusters, it starts by putting "
        "three centres anywhere. Then it repeats two moves.",
        shows=(WALK,),
    ),
    Beat(
        "In the **Assign** move, each point joins its nearest centre, and takes that cluster's "
        "colour.",
        sets={"walk_move": 1},
    ),
    Beat(
        "In the **Update** move, each centre goes to the middle (the average position) of its "
        "points. A thin line shows where it has been.",
        sets={"walk_move": 2},
    ),
    Beat(
        "The moves end when no point switches to another centre. **Press Assign or Update** to "
        "make the next move.",
        shows=(WALK, "walk_move", REMARK),
    ),
)

KMEANS_STEP = Step(
    "k-means",
    ClusterSettings,
    run_clusters,
    CLUSTER_EXERCISES,
    beats=_GROUPING,
    recap=(
        Beat(
            "[[k-means]] makes as many clusters as you ask for. Too few is [[underfitting]], and "
            "too many is [[overfitting]]. More clusters lower the [[inertia]], so the lowest "
            "inertia does not show the best k.",
            shows=(POINTS, CLUSTERS),
            sets={"k": 9},
        ),
    ),
    quiz=KMEANS_QUIZ,
    terms={
        "k-means": "A method of clustering. You choose a number k, and it places k centres among "
        "the points. Each point belongs to the cluster of its nearest centre.",
        "inertia": "Measure the distance from each point to the centre of its cluster, square it, "
        "and add up the squares. A low inertia means that the points are near their centres.",
        "silhouette": "A score from −1 to 1 for how clearly clusters are separated. It is high "
        "when points are much nearer to their own cluster than to the next one.",
    },
)

MOVE_BY_MOVE_STEP = Step("Move by move", WalkSettings, run_walk, WALK_EXERCISES, beats=_MOVING)
