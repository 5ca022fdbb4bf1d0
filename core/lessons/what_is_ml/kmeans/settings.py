"""The controls of the two k-means experiments."""

from dataclasses import dataclass

from ....ml.own_points import own_points
from ....settings import choice, seed, slider, switch
from ....tables import YOUR_FILE

BLOBS, STRETCHED, MOONS = "Blobs", "Stretched", "Moons"
RANDOM_START, CORNER_START, BAD_START = "Random", "In a corner", "Bad"
MAX_K = 15
# Every click runs k-means again for every k. With 10 starts, a class would wait for the server.
STARTS_WHEN_EDITED = 3
LAST_MOVE = 200  # more than any run on the blobs takes, so it stands for "the end"


@dataclass(frozen=True)
class ClusterSettings:
    k: int = slider(3, (1, MAX_K), label="Clusters (k)", help="How many clusters k-means makes.")
    kmeans_data: str = choice(
        BLOBS,
        (BLOBS, STRETCHED, MOONS, YOUR_FILE),
        label="Data",
        help="Use made-up points in one of three shapes, or columns of numbers from your own file.",
    )
    kmeans_truth: bool = switch(
        False,
        label="Reveal the true groups",
        help="Colour each point by the group that it really came from. k-means never sees this.",
    )
    kmeans_all_k: bool = switch(
        False,
        label="Show every k",
        help="The scores' charts stop at the k that you chose. Turn this on to see the rest.",
    )
    kmeans_starts: int = choice(
        10,
        (1, 10),
        label="Starts",
        help="k-means runs this many times from different starts, and keeps the lowest inertia.",
    )
    kmeans_scaled: bool = switch(
        True,
        label="Scale the columns",
        help="Give every column the same spread first. Without this, the column that varies most "
        "can decide the clusters almost alone.",
    )
    kmeans_points: str = own_points()


@dataclass(frozen=True)
class WalkSettings:
    walk_start: str = choice(
        RANDOM_START,
        (RANDOM_START, CORNER_START, BAD_START),
        label="Start",
        help="Where the three centres begin.",
    )
    walk_seed: int = seed(1, label="New start", help="Begin again from three other random points.")
    walk_move: int = slider(
        0, (0, LAST_MOVE), label="Move", help="How many moves k-means has made so far."
    )
