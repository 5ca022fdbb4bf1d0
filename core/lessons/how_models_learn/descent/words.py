"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....settings import same
from ....wording import significant
from ..line.words import loss_text
from .experiment import Descent

DESCENT_LOSS: Watch[Descent] = Watch("Loss", lambda descent: loss_text(descent.loss))


def on_descent(descent: Descent) -> str:
    rate, highest = descent.rate, descent.highest_rate
    if not descent.settings.descent_scaled:
        if rate > highest:
            return (
                "Without [[scaling]], this rate [[diverges|diverge]] at once. It would have to be "
                f"below about {significant(highest, 2)}."
            )
        return "Without [[scaling]], the tiny rate is safe. But the slope stays far too low."
    if descent.settings.descent_tiny:
        return "With a scaled feature, this rate is far too low. The line hardly moves."
    if same(rate, highest):
        return "At this rate, each step lands equally high on the other side. The loss never falls."
    if rate > highest:
        return (
            "At this rate, each step jumps over the lowest point and lands higher than before. "
            "Training [[diverges|diverge]]."
        )
    if same(rate, highest / 2):
        return "At this rate, the first step lands exactly on the lowest point."
    if descent.overshoots:
        return "At this rate, each step jumps over the lowest point, but lands nearer to it."
    return "At this rate, each step goes part of the way. The steps shrink as the ground flattens."
