"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import decimal
from ..words import on_undefined
from .experiment import Averaged


def on_averages(result: Averaged) -> str:
    return on_undefined(result.matrix, result.averages) or (
        f"The micro average equals the accuracy, {decimal(result.matrix.accuracy)}. That is always "
        "so when each case has one label, because every mistake is a false positive for one class "
        "and a false negative for another."
    )
