"""The steps on k-means, and the terms that they teach."""

from ....course.lesson import Step
from .clusters import run_clusters
from .exercises import CLUSTER_EXERCISES, KMEANS_QUIZ, WALK_EXERCISES
from .settings import ClusterSettings, WalkSettings
from .walk import run_walk

KMEANS_STEP = Step(
    "k-means",
    ClusterSettings,
    run_clusters,
    CLUSTER_EXERCISES,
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

MOVE_BY_MOVE_STEP = Step("Move by move", WalkSettings, run_walk, WALK_EXERCISES)
