"""The figures and remarks, worded so that they are true of the result in hand."""

from ....ml.matrix import Matrix
from ....ml.metrics import METRICS, measure
from ....wording import counted, listed
from ..words import class_name, why_undefined
from .experiment import Predictions

_MOST_NAMED = 3  # in one sentence


def on_mistakes(matrix: Matrix) -> str:
    worst = matrix.commonest_mistakes()
    if not worst:
        return "Every case is on the diagonal, so every prediction is right."
    opening = f"The model gets {matrix.wrong:,} of {counted(matrix.total, 'case')} wrong."
    cases = counted(worst[0][2], "case")
    if len(worst) > _MOST_NAMED:
        return f"{opening} {len(worst)} kinds of mistake are equally common, with {cases} each."
    pairs = [
        f"{class_name(matrix, row)} predicted as {class_name(matrix, col)}" for row, col, _ in worst
    ]
    if len(worst) == 1:
        return f"{opening} Its most common mistake is {pairs[0]}, with {cases}."
    return f"{opening} Its most common mistakes are {listed(pairs)}, with {cases} each."


def on_predictions(result: Predictions) -> str:
    matrix, positive = result.matrix, result.positive
    undefined = [name for name in METRICS if measure(matrix, name, positive) is None]
    reasons = [f"- {why_undefined(matrix, name, positive)}" for name in undefined]
    return "\n".join([on_mistakes(matrix), *reasons])
