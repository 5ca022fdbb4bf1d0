"""The step on matrices of real predictions: its remark, scripts and exercise."""

from ....course.beats import REMARK, Beat
from ....course.exercise import Exercises, Goal, Judgement
from ....course.lesson import Step
from ....examples.cells import fill_example
from ....examples.reading import DataFile, pair_lines
from ....ml.metrics import METRICS, measure
from ....wording import counted, decimal
from ..words import MATRIX, on_mistakes, why_undefined
from .experiment import CountedColumns, Predictions, PredictionSettings, run


def on_predictions(result: Predictions) -> str:
    matrix, positive = result.matrix, result.positive
    opening = f"The model gets {matrix.wrong:,} of {counted(matrix.total, 'case')} wrong."
    undefined = [name for name in METRICS if measure(matrix, name, positive) is None]
    reasons = [f"- {why_undefined(matrix, name, positive)}" for name in undefined]
    return "\n".join([f"{opening} {on_mistakes(matrix)}", *reasons])


def digits_script(result: Predictions) -> str:
    return fill_example("confusion_matrix/real_predictions", positive_class=result.positive)


def file_script(file: DataFile, columns: CountedColumns, result: Predictions) -> str:
    return fill_example(
        "confusion_matrix/real_predictions",
        {"Data": f"{file.lines}\n{pair_lines(columns.pair)}"},
        classes=list(result.matrix.classes),
        positive_class=result.matrix.classes[result.positive],
    )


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


REAL_PREDICTIONS_STEP = Step(
    "Real predictions",
    PredictionSettings,
    run,
    PREDICTIONS,
    beats=(
        Beat(
            "A simple model has learned to read handwritten digits, from 0 to 9. The matrix "
            "counts its predictions for [[held-out]] pictures. Accuracy tells you how often the "
            "model is right.",
            shows=(MATRIX, "Accuracy"),
        ),
        Beat(
            "The confusion matrix also tells you which classes the model mixes up. Look for large "
            "counts outside the diagonal.",
            shows=(MATRIX, REMARK),
        ),
    ),
    minutes=1.5,
)
