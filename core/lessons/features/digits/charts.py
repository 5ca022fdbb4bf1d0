"""Digits before and after PCA, and how well a classifier reads them."""

import numpy as np

from ....charts.axes import x_axis, y_axis
from ....charts.digits import digits_picture
from ....charts.picture import Chart, Picture
from ....charts.plane import two_lines
from ....charts.style import HELD_OUT, TRAINING
from ....wording import counted, listed, percent
from ..charts import share_axis
from .experiment import COUNTS, PIXELS, Digits, DigitsResult

_LINES = ("Variance kept", "Held-out accuracy")


def originals_picture(result: DigitsResult) -> Picture:
    captions = [f"Label: {digit}\n" for digit in range(10)]  # as tall as the rebuilt ones
    about = "One handwritten example of each digit, from 0 to 9."
    return digits_picture(result.originals, captions, name="Digits", description=about, per_row=5)


def rebuilt_picture(result: DigitsResult) -> Picture:
    readings = list(enumerate(result.read_as))
    mistakes = listed([f"{digit} as {read}" for digit, read in readings if read != digit])
    return digits_picture(
        result.rebuilt,
        [f"Label: {digit}\nModel: {read}{' ✗' * int(read != digit)}" for digit, read in readings],
        name="The same digits, rebuilt",
        description=f"Rebuilt from {counted(result.settings.digit_components, 'component')}. The "
        + (f"model wrongly reads {mistakes}." if mistakes else "model gets all ten right."),
        per_row=5,
    )


def curve_picture(result: DigitsResult, digits: Digits) -> Picture:
    count, counts = result.settings.digit_components, np.tile(COUNTS, 2)
    shares = np.array([*map(digits.kept, COUNTS), *map(digits.accuracy, COUNTS)])
    lines = {"count": counts, "share": shares, "line": np.repeat(_LINES, PIXELS)}
    now = {name: values[counts == count] for name, values in lines.items()}
    return Picture(
        draw=_draw_curve,
        data={"lines": lines, "now": now},
        name="Accuracy and variance kept against the number of components",
        description=f"Accuracy goes from {percent(digits.accuracy(1))} with one component to "
        f"{percent(shares[-1])} with all. With {count} it is {percent(result.accuracy)}.",
    )


def _draw_curve() -> Chart:
    x, y = x_axis("count", "Number of components", (0, PIXELS)), share_axis("share", None, y_axis)
    return two_lines(x, y, _LINES, (TRAINING, HELD_OUT))
