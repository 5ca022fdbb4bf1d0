"""Exercises on reading a confusion matrix: its cells, its outcomes and its metrics."""

from ....confusion_matrix.edited import Edited, MatrixSettings, OutcomeSettings
from ....confusion_matrix.formulas import written
from ....course.exercise import Compute, Exercises, Predict, Watch
from .metrics import outcome

_HUMAN, _OCTOPUS, _PENGUIN = range(3)

READING: Exercises[MatrixSettings, Edited] = (
    Compute(
        id="matrix-read-a-cell",
        title="Count one kind of mistake",
        setup=MatrixSettings(),
        free=("matrix_transposed",),
        question="How many times did the model predict “octopus” for something that was *not* an "
        "octopus?",
        hint="Find octopus under “Predicted class”. Add up its cells that are marked “wrong”.",
        answer=lambda result: result.matrix.outcomes(_OCTOPUS)["FP"],
        from_screen=lambda result: (
            result.matrix.predicted_totals[_OCTOPUS] - result.matrix.diagonal[_OCTOPUS]
        ),
        tolerance=0,
        slips={
            "That is the number of real octopuses that the model got wrong. Look for octopus "
            "under “Predicted class”, not under “Actual class”.": lambda result: (
                result.matrix.outcomes(_OCTOPUS)["FN"]
            ),
            "That is every prediction of “octopus”. Some of those predictions were right.": (
                lambda result: result.matrix.predicted_totals[_OCTOPUS]
            ),
            "That is only one cell. Both humans and penguins were predicted as “octopus”.": (
                lambda result: result.matrix.counts[_HUMAN][_OCTOPUS]
            ),
        },
        explanation=lambda result: (
            f"The model predicted “octopus” for {result.matrix.counts[_HUMAN][_OCTOPUS]} humans "
            f"and for {result.matrix.counts[_PENGUIN][_OCTOPUS]} penguins. Together that makes "
            f"**{result.matrix.outcomes(_OCTOPUS)['FP']}** mistakes."
        ),
    ),
    Predict(
        id="matrix-transpose",
        title="Swap rows and columns",
        setup=MatrixSettings(),
        then=MatrixSettings(matrix_transposed=True),
        look_at="Confusion matrix",
        question="Some books put the predicted classes in the rows, and the actual classes in the "
        "columns. What happens when this matrix is drawn that way?",
        hint="Does the model make any new prediction when you draw its table in another way?",
        right="The mistakes move, and accuracy stays the same",
        wrong={
            "The mistakes move, and accuracy changes": (
                "Look at the accuracy. It uses only the diagonal and the total, and neither of "
                "them has changed."
            ),
            "The right predictions move to other cells": (
                "Look at the cells marked “right”. They still run from the top left to the bottom "
                "right."
            ),
            "Only the two axis titles change places": (
                "Look at the cells marked “wrong”. Their counts have moved too, so that each one "
                "still describes the same mistake."
            ),
        },
        claim=lambda before, after: (
            before.matrix.accuracy == after.matrix.accuracy
            and before.matrix.counts != tuple(zip(*before.matrix.counts, strict=True))
        ),
        watch=(Watch("Accuracy", lambda result: written("Accuracy", result.matrix.accuracy)),),
        explanation="Each mistake has moved to the other side of the diagonal. The cases are the "
        "same, so the accuracy is the same. Always read the axis titles before the numbers.",
    ),
)

OUTCOMES: Exercises[OutcomeSettings, Edited] = (
    Predict(
        id="matrix-switch-positive",
        title="Look for penguins instead",
        setup=OutcomeSettings(),
        then=OutcomeSettings(matrix_positive="penguin"),
        look_at="Confusion matrix",
        question="The model predicted “octopus” for some penguins. Suppose that *penguin* becomes "
        "the positive class. What do those penguins count as then?",
        hint="Did the model predict the positive class for them? And was the model right?",
        right="They are false negatives",
        wrong={
            "They are false positives": (
                "They were false positives while octopus was the positive class. Now “octopus” is "
                "a negative prediction. Look at the cell for actual penguin, predicted octopus."
            ),
            "They are true negatives": (
                "The prediction is negative, but it is not true, because they really are penguins. "
                "Look at the cell for actual penguin, predicted octopus."
            ),
            "They are true positives": (
                "They are penguins, but the model did not predict “penguin”. Look at the cell for "
                "actual penguin, predicted octopus."
            ),
        },
        claim=lambda _, after: (
            outcome(after, "FN")
            == after.matrix.counts[_PENGUIN][_OCTOPUS] + after.matrix.counts[_PENGUIN][_HUMAN]
        ),
        watch=(
            Watch("False positives", lambda result: f"{outcome(result, 'FP'):,}"),
            Watch("False negatives", lambda result: f"{outcome(result, 'FN'):,}"),
        ),
        explanation="Their cell is now marked FN. The model did not predict “penguin” (negative), "
        "and it was wrong (false). So the name of a mistake depends on which class is positive.",
    ),
)
