"""The controls of each step."""

from dataclasses import dataclass

from ..settings import choice, slider, switch

PIVOT = 200  # mm. Near the middle of the data, so that slope and height hardly affect each other.
_LEAST_SQUARES, BASELINE = "Best line", "Baseline"
STEPS = 20
TINY = 100_000
LOWEST_POWER, HIGHEST_POWER, POWER_STEP = -10.0, 3.0, 0.5


@dataclass(frozen=True)
class LineSettings:
    line_slope: int = slider(
        16,
        0,
        80,
        2,
        label="Slope (g per mm)",
        help="How many grams the line rises for each extra millimetre of flipper.",
    )
    line_height: int = slider(
        3600,
        3000,
        5000,
        50,
        label=f"Height at {PIVOT} mm (g)",
        help=f"The mass that the line predicts for a flipper of {PIVOT} mm.",
    )
    line_best: bool = switch(
        False,
        label="Show least squares",
        help="Show the line that has the lowest possible loss.",
    )


@dataclass(frozen=True)
class ErrorSettings:
    errors_model: str = choice(
        _LEAST_SQUARES,
        (_LEAST_SQUARES, BASELINE),
        label="Model",
        help="The best line is the least squares line. The baseline ignores the flipper, and "
        "always predicts the mean mass.",
    )
    errors_mistake: int = slider(
        0,
        0,
        6000,
        200,
        label="Typing mistake (g)",
        help="How many grams are wrongly added to the mass of one penguin. The model is not "
        "trained again, so its predictions stay the same.",
    )


@dataclass(frozen=True)
class DescentSettings:
    descent_step: int = slider(
        0, 0, STEPS, 1, label="Step", help="How many steps gradient descent has taken."
    )
    descent_rate: float = slider(
        0.1,
        0.05,
        1.1,
        0.05,
        label="Learning rate",
        help="Each step is the gradient multiplied by this number. A higher rate gives a longer "
        "step from the same place.",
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


@dataclass(frozen=True)
class RidgeSettings:
    ridge_power: float = slider(
        LOWEST_POWER,
        LOWEST_POWER,
        HIGHEST_POWER,
        POWER_STEP,
        label="Alpha, as a power of 10",
        help="The strength of the penalty. 10^-2 means 0.01, 10^0 means 1, and 10^2 means 100.",
        format="10^%.1f",
    )
