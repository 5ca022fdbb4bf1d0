"""Exercises and quiz questions on why the best validation score flatters."""

from random import Random

from ....course.exercise import Compute, Exercises, Explain, Predict, Watch
from ....course.quiz import Problem, Question
from ....wording import percent, points_between
from .experiment import MOST_VALIDATION_ROWS, Flattery, FlatterySettings

FLATTERY: Exercises[FlatterySettings, Flattery] = (
    Predict(
        id="flattery-more-rows",
        title="Use more validation rows",
        setup=FlatterySettings(),
        then=FlatterySettings(validation_rows=MOST_VALIDATION_ROWS),
        watch=(
            Watch("Average validation accuracy", lambda result: percent(result.mean_validation)),
            Watch("Average test accuracy", lambda result: percent(result.mean_test)),
        ),
        look_at="average accuracy",
        question=f"Each search has {FlatterySettings.validation_rows} validation rows. If it gets "
        f"{MOST_VALIDATION_ROWS}, what will happen to the winners' average validation accuracy?",
        right="It will fall towards the test accuracy.",
        wrong={
            "It will rise, because there is more data.": (
                "The models learn from the same training rows as before. The extra rows only "
                "measure them more exactly. Compare the dashed line with the faint “Before” line."
            ),
            "It will stay where it is now.": (
                "That would be true if no winner were chosen. But luck helps a candidate to win, "
                "and more rows leave less room for luck. Look at how the dashed line moved."
            ),
            "It will fall below the test accuracy.": (
                "Choosing the highest score favours lucky candidates, however many rows there are. "
                "At the right of the chart, the dashed line is still above the solid line."
            ),
        },
        hint="Is it easier to be lucky on a few rows, or on many rows?",
        claim=lambda before, after: (
            after.mean_validation < before.mean_validation - 0.01
            and 0 < after.mean_gap < before.mean_gap
        ),
        explanation=lambda before, after: (
            f"Average validation accuracy fell from {percent(before.mean_validation)} to "
            f"{percent(after.mean_validation)}, closer to the test accuracy of "
            f"{percent(after.mean_test)}. A candidate can be very lucky on a few rows, but not on "
            "many. So a larger validation set gives a less optimistic score."
        ),
    ),
    Explain(
        id="flattery-report",
        title="Explain which score to report",
        setup=FlatterySettings(),
        question="A colleague says: “No model was trained on the validation rows, so I can "
        "report the winner's validation score.” What do you answer?",
        hint="The validation rows were not used for training. What were they used for?",
        claim=lambda result: result.beyond_chance,
        explanation=lambda result: (
            "The validation rows chose the winner, so they helped to make the final model. Here "
            f"their score is {points_between(result.mean_validation, result.mean_test)} too high "
            "on average. Report the score on a test set that was not used for any choice."
        ),
    ),
)


def _expected_right(chance: Random) -> Problem:
    test = chance.randint(78, 86)
    validation, training = test + chance.randint(4, 6), chance.randint(96, 99)
    hundreds = chance.choice((2, 10))
    letters, answer = f"{100 * hundreds:,}", test * hundreds
    return Compute(
        question="A post office compares many models that read handwritten addresses. The winner "
        f"gets {training}% of the training set right, {validation}% of the validation set, and "
        f"{test}% of the test set. About how many of {letters} new addresses will it read "
        "correctly?",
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
