"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....wording import percent, points_between
from .experiment import REPEATS, Flattery

# The names of the pictures, and of what the picture of one search gains.
WINNERS, GAPS, ONE_SEARCH, TESTED = "winners", "gaps", "one search", "tested"

VALIDATION = Watch[Flattery]("Average validation accuracy", lambda it: percent(it.mean_validation))
TEST = Watch[Flattery]("Average test accuracy", lambda it: percent(it.mean_test))
HIGHER = Watch[Flattery]("Validation was higher", lambda it: f"{it.flattered} of {REPEATS}")


def on_flattery(result: Flattery) -> str:
    if result.settings.candidates_tried == 1:
        return (
            "With one candidate, the validation rows choose nothing. The validation score was the "
            f"higher one in {result.flattered} of the {REPEATS} searches, only by chance."
        )
    gap = points_between(result.mean_validation, result.mean_test)
    if not result.beyond_chance:
        return (
            f"On average, validation accuracy minus test accuracy is {gap}. These {REPEATS} "
            "searches do not show clearly that the validation score is too high."
        )
    return (
        "A candidate wins partly because it was lucky on the validation rows. So its validation "
        f"score is optimistic: here it is {gap} too high on average."
    )
