"""The remark, worded so that it is true of the result in hand."""

from ....ml.metrics import METRICS, measure
from ....wording import counted
from ..words import on_mistakes, why_undefined
from .experiment import Predictions


def on_predictions(result: Predictions) -> str:
    matrix, positive = result.matrix, result.positive
    opening = f"The model gets {matrix.wrong:,} of {counted(matrix.total, 'case')} wrong."
    undefined = [name for name in METRICS if measure(matrix, name, positive) is None]
    reasons = [f"- {why_undefined(matrix, name, positive)}" for name in undefined]
    return "\n".join([f"{opening} {on_mistakes(matrix)}", *reasons])
