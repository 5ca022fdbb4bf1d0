"""Exercises on moving the two classes, with rare positives."""

from dataclasses import replace
from functools import partial

from .....course.exercise import Exercises, Explain, Goal, Predict
from .....wording import decimal, percent
from ...playground import Playground, run
from ...settings import BALANCED, IMBALANCED, PlaygroundSettings
from .helpers import (
    ACCURACY,
    AUC,
    AVERAGE_PRECISION,
    FALSE_POSITIVES,
    RECALL,
    TRUE_POSITIVES,
    area_changes,
    both_areas,
    judge_recall,
    price_of_recall,
    strictest_with_recall,
)

_RARE = PlaygroundSettings(positive_share=IMBALANCED)
_at = partial(replace, _RARE)
_APART = _at(negative_center=-2.0)
_CLOSE = _at(negative_center=0.0, positive_center=0.2)


def _if_balanced(result: Playground) -> Playground:
    return run(replace(result.settings, positive_share=BALANCED))


EXERCISES: Exercises[PlaygroundSettings, Playground] = (
    Predict(
        id="rare-apart",
        title="Try a better test (5% ill)",
        setup=_RARE,
        then=_APART,
        question=(
            "Here 5% of the people are ill, and the threshold stays at 0.5. The center of "
            "the healthy people moves to −2. What happens to recall, and why?"
        ),
        right="It rises, because the S-curve moves to the left",
        wrong={
            "It stays the same, because no ill person moves": (
                "The ill people do not move, but their scores change, because the model is trained "
                "again."
            ),
            "It falls, because fewer people are predicted to be ill": (
                "Fewer healthy people now look like ill people, so the model gives most ill people "
                "higher scores."
            ),
            "It rises, because there are more ill people": (
                "Recall does rise. But count the ill people in the matrix: they are the same "
                "people as before."
            ),
        },
        claim=lambda a, b: (
            b.counts.recall > a.counts.recall + 0.2
            and b.cases.x[b.cases.y_score >= 0.5].min() < a.cases.x[a.cases.y_score >= 0.5].min()
        ),
        hint=(
            "A score reaches 0.5 at the test result where ill people begin to outnumber "
            "healthy people. Where will that be?"
        ),
        explanation=(
            "The many healthy people no longer hide the ill ones, so the model that is "
            "trained on them gives a score of 0.5 at a lower test result. More ill people "
            "reach the threshold. Both curves get better too, because the classes overlap "
            "less."
        ),
        watch=(RECALL, AUC, AVERAGE_PRECISION),
        look_at="Predict positive",
    ),
    Explain(
        id="rare-apart-contrast",
        title="Compare common and rare",
        setup=_APART,
        free=("positive_share", "threshold"),
        question=(
            "Switch between **Balanced** and **Imbalanced**, with the negative center at "
            "−2. What stays the same, what changes, and why?"
        ),
        claim=lambda r: (
            abs(area_changes(r, _if_balanced(r))[0]) < 0.005
            and area_changes(r, _if_balanced(r))[1] > 0.1
            and r.counts.recall < _if_balanced(r).counts.recall
        ),
        hint=("Compare the AUC, the average precision, and the recall at a threshold of 0.5."),
        explanation=lambda _: (
            "Suppose that you switch from Balanced to Imbalanced. "
            f"{both_areas(_if_balanced(run(_APART)), run(_APART))} The ROC curve depends "
            "only on how much the classes overlap. Precision also depends on how many "
            "healthy people there are for each ill one. Recall at 0.5 is lower too, "
            "because it takes a higher test result to make a rare illness more likely than "
            "health."
        ),
    ),
    Predict(
        id="rare-nearer",
        title="Try a weaker test (5% ill)",
        setup=_RARE,
        then=_at(negative_center=0.0),
        question=(
            "Here 5% of the people are ill, and the threshold stays at 0.5. The center of "
            "the healthy people moves to 0. What will the confusion matrix show?"
        ),
        right="Few people or none are predicted to be ill",
        wrong={
            "There are very many new false positives": (
                "That would happen with the old S-curve. But the model is trained again, and it "
                "learns that even a high result usually belongs to a healthy person."
            ),
            "As many as before are predicted to be ill": (
                "A score of 0.5 needs a test result at which ill people outnumber healthy people. "
                "Look at the right column of the matrix."
            ),
            "The accuracy falls to about one half": (
                "Most people are healthy, so a model that calls everyone healthy is still right "
                "most of the time."
            ),
        },
        claim=lambda _, b: b.counts.predicted_positive == 0 and b.counts.accuracy > 0.9,
        hint=(
            "There are 19 healthy people for each ill one, and they will get results much "
            "like those of the ill people."
        ),
        explanation=lambda a, b: (
            "Healthy people now outnumber ill people at almost every test result, so the "
            f"highest score is only {decimal(b.sweep.score_range[1], 2)}. Nobody reaches "
            "the threshold, and precision is undefined. In another sample, a few people might "
            "reach the threshold. The accuracy is still "
            f"{percent(b.counts.accuracy, 0)}. "
            f"{both_areas(a, b)}"
        ),
        watch=(TRUE_POSITIVES, FALSE_POSITIVES, ACCURACY),
        look_at="Confusion matrix",
    ),
    Predict(
        id="rare-close",
        title="Try a useless test (5% ill)",
        setup=_RARE,
        then=_CLOSE,
        free=("threshold",),
        question=(
            "Here 5% of the people are ill. Suppose that the centers are 0 and 0.2, so "
            "that the test is almost useless. What will the scores be?"
        ),
        right="They will all be near 0.05",
        wrong={
            "They will all be near 0.5": (
                "That is true when half of the people are ill. Look at the height of the S-curve, "
                "and compare it with the share of ill people."
            ),
            "They will spread from 0 to 1": (
                "A score near 1 needs a test result that almost only ill people get. Look at the "
                "height of the S-curve."
            ),
            "They will all be exactly 0": (
                "Some people are ill, and the scores allow for that. The S-curve is low, but it is "
                "above 0."
            ),
        },
        claim=lambda _, b: 0.02 < b.sweep.score_range[0] < b.sweep.score_range[1] < 0.11,
        hint=("If the test tells you almost nothing, what is the chance that a person is ill?"),
        explanation=lambda _, b: (
            "The S-curve is almost flat, and the scores run only from "
            f"{decimal(b.sweep.score_range[0])} to {decimal(b.sweep.score_range[1])}. When "
            "a feature tells the model almost nothing, each score is close to the share of "
            "positives. Both curves lie near their lines for guessing."
        ),
        watch=(AUC, AVERAGE_PRECISION),
        look_at="Predict positive",
    ),
    Goal(
        id="rare-close-any-recall",
        title="Find half of the ill people",
        setup=_CLOSE,
        free=("threshold",),
        question=(
            "At a threshold of 0.5 this model finds nobody. Reach a recall of at least "
            "0.5, with as few false positives as you can."
        ),
        judge=judge_recall(0.5),
        solve=strictest_with_recall(0.5),
        hint=(
            "Lower the threshold until its line meets the S-curve. Then take small steps "
            "with the − and + buttons."
        ),
        explanation=lambda r: (
            "All the scores are low, so the threshold must be low too. "
            f"{price_of_recall(r.counts)} If you picked people at random, 1 in "
            f"{1 / r.sweep.positive_share:.0f} would be ill."
        ),
    ),
)
