"""The remark on the digits, worded so that it is true of the result in hand."""

from ....wording import counted, percent
from ..words import HARDLY
from .experiment import PIXELS, Digits, DigitsResult

ORIGINALS, REBUILT, CURVE = "originals", "rebuilt", "curve"  # the names of the pictures


def on_digits(result: DigitsResult, digits: Digits) -> str:
    count = result.settings.digit_components
    if count == PIXELS:
        return f"With all {PIXELS} components, nothing is lost. The rebuilt pictures are exact."
    so_far = (
        f"With {counted(count, 'number')} for each picture, the model gets "
        f"{percent(result.accuracy)} of the held-out digits right. With all {PIXELS} numbers, it "
        f"gets {percent(digits.accuracy(PIXELS))} right."
    )
    if digits.accuracy(PIXELS) - result.accuracy < HARDLY:
        return f"{so_far} So the model hardly needs the other components."
    return so_far
