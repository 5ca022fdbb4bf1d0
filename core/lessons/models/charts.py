"""The charts that several of this lesson's topics share."""

from typing import Any

import numpy as np
import pandas as pd

from ...charts.picture import Picture, either
from ...charts.regions import regions_picture
from ...charts.regions_image import PIXELS
from ...charts.style import ACCENT, CLASS_COLORS, MUTED, Stroke
from ...ml.regions import Regions
from ...wording import percent
from .data import Split
from .fitting import Fit

MOST_POINTS = 600
CLASS_NAMES = ("Class A", "Class B")
ROWS = ("Training", "Held-out")
VALIDATION = CLASS_COLORS[3]


def fit_picture(fit: Fit, *, with_held_out: bool = True, pixels: int | None = PIXELS) -> Picture:
    """A model's regions, with the points over them."""
    assert fit.regions is not None
    description = f"{fit.recipe.name} gets {percent(fit.training_score)} of the training points"
    if with_held_out and len(fit.split.y_test):
        description += f" and {percent(fit.held_out_score)} of the held-out points"
    description += " in the region of their own class."
    return points_picture(fit.split, fit.regions, description, with_held_out, pixels=pixels)


def points_picture(
    split: Split, regions: Regions, description: str, with_held_out: bool = True, **options: Any
) -> Picture:
    """Made-up points, or at most MOST_POINTS of the complete rows of a learner's two columns."""
    points = np.vstack([split.X_train, split.X_test])
    labels = np.concatenate([split.y_train, split.y_test])
    held_out = np.arange(len(labels)) >= len(split.y_train)
    drawn = np.flatnonzero(~np.isnan(points).any(axis=1) & (with_held_out | ~held_out))
    drawn = np.sort(np.random.default_rng(0).permutation(drawn)[:MOST_POINTS])
    if isinstance(split.X_train, pd.DataFrame):
        options["axis_titles"] = tuple(split.X_train.columns)
    else:
        options["class_names"] = CLASS_NAMES
    options["held_out"] = held_out[drawn] if with_held_out else None
    return regions_picture(
        regions, points[drawn], labels[drawn], description=description, **options
    )


def lit_if(test: str) -> dict[str, Any]:
    """The stroke of a link or a box in a diagram, which stands out when a Vega expression holds."""
    return {
        "stroke": either(test, ACCENT, MUTED),
        "strokeWidth": either(test, Stroke.THICK, Stroke.HAIR),
    }
