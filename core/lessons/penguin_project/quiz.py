"""The questions that end the project: the same steps, on other tasks."""

from random import Random

from ...course.exercise import Choose, Compute
from ...course.quiz import Problem, Question


def _spam_in_the_test_set(chance: Random) -> Problem:
    emails = chance.choice((1000, 2000, 4000))
    spam_share, test_share = chance.choice((10, 40)), chance.choice((20, 25, 30))
    spam, test_rows = emails * spam_share // 100, emails * test_share // 100
    answer = test_rows * spam_share / 100
    return Compute(
        facts=f"You have **{emails:,} emails**, and **{spam_share}%** of them are spam.\n\nYou "
        f"keep **{test_share}%** of the emails as a test set, with a stratified split.",
        question="How many spam emails are in the test set?",
        answer=answer,
        tolerance=0.5,
        slips={
            "That is the size of the whole test set. Only some of it is spam.": test_rows,
            "That is all the spam. Only some of it goes into the test set.": spam,
        },
        explanation=f"The test set has {test_rows:,} emails. A stratified split gives it the same "
        f"share of spam as the whole table, and {spam_share}% of {test_rows:,} is **{answer:g}**.",
    )


def _scale_a_new_row(chance: Random) -> Problem:
    mean, spread = chance.choice((500, 600, 800)), chance.choice((20, 40))
    answer = chance.choice((2, 3, 4))
    loaf, test_mean = mean + answer * spread, mean + spread
    return Compute(
        facts="A bakery scales the mass of its loaves.\n\nRows | Mean | Standard deviation\n"
        f"--- | --- | ---\nTraining | {mean} g | {spread} g\nTest | {test_mean} g | {spread} g",
        question=f"A loaf in the test rows weighs {loaf} g. What is its mass after scaling?",
        answer=answer,
        tolerance=0.05,
        slips={
            "That uses the mean of the test rows. Nothing may be learned from them.": answer - 1,
            "You have subtracted the mean. Now divide by the standard deviation.": loaf - mean,
        },
        explanation="Every row is scaled with the figures from the training rows: "
        f"({loaf} − {mean}) ÷ {spread} = **{answer}**.",
    )


def _choose_a_threshold(chance: Random) -> Problem:
    thresholds = ("0.2", "0.4", "0.6", "0.8")
    recalls = [each + chance.randint(1, 4) for each in (95, 85, 75, 55)]
    precisions = [each + chance.randint(0, 9) for each in (30, 50, 70, 85)]
    best = chance.randrange(3)
    required = (95, 85, 75)[best]
    rows = zip(thresholds, recalls, precisions, strict=True)
    lines = [f"{at} | {recall}% | {share}%" for at, recall, share in rows]
    too_low = f"Its recall is below the required {required}%, so it misses too many faults."
    wasteful = "Its recall is high enough, but another threshold also is, with fewer false alarms."
    return Choose(
        facts="\n".join(["Threshold | Recall | Precision", "--- | --- | ---", *lines]),
        question=f"A factory must find at least {required}% of its faulty phones, with as few "
        "false alarms as possible. Which threshold should it choose?",
        right=f"Threshold {thresholds[best]}",
        wrong={
            f"Threshold {at}": too_low if place > best else wasteful
            for place, at in enumerate(thresholds)
            if place != best
        },
        explanation=f"Of the thresholds with a recall of at least {required}%, threshold "
        f"{thresholds[best]} has the best precision.",
    )


_TEST, _FOLDS = "Those of the test rows", "The training rows' out-of-fold scores"
_JOBS = {
    "choose between two sets of features": _FOLDS,
    "choose the threshold": _FOLDS,
    "tell its customers how well the finished model works": _TEST,
    "report the final recall, now that every choice is made": _TEST,
}
_USES = {
    _TEST: "The test rows are used only once, for the final result. They must not help to choose.",
    _FOLDS: "Cross-validation is for making choices. The score of the winning choice is a little "
    "too high on average, so it is not the final result.",
}


def _rows_for_the_job(chance: Random) -> Problem:
    job = chance.choice(list(_JOBS))
    right = _JOBS[job]
    return Choose(
        facts=f"A bank has split {chance.randrange(2, 10)},000 payments into training rows and "
        f"test rows, for a model that finds fraud.\n\nIt wants to **{job}**.",
        question="Which scores should the bank use?",
        right=right,
        wrong={
            **{rows: use for rows, use in _USES.items() if rows != right},
            "Those of rows that the model has seen": (
                "The model has seen those rows, so it does better on them than on new ones."
            ),
        },
        explanation=_USES[right],
    )


SPLIT_QUIZ = (Question("quiz-stratified-spam", "Split the emails", _spam_in_the_test_set),)

ENCODE_QUIZ = (Question("quiz-scale-a-loaf", "Scale a new row", _scale_a_new_row),)

THRESHOLD_QUIZ = (Question("quiz-required-recall", "Choose a threshold", _choose_a_threshold),)

REPORT_QUIZ = (Question("quiz-rows-for-the-job", "Use the right rows", _rows_for_the_job),)
