"""Two classes of made-up points in a few shapes, split into a training and a held-out half."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...ml.arrays import Floats, Integers
from ...ml.estimators import CLASSIFYING, Task
from ...ml.regions import Span
from ...settings import choice, seed, slider
from ...tables import YOUR_FILE
from ...tables.splitting import Splitter

MOONS, RINGS, SPIRALS, BLOBS = SHAPES = ("Moons", "Rings", "Spirals", "Blobs")
POINTS = 400

# Fixed for each shape, so that the axes stay put while the noise grows.
SPANS: dict[str, tuple[Span, Span]] = {
    MOONS: ((-2.0, 3.0), (-1.6, 2.1)),
    RINGS: ((-1.8, 1.8), (-1.8, 1.8)),
    SPIRALS: ((-1.9, 1.9), (-1.9, 1.9)),
    BLOBS: ((-2.1, 2.1), (-2.1, 2.1)),
}


def shape_choice(default: str, *, or_file: bool = False, menu: bool = True) -> str:
    """A field for the pattern of the made-up points."""
    help = "Made-up points in one of four patterns" + ", or a table of your own" * or_file
    options = (*SHAPES, YOUR_FILE) if or_file else SHAPES
    return choice(default, options, label="Data", help=f"{help}.", menu=menu)


@dataclass(frozen=True)
class Sample:
    """Made-up points, in full: everything that decides where they fall."""

    shape: str
    noise: float
    seed: int


SAMPLE = ("model_noise", "model_seed")  # the names of the settings below


@dataclass(frozen=True)
class SampleSettings:
    """The controls that all experiments on made-up points share."""

    model_noise: float = slider(
        0.25,
        (0.05, 0.35),
        step=0.05,
        label="Noise",
        help="How far the points lie from the exact pattern. More noise mixes the two classes. "
        "Every step of this lesson that has this slider uses the same value.",
    )
    model_seed: int = seed(
        33, help="Draw new points from the same pattern. With your file, hold out different rows."
    )

    def sample(self, shape: str) -> Sample:
        """The made-up points of this shape, at the current noise and seed."""
        return Sample(shape, round(self.model_noise, 10), self.model_seed)


@dataclass(frozen=True, eq=False)
class Split:
    """Rows to fit on, rows that are held out, and how to get features ready for an estimator."""

    X_train: Any
    X_test: Any
    y_train: NDArray[Any]
    y_test: NDArray[Any]
    prepare: Any  # an unfitted transformer: the first step of every pipeline
    spans: tuple[Span, Span] | None  # where to draw decision regions, if there is a plane
    task: Task = CLASSIFYING
    splitter: Splitter | None = None  # for training rows that must stay together or in order


def split_sample(sample: Sample) -> Split:
    """The points in two halves, training and held-out, with the classes equal in each."""
    from sklearn.model_selection import train_test_split
    from sklearn.preprocessing import StandardScaler

    X, y = make_points(sample)
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.5, stratify=y, random_state=0
    )
    return Split(X_train, X_test, y_train, y_test, StandardScaler(), SPANS[sample.shape])


def make_points(sample: Sample) -> tuple[Floats, Integers]:
    """The points' two features, and their classes (0 or 1)."""
    from sklearn.datasets import make_blobs, make_circles, make_moons

    noise, state = sample.noise, sample.seed
    if sample.shape == MOONS:
        X, y = make_moons(POINTS, noise=noise, random_state=state)
    elif sample.shape == RINGS:
        X, y = make_circles(POINTS, noise=noise, factor=0.2, random_state=state)
    elif sample.shape == BLOBS:
        centres = [(-0.4, -0.3), (0.4, 0.3)]
        X, y = make_blobs(POINTS, centers=centres, cluster_std=noise + 0.2, random_state=state)
    else:
        y = np.arange(POINTS) % 2
        turn = 8 * np.sqrt(np.linspace(0.03, 1, POINTS))
        arms = np.column_stack([np.cos(turn + np.pi * y), np.sin(turn + np.pi * y)])
        X = arms * turn[:, np.newaxis] / 5
        X += np.random.default_rng(state).normal(0, noise / 2, X.shape)
    return X, y
