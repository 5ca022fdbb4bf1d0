"""Runs k-means for every k, and compares its clusters with the true groups."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from ....ml.arrays import Flags, Floats, Integers
from ....ml.own_points import TooFewPoints
from ....tables import YOUR_FILE
from .points import Points, edited_points, make_points, shape_plane
from .settings import MAX_K, STARTS_WHEN_EDITED, ClusterSettings


@dataclass(frozen=True)
class Clustering:
    k: int
    labels: Integers  # each point's cluster, numbered as scikit-learn happened to number them
    centres: Floats  # in the units of `Points.plotted`
    inertia: float
    silhouette: float | None  # undefined for one cluster: there is no other to compare with
    partners: Integers  # the true group paired with each cluster; higher numbers stand for none


@dataclass(frozen=True)
class ClusterSweep:
    """A clustering for each k from 1, as far as there are enough different points."""

    points: Points
    clusterings: tuple[Clustering, ...]

    @property
    def best(self) -> Clustering:
        """The clustering with the highest silhouette."""
        return max(self.clusterings[1:], key=lambda each: each.silhouette or 0.0)

    def at(self, k: int) -> Clustering:
        """The clustering for this k, or for the largest k that the points allow."""
        return self.clusterings[min(k, len(self.clusterings)) - 1]


@dataclass(frozen=True)
class ClusterResult:
    settings: ClusterSettings
    sweep: ClusterSweep

    @property
    def clustering(self) -> Clustering:
        """The clustering for the chosen k."""
        return self.sweep.at(self.settings.k)

    def at(self, k: int) -> "ClusterResult":
        """The same experiment at another k."""
        return ClusterResult(replace(self.settings, k=k), self.sweep)

    @property
    def distance(self) -> float:
        """How far a point is from its centre in the chart, on average."""
        gaps = self.sweep.points.plotted - self.clustering.centres[self.clustering.labels]
        return float(np.linalg.norm(gaps, axis=1).mean())

    @property
    def revealed(self) -> bool:
        """Whether the true groups are known, and the learner has asked to see them."""
        return self.settings.kmeans_truth and self.sweep.points.truth is not None

    @property
    def agrees(self) -> Flags:
        """For each point, whether its cluster is the one paired with its true group."""
        partner = self.clustering.partners[self.clustering.labels]
        return np.asarray(partner == self.sweep.points.truth)

    @property
    def agreeing(self) -> int:
        """How many points are in the cluster that is paired with their true group."""
        return int(self.agrees.sum())

    @property
    def adjusted_rand_index(self) -> float:
        """How well the clusters match the true groups: 1 is perfect, and about 0 is chance."""
        from sklearn.metrics import adjusted_rand_score

        return float(adjusted_rand_score(self.sweep.points.truth, self.clustering.labels))


def run_clusters(settings: ClusterSettings) -> ClusterResult:
    """The clusterings of the chosen points for every k, with the chosen one picked out."""
    if is_edited(settings):
        return ClusterResult(settings, sweep_edited(settings.kmeans_data, settings.kmeans_points))
    return ClusterResult(settings, sweep_shape(settings.kmeans_data, settings.kmeans_starts))


def is_edited(settings: ClusterSettings) -> bool:
    """Whether the chosen data is a built-in shape whose points the learner has changed."""
    shape, text = settings.kmeans_data, settings.kmeans_points
    return bool(text and shape != YOUR_FILE and shape_plane(shape, text).in_effect)


@lru_cache(maxsize=4)  # an exercise looks at many values of k, and all need this
def sweep_shape(shape: str, starts: int) -> ClusterSweep:
    """The clusterings of a built-in shape for every k."""
    return sweep_k(make_points(shape), starts)


def sweep_edited(shape: str, text: str) -> ClusterSweep:
    """The clusterings for every k after the changes in `text`. It may raise TooFewPoints."""
    points = edited_points(shape_plane(shape, text))
    if len(points.features) < 3 or largest_k(points.features) < 2:
        raise TooFewPoints(
            "Add at least three points, not all on one spot. Then k-means looks for clusters."
        )
    return sweep_k(points, STARTS_WHEN_EDITED)


def sweep_k(
    points: Points, starts: int, progress: Callable[[float], object] = lambda share: None
) -> ClusterSweep:
    """For each k, the best clustering from this many starts, with its scores."""
    from sklearn.cluster import KMeans
    from sklearn.metrics import pairwise_distances, silhouette_score

    distances = pairwise_distances(points.features)  # the same for every k
    clusterings = []
    for k in range(1, largest_k(points.features) + 1):
        model = KMeans(n_clusters=k, n_init=starts, random_state=0).fit(points.features)
        labels = model.labels_
        centres = model.cluster_centers_[:, :2] * points.scale + points.shift
        silhouette = silhouette_score(distances, labels, metric="precomputed") if k > 1 else None
        partners = _pair_up(labels, k, points)
        clusterings.append(Clustering(k, labels, centres, model.inertia_, silhouette, partners))
        progress(k / MAX_K)
    return ClusterSweep(points, tuple(clusterings))


def largest_k(features: Floats) -> int:
    """The most clusters that these points can be split into and still be scored."""
    spread = np.ptp(features, axis=0).max() or 1.0
    rounded = np.round((features - features[0]) / spread, 6)  # points this close count as one
    different_points = len(np.unique(rounded, axis=0))
    # Each cluster needs a place of its own, and a silhouette needs a cluster of two points.
    return min(MAX_K, different_points, len(features) - 1)


def _pair_up(labels: Integers, k: int, points: Points) -> Integers:
    """Pair clusters with true groups, one to one, so that as many points as possible agree."""
    from scipy.optimize import linear_sum_assignment

    if points.plane and points.plane.edits.empty:  # colours in the order of placing stay put
        _, first_points = np.unique(labels, return_index=True)
        return np.argsort(np.argsort(first_points))
    if points.kept:  # the made-up points come first, and keep the colours that they had
        return _pair_up(labels[: len(points.kept.features)], k, points.kept)
    if points.truth is None:  # then the largest cluster gets the first colour
        sizes = np.bincount(labels, minlength=k)
        largest_first = np.argsort(-sizes, kind="stable")
        return np.argsort(largest_first)  # each cluster's place in that order
    # Spare columns give the clusters that are left over a number that no group has.
    shared_points = np.zeros((k, max(k, len(points.group_names))))
    np.add.at(shared_points, (labels, points.truth), 1)
    _, partners = linear_sum_assignment(shared_points, maximize=True)
    return np.asarray(partners)
