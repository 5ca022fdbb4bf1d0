"""Decision regions: what a fitted classifier predicts at every spot of a two-feature plane."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .arrays import Floats

Span = tuple[float, float]


@dataclass(frozen=True)
class Regions:
    """A classifier's answers on an even grid whose outer spots lie on the edges of the spans."""

    x_span: Span
    y_span: Span
    classes: tuple[Any, ...]  # the model's `classes_`
    # [row, column, class], with row 0 at the bottom. At each spot the classes add up to 1, and
    # the largest is the prediction.
    support: NDArray[np.float32]


def decision_regions(model: Any, x_span: Span, y_span: Span, *, spots: int = 110) -> Regions:
    """What a fitted two-feature classifier predicts on a grid of spots × spots places."""
    x, y = np.meshgrid(np.linspace(*x_span, spots), np.linspace(*y_span, spots))
    support = _support(model, np.column_stack([x.ravel(), y.ravel()]))
    grid = support.reshape(spots, spots, -1).astype(np.float32)
    return Regions(x_span, y_span, tuple(model.classes_.tolist()), grid)


def span_of(values: Floats) -> Span:
    """A range that holds the values, with a little room at each end."""
    low, high = float(values.min()), float(values.max())
    room_if_constant = max(1.0, 0.06 * abs(high))
    room = 0.06 * (high - low) or room_if_constant
    return low - room, high + room


def _support(model: Any, places: Floats) -> Any:
    """[place, class]: how strongly the model favours each class. Each row adds up to 1."""
    if hasattr(model, "predict_proba"):
        return model.predict_proba(places)
    if len(model.classes_) == 2 and hasattr(model, "decision_function"):
        # An SVM gives a signed score, not a probability. Squeezing it into 0 to 1 keeps its sign.
        second = (1 + np.tanh(model.decision_function(places))) / 2
        return np.column_stack([1 - second, second])
    return model.predict(places)[:, np.newaxis] == model.classes_
