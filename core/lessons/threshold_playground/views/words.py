"""What the first screen says of its cases, and which views an exercise needs."""

import re

from ....course import checks
from ....course.exercise import AnyExercise
from ....course.lesson import Run
from ....ml.cases import Cases
from ....wording import exact
from ..settings import BREAST_CANCER, DIGITS, SIMULATED, PlaygroundSettings
from ..simulated import is_flat
from .charts.linked_views import ALL_VIEWS, OTHER_METRICS, PRECISION_RECALL, ROC


def what_a_case_is(data: str, cases: Cases | None) -> str:
    """The first screen's opening: what a case, its features and the positive class stand for."""
    if cases is None:
        return (
            "Each row of your table is one case. The playground needs the true class of each case, "
            "and a [[score]] that says how positive the case looks."
        )
    total, positives = f"{len(cases.y_true):,}", f"{cases.sweep.positives:,}"
    if data == BREAST_CANCER:
        return (
            f"Each case is one of {total} real breast tumours. Its [[features|feature]] are "
            f"measurements of its cells. The {positives} malignant tumours (cancer) are the "
            "positives. A [[logistic regression]] adds up the features, each with its own weight, "
            "and turns that sum into a [[score]]."
        )
    if data == DIGITS:
        return (
            f"Each case is one of {total} small pictures of a handwritten digit. Its "
            f"[[features|feature]] say how dark each pixel is. The {positives} eights are the "
            "positives. A [[logistic regression]] adds up the features, each with its own weight, "
            "and turns that sum into a [[score]]."
        )
    return (
        f"Imagine that {total} people take a blood test. Each person is a case, and the test "
        f"result is the [[feature]]. The {positives} people who are ill are the positives. A "
        "[[logistic regression]] turns each result into a [[score]] from 0 to 1."
    )


def edge_case(settings: PlaygroundSettings, cases: Cases) -> str | None:
    """A word about whatever would otherwise look like a fault."""
    low, high = cases.sweep.score_range
    is_simulated = settings.data == SIMULATED
    if low == high:
        tie = (
            f"Every case scores {exact(low)}, so a threshold predicts either all cases or no "
            "cases as positive."
        )
        is_level = is_simulated and is_flat(settings)
        return f"The two centers are equal, so the S-curve is flat. {tie}" if is_level else tie
    if is_simulated and settings.flip_scores:
        return "Flipping the scores puts the cases in reverse order, so the AUC becomes 1 − AUC."
    if not is_simulated and cases.sweep.roc_auc < 0.5:
        worse = "An AUC under 0.5 is worse than guessing."
        fix = "The positive class, or the direction of the scores, may be the other way round."
        return worse if cases.curve else f"{worse} {fix}"
    if is_simulated and settings.positive_center < settings.negative_center:
        return (
            "The positives now have the lower feature values. So the S-curve falls, and the cases "
            "on the left get the high scores."
        )
    if cases.curve and high == 1 == settings.threshold:
        return (
            "Some scores are so near 1 that the computer rounds them to 1. Those cases are still "
            "predicted positive."
        )
    return None


def views_for(exercise: AnyExercise | None, run: Run) -> str:
    """The fewest views that show everything that this exercise speaks of."""
    if exercise is None:
        return ROC
    if exercise.by_leader:  # a leader may call the views by any name
        return ALL_VIEWS
    words = " ".join(
        [
            exercise.look_at,
            *exercise.hides,
            *(each.label for each in getattr(exercise, "watch", ())),
            checks.question_of(exercise, run),
            checks.solution_of(exercise, run).explanation,
        ]
    )

    def mentions(*patterns: str) -> bool:
        return bool(re.search("|".join(patterns), words, re.IGNORECASE))

    if mentions("both curves", "both stars", "two curves", "two stars", *OTHER_METRICS):
        return ALL_VIEWS
    if mentions(PRECISION_RECALL, "average precision"):
        return ALL_VIEWS if mentions(r"\bROC\b", "AUC") else PRECISION_RECALL
    return ROC
