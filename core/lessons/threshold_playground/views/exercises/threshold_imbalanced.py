"""Exercises on moving the threshold, with rare positives."""

from dataclasses import replace
from functools import partial

import numpy as np

from .....course.exercise import Compute, Exercises, Explain, Goal, Judgement, Predict
from .....wording import counted, decimal, percent
from ...playground import Playground
from ...settings import IMBALANCED, PlaygroundSettings
from ...stops import slider_stops
from .helpers import (
    AUC,
    AVERAGE_PRECISION,
    FALSE_POSITIVES,
    PRECISION,
    TRUE_POSITIVES,
    area_changes,
    judge_recall,
    price_of_recall,
    strictest_with_recall,
)

_RARE = PlaygroundSettings(positive_share=IMBALANCED)
_at = partial(replace, _RARE)


def _loosest_without_false_positives(result: Playground) -> PlaygroundSettings:
    stops = slider_stops(result.cases, 0.5).thresholds
    clean = result.sweep.counts_along(stops).fp == 0
    return replace(result.settings, threshold=float(stops[clean].min()))


def _judge_no_false_positives(result: Playground) -> Judgement:
    now = result.counts
    most = result.sweep.counts_at(_loosest_without_false_positives(result).threshold).tp
    if now.fp:
        left = counted(now.fp, "false positive")
        return Judgement(False, f"The matrix still has {left}. Raise the threshold.")
    if now.tp < most:
        more = counted(most - now.tp, "more positive")
        advice = f"you could find {more}. Lower the threshold a little."
        return Judgement(False, f"There are no false positives, but {advice}")
    return Judgement(True, f"There are no false positives, and you find {now.tp} ill people.")


def _dips_but_roc_never_turns(result: Playground) -> bool:
    counts = result.sweep.counts  # from the highest threshold to the lowest
    never_turns = (np.diff(counts.recall) >= 0).all() and (np.diff(counts.fpr) >= 0).all()
    return bool(never_turns and (np.diff(counts.precision[1:]) > 0).any())


def _only_precision_suffers(before: Playground, after: Playground) -> bool:
    auc, average_precision = area_changes(before, after)
    counts = after.sweep.counts
    mostly_false = (counts.fp > counts.tp)[counts.recall >= 0.8].all()
    misses_most = after.sweep.counts_at(0.5).recall < 0.5
    return bool(abs(auc) < 0.01 and average_precision < -0.3 and mostly_false and misses_most)


