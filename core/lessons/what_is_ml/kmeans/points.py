"""The points that k-means is given."""

from dataclasses import dataclass

import numpy as np

from ....ml.arrays import Floats, Integers
from ....ml.own_points import Plane
from ....ml.plane import Frame
from ....ml.regions import span_of
from .settings import MOONS, STRETCHED

BLOB_CENTRES = [(-4, -4), (-2, 2), (2, 0)]
STRIPE_CENTRES = [(0, -2.5), (0, 0), (0, 2.5)]
STRETCH = [[11, 5], [0, 1]]


@dataclass(frozen=True)
class Points:
    features: Floats  # what k-means sees, one row a point
    plotted: Floats  # the first two features, in their own units
    truth: Integers | None  # each point's known group, as a place in `group_names`
    group_names: tuple[str, ...]
    names: tuple[str, str] = ("Feature 1", "Feature 2")
    simulated: bool = True  # then `features` and `plotted` are the same
    scale: Floats | float = 1.0  # plotted = the first two features * scale + shift
    shift: Floats | float = 0.0
    plane: Plane | None = None  # if the learner has added or removed points
    kept: "Points | None" = None  # then, the made-up points that are left, with their true groups

    @property
    def frame(self) -> Frame:
        """Axis ranges that hold every point, with room above them for the chart's key."""
        if self.plane:
            return self.plane.frame
        bottom, top = span_of(self.plotted[:, 1])
        return Frame(span_of(self.plotted[:, 0]), (bottom, top + 0.06 * (top - bottom)))


def make_points(shape: str) -> Points:
    """500 points in one of the built-in shapes, each with its true group."""
    from sklearn.datasets import make_blobs, make_moons

    if shape == MOONS:
        features, truth = make_moons(500, noise=0.06, random_state=42)
    elif shape == STRETCHED:
        features, truth = make_blobs(500, centers=STRIPE_CENTRES, cluster_std=0.25, random_state=42)
        features = features @ np.array(STRETCH)
    else:
        features, truth = make_blobs(500, centers=BLOB_CENTRES, random_state=42)
    names = tuple(f"Group {letter}" for letter in "ABC"[: truth.max() + 1])
    return Points(features, features, truth, names)


def shape_plane(shape: str, text: str) -> Plane:
    """A built-in shape, with the learner's changes in `text`."""
    points = make_points(shape)
    return Plane(points.features, points.frame, text, shape)


def edited_points(plane: Plane) -> Points:
    """The points on the plane. An added point comes from no group, so there is no truth."""
    made_up, rows = make_points(plane.data), plane.kept
    assert made_up.truth is not None
    left = made_up.features[rows]
    kept = Points(left, left, made_up.truth[rows], made_up.group_names)
    return Points(plane.points, plane.points, None, (), plane=plane, kept=kept)
