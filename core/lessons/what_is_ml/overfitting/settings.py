"""The controls of the three experiments with polynomials."""

from dataclasses import dataclass

from ....ml.own_points import own_points
from ....ml.polynomials import FOLDS, MAX_DEGREE, SampleSettings
from ....settings import choice, slider, switch
from ....tables import YOUR_FILE

_NOISY_CURVE = "Noisy curve"
DEGREE_OF = {"Straight line": 1, "Curve": 4}


@dataclass(frozen=True)
class FoldSettings:
    hidden_fold: int = slider(
        1,
        (1, FOLDS),
        label="Hidden fold",
        help="Which group of points is hidden from the model. Each point is in exactly one fold.",
    )
    hidden_model: str = choice(
        "Straight line",
        DEGREE_OF,
        label="Model",
        help="The shape that the model may have. A curve can bend to follow the points.",
    )


@dataclass(frozen=True)
class FitSettings(SampleSettings):
    degree: int = slider(
        4,
        (1, MAX_DEGREE),
        label="Degree",
        help="How much the curve can bend. Degree 1 is a straight line, and each higher degree "
        "allows one more bend.",
    )
    fit_all_degrees: bool = switch(
        False,
        label="Show every degree",
        help="The error chart stops at the degree that you chose. Turn this on to see the rest.",
    )
    fit_data: str = choice(
        _NOISY_CURVE,
        (_NOISY_CURVE, YOUR_FILE),
        label="Data",
        help="Use made-up points, or two columns of numbers from a file of your own.",
    )
    fit_rows: int = choice(
        5000,
        (30, 100, 300, 1000, 5000),
        label="Rows to use, at most",
        help="If the file has more rows, this many are picked at random. Overfitting is easiest "
        "to see with few rows.",
        menu=True,
    )
    fit_points: str = own_points()


@dataclass(frozen=True)
class RefitSettings(SampleSettings):
    fit_refits: int = slider(
        20,
        (0, 30),
        label="Refits",
        help="How many times each model is trained again on new points. Each time adds a faint "
        "curve.",
    )
