"""Exercises and quiz questions on the matrix, its outcomes and its metrics."""

from dataclasses import replace
from random import Random

from ....course.exercise import Choose, Compute, Exercises, Goal, Judgement, Predict, Watch
from ....course.quiz import Problem, Question
from ....ml.metrics import measure
from ....wording import counted, decimal, listed, percent
from ..edited import Edited, MatrixSettings, MetricSettings, OutcomeSettings, as_text, run
from ..formulas import written

_HUMAN, _OCTOPUS, _PENGUIN = range(3)
_LOW_PRECISION = 0.2
_WAYS_OF_LOOKING = ("matrix_metric", "matrix_positive", "matrix_transposed")


def outcome(result: Edited, name: str) -> int:
    """The count of TN, FP, FN or TP for the positive class."""
    return result.matrix.outcomes(result.positive)[name]


def _value(result: Edited, metric: str, positive: int | None = None) -> float:
    """A metric of a class, by default the positive one, in a matrix where it is defined."""
    value = measure(result.matrix, metric, result.positive if positive is None else positive)
    assert value is not None
    return value


def _judge_finds_all(result: Edited) -> Judgement:
    if result.problem:
        return Judgement(False, result.problem)
    totals = run(MatrixSettings()).matrix.actual_totals
    if result.matrix.actual_totals != totals:
        cases = listed([str(total) for total in totals])
        advice = "When you add to one cell, take the same number from another cell of that class."
        return Judgement(False, f"The totals of the actual classes must stay {cases}. {advice}")
    if misses := outcome(result, "FN"):
        recall, missed = decimal(_value(result, "Recall")), counted(misses, "octopus", "octopuses")
        return Judgement(False, f"Recall is {recall}, because the model still misses {missed}.")
    precision = _value(result, "Precision")
    if precision >= _LOW_PRECISION:
        return Judgement(False, f"Recall is 1, but precision is still {decimal(precision)}.")
    return Judgement(True, f"Recall is 1, and precision is {decimal(precision)}.")


def _always_octopus(result: Edited) -> MetricSettings:
    rows = [[0, cases, 0] for cases in result.matrix.actual_totals]
    return MetricSettings(matrix_counts=as_text(rows), matrix_metric="Recall")


_PERFECT_TEST = MetricSettings(
    matrix_classes="healthy, ill",
    matrix_counts="90,0;0,10",
    matrix_positive="ill",
    matrix_metric="F1",
)
_CAUTIOUS_TEST = replace(_PERFECT_TEST, matrix_counts="90,0;9,1")

