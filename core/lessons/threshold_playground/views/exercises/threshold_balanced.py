"""Exercises on moving the threshold, with as many positives as negatives."""

from dataclasses import replace
from functools import partial

from .....course.exercise import Exercises, Predict
from .....wording import decimal, percent
from ...playground import Playground
from ...settings import PlaygroundSettings
from .helpers import AUC, FPR, PRECISION, RECALL, area_changes

_START = PlaygroundSettings()
_at = partial(replace, _START)


EXERCISES: Exercises[PlaygroundSettings, Playground] = (
    Predict(
        id="threshold-raise-roc",
        title="Raise the threshold",
        setup=_START,
        then=_at(threshold=0.8),
        question=(
            "The star on the [[ROC curve]] marks the threshold of 0.5. Which way does the "
            "star move if the threshold rises to 0.8?"
        ),
        right="It moves down and to the left",
        wrong={
            "It moves up and to the right": (
                "The star moves that way when more cases are predicted positive. A higher "
                "threshold predicts fewer. Compare the solid star with the hollow one."
            ),
            "It moves up and to the left": (
                "Up would mean that more ill people are found. A higher threshold predicts fewer "
                "people to be ill, so it cannot find more. Compare the solid star with the hollow "
                "one."
            ),
            "It moves down and to the right": (
                "Recall does fall. But to the right would mean more false alarms, and a higher "
                "threshold gives fewer. Compare the solid star with the hollow one."
            ),
        },
        claim=lambda a, b: b.counts.recall < a.counts.recall and b.counts.fpr < a.counts.fpr,
        hint=(
            "With a higher threshold, fewer people are predicted to be ill. That is true of "
            "ill people and of healthy people."
        ),
        explanation=lambda a, b: (
            f"The model now finds {b.counts.tp} ill people instead of {a.counts.tp}, so the "
            f"star is lower. It raises {b.counts.fp} false alarms instead of {a.counts.fp}, "
            "so the star is further left. The curve itself has not moved."
        ),
        watch=(RECALL, FPR),
        look_at="ROC curve",
    ),
    Predict(
        id="threshold-raise-pr",
        title="Follow the precision-recall star",
        setup=_START,
        then=_at(threshold=0.8),
        question=(
            "Which way does the star on the [[precision-recall curve]] move if the "
            "threshold rises from 0.5 to 0.8?"
        ),
        right="It moves up and to the left",
        wrong={
            "It moves down and to the left": (
                "The star on the ROC curve moves that way. On this curve the height is precision, "
                "and the cases that are still predicted positive are more often right."
            ),
            "It moves up and to the right": (
                "To the right would mean a higher recall. A higher threshold predicts fewer cases "
                "to be positive, so it cannot find more of them."
            ),
            "It moves down and to the right": (
                "A lower threshold would move the star that way. Compare the solid star with the "
                "hollow one."
            ),
        },
        claim=lambda a, b: (
            b.counts.recall < a.counts.recall and b.counts.precision > a.counts.precision
        ),
        hint=("The people who are still predicted to be ill are those with the highest scores."),
        explanation=lambda a, b: (
            "Fewer ill people are found, so recall falls and the star moves left. Only the "
            "people with the highest scores are still predicted to be ill, and most of "
            f"them are ill. So precision rises from {decimal(a.counts.precision)} to "
            f"{decimal(b.counts.precision)}."
        ),
        watch=(RECALL, PRECISION),
        look_at="Precision-recall",
    ),
    Predict(
        id="threshold-at-one",
        title="Raise the threshold to 1",
        setup=_at(threshold=0.8),
        then=_at(threshold=1.0),
        question=(
            "What happens to the confusion matrix and to both stars if the threshold rises "
            "all the way to 1?"
        ),
        right="No case is predicted positive, and precision is undefined",
        wrong={
            "No case is predicted positive, and precision is exactly 1": (
                "The first half is right. But precision divides by the number of cases that are "
                "predicted positive. Look at the right column of the matrix."
            ),
            "There are no mistakes left, and precision is exactly 1": (
                "The false positives are gone, but now every ill person is missed. Look at the "
                "false negatives in the matrix."
            ),
            "Every case is predicted positive, and precision is 0.5": (
                "That happens at a threshold of 0. A case is predicted positive only if its score "
                "reaches the threshold."
            ),
        },
        claim=lambda _, b: b.counts.predicted_positive == 0,
        hint="The S-curve comes near to 1. Does any score reach it?",
        explanation=lambda _, b: (
            f"Every case is in the left column: {b.counts.tn} true negatives and "
            f"{b.counts.fn} false negatives. Recall and FPR are 0, so the ROC star is in "
            "the bottom left corner. Precision is 0/0, which has no value, so the "
            "precision-recall star is hollow and at the left edge."
        ),
        watch=(RECALL, FPR, PRECISION),
        look_at="Confusion matrix",
    ),
    Predict(
        id="threshold-lower",
        title="Lower the threshold to 0.2",
        setup=_START,
        then=_at(threshold=0.2),
        question=(
            "If the threshold falls from 0.5 to 0.2, both stars move to the right. Do they "
            "also move up, or down?"
        ),
        right="The ROC star goes up, and the other goes down",
        wrong={
            "The ROC star goes down, and the other goes up": (
                "The height of the ROC star is recall. A lower threshold keeps every ill person "
                "that was found, so recall cannot fall."
            ),
            "The ROC star goes up, and so does the other": (
                "Recall does rise. But most of the people who are newly predicted to be ill are "
                "healthy, so look at precision again."
            ),
            "The ROC star goes down, and so does the other": (
                "Precision does fall. But the height of the ROC star is recall, not precision."
            ),
        },
        claim=lambda a, b: (
            b.counts.recall > a.counts.recall
            and b.counts.fpr > a.counts.fpr
            and b.counts.precision < a.counts.precision
            and b.counts.fp - a.counts.fp > b.counts.tp - a.counts.tp
        ),
        hint="Read the label on the vertical axis of each curve.",
        explanation=lambda a, b: (
            f"{b.counts.tp - a.counts.tp} more ill people and {b.counts.fp - a.counts.fp} "
            "more healthy people are now predicted to be ill. The ill ones raise recall, "
            "which is the height of the ROC star. The healthy ones lower precision, which "
            "is the height of the other star."
        ),
        watch=(RECALL, FPR, PRECISION),
        look_at="ROC curve",
    ),
    Predict(
        id="threshold-at-zero",
        title="Lower the threshold to 0",
        setup=_at(threshold=0.2),
        then=_at(threshold=0.0),
        question=(
            "What happens to the confusion matrix and to both stars if the threshold falls "
            "all the way to 0?"
        ),
        right="Every case is predicted positive, and precision is 0.5",
        wrong={
            "Every case is predicted positive, and precision is 0": (
                "The first half is right. But all the ill people are among those cases, so some of "
                "the predictions are right."
            ),
            "Every ill person is found, and precision is exactly 1": (
                "Every ill person is found, but every healthy person is now a false positive. That "
                "lowers precision."
            ),
            "No case is predicted positive, and precision is undefined": (
                "That happens at a threshold of 1. Every score is at least 0, so every case "
                "reaches this threshold."
            ),
        },
        claim=lambda _, b: (b.counts.recall, b.counts.fpr, b.counts.precision) == (1, 1, 0.5),
        hint=("If the model says that everyone is ill, what share of those predictions is right?"),
        explanation=lambda _, b: (
            f"Every case is in the right column: {b.counts.fp} false positives and "
            f"{b.counts.tp} true positives. Recall and FPR are 1, so both stars are at the "
            "right edge. Precision is simply the share of ill people, "
            f"{percent(b.sweep.positive_share, 0)}. Any model can reach a recall of 1 in "
            "this way."
        ),
        watch=(RECALL, FPR, PRECISION),
        look_at="Confusion matrix",
    ),
    Predict(
        id="threshold-and-auc",
        title="Test whether the AUC moves",
        setup=_START,
        then=_at(threshold=0.95),
        question=(
            "If the threshold rises to 0.95, the model misses most of the ill people. What "
            "happens to the [[AUC]]?"
        ),
        right="It stays exactly the same",
        wrong={
            "It falls a lot, like recall": (
                "Recall belongs to one threshold, but the AUC belongs to the whole curve. Look at "
                "what moved: the star, or the curve?"
            ),
            "It rises, because false alarms become rare": (
                "The number of false alarms belongs to one threshold, but the AUC belongs to the "
                "whole curve. Did the curve move?"
            ),
            "It falls, but only a little": (
                "Compare the AUC before and after, digit by digit. The star moved, but did any "
                "part of the curve?"
            ),
        },
        claim=lambda a, b: (
            area_changes(a, b) == (0, 0) and b.counts.accuracy < a.counts.accuracy - 0.1
        ),
        hint="The curve already has a point for every threshold.",
        explanation=lambda _, b: (
            f"The AUC is still {decimal(b.sweep.roc_auc)}. The threshold only picks one "
            "point on the curve. The curve and its area depend on the order of the scores, "
            "and that has not changed."
        ),
        watch=(RECALL, AUC),
        look_at="ROC curve",
    ),
)
