"""Exercises and quiz questions on matrices of real predictions."""

from ....course.exercise import Exercises, Goal, Judgement
from ....ml.metrics import measure
from ....wording import decimal
from ..words import MATRIX
from .experiment import Predictions, PredictionSettings


def _least_precise(result: Predictions) -> int:
    return min(range(10), key=lambda digit: measure(result.matrix, "Precision", digit) or 0)


def _judge_least_precise(result: Predictions) -> Judgement:
    precision = decimal(measure(result.matrix, "Precision", result.positive))
    reached = f"The precision for {result.positive} is {precision}"
    if result.positive == _least_precise(result):
        return Judgement(True, f"{reached}, the lowest of the ten.")
    return Judgement(False, f"{reached}, but another digit has a lower one. Compare the columns.")


PREDICTIONS: Exercises[PredictionSettings, Predictions] = (
    Goal(
        id="matrix-least-trusted-digit",
        title="Find the least precise digit",
        setup=PredictionSettings(),
        shows=(MATRIX, "matrix_digit", "Precision"),
        question="Which digit has the lowest precision? That is the prediction that you should "
        "trust least. Find it in the matrix, and **make it the positive class**.",
        hint="Each column holds all the predictions of one digit. Which column has the most cases "
        "outside the diagonal?",
        judge=_judge_least_precise,
        solve=lambda result: PredictionSettings(matrix_digit=_least_precise(result)),
        explanation=lambda result: (
            f"The model predicts {result.positive} for many other digits. A column shows how far "
            "you can trust a prediction, and a row shows how much of a class is found."
        ),
    ),
)
