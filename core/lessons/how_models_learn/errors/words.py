"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import decimal
from ..line.words import grams
from .experiment import BASELINE, Errors

# The names of the picture, and of what it can gain.
PREDICTIONS, MISTYPED = "predictions", "mistyped penguin"

MAE = Watch[Errors]("MAE", lambda it: grams(it.scores.mae))
RMSE = Watch[Errors]("RMSE", lambda it: grams(it.scores.rmse))
R2 = Watch[Errors]("R²", lambda it: decimal(it.scores.r2, 2))

_OUTLIER = 3000  # grams. A smaller mistake leaves the penguin among the real masses.


def on_errors(errors: Errors) -> str:
    scores, mass = errors.scores, errors.recorded[errors.mistyped]
    if errors.settings.errors_mistake >= _OUTLIER:
        return (
            f"The marked penguin is now recorded as {grams(mass)}. It is an [[outlier]]. It adds "
            f"{grams(errors.added[0])} to the MAE, but {grams(errors.added[1])} to the RMSE."
        )
    if errors.settings.errors_model == BASELINE:
        return (
            f"The baseline predicts {grams(errors.predicted[0])} for every penguin, so the dots "
            f"form one column. On average it is wrong by {grams(scores.mae)}."
        )
    return (
        f"On average, the line is wrong by {grams(scores.mae)}. It removes {scores.r2:.0%} of the "
        f"baseline's squared error, so R² is {decimal(scores.r2, 2)}."
    )


ABOUT_REPORTING = """
    The MAE is the easiest to explain: “the predictions are wrong by this much on average”.
    Choose the RMSE when one large miss is worse than several small ones. The RMSE is never
    less than the MAE.

    Here we measure the errors on the penguins that the model learned from. A straight line
    can hardly overfit so many points. For a real report, use [[held-out]] data.
    """
