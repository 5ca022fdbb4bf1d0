"""Exercises and quiz questions on the costs of the two errors."""

from dataclasses import replace
from random import Random

from ....course.exercise import Choose, Goal, Judgement
from ....course.quiz import Problem, Question
from ....ml.metrics import measure
from ....wording import counted, decimal, percent
from ..words import MATRIX
from . import experiment
from .experiment import POSITIVE, Stakes, StakesSettings


def _stakes_goal(
    id: str, title: str, story: str, bar: float, *, question: str, hint: str, lesson: str
) -> Goal[StakesSettings, Stakes]:
    """Keep the metric that matters above a bar, with as few of the milder errors as possible."""
    metric = experiment.STORIES[story].metric
    milder, noun = ("FN", "blocked safe video") if metric == "Precision" else ("FP", "false alarm")

    def value(result: Stakes, eagerness: int) -> float | None:
        return measure(result.matrices[eagerness], metric, POSITIVE)

    def price(result: Stakes, eagerness: int) -> int:
        return result.matrices[eagerness].outcomes(POSITIVE)[milder]

    def best(result: Stakes) -> int:
        enough = [each for each in result.matrices if (value(result, each) or 0) >= bar]
        return min(enough, key=lambda each: price(result, each))

    def judge(result: Stakes) -> Judgement:
        now = result.settings.stakes_eagerness
        reached = f"{metric} is {decimal(value(result, now))}"
        if (value(result, now) or 0) < bar:
            return Judgement(False, f"{reached}, and you need at least {bar}.")
        if spare := price(result, now) - price(result, best(result)):
            advice = f"But another setting is also enough, and avoids {counted(spare, noun)}."
            return Judgement(False, f"{reached}, which is enough. {advice}")
        return Judgement(True, f"{reached}, with {counted(price(result, now), noun)}.")

    return Goal(
        id=id,
        title=title,
        setup=StakesSettings(stakes_story=story),
        shows=(MATRIX, metric, "stakes_eagerness"),
        question=question.format(bar),
        hint=hint,
        judge=judge,
        solve=lambda result: replace(result.settings, stakes_eagerness=best(result)),
        explanation=lambda result: (
            f"{lesson}\n\nAccuracy goes from {percent(result.matrices[0].accuracy)} to "
            f"{percent(result.matrix.accuracy)}, but accuracy is not what matters here."
        ),
    )


STAKES = (
    _stakes_goal(
        "matrix-safe-videos",
        "Keep unsafe videos out",
        experiment.VIDEOS,
        0.97,
        question="This model looks for safe videos. **Change the extra weight** until precision is "
        "at least {}. Block as few safe videos as you can.",
        hint="“Safe” is the positive class. Should the model predict it more often, or less often?",
        lesson="With less weight on positives, the model calls only the clearest videos safe, so "
        "that prediction can be trusted.",
    ),
    _stakes_goal(
        "matrix-find-the-ill",
        "Find the ill people",
        experiment.DISEASE,
        0.95,
        question="This model looks for ill people. **Change the extra weight** until recall is at "
        "least {}. Cause as few false alarms as you can.",
        hint="To miss fewer ill people, the model has to predict “ill” more often.",
        lesson="With more weight on positives, the model also calls the doubtful cases ill, and a "
        "second test can check them.",
    ),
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
        facts=f"A model {job}. The positive class is “{positive}”.\n\nIts worst mistake would be "
        f"{harm}.",
        question="Which metric most needs to be high?",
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


WHICH_ERROR_HURTS_QUIZ = (
    Question("quiz-matrix-which-metric", "Choose a metric", _choose_a_metric),
)
