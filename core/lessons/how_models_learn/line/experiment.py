"""A line that the learner places by hand."""

from dataclasses import dataclass

from ....settings import slider, switch
from ..lines import PIVOT, Line, Penguins, measure_penguins


@dataclass(frozen=True)
class LineSettings:
    line_slope: int = slider(
        16,
        (0, 80),
        step=2,
        label="Slope (g per mm)",
        help="How many grams the line rises for each extra millimetre of flipper.",
    )
    line_height: int = slider(
        3600,
        (3000, 5000),
        step=50,
        label=f"Height at {PIVOT} mm (g)",
        help=f"The mass that the line predicts for a flipper of {PIVOT} mm.",
    )
    line_best: bool = switch(
        False,
        label="Show least squares",
        help="Show the line that has the lowest possible loss.",
    )


@dataclass(frozen=True)
class HandFit:
    """The line that the learner has set."""

    settings: LineSettings
    penguins: Penguins

    @property
    def line(self) -> Line:
        return Line(self.settings.line_slope, self.settings.line_height)

    @property
    def loss(self) -> float:
        return self.penguins.loss(self.line)


def fit_by_hand(settings: LineSettings) -> HandFit:
    """The learner's line, together with the penguins that it should fit."""
    return HandFit(settings, measure_penguins())