EXERCISES: Exercises[PlaygroundSettings, Playground] = (
    Predict(
        id="rare-positives",
        title="Make the illness rare",
        setup=PlaygroundSettings(),
        then=_RARE,
        free=("threshold",),
        question=(
            "Suppose that only 5% of the people are ill, instead of 50%. The blood test is "
            "as good as before. Which falls a lot: the [[AUC]], or [[average precision]]?"
        ),
        right="Only average precision falls a lot",
        wrong={
            "Only the AUC falls a lot": (
                "The ROC curve uses a share of the ill people and a share of the healthy people. "
                "Neither share depends on the size of its class. Compare Before with After."
            ),
            "Both of them fall a lot": (
                "One of the two curves never compares the size of one class with the size of the "
                "other. Compare Before with After."
            ),
            "Neither of them falls a lot": (
                "There are now 19 healthy people for each ill one. So at the same recall, false "
                "alarms are a far larger part of all alarms. Compare Before with After."
            ),
        },
        claim=_only_precision_suffers,
        hint=(
            "Recall counts only ill people, and the false positive rate counts only "
            "healthy people. Which people does precision count?"
        ),
        explanation=(
            "There are now 19 healthy people for each ill one. To find 80% of the ill people, the "
            "model must now raise more false alarms than true alarms. At a threshold of 0.5 it "
            "raises few false alarms, but it misses most of the ill people. The precision-recall "
            "curve shows this, but the ROC curve does not. So a good AUC does not promise good "
            "precision."
        ),
        watch=(AUC, AVERAGE_PRECISION),
        look_at="Precision-recall",
    ),
    Predict(
        id="rare-precision-dip",
        title="Watch precision closely",
        setup=_at(threshold=0.6),
        then=_at(threshold=0.75),
        question=(
            "If the threshold rises from 0.6 to 0.75, some true positives are lost, but "
            "every false positive stays. What happens to precision?"
        ),
        right="It falls a little",
        wrong={
            "It rises a little": (
                "A higher threshold usually raises precision. But here it removes only predictions "
                "that were right."
            ),
            "It stays the same": (
                "The number of false positives stays the same, but precision also depends on the "
                "number of true positives."
            ),
            "It jumps up to 1": (
                "A precision of 1 needs no false positives at all, and the same ones are still "
                "there."
            ),
        },
        claim=lambda a, b: a.counts.fp == b.counts.fp and b.counts.precision < a.counts.precision,
        hint=(
            "Precision is true positives / (true positives + false positives). Which of "
            "the two counts changes?"
        ),
        explanation=lambda a, b: (
            f"Precision goes from {a.counts.tp}/{a.counts.predicted_positive} to "
            f"{b.counts.tp}/{b.counts.predicted_positive}. A higher threshold usually "
            "raises precision, but not at every step. That is why the "
            "precision-recall curve is bumpy."
        ),
        watch=(TRUE_POSITIVES, FALSE_POSITIVES, PRECISION),
        look_at="Precision-recall",
    ),
    Explain(
        id="rare-jagged",
        title="Explain the bumpy curve",
        setup=_RARE,
        free=("threshold",),
        question=(
            "Move the threshold slowly from 0 to 1, and watch both stars. Precision often "
            "falls a little before it rises again, but the ROC star never turns back. Why?"
        ),
        claim=_dips_but_roc_never_turns,
        hint=(
            "Look at the number that each rate divides by. Does that number change with "
            "the threshold?"
        ),
        explanation=(
            "Recall divides by the number of ill people, and FPR divides by the number of "
            "healthy people. Those numbers are fixed. A higher threshold can only remove "
            "positive predictions, so both rates can only fall. Precision divides by the "
            "number of positive predictions, which changes. It rises when a healthy person "
            "is removed. It dips when an ill person is removed while some false positives "
            "are left. With few positive predictions, each dip is large."
        ),
    ),
    Compute(
        id="rare-recall",
        title="Work out the recall",
        setup=_RARE,
        question=lambda r: (
            f"Here {percent(r.sweep.positive_share, 0)} of the people are ill, and the "
            f"accuracy is {percent(r.counts.accuracy)}. Use the confusion matrix: what "
            "share of the ill people does the model find?"
        ),
        answer=lambda r: r.counts.recall,
        tolerance=0.006,
        slips={
            "That is precision, which divides by everyone who is predicted to be ill. "
            "Divide by everyone who really is ill.": lambda r: r.counts.precision,
            "That is the share of the ill people that the model misses.": lambda r: (
                1 - r.counts.recall
            ),
            "That is the accuracy, which is mostly about the many healthy people.": lambda r: (
                r.counts.accuracy
            ),
        },
        hint="The ill people are in the bottom row of the matrix. Add up its two cells.",
        explanation=lambda r: (
            f"The model finds {r.counts.tp} of the {r.sweep.positives} ill people, so its "
            f"recall is **{decimal(r.counts.recall, 2)}**. The high accuracy hides this. A "
            "model that calls everyone healthy would have an accuracy of "
            f"{percent(1 - r.sweep.positive_share, 0)}."
        ),
        share=True,
        hides=("Recall",),
        look_at="Confusion matrix",
        from_screen=lambda r: r.counts.tp / (r.counts.tp + r.counts.fn),
    ),
    Compute(
        id="rare-precision",
        title="Work out the precision",
        setup=_RARE,
        question=(
            "Use the confusion matrix: of the people who are predicted to be ill, what "
            "share really is ill?"
        ),
        answer=lambda r: r.counts.precision,
        tolerance=0.006,
        slips={
            "That is recall, which divides by everyone who really is ill. Divide by "
            "everyone who is predicted to be ill.": lambda r: r.counts.recall,
            "That is the share of those people who are healthy.": lambda r: 1 - r.counts.precision,
        },
        hint=(
            "The people who are predicted to be ill are in the right column of the matrix. "
            "Add up its two cells."
        ),
        explanation=lambda r: (
            f"{r.counts.predicted_positive} people are predicted to be ill, and "
            f"{r.counts.tp} of them are. So precision is "
            f"**{decimal(r.counts.precision, 2)}**. At this threshold the model seldom "
            "raises an alarm, but it is mostly right when it does."
        ),
        share=True,
        hides=("Precision",),
        look_at="Confusion matrix",
        from_screen=lambda r: r.counts.tp / (r.counts.tp + r.counts.fp),
    ),
    Goal(
        id="rare-high-recall",
        title="Find nearly all ill people",
        setup=_RARE,
        free=("threshold",),
        question=(
            "Here 5% of the people are ill. Set the threshold so that recall is at least "
            "0.9, with as few false positives as you can."
        ),
        judge=judge_recall(0.9),
        solve=strictest_with_recall(0.9),
        hint=(
            "Move the threshold almost to 0. Then raise it in small steps with the + "
            "button, until one more step would take recall below 0.9."
        ),
        explanation=lambda r: price_of_recall(r.counts) + " That is the price of a high recall.",
        look_at="At this threshold",
    ),
    Goal(
        id="rare-no-false-positives",
        title="Remove every false alarm",
        setup=_RARE,
        free=("threshold",),
        question=(
            "Set the threshold so that there are no false positives, while the model finds "
            "as many ill people as it can."
        ),
        judge=_judge_no_false_positives,
        solve=_loosest_without_false_positives,
        hint=(
            "Raise the threshold until the matrix shows 0 false positives. Then lower it "
            "in small steps with the − button."
        ),
        explanation=lambda r: (
            f"Precision is now 1, but recall is only {decimal(r.counts.recall, 2)}. The "
            f"model misses {r.counts.fn} of the {r.sweep.positives} ill people. That is the "
            "price of having no false alarms."
        ),
    ),
)
