"""Exercises and quiz questions on whether a chosen threshold holds."""

from dataclasses import replace

from ....course.exercise import Exercises, Explain, Predict, Watch
from ....wording import decimal
from ..purpose import experiment as purpose_experiment
from ..settings import IMBALANCED
from . import experiment as holding_experiment
from .experiment import Holding, HoldSettings


def _recall_width(result: Holding) -> float:
    interval = result.figure("Recall").interval
    assert interval is not None
    return interval.high - interval.low


def _recall_interval(result: Holding) -> str:
    return result.figure("Recall").written_interval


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
        setup=HoldSettings(
            positive_share=IMBALANCED, purpose=purpose_experiment.REQUIRED_PRECISION
        ),
        free=("threshold", "hold_seed"),
        question=(
            "This threshold was chosen to give a precision of at least 0.9. Press **Other "
            "cases** a few times. Can you promise a precision of 0.9? Why, or why not?"
        ),
        claim=lambda r: any(
            holding_experiment.run(replace(r.settings, hold_seed=seed))
            .figure("Precision")
            .when_reported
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
