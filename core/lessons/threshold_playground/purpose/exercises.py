"""Exercises and quiz questions on choosing a threshold by its purpose."""

import math
import random
from dataclasses import replace

from ....course.exercise import Choose, Exercises, Goal, Judgement, Predict, Watch
from ....course.quiz import Problem, Question
from ....wording import counted, exact, percent
from . import experiment
from .experiment import Purpose, PurposeSettings

# The valley is flat, so a threshold is judged by its cost and not by where it lies.
_GOOD_ENOUGH = 0.1
_FOUR_TO_ONE = replace(experiment.SCREENING, cost_fp=1.0, cost_fn=4.0)


def _best_threshold(result: Purpose) -> float:
    assert result.chosen is not None  # there is always a lowest cost
    return result.chosen.threshold


def _excess(result: Purpose, threshold: float) -> float:
    """How much more than the lowest cost this threshold costs, as a share."""
    return result.cost_at(threshold) / result.cost_at(_best_threshold(result)) - 1


def _judge_screening(result: Purpose) -> Judgement:
    ratio = result.settings.cost_fn / result.settings.cost_fp
    if not math.isclose(ratio, _FOUR_TO_ONE.cost_fn / _FOUR_TO_ONE.cost_fp):
        return Judgement(
            False,
            "The two costs do not match the story yet. A needless test is a false positive, and a "
            "missed illness is a false negative. Which one does four times as much harm?",
        )
    excess = _excess(result, result.settings.threshold)
    if not excess:
        return Judgement(True, "No threshold costs less than yours.")
    return Judgement(
        excess <= _GOOD_ENOUGH,
        f"The costs match the story, and your threshold costs {percent(excess)} more than the "
        "best.",
    )


def _solve_screening(_: Purpose) -> PurposeSettings:
    return replace(_FOUR_TO_ONE, threshold=round(_best_threshold(experiment.run(_FOUR_TO_ONE)), 3))


PURPOSE: Exercises[PurposeSettings, Purpose] = (
    Goal(
        id="purpose-screening",
        title="Choose a clinic’s threshold",
        setup=experiment.SCREENING,
        free=("threshold", "cost_fp", "cost_fn"),
        question=(
            "At this clinic, one missed illness does as much harm as four needless second "
            "tests. Change the two costs to match. Then set a threshold whose cost is at "
            f"most {percent(_GOOD_ENOUGH, 0)} above the lowest cost."
        ),
        judge=_judge_screening,
        solve=_solve_screening,
        hint=(
            "A healthy person who is predicted to be ill gets a needless test. That is a "
            "false positive. After you set the costs, move the threshold to the lowest "
            "part of the curve."
        ),
        explanation=lambda r: (
            "A false negative now costs 4 times as much as a false positive, instead of "
            f"{experiment.SCREENING.cost_fn:g} times. So the best threshold rises from "
            f"{exact(_best_threshold(experiment.run(experiment.SCREENING)))} to "
            f"{exact(_best_threshold(r))}. The usual threshold of 0.5 is still too high, "
            f"and it costs {percent(_excess(r, 0.5), 0)} more than the best one."
        ),
        hides=("Best threshold",),
    ),
    Predict(
        id="purpose-videos",
        title="Predict the best threshold",
        setup=PurposeSettings(),
        then=experiment.VIDEOS,
        free=("threshold",),
        question=(
            "Imagine that each case is a video, and a positive is a video that is safe for "
            "children. Showing an unsafe video becomes 20 times as costly as blocking a "
            "safe one. Where does the best threshold go?"
        ),
        right="It goes up, to above 0.9",
        wrong={
            "It goes down, to below 0.1": (
                "A low threshold avoids false negatives. But an unsafe video that is shown is a "
                "false positive. Find the lowest point of the curve."
            ),
            "It goes up, to about 0.6": (
                "A video with a score of 0.6 has about a 40% chance of being unsafe. At 20 times "
                "the cost, that is too risky. Find the lowest point of the curve."
            ),
            "It stays where it is": (
                "The model and its scores stay the same, but the costs of its mistakes do not. "
                "Find the lowest point of the curve."
            ),
        },
        claim=lambda _, b: _best_threshold(b) > 0.9,
        hint=(
            "Is an unsafe video that is shown a false positive or a false negative? Which "
            "way must the threshold move to make that mistake rare?"
        ),
        explanation=lambda _, b: (
            "An unsafe video that is shown is a false positive, and a high threshold makes "
            f"those rare. The cost is now lowest at {exact(_best_threshold(b))}. The price "
            "is that many safe videos are blocked."
        ),
        watch=(Watch("Lowest-cost threshold", lambda r: exact(_best_threshold(r))),),
    ),
)


def _cheapest_threshold(chance: random.Random) -> Problem:
    missed_cost = chance.choice([1, 2, 8, 10, 40, 50])
    extra = chance.randint(0, 9)
    mistakes = {0.2: (100 + extra, 1), 0.5: (30 + extra, 4), 0.8: (5 + extra, 12)}
    costs = {each: alarms + missed_cost * missed for each, (alarms, missed) in mistakes.items()}
    best = min(costs, key=costs.__getitem__)

    def total(threshold: float) -> str:
        alarms, missed = mistakes[threshold]
        return (
            f"At {threshold} the cost is {alarms} + {missed} × {missed_cost} = {costs[threshold]}."
        )

    table = "\n".join(
        f"- At {each}, there are {alarms} false alarms and {counted(missed, 'missed fraud')}."
        for each, (alarms, missed) in mistakes.items()
    )
    return Choose(
        question="A bank tries three thresholds on its card payments. A false alarm costs 1, and a "
        f"missed fraud costs {missed_cost}.\n\n{table}\n\nWhich threshold has the lowest cost?",
        right=f"A threshold of {best}",
        wrong={f"A threshold of {each}": total(each) for each in costs if each != best},
        explanation=f"{total(best)} The other two cost more. The best threshold depends on what "
        "each kind of mistake costs.",
    )


CHOOSE_BY_PURPOSE_QUIZ = (
    Question("quiz-threshold-costs", "The cost of mistakes", _cheapest_threshold),
)
