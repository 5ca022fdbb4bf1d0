"""Gradient descent on a line's slope and height.

It is written out, because scikit-learn's SGDRegressor learns from one row at a time.
"""

from dataclasses import dataclass

import numpy as np

from ....ml.arrays import Floats
from ....settings import slider, switch
from ..lines import PIVOT, Line, Penguins, measure_penguins

STEPS = 20
TINY = 100_000


@dataclass(frozen=True)
class DescentSettings:
    descent_step: int = slider(
        0, (0, STEPS), label="Step", help="How many steps gradient descent has taken."
    )
    descent_rate: float = slider(
        0.1,
        (0.05, 1.1),
        step=0.05,
        label="Learning rate",
        help="A higher rate gives a longer step from the same place.",
        format="%.2f",
    )
    descent_scaled: bool = switch(
        True,
        label="Scale the feature",
        help="On: the flipper lengths are shifted and shrunk to numbers from about −2 to 2. Off: "
        "they stay in millimetres, from about 170 to 230.",
    )
    descent_tiny: bool = switch(
        False,
        label=f"Divide the rate by {TINY:,}",
        help="A feature that is not scaled needs a far smaller learning rate.",
    )


START = Line(slope=0, height=3200)


@dataclass(frozen=True)
class Descent:
    settings: DescentSettings
    penguins: Penguins
    rate: float
    highest_rate: float  # above this, the loss grows without end
    lines: tuple[Line, ...]  # the start, and then the line after each step
    losses: tuple[float, ...]

    @property
    def line(self) -> Line:
        return self.lines[self.settings.descent_step]

    @property
    def loss(self) -> float:
        return self.losses[self.settings.descent_step]

    @property
    def has_arrived(self) -> bool:
        """Whether the loss is as low as it can be, to the nearest whole number."""
        return round(self.loss) == round(self.penguins.lowest_loss)

    @property
    def overshoots(self) -> bool:
        """Whether a step goes past the lowest point in its direction."""
        return self.rate > self.highest_rate / 2


def descend(settings: DescentSettings, penguins: Penguins | None = None) -> Descent:
    """The line and its loss after each step of gradient descent."""
    penguins = penguins or measure_penguins()
    rate = settings.descent_rate / (TINY if settings.descent_tiny else 1)
    flipper = penguins.flipper
    centre, spread = (flipper.mean(), flipper.std()) if settings.descent_scaled else (0.0, 1.0)
    x = (flipper - centre) / spread
    slope, intercept = START.slope * spread, START.height + START.slope * (centre - PIVOT)
    lines = [START]
    for _ in range(STEPS):
        residuals = penguins.mass - (intercept + slope * x)
        # The gradient of the MSE is -2 times these two means, and downhill is against it.
        slope += rate * 2 * np.mean(residuals * x)
        intercept += rate * 2 * np.mean(residuals)
        # Whatever units it learns in, the charts show the line in millimetres.
        lines.append(Line(slope / spread, intercept + slope * (PIVOT - centre) / spread))
    losses = tuple(penguins.loss(line) for line in lines)
    highest_rate = round(1 / float(np.linalg.eigvalsh(_curvature(x)).max()), 12)
    return Descent(settings, penguins, rate, highest_rate, tuple(lines), losses)


def _curvature(x: Floats) -> Floats:
    """A change d in slope and intercept, from the best line, adds d @ curvature @ d to the loss."""
    return np.array([[np.mean(x**2), x.mean()], [x.mean(), 1]])


def contour(penguins: Penguins, loss: float) -> tuple[Floats, Floats]:
    """The slopes and heights of lines that all have this loss. They lie on an ellipse."""
    angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    circle = np.sqrt(loss - penguins.lowest_loss) * np.array([np.cos(angles), np.sin(angles)])
    stretch = np.linalg.cholesky(_curvature(penguins.flipper - PIVOT)).T
    slopes, heights = np.linalg.solve(stretch, circle)
    return penguins.best.slope + slopes, penguins.best.height + heights