METRICS: Exercises[MetricSettings, Edited] = (
    Compute(
        id="matrix-precision",
        title="Work out a precision",
        setup=MetricSettings(matrix_positive="penguin", matrix_metric="Precision"),
        free=_WAYS_OF_LOOKING,
        hides=("Precision for octopus",),
        question="Work out the precision for *octopus* from the matrix. "
        "When the model predicts “octopus”, what share of those predictions is right?",
        hint="Make octopus the positive class, and choose Precision. Divide the cell with the "
        "solid outline by the sum of all the outlined cells.",
        answer=lambda result: _value(result, "Precision", _OCTOPUS),
        from_screen=lambda result: (
            result.matrix.diagonal[_OCTOPUS] / result.matrix.predicted_totals[_OCTOPUS]
        ),
        tolerance=0.007,
        share=True,
        slips={
            "That is the recall, which starts from the real octopuses. Precision starts from "
            "all the cases that were *predicted* as octopus.": lambda result: _value(
                result, "Recall", _OCTOPUS
            ),
            "That is the precision for penguin. Do the same with the predictions of octopus.": (
                lambda result: _value(result, "Precision", _PENGUIN)
            ),
            "That is the accuracy of all the predictions. Use only those that say “octopus”.": (
                lambda result: _value(result, "Accuracy")
            ),
        },
        explanation=lambda result: (
            f"The model predicted “octopus” {result.matrix.predicted_totals[_OCTOPUS]} times and "
            f"was right {result.matrix.diagonal[_OCTOPUS]} times, so its [[precision]] is "
            f"**{decimal(_value(result, 'Precision', _OCTOPUS))}**. Now choose octopus and Recall. "
            f"The model finds {result.matrix.diagonal[_OCTOPUS]} of the "
            f"{result.matrix.actual_totals[_OCTOPUS]} real octopuses, so its [[recall]] is much "
            "higher."
        ),
    ),
    Compute(
        id="matrix-recall",
        title="Work out a recall",
        setup=MetricSettings(matrix_positive="penguin", matrix_metric="Recall"),
        free=_WAYS_OF_LOOKING,
        hides=("Recall for human",),
        question="Work out the recall for *human* from the matrix. What "
        "share of the real humans does the model find?",
        hint="Make human the positive class, and choose Recall. Divide the cell with the solid "
        "outline by the sum of all the outlined cells.",
        answer=lambda result: _value(result, "Recall", _HUMAN),
        from_screen=lambda result: (
            result.matrix.diagonal[_HUMAN] / result.matrix.actual_totals[_HUMAN]
        ),
        tolerance=0.007,
        share=True,
        slips={
            "That is the precision, which starts from the predictions of “human”. Recall "
            "starts from the cases that *really are* human.": lambda result: _value(
                result, "Precision", _HUMAN
            ),
            "That is the recall for penguin. Do the same with the real humans.": lambda result: (
                _value(result, "Recall", _PENGUIN)
            ),
        },
        explanation=lambda result: (
            f"There are {result.matrix.actual_totals[_HUMAN]} real humans, and the model finds "
            f"{result.matrix.diagonal[_HUMAN]} of them. So its [[recall]] for human is "
            f"**{decimal(_value(result, 'Recall', _HUMAN))}**."
        ),
    ),
    Goal(
        id="matrix-cheap-recall",
        title="Find every octopus",
        setup=MetricSettings(matrix_metric="Recall"),
        free=("matrix_counts", "matrix_metric", "matrix_transposed"),
        question="Edit the counts so that the recall for *octopus* is 1 and its precision is below "
        f"{_LOW_PRECISION}. Keep the total of each actual class as it is.",
        hint="Imagine a model that gives the same answer every time. Which answer never misses an "
        "octopus?",
        judge=_judge_finds_all,
        solve=_always_octopus,
        explanation=lambda result: (
            "A model that always predicts “octopus” misses no octopus, but its precision is only "
            f"{decimal(_value(result, 'Precision'))}. A useless model can have a perfect recall, "
            "so always report precision with it."
        ),
    ),
    Compute(
        id="matrix-false-alarm-rate",
        title="Find the false positive rate",
        setup=MetricSettings(matrix_metric="Specificity"),
        free=("matrix_metric", "matrix_transposed"),
        hides=("False positive rate for octopus",),
        question="The [[false positive rate]] is the share of the negative cases that are wrongly "
        "predicted as positive. Work it out for *octopus* from the specificity.",
        hint="Every negative case is either a true negative or a false positive. Specificity is "
        "the share that are true negatives.",
        answer=lambda result: _value(result, "False positive rate"),
        from_screen=lambda result: 1 - round(_value(result, "Specificity"), 3),
        tolerance=0.005,
        share=True,
        slips={
            "That is the specificity itself. It counts the negative cases that the model gets "
            "right, and you need those that it gets wrong.": lambda result: _value(
                result, "Specificity"
            ),
            "You divided by the predictions of “octopus”. Divide by the cases that are not "
            "octopuses instead.": lambda result: 1 - _value(result, "Precision"),
        },
        explanation=lambda result: (
            "Every negative case is either a true negative or a false positive, so the two shares "
            f"add up to 1. The false positive rate is 1 − {decimal(_value(result, 'Specificity'))} "
            f"= **{decimal(_value(result, 'False positive rate'))}**."
        ),
    ),
    Predict(
        id="matrix-harmonic-mean",
        title="Predict a test's F1",
        setup=_PERFECT_TEST,
        then=_CAUTIOUS_TEST,
        free=("matrix_metric",),
        question="A perfect medical test has an [[F1]] of 1. A cautious test has a precision of 1, "
        f"but a recall of only {decimal(_value(run(_CAUTIOUS_TEST), 'Recall'), 1)}. Where is its "
        "F1, compared with those two numbers?",
        hint="F1 is designed to be high only when precision and recall are both high.",
        right="Between the two, and near the recall",
        wrong={
            "Exactly halfway between the two": (
                "The ordinary average is halfway. Look at F1: it is much lower than that."
            ),
            "Between the two, and near the precision": (
                "Then a test that misses most ill people would look good. Look at how far F1 has "
                "fallen."
            ),
            "Lower than both of them": (
                "F1 is a kind of average, so it is never below both numbers. Compare it with the "
                "recall."
            ),
        },
        claim=lambda _, after: 0 < _value(after, "F1") - _value(after, "Recall") < 0.1,
        watch=(Watch("F1 for ill", lambda result: decimal(_value(result, "F1"))),),
        explanation=lambda _, after: (
            f"F1 is {decimal(_value(after, 'F1'))}. It always stays nearer to the lower of the two "
            "numbers, so a perfect precision cannot hide a poor recall."
        ),
    ),
)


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

