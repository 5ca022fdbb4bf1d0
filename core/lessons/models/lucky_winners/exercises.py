"""Exercises and quiz questions on why the best validation score flatters."""

from random import Random

from ....course.exercise import Compute, Exercises, Explain, Predict
from ....course.quiz import Problem, Question
from ....wording import points_between
from .experiment import MOST_VALIDATION_ROWS, Flattery, FlatterySettings
from .words import TEST, VALIDATION, WINNERS

FLATTERY: Exercises[FlatterySettings, Flattery] = (
    Predict(
        id="flattery-more-rows",
        title="Use more validation rows",
        setup=FlatterySettings(),
        then=FlatterySettings(validation_rows=MOST_VALIDATION_ROWS),
        shows=(WINNERS,),
        watch=(VALIDATION, TEST),
        question=f"Suppose that each search gets {MOST_VALIDATION_ROWS} validation rows instead of "
        f"{FlatterySettings.validation_rows}. What will happen to the winners' average validation "
        "accuracy?",
        right="It will fall towards the test score.",
        wrong={
            "It will rise, with so much more data.": (
                "The models learn from the same training rows as before. The extra rows only "
                "measure them more exactly."
            ),
            "It will stay where it is now.": (
                "That would be true if no winner were chosen. But luck helps a candidate to win, "
                "and more rows leave less room for luck."
            ),
            "It will fall below the test score.": (
                "Choosing the highest score favours lucky candidates, however many rows there are. "
                "Validation accuracy is still the higher one."
            ),
        },
        hint="Is it easier to be lucky on a few rows, or on many rows?",
        claim=lambda before, after: (
            after.mean_validation < before.mean_validation - 0.01
            and after.mean_test > before.mean_test
            and 0 < after.mean_gap < before.mean_gap
        ),
        explanation="A candidate can be very lucky on a few rows, but not on many. So a larger "
        "validation set gives a less optimistic score.\n\nIt also picks a really good candidate "
        "more often, which is why the test accuracy rose a little.",
    ),
    Explain(
        id="flattery-report",
        title="Explain which score to report",
        setup=FlatterySettings(),
        shows=(WINNERS,),
        question="A colleague says: “No model was trained on the validation rows, so I can "
        "report the winner's validation score.” What do you answer?",
        hint="The validation rows were not used for training. What were they used for?",
        claim=lambda result: result.beyond_chance,
        explanation=lambda result: (
            "The validation rows chose the winner, so their score is too high on average. Report "
            "the score on a test set that was not used for any choice.\n\nHere the validation "
            f"score is {points_between(result.mean_validation, result.mean_test)} too high."
        ),
    ),
)


def _expected_right(chance: Random) -> Problem:
    test = chance.randint(78, 86)
    validation, training = test + chance.randint(4, 6), chance.randint(96, 99)
    hundreds = chance.choice((2, 10))
    letters, answer = f"{100 * hundreds:,}", test * hundreds
    return Compute(
        facts="A post office compares many models that read handwritten addresses.\n\nAddresses | "
        f"The winner's accuracy\n--- | ---:\nTraining set | {training}%\nValidation set | "
        f"{validation}%\nTest set | {test}%",
        question=f"About how many of {letters} new addresses will the winner read correctly?",
        answer=answer,
        tolerance=hundreds,
        slips={
            "That uses the validation score. The validation set chose the winner, so its score "
            "is too high on average.": validation * hundreds,
            "That uses the training score. The model learned from those addresses, so they are "
            "easier for it than new ones.": training * hundreds,
        },
        explanation="Only the test set was kept out of both training and choosing, so its score is "
        f"the fair one. {test}% of {letters} addresses is **{answer}**.",
    )


LUCKY_WINNERS_QUIZ = (Question("quiz-fair-score", "Use the fair score", _expected_right),)
