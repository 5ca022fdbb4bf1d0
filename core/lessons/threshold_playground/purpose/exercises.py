"""Exercises and quiz questions on choosing a threshold by its purpose."""

import math
import random
from dataclasses import replace

from ....course.exercise import Choose, Exercises, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....wording import exact, percent
from . import experiment
from .experiment import Purpose, PurposeSettings
from .words import CHEAPEST, MERIT, best_threshold

# The valley is flat, so a threshold is judged by its cost and not by where it lies.
_GOOD_ENOUGH = 0.1
_FOUR_TO_ONE = replace(experiment.SCREENING, cost_fp=1.0, cost_fn=4.0)


def _excess(result: Purpose, threshold: float) -> float:
    """How much more than the lowest cost this threshold costs, as a share."""
    return result.cost_at(threshold) / result.cost_at(best_threshold(result)) - 1


def _judge_screening(result: Purpose) -> Judgement:
    ratio = result.settings.cost_fn / result.settings.cost_fp
    if not math.isclose(ratio, _FOUR_TO_ONE.cost_fn / _FOUR_TO_ONE.cost_fp):
        return Judgement(
            False,
            "The costs do not match the story yet. A missed illness is a false negative, and it "
            "costs four times as much.",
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
    return replace(_FOUR_TO_ONE, threshold=round(best_threshold(experiment.run(_FOUR_TO_ONE)), 3))


PURPOSE: Exercises[PurposeSettings, Purpose] = (
    Goal(
        id="purpose-screening",
        title="Choose a clinic’s threshold",
        setup=experiment.SCREENING,
        shows=(MERIT, "threshold", "cost_fn"),
        question="At this clinic, a needless test costs 1, and a missed illness does four times as "
        "much harm. Type its cost. Then move the threshold to the lowest part of the curve.",
        hint="A missed illness is a false negative, so it costs 4. Your threshold may cost up to "
        f"{percent(_GOOD_ENOUGH, 0)} more than the best.",
        judge=_judge_screening,
        solve=_solve_screening,
        explanation=lambda r: (
            f"The usual threshold of 0.5 would cost {percent(_excess(r, 0.5), 0)} more than the "
            f"best one, which is {exact(best_threshold(r))}.\n\nWhen a false negative cost "
            f"{experiment.SCREENING.cost_fn:g}, the best threshold was even lower, at "
            f"{exact(best_threshold(experiment.run(experiment.SCREENING)))}."
        ),
    ),
    Predict(
        id="purpose-videos",
        title="Predict the best threshold",
        setup=PurposeSettings(),
        then=experiment.VIDEOS,
        shows=(MERIT,),
        watch=(CHEAPEST,),
        question="Imagine that each case is a video, and a positive is a video that is safe for "
        "children. Showing an unsafe video becomes 20 times as costly as blocking a safe one. "
        "Where does the best threshold go?",
        hint="Is an unsafe video that is shown a false positive or a false negative?",
        right="It goes up, to above 0.9",
        wrong={
            "It goes down, to below 0.1": "A low threshold avoids false negatives. But an unsafe "
            "video that is shown is a false positive.",
            "It goes up, to about 0.6": "A video with a score of 0.6 has about a 40% chance of "
            "being unsafe. That is too risky.",
            "It stays where it is": "The model and its scores stay the same, but the costs of its "
            "mistakes do not.",
        },
        claim=lambda _, b: best_threshold(b) > 0.9,
        explanation="An unsafe video that is shown is a false positive, and a high threshold makes "
        "those rare. The price is that many safe videos are blocked.",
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

    rows = [f"{each} | {alarms} | {missed}" for each, (alarms, missed) in mistakes.items()]
    table = "\n".join(["Threshold | False alarms | Missed frauds", "--- | ---: | ---:", *rows])
    return Choose(
        facts=f"A bank tries three thresholds on its card payments.\n\n{table}",
        question=f"A false alarm costs 1, and a missed fraud costs {missed_cost}. Which threshold "
        "has the lowest cost?",
        right=f"A threshold of {best}",
        wrong={f"A threshold of {each}": total(each) for each in costs if each != best},
        explanation=f"{total(best)} The other two cost more.\n\nThe best threshold depends on "
        "what each kind of mistake costs.",
    )


CHOOSE_BY_PURPOSE_QUIZ = (
    Question("quiz-threshold-costs", "The cost of mistakes", _cheapest_threshold),
)
