"""Exercises on choosing a threshold, and on whether the choice holds on new cases."""

import math
from dataclasses import replace

from ....course.exercise import Exercises, Explain, Goal, Judgement, Predict, Watch
from ....threshold_playground import objectives, validation
from ....threshold_playground.objectives import Purpose, PurposeSettings
from ....threshold_playground.settings import IMBALANCED
from ....threshold_playground.validation import Holding, HoldSettings
from ....wording import decimal, exact, percent

# The valley is flat, so a threshold is judged by its cost and not by where it lies.
_GOOD_ENOUGH = 0.1
_FOUR_TO_ONE = replace(objectives.SCREENING, cost_fp=1.0, cost_fn=4.0)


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
    return replace(_FOUR_TO_ONE, threshold=round(_best_threshold(objectives.run(_FOUR_TO_ONE)), 3))


def _recall_width(result: Holding) -> float:
    interval = result.figure("Recall").interval
    assert interval is not None
    return interval.high - interval.low


def _recall_interval(result: Holding) -> str:
    return result.figure("Recall").written_interval


PURPOSE: Exercises[PurposeSettings, Purpose] = (
    Goal(
        id="purpose-screening",
        title="Choose a clinic’s threshold",
        setup=objectives.SCREENING,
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
            f"{objectives.SCREENING.cost_fn:g} times. So the best threshold rises from "
            f"{exact(_best_threshold(objectives.run(objectives.SCREENING)))} to "
            f"{exact(_best_threshold(r))}. The usual threshold of 0.5 is still too high, "
            f"and it costs {percent(_excess(r, 0.5), 0)} more than the best one."
        ),
        hides=("Best threshold",),
    ),
    Predict(
        id="purpose-videos",
        title="Predict the best threshold",
        setup=PurposeSettings(),
        then=objectives.VIDEOS,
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

HOLDING: Exercises[HoldSettings, Holding] = (
    Predict(
        id="hold-few-positives",
        title="Test on fewer ill people",
        setup=HoldSettings(),
        then=HoldSettings(positive_share=IMBALANCED),
        free=("threshold",),
        question=(
            "Suppose that there are still 1,000 people, but only 50 are ill instead of "
            "500. How wide will the interval for recall be?"
        ),
        right="It will be 3 to 5 times as wide",
        wrong={
            "It will be as wide as before": (
                "The total is the same, but recall counts only the ill people, and there are far "
                "fewer of them."
            ),
            "It will be much narrower": (
                "Fewer ill people give less evidence. One more person who is found now changes "
                "recall by 0.02."
            ),
            "It will be about 10 times as wide": (
                "The interval does get wider, but more slowly than that. Compare its width before "
                "and after."
            ),
        },
        claim=lambda a, b: 3 < _recall_width(b) / _recall_width(a) < 5,
        hint="Which people does recall count?",
        explanation=lambda a, b: (
            f"The width of the interval goes from {decimal(_recall_width(a), 2)} to "
            f"{decimal(_recall_width(b), 2)}. How well you know recall depends on the "
            "number of positives, not on the number of all cases. A recall that is nearer "
            "to 0.5 also makes the interval wider."
        ),
        watch=(Watch("Interval for recall", _recall_interval),),
    ),
    Explain(
        id="hold-why-new-cases",
        title="Decide what you can promise",
        setup=HoldSettings(positive_share=IMBALANCED, purpose=objectives.REQUIRED_PRECISION),
        free=("threshold", "hold_seed"),
        question=(
            "This threshold was chosen to give a precision of at least 0.9. Press **Other "
            "cases** a few times. Can you promise a precision of 0.9? Why, or why not?"
        ),
        claim=lambda r: any(
            validation.run(replace(r.settings, hold_seed=seed)).figure("Precision").when_reported
            < 0.9
            for seed in range(4)
        ),
        hint=(
            "How many people are predicted to be ill at this threshold? How was the "
            "threshold found?"
        ),
        explanation=(
            "No. The threshold was chosen because it happened to reach 0.9 on one sample, "
            "in which only a few people were predicted to be ill. Part of that was luck. "
            "New cases bring new luck, so their precision can be lower. Report the "
            "precision on new cases, and say how many cases there were."
        ),
    ),
)
