"""One interface: the same points, and a different estimator."""

from dataclasses import dataclass, replace

import numpy as np

from ....ml.estimators import CLASSIFIERS, LOGISTIC, NEIGHBOURS
from ....ml.neighbours import NEIGHBOURS as VOTERS
from ....ml.own_points import Plane, TooFewPoints, own_points
from ....ml.plane import Frame
from ....settings import choice
from ..data import MOONS, SPANS, SampleSettings, Split, shape_choice, split_sample
from ..fitting import Fit, fit


@dataclass(frozen=True)
class SwapSettings(SampleSettings):
    estimator: str = choice(
        LOGISTIC, CLASSIFIERS, label="Estimator", help="The kind of model to train."
    )
    model_data: str = shape_choice(MOONS, or_file=True, menu=False)
    model_points: str = own_points()


@dataclass(frozen=True)
class Swap:
    settings: SwapSettings
    fit: Fit


def swap(settings: SwapSettings) -> Swap:
    """The chosen estimator, fitted to the chosen points. It may raise TooFewPoints."""
    _, split = edited_split(settings)
    _check_enough(split, settings.estimator)
    return Swap(settings, fit(split, CLASSIFIERS[settings.estimator]))


def edited_split(settings: SwapSettings) -> tuple[Plane, Split]:
    """The points with the learner's changes. An added point is always a training point."""
    # The changes come after the split. Otherwise one more point would deal all the others anew.
    shape = settings.model_data
    split = split_sample(settings.sample(shape))
    made_up = np.vstack([split.X_train, split.X_test])
    classes = np.concatenate([split.y_train, split.y_test])
    plane = Plane(made_up, Frame(*SPANS[shape]), settings.model_points, shape)
    training = plane.kept[plane.kept < len(split.y_train)]
    held_out = plane.kept[len(training) :]
    return plane, replace(
        split,
        X_train=np.vstack([made_up[training], plane.own]),
        y_train=np.concatenate([classes[training], plane.own_classes]),
        X_test=made_up[held_out],
        y_test=classes[held_out],
    )


def _check_enough(split: Split, estimator: str) -> None:
    missing = [name for number, name in enumerate("AB") if number not in split.y_train]
    if len(missing) == 2:
        raise TooFewPoints("Add a few points of class A, and then a few of class B.")
    if missing:
        raise TooFewPoints(
            f"A model needs training points of both classes. Add a point of class {missing[0]}."
        )
    if estimator == NEIGHBOURS and len(split.y_train) < VOTERS:
        raise TooFewPoints(
            f"Nearest neighbours lets the {VOTERS} closest points vote, so it needs at least "
            f"{VOTERS} points. Add {VOTERS - len(split.y_train)} more."
        )


def a_line_separates(split: Split) -> bool:
    """Whether any straight line has all of class A on one side and all of class B on the other."""
    from scipy.optimize import linprog

    # Look for weights and an offset that score every B at least 1, and every A at most -1.
    sides = np.where(split.y_train == 1, 1, -1)[:, np.newaxis]
    rows = sides * np.column_stack([split.X_train, np.ones(len(sides))])
    return bool(linprog([0, 0, 0], -rows, -np.ones(len(rows)), bounds=(None, None)).success)