# (the model, what it checks, the positive class)
_DETECTORS = (
    ("A mail app", "email", "spam"),
    ("A bakery's camera", "loaf", "burnt"),
    ("A bank's model", "banknote", "fake"),
)


def _name_the_outcome(chance: Random) -> Problem:
    model, case, positive = chance.choice(_DETECTORS)
    answers = (positive, f"not {positive}")
    actual, predicted = chance.choice(answers), chance.choice(answers)
    truth = "true" if actual == predicted else "false"
    side = "positive" if predicted == positive else "negative"
    about_side = f"The second word says what the model predicted, and it predicted “{predicted}”."
    about_truth = "The first word says whether the prediction was right. Was this one right?"
    return Choose(
        question=f"{model} checks every {case}, and the positive class is “{positive}”. It "
        f"predicts “{predicted}” for one {case}. In fact, that {case} is {actual}. What is this "
        "case called?",
        right=f"A {truth} {side}",
        wrong={
            f"A {first} {second}": about_truth if second == side else about_side
            for first in ("true", "false")
            for second in ("positive", "negative")
            if (first, second) != (truth, side)
        },
        explanation=f"The prediction “{predicted}” is {side}, and it is "
        f"{'right' if actual == predicted else 'wrong'}. So the case is a {truth} {side}.",
    )


def _counts(chance: Random) -> tuple[int, int, int]:
    """True positives, and two different totals that are easy to divide them by."""
    first, second = chance.sample((10, 20, 25, 50), 2)
    return chance.randint(6, min(first, second) - 1), first, second


def _precision(chance: Random) -> Problem:
    found, predicted, actual = _counts(chance)
    return Compute(
        question=f"A box of 200 apples holds {actual} bad ones. A camera predicts that {predicted} "
        f"apples are bad, and {found} of those really are bad. What is its precision for “bad”?",
        answer=found / predicted,
        tolerance=0.005,
        share=True,
        slips={
            "That is the recall. Precision starts from the apples that were predicted as bad.": (
                found / actual
            )
        },
        explanation=f"The camera predicts “bad” {predicted} times and is right {found} times. Its "
        f"precision is {found} ÷ {predicted} = **{percent(found / predicted, 0)}**.",
    )


def _recall(chance: Random) -> Problem:
    found, predicted, actual = _counts(chance)
    return Compute(
        question=f"A weather app predicted rain on {predicted} days last year. It really rained on "
        f"{actual} days, and the app had predicted {found} of those days. What is its recall for "
        "“rain”?",
        answer=found / actual,
        tolerance=0.005,
        share=True,
        slips={
            "That is the precision. Recall starts from the days on which it really rained.": found
            / predicted
        },
        explanation=f"It rained on {actual} days, and the app found {found} of them. Its recall "
        f"is {found} ÷ {actual} = **{percent(found / actual, 0)}**.",
    )


FOUR_OUTCOMES_QUIZ = (Question("quiz-matrix-outcome", "Name the outcome", _name_the_outcome),)

METRICS_QUIZ = (
    Question("quiz-matrix-precision", "Bad apples", _precision),
    Question("quiz-matrix-recall", "Rainy days", _recall),
)
