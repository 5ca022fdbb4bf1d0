"""A model's errors in grams, and what one wrongly typed mass does to them."""

from dataclasses import dataclass

from ....ml.arrays import Floats
from ....settings import choice, slider
from ..lines import Line, Penguins, measure_penguins

_LEAST_SQUARES, BASELINE = "Best line", "Baseline"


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
        (0, 6000),
        step=200,
        label="Typing mistake (g)",
        help="How many grams are wrongly added to the mass of the large dot. The model is "
        "not trained again, so its predictions stay the same.",
    )


_MISTYPED = (187, 3550)  # a penguin just above the line, whose 3 could be typed as a 9


@dataclass(frozen=True)
class Scores:
    mae: float
    rmse: float
    r2: float


@dataclass(frozen=True)
class Errors:
    settings: ErrorSettings
    predicted: Floats
    recorded: Floats  # the masses, with the mistake
    mistyped: int  # the row that has the mistake
    scores: Scores
    without_mistake: Scores

    @property
    def added(self) -> tuple[int, int]:
        """What the mistake adds to the MAE and the RMSE, as they are rounded on screen."""
        now, clean = self.scores, self.without_mistake
        return round(now.mae) - round(clean.mae), round(now.rmse) - round(clean.rmse)


def _score(actual: Floats, predicted: Floats) -> Scores:
    from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error

    return Scores(
        mae=mean_absolute_error(actual, predicted),
        rmse=root_mean_squared_error(actual, predicted),
        r2=r2_score(actual, predicted),
    )


def measure_errors(settings: ErrorSettings, penguins: Penguins | None = None) -> Errors:
    """The model learned from the true masses. Only the masses that it is scored on change."""
    penguins = penguins or measure_penguins()
    baseline = Line(slope=0, height=float(penguins.mass.mean()))
    line = baseline if settings.errors_model == BASELINE else penguins.best
    predicted, recorded = line.predict(penguins.flipper), penguins.mass.copy()
    mistyped = penguins.nearest(*_MISTYPED)
    recorded[mistyped] += settings.errors_mistake
    scores, without_mistake = _score(recorded, predicted), _score(penguins.mass, predicted)
    return Errors(settings, predicted, recorded, mistyped, scores, without_mistake)
