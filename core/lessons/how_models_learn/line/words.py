"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import decimal
from ..lines import PIVOT
from .experiment import HandFit

# The name of the picture, and of what it can gain.
LINE, MISSES, SQUARES, AVERAGE = ALL_SQUARES = "line", "misses", "squares", "average square"


def loss_text(loss: float) -> str:
    """A descent that diverges soon has a loss with a hundred digits."""
    return decimal(loss, 0) if loss < 1e9 else "over a billion"


def grams(mass: float) -> str:
    return f"{decimal(mass, 0)}\N{NO-BREAK SPACE}g"


LOSS = Watch[HandFit]("Your loss", lambda it: loss_text(it.loss))
LOWEST_LOSS = Watch[HandFit]("Least squares loss", lambda it: loss_text(it.penguins.lowest_loss))


def on_line(fit: HandFit) -> str:
    if fit.settings.line_best:
        best = fit.penguins.best
        return (
            f"The dashed [[least squares]] line has a slope of {decimal(best.slope, 1)} and a "
            f"height of {grams(best.height)}. Your loss is higher by "
            f"{loss_text(round(fit.loss) - round(fit.penguins.lowest_loss))}."
        )
    return (
        f"Your line predicts {grams(fit.line.height)} for a flipper of {PIVOT} mm, and "
        f"{grams(fit.line.slope)} more for each extra millimetre."
    )


ABOUT_SQUARES = """
    A miss is also called a [[residual]]: the real mass minus the predicted mass. It is
    negative when the dot is under the line. If we simply added the residuals, +300 and −300
    would cancel out, and a bad line could look perfect. A square is never negative. The
    average square is the [[MSE]].

    Squares also make the loss change smoothly as the line moves. That makes the best line
    easy to find. It is called the [[least squares]] line, and it is what scikit-learn's
    `LinearRegression` finds when you call `fit`.
    """
