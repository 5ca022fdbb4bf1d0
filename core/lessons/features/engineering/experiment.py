"""A made feature lets a straight-line model draw a boundary that is not straight."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ....ml.arrays import Flags, Floats, Integers
from ....ml.regions import Regions, decision_regions
from ....settings import choice, seed, slider

RINGS, XOR = "Rings", "XOR"
NOTHING, SUM, SQUARE, SQUARES, PRODUCT = "None", "x + y", "x²", "x² + y²", "x·y"
POINTS = 300
SPAN = (-2.0, 2.0)

_RECIPES: dict[str, Callable[[Floats, Floats], Floats]] = {
    SUM: lambda x, y: x + y,
    SQUARE: lambda x, y: x**2,
    SQUARES: lambda x, y: x**2 + y**2,
    PRODUCT: lambda x, y: x * y,
}


@dataclass(frozen=True)
class MadeSettings:
    made_shape: str = choice(
        RINGS,
        (RINGS, XOR),
        label="Shape",
        help="Rings puts one class inside the other. XOR puts each class in two opposite corners.",
    )
    made_feature: str = choice(
        NOTHING,
        (NOTHING, *_RECIPES),
        label="Made feature",
        help="A third feature, calculated from x and y. The model gets it as well as x and y. "
        "The dot in x·y means “times”.",
    )
    made_noise: float = slider(
        0.15, (0.05, 0.3), step=0.05, label="Noise", help="How far the points are scattered."
    )
    made_seed: int = seed(help="Draw new points of the same shape.")


@dataclass(frozen=True)
class MadeResult:
    settings: MadeSettings
    points: Floats
    labels: Integers
    held_out: Flags
    last_column: Floats  # the made feature of each point, or y when there is none
    regions: Regions
    weights: dict[str, float]  # by feature name
    intercept: float
    accuracy: float  # on the held-out points


def run_made(settings: MadeSettings) -> MadeResult:
    """A logistic regression on x, y and the made feature: its regions, weights and accuracy."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import FunctionTransformer

    points, labels = _draw_points(settings)
    held_out = np.arange(POINTS) % 3 == 0  # a third of each class, since the labels alternate
    add_column = FunctionTransformer(_with_feature, kw_args={"name": settings.made_feature})
    model = make_pipeline(add_column, LogisticRegression())
    model.fit(points[~held_out], labels[~held_out])
    names = ["x", "y"] if settings.made_feature == NOTHING else ["x", "y", settings.made_feature]
    return MadeResult(
        settings,
        points,
        labels,
        held_out,
        last_column=add_column.transform(points)[:, -1],
        regions=decision_regions(model, SPAN, SPAN, spots=70),
        weights=dict(zip(names, model[-1].coef_[0].tolist(), strict=True)),
        intercept=float(model[-1].intercept_[0]),
        accuracy=float(model.score(points[held_out], labels[held_out])),
    )


def _with_feature(points: Floats, name: str) -> Floats:
    if name == NOTHING:
        return points
    return np.column_stack([points, _RECIPES[name](*points.T)])


def _draw_points(settings: MadeSettings) -> tuple[Floats, Integers]:
    rng = np.random.default_rng(settings.made_seed)
    labels = np.arange(POINTS) % 2
    if settings.made_shape == RINGS:
        angle, radius = rng.uniform(0, 2 * np.pi, POINTS), np.where(labels, 1.3, 0.5)
        x, y = radius * np.cos(angle), radius * np.sin(angle)
    else:
        side = rng.choice([-1, 1], POINTS)
        x = side * rng.uniform(0.25, 1.3, POINTS)
        y = np.where(labels, side, -side) * rng.uniform(0.25, 1.3, POINTS)
    return np.column_stack([x, y]) + rng.normal(0, settings.made_noise, (POINTS, 2)), labels
