"""Straight lines that predict a penguin's mass from its flipper, and how far they miss."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...datasets import load_penguins
from ...ml.arrays import Floats

PIVOT = 200  # mm. Near the middle of the data, so that slope and height hardly affect each other.
# Roughly where the marked penguins are: spread out, and on both sides of the best line.
_MARKED = (178, 3900), (187, 2900), (194, 4250), (203, 3725), (212, 5400), (221, 4850), (230, 6000)


@dataclass(frozen=True)
class Line:
    slope: float  # grams for each millimetre
    height: float  # grams, at a flipper length of PIVOT

    def predict(self, flipper: Floats) -> Floats:
        """The mass that the line gives for each flipper length."""
        return self.height + self.slope * (flipper - PIVOT)


@dataclass(frozen=True)
class Penguins:
    """The penguins that have both measurements, and their least squares line."""

    flipper: Floats
    mass: Floats
    best: Line

    def residuals(self, line: Line) -> Floats:
        """Each penguin's real mass minus the mass that the line predicts."""
        return self.mass - line.predict(self.flipper)

    def loss(self, line: Line) -> float:
        """The mean squared error."""
        return float(np.mean(self.residuals(line) ** 2))

    @property
    def lowest_loss(self) -> float:
        return self.loss(self.best)

    def nearest(self, flipper: float, mass: float) -> int:
        """The row of the penguin that is most like this one."""
        across = (self.flipper - flipper) / self.flipper.std()
        up = (self.mass - mass) / self.mass.std()
        return int(np.argmin(np.hypot(across, up)))

    @cached_property
    def marked(self) -> list[int]:
        """The rows of the penguins whose residuals are drawn. The longest flipper comes last."""
        return [self.nearest(*place) for place in _MARKED]


def measure_penguins() -> Penguins:
    """The flipper lengths and masses, with the line that scikit-learn fits to them."""
    from sklearn.linear_model import LinearRegression

    table = load_penguins()[["flipper_length_mm", "body_mass_g"]].dropna()
    flipper, mass = table.to_numpy(float).T
    model = LinearRegression().fit(flipper[:, None], mass)
    best = Line(float(model.coef_[0]), float(model.predict([[PIVOT]])[0]))
    return Penguins(flipper, mass, best)
