"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import decimal
from ..lines import PIVOT
from ..words import grams, loss_text
from .experiment import HandFit

LOSS: Watch[HandFit] = Watch("Your loss", lambda fit: loss_text(fit.loss))
LOWEST_LOSS: Watch[HandFit] = Watch(
    "Least squares loss", lambda fit: loss_text(fit.penguins.lowest_loss)
)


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
