"""A model that measures distances is ruled by the features whose numbers spread the most."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ....ml.arrays import Floats
from ....settings import choice, switch
from ....tables import Dataset
from ..rows import DataSettings, Examples, examples_from, neighbours_accuracy, prepare_all


@dataclass(frozen=True)
class ScalingSettings(DataSettings):
    scale_on: bool = switch(
        False,
        label="Scale",
        help="Give every numeric feature a mean of 0 and a standard deviation of 1.",
    )
    scale_divisor: int = choice(
        1,
        (1, 10, 100, 1000),
        label="Divide proline by",
        help="Write proline in a larger unit, such as grams instead of milligrams. The numbers "
        "get smaller, but the wines stay the same.",
    )


@dataclass(frozen=True)
class ScalingResult:
    settings: ScalingSettings
    examples: Examples
    accuracy: float  # cross-validated
    unscaled_accuracy: float
    shares: dict[str, float]  # each feature's part in the mean squared distance between two rows
    plane: Floats  # two of the columns, as the model gets them
    plane_names: tuple[str, str]

    @property
    def loudest(self) -> str:
        """The feature with the largest share of the squared distance."""
        return max(self.shares, key=self.shares.__getitem__)


def run_scaling(settings: ScalingSettings, dataset: Dataset | None = None) -> ScalingResult:
    """The accuracy and each feature's share of the distance, on the wines or on `dataset`."""
    examples = examples_from(dataset)
    across, up = _telling_pair(examples)
    if dataset is None:
        proline = examples.X["proline"] / settings.scale_divisor
        examples = replace(examples, X=examples.X.assign(proline=proline))
    unscaled = neighbours_accuracy(examples, scale=False)
    prepared = prepare_all(examples, scale=settings.scale_on)
    return ScalingResult(
        settings,
        examples,
        accuracy=neighbours_accuracy(examples, scale=True) if settings.scale_on else unscaled,
        unscaled_accuracy=unscaled,
        # The mean squared gap between two rows in a column is twice that column's variance.
        shares=prepared.by_feature(prepared.values.var(axis=0)),
        plane=prepared.values[:, [across, up]],
        plane_names=(prepared.names[across], prepared.names[up]),
    )


def _telling_pair(examples: Examples) -> tuple[int, int]:
    """Two columns to draw: the widest, and of the rest the one in which the classes differ most."""
    values = prepare_all(examples, scale=False).values
    columns = np.flatnonzero(np.ptp(values, axis=0))
    # Numeric features come first. Columns of 0 and 1 make a poor picture, so they come last.
    numeric = columns[columns < len(examples.dataset.numeric)] if examples.dataset else columns
    columns = numeric if len(numeric) >= 2 else columns
    widest = columns[values[:, columns].var(axis=0).argmax()]
    others = columns[columns != widest]
    table = pd.DataFrame(values[:, others])
    class_means = table.groupby(examples.y).transform("mean")
    between_classes = class_means.var() / table.var()  # a share of each column's variance
    return int(widest), int(others[between_classes.fillna(0).argmax()])
