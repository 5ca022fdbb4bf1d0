"""Exercises and quiz questions on whether a chosen threshold holds."""

from dataclasses import replace

from ....course.exercise import Exercises, Explain, Predict
from ....wording import decimal
from ..purpose.experiment import REQUIRED_PRECISION
from ..settings import IMBALANCED
from .experiment import Holding, HoldSettings, run
from .words import FIGURES, INTERVALS, NEW_CASES, RECALL_INTERVAL


def _recall_width(result: Holding) -> float:
    interval = result.figure("Recall").interval
    assert interval is not None
    return interval.high - interval.low


def _precision(result: Holding, seed: int) -> float:
    return run(replace(result.settings, hold_seed=seed)).figure("Precision").when_reported


HOLDING: Exercises[HoldSettings, Holding] = (
    Predict(
        id="hold-few-positives",
        title="Test on fewer ill people",
        setup=HoldSettings(),
        then=HoldSettings(positive_share=IMBALANCED),
        shows=(FIGURES, NEW_CASES, INTERVALS),
        watch=(RECALL_INTERVAL,),
        question="Suppose that there are still 1,000 people, but only 50 are ill instead of 500. "
        "How wide will the interval for recall be?",
        hint="Which people does recall count?",
        right="It will be 3 to 5 times as wide",
        wrong={
            "It will be as wide as before": "The total is the same, but recall counts only the ill "
            "people, and there are far fewer of them.",
            "It will be much narrower": "Fewer ill people give less evidence. One more person who "
            "is found now changes recall by 0.02.",
            "It will be about 10 times as wide": "The interval does get wider, but more slowly "
            "than that. Compare its width before and after.",
        },
        claim=lambda a, b: 3 < _recall_width(b) / _recall_width(a) < 5,
        explanation=lambda a, b: (
            "How well you know recall depends on the number of positives, not on the number of all "
            f"cases.\n\nThe width goes from {decimal(_recall_width(a), 2)} to "
            f"{decimal(_recall_width(b), 2)}. A tenth of the positives makes it about 3 times as "
            "wide. A recall that is nearer to 0.5 also makes it wider."
        ),
    ),
    Explain(
        id="hold-why-new-cases",
        title="Decide what you can promise",
        setup=HoldSettings(positive_share=IMBALANCED, purpose=REQUIRED_PRECISION),
        shows=(FIGURES, NEW_CASES, INTERVALS, "hold_seed"),
        question="This threshold was chosen to give a precision of at least 0.9. Press **Other "
        "cases** a few times. Can you promise a precision of 0.9? Why, or why not?",
        hint="At this threshold, only a few people are predicted to be ill. How much can luck do?",
        claim=lambda r: any(_precision(r, seed) < 0.9 for seed in range(4)),
        explanation="No. The threshold happened to reach 0.9 on one sample, in which only a few "
        "people were predicted to be ill. Part of that was luck.\n\nNew cases bring new luck, so "
        "their precision can be lower. Report the precision on new cases, and say how many cases "
        "there were.",
    ),
)
