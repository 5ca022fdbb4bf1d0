"""Exercises and quiz questions on the matrix, its outcomes and its metrics."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from ....course.beats import REMARK, Beat
from ....course.exercise import Choose, Compute, Exercises, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....ml.metrics import METRICS, measure
from ....wording import counted, decimal, percent
from ..edited import Edited, MatrixSettings, MetricSettings, OutcomeSettings, as_text, run
from ..words import MATRIX, watch
from .words import FALSE_NEGATIVES, FALSE_POSITIVES

_HUMAN, _OCTOPUS, _PENGUIN = range(3)
_LOW_PRECISION = 0.2
_TWO_CLASSES = MetricSettings("other, octopus", "18,6;1,3", matrix_metric="Recall")
_PERFECT_TEST = MetricSettings(
    "healthy, ill", "90,0;0,10", matrix_positive="ill", matrix_metric="F1"
)


def _value(result: Edited, metric: str) -> float:
    """A metric of the positive class, in a matrix where it is defined."""
    value = measure(result.matrix, metric, result.positive)
    assert value is not None
    return value


def _work_out(metric: str, name: str, other: str, *, asks: str, uses: str) -> Compute[Any, Edited]:
    """Precision or recall of the class called `name`. Its slip is the `other` of the two."""
    label, word = f"{metric} for {name}", metric.lower()

    def counts(result: Edited) -> tuple[int, int]:
        return METRICS[metric].fraction(result.outcomes)

    return Compute(
        id=f"matrix-{word}",
        title=f"Work out a {word}",
        setup=MetricSettings(matrix_positive=name, matrix_metric=metric),
        shows=(MATRIX, label),
        hides=(label,),
        question=f"Work out the {word} for *{name}*. {asks}",
        hint="Divide the cell with the solid outline by the sum of all the outlined cells.",
        answer=partial(_value, metric=metric),
        from_screen=lambda result: counts(result)[0] / counts(result)[1],
        tolerance=0.007,
        share=True,
        slips={
            f"That is the {other.lower()}. {metric} starts from {uses}.": (
                partial(_value, metric=other)
            ),
            f"That is the accuracy of all the predictions. Use only {uses}.": (
                partial(_value, metric="Accuracy")
            ),
        },
        explanation=lambda result: (
            f"{metric} starts from {uses}. There are {counts(result)[1]}, and the model is right "
            f"about {counts(result)[0]} of them. That share is "
            f"**{decimal(_value(result, metric))}**."
        ),
    )


def _judge_finds_all(result: Edited) -> Judgement:
    if result.problem:
        return Judgement(False, result.problem)
    others, octopuses = totals = run(_TWO_CLASSES).matrix.actual_totals
    if result.matrix.actual_totals != totals:
        advice = "When you add to one cell, take the same number from the other cell of that row."
        return Judgement(False, f"The rows must add up to {others} and {octopuses}. {advice}")
    if misses := result.outcomes["FN"]:
        recall, missed = decimal(_value(result, "Recall")), counted(misses, "octopus", "octopuses")
        return Judgement(False, f"Recall is {recall}, because the model still misses {missed}.")
    precision = _value(result, "Precision")
    is_met = precision < _LOW_PRECISION
    still = "and precision is" if is_met else "but precision is still"
    return Judgement(is_met, f"Recall is 1, {still} {decimal(precision)}.")


def _always_octopus(result: Edited) -> MetricSettings:
    rows = [[0, cases] for cases in result.matrix.actual_totals]
    return replace(_TWO_CLASSES, matrix_counts=as_text(rows))


ON_METRICS: Exercises[MetricSettings, Edited] = (
    _work_out(
        "Precision",
        "octopus",
        "Recall",
        asks="When the model predicts “octopus”, what share of those predictions is right?",
        uses="the cases that were *predicted* as octopus",
    ),
    _work_out(
        "Recall",
        "human",
        "Precision",
        asks="What share of the real humans does the model find?",
        uses="the cases that *really are* human",
    ),
    Goal(
        id="matrix-cheap-recall",
        title="Find every octopus",
        setup=_TWO_CLASSES,
        shows=(MATRIX, "matrix_counts", "matrix_classes"),
        question="**Edit the counts** so that the recall for *octopus* is 1 and its precision is "
        f"less than {_LOW_PRECISION}. Keep the total of each row as it is.",
        hint="Imagine a model that gives the same answer every time. Which answer never misses an "
        "octopus?",
        judge=_judge_finds_all,
        solve=_always_octopus,
        explanation="A model that always predicts “octopus” misses no octopus. A useless model "
        "can have a perfect recall, so always report precision with it.",
    ),
    Compute(
        id="matrix-false-alarm-rate",
        title="Find the false positive rate",
        setup=MetricSettings(matrix_metric="Specificity"),
        shows=(MATRIX, "Specificity for octopus"),
        question="The [[false positive rate]] is the share of the negative cases that are wrongly "
        "predicted as positive. Work it out for *octopus* from the [[specificity]].",
        hint="Every negative case is either a true negative or a false positive. Specificity is "
        "the share that are true negatives.",
        answer=partial(_value, metric="False positive rate"),
        from_screen=lambda result: 1 - round(_value(result, "Specificity"), 3),
        tolerance=0.005,
        share=True,
        slips={
            "That is the specificity itself. It counts the negative cases that the model gets "
            "right, and you need those that it gets wrong.": partial(_value, metric="Specificity"),
            "You divided by the predictions of “octopus”. Divide by the cases that are not "
            "octopuses instead.": lambda result: 1 - _value(result, "Precision"),
        },
        explanation=lambda result: (
            "Every negative case is either a true negative or a false positive, so the two shares "
            f"add up to 1. The rate is 1 − {decimal(_value(result, 'Specificity'))} "
            f"= **{decimal(_value(result, 'False positive rate'))}**."
        ),
    ),
    Predict(
        id="matrix-harmonic-mean",
        title="Predict a test's F1",
        setup=_PERFECT_TEST,
        then=replace(_PERFECT_TEST, matrix_counts="90,0;9,1"),
        lead=(
            Beat(
                "[[Specificity]] is the share of the negative cases that are predicted as "
                "negative. This medical test calls most of the healthy people healthy.",
                shows=(MATRIX, REMARK),
                sets={"matrix_counts": "81,9;2,8", "matrix_metric": "Specificity"},
            ),
            Beat(
                "The other negative cases are wrongly predicted as positive. Their share is the "
                "[[false positive rate]], so it is always 1 − specificity. Lower is better.",
                sets={"matrix_metric": "False positive rate"},
            ),
            Beat(
                "[[F1]] combines precision and recall into one number between 0 and 1. Higher is "
                "better. Its fraction counts the solid cell twice.",
                sets={"matrix_metric": "F1"},
            ),
        ),
        shows=(MATRIX,),
        watch=(watch("F1", "F1 for ill"),),
        question="This perfect medical test has an [[F1]] of 1. A cautious test has a precision "
        "of 1, but a recall of only 0.1. Where is its F1, compared with those two numbers?",
        hint="F1 is designed to be high only when precision and recall are both high.",
        right="Between them, near the recall",
        wrong={
            "Exactly halfway between them": "The ordinary average is halfway. F1 is much lower.",
            "Between them, near the precision": "Then a test that misses most ill people would "
            "look good. F1 has fallen a long way.",
            "Lower than both of them": "F1 is a kind of average, so it is never lower than both "
            "numbers.",
        },
        claim=lambda _, after: (
            (_value(after, "Precision"), _value(after, "Recall")) == (1, 0.1)
            and 0.1 < _value(after, "F1") < 0.2
        ),
        explanation="F1 always stays nearer to the lower of the two numbers, so a perfect "
        "precision cannot hide a poor recall.",
    ),
)

READING: Exercises[MatrixSettings, Edited] = (
    Compute(
        id="matrix-read-a-cell",
        title="Count one kind of mistake",
        setup=MatrixSettings(),
        shows=(MATRIX,),
        question="How many times did the model predict “octopus” for something that was *not* an "
        "octopus?",
        hint="Find octopus under “Predicted class”. Add up its cells that are marked “wrong”.",
        answer=lambda result: result.matrix.outcomes(_OCTOPUS)["FP"],
        from_screen=lambda result: sum(row[_OCTOPUS] for row in result.matrix.counts[::2]),
        tolerance=0,
        slips={
            "That is the number of real octopuses that the model got wrong. Use the column for "
            "octopus, not the row.": lambda result: result.matrix.outcomes(_OCTOPUS)["FN"],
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
        shows=(MATRIX,),
        watch=(watch("Accuracy"),),
        question="Some books put the predicted classes in the rows, and the actual classes in the "
        "columns. What happens when this matrix is drawn that way?",
        hint="Does the model make any new prediction when you draw its table in another way?",
        right="The mistakes move, and accuracy stays.",
        wrong={
            "The mistakes move, and accuracy changes.": "Accuracy uses only the diagonal and the "
            "total, and neither of them has changed.",
            "The right predictions move.": "The cells marked “right” are still on the diagonal.",
            "Only the axis titles change places.": "The counts marked “wrong” have moved too, so "
            "that each one still describes the same mistake.",
        },
        claim=lambda before, after: (
            before.matrix.accuracy == after.matrix.accuracy
            and before.matrix.counts != tuple(zip(*before.matrix.counts, strict=True))
        ),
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
        shows=(MATRIX,),
        watch=(FALSE_POSITIVES, FALSE_NEGATIVES),
        question="The model predicted “octopus” for some penguins. Suppose that *penguin* becomes "
        "the positive class. What do those penguins count as then?",
        hint="Did the model predict the positive class for them? And was the model right?",
        right="They are false negatives.",
        wrong={
            "They are false positives.": "They were false positives while octopus was the positive "
            "class. Now “octopus” is a negative prediction.",
            "They are true negatives.": "The prediction is negative, but it is not true, because "
            "they really are penguins.",
            "They are true positives.": "They are penguins, but the model did not say “penguin”.",
        },
        claim=lambda _, after: (
            after.outcomes["FN"] == sum(after.matrix.counts[_PENGUIN][:_PENGUIN])
        ),
        explanation="The model did not predict “penguin” (negative), and it was wrong (false). So "
        "the name of a mistake depends on which class is positive.",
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
        facts=f"{model} checks every {case}, and the positive class is “{positive}”.\n\nIt "
        f"predicts “{predicted}” for one {case}. In fact, that {case} is {actual}.",
        question="What is this case called?",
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


def _share_found(metric: str, facts: str, positive: str, chance: Random) -> Problem:
    """A problem on precision or recall. Its two totals differ, and are easy to divide by."""
    predicted, actual = chance.sample((10, 20, 25, 50), 2)
    found = chance.randint(6, min(predicted, actual) - 1)
    totals = {"precision": predicted, "recall": actual}
    total, other = totals.pop(metric), next(iter(totals))
    cases = "were predicted as" if metric == "precision" else "really are"
    rule = f"{metric.capitalize()} starts from the cases that {cases} “{positive}”."
    return Compute(
        facts=facts.format(predicted=predicted, actual=actual, found=found),
        question=f"What is its {metric} for “{positive}”?",
        answer=found / total,
        tolerance=0.005,
        share=True,
        slips={f"That is the {other}. {rule}": found / totals[other]},
        explanation=f"{rule} There are {total}, so the answer is {found} ÷ {total} = "
        f"**{percent(found / total, 0)}**.",
    )


_APPLES = (
    "A box of 200 apples holds {actual} bad ones.\n\nA camera predicts that {predicted} apples "
    "are bad, and {found} of those really are bad."
)
_DAYS = (
    "A weather app predicted that {predicted} days would be rainy.\n\nIt really rained on {actual} "
    "days, and the app had predicted {found} of those days."
)

FOUR_OUTCOMES_QUIZ = (Question("quiz-matrix-outcome", "Name the outcome", _name_the_outcome),)

METRICS_QUIZ = (
    Question(
        "quiz-matrix-precision", "Bad apples", partial(_share_found, "precision", _APPLES, "bad")
    ),
    Question("quiz-matrix-recall", "Rainy days", partial(_share_found, "recall", _DAYS, "rainy")),
)
