"""The charts that several of this lesson's topics share."""

from typing import Any

import numpy as np

from ...charts.picture import Picture, either
from ...charts.regions import regions_picture
from ...charts.regions_image import PIXELS
from ...charts.style import ACCENT, CLASS_COLORS, MUTED, Stroke
from ...wording import percent
from .fitting import Fit

MOST_POINTS = 600
CLASS_NAMES = ("Class A", "Class B")
ROWS = ("Training", "Held-out")
ROLES = ("Training", "Validation", "Test")
VALIDATION = CLASS_COLORS[3]


def fit_picture(
    fit: Fit, *, height: int = 380, with_held_out: bool = True, pixels: int | None = PIXELS
) -> Picture:
    """The regions of a model that was fitted to made-up points."""
    assert fit.regions is not None
    split = fit.split
    points, labels = split.X_train, split.y_train
    description = f"{fit.recipe.name} gets {percent(fit.training_score)} of the training points"
    if with_held_out and len(split.y_test):
        points, labels = np.vstack([points, split.X_test]), np.concatenate([labels, split.y_test])
        description += f" and {percent(fit.held_out_score)} of the held-out points"
    return regions_picture(
        fit.regions,
        points,
        labels,
        held_out=np.arange(len(labels)) >= len(split.y_train) if with_held_out else None,
        class_names=CLASS_NAMES,
        description=f"{description} in the region of their own class.",
        height=height,
        pixels=pixels,
    )


def own_fit_picture(fit: Fit, *, with_held_out: bool = True) -> Picture:
    """The regions of a model that was fitted to two of a learner's columns."""
    assert fit.regions is not None
    split = fit.split
    points = np.vstack([split.X_train, split.X_test])
    labels = np.concatenate([split.y_train, split.y_test])
    held_out = np.arange(len(labels)) >= len(split.y_train)
    drawn = np.flatnonzero(~np.isnan(points).any(axis=1) & (with_held_out | ~held_out))
    drawn = np.random.default_rng(0).permutation(drawn)[:MOST_POINTS]
    return regions_picture(
        fit.regions,
        points[drawn],
        labels[drawn],
        held_out=held_out[drawn] if with_held_out else None,
        axis_titles=tuple(split.X_train.columns),
        description=f"The regions of {fit.recipe.name}, with {len(drawn)} of your rows.",
        height=350,
    )


def lit_if(test: str) -> dict[str, Any]:
    """The stroke of a link or a box in a diagram, which stands out when a Vega expression holds."""
    return {
        "stroke": either(test, ACCENT, MUTED),
        "strokeWidth": either(test, Stroke.THICK, Stroke.HAIR),
    }
