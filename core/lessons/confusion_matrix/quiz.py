"""The questions that end the lesson on the confusion matrix."""

from random import Random

from ...course.exercise import Choose, Compute
from ...course.quiz import Problem, Question
from ...wording import percent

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


def _rare_class(chance: Random) -> Problem:
    phones = chance.choice((200, 500, 1000))
    broken = phones * chance.randint(2, 8) // 100
    working = phones - broken
    return Compute(
        question=f"A factory makes {phones:,} phones, and {broken} of them are broken. A model "
        "predicts “not broken” for every phone. What is its accuracy?",
        answer=working / phones,
        tolerance=0.004,
        share=True,
        slips={
            "That is its recall for “broken”. Accuracy counts every right prediction.": 0,
            "That is the share that it gets wrong. Count the right predictions.": broken / phones,
        },
        explanation=f"The model is right about all {working} working phones, so its accuracy is "
        f"{working} ÷ {phones:,} = **{percent(working / phones, 0)}**. Yet it finds no broken "
        "phone. When a class is rare, a useless model can have a high accuracy.",
    )


# (the job, the positive class, the metric to raise, the mistake that does more harm)
_JOBS = (
    ("looks for cracks in bridges", "cracked", "Recall", "to miss a crack"),
    ("listens for a smoke alarm", "alarm", "Recall", "to miss an alarm"),
    ("looks for knives in luggage", "knife", "Recall", "to let a knife through"),
    ("warns a town of floods", "flood", "Recall", "to give no warning before a flood"),
    ("picks mushrooms to eat", "safe to eat", "Precision", "to pick a poisonous mushroom"),
    ("deletes spam", "spam", "Precision", "to delete a real email"),
    ("unlocks a phone for its owner", "owner", "Precision", "to let a stranger in"),
    ("sends fines to fast drivers", "too fast", "Precision", "to fine an innocent driver"),
)
_LOWERED_BY = {"Precision": "false positive", "Recall": "false negative"}


def _choose_a_metric(chance: Random) -> Problem:
    job, positive, metric, harm = chance.choice(_JOBS)
    (other,) = _LOWERED_BY.keys() - {metric}
    return Choose(
        question=f"A model {job}. The positive class is “{positive}”. Its worst mistake would be "
        f"{harm}. Which metric most needs to be high?",
        right=metric,
        wrong={
            other: (
                f"{other} is lowered by {_LOWERED_BY[other]}s. Is the worst mistake one of those?"
            ),
            "Accuracy": "Accuracy counts both kinds of mistake as equally bad.",
        },
        explanation=f"The worst mistake is a {_LOWERED_BY[metric]}, and every "
        f"{_LOWERED_BY[metric]} counts against {metric.lower()}.",
    )


FOUR_OUTCOMES_QUIZ = (Question("quiz-matrix-outcome", "Name the outcome", _name_the_outcome),)

METRICS_QUIZ = (
    Question("quiz-matrix-precision", "Bad apples", _precision),
    Question("quiz-matrix-recall", "Rainy days", _recall),
)

RARE_DISEASE_QUIZ = (Question("quiz-matrix-rare-class", "Broken phones", _rare_class),)

WHICH_ERROR_HURTS_QUIZ = (
    Question("quiz-matrix-which-metric", "Choose a metric", _choose_a_metric),
)
