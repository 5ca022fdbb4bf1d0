"""Exercises on moving the threshold, with as many positives as negatives."""

from .....course.beats import Beat
from .....course.exercise import Choose, Exercises, Goal, Predict
from .....wording import decimal, percent
from ...playground import Playground
from ...settings import PlaygroundSettings
from .. import words
from .helpers import Limits, area_changes

_START = PlaygroundSettings()
_CLINIC = Limits(missed=40, alarms=200)

EXERCISES: Exercises[PlaygroundSettings, Playground] = (
    Goal(
        id="threshold-miss-few",
        title="Miss fewer ill people",
        setup=_START,
        shows=(*words.HILLS, words.MISSED, words.ALARMED, "threshold"),
        question="A missed illness does more harm than a false alarm. **Set the threshold** so "
        f"that the test misses at most {_CLINIC.missed} ill people, and alarms at most "
        f"{_CLINIC.alarms} healthy people.",
        hint="The missed people have results that are too low for an alarm. Which way must the "
        "line move to give them one?",
        judge=_CLINIC.judge,
        solve=_CLINIC.solve,
        explanation="A lower threshold misses fewer ill people. The price is that more healthy "
        "people get a false alarm.\n\nThe model can't tell you which mistake is worse. The people "
        "who use the test must decide that, and then choose the threshold.",
    ),
    Choose(
        id="threshold-no-mistakes",
        title="Look for a perfect threshold",
        setup=_START,
        shows=(*words.HILLS, words.MISSED, words.ALARMED),
        question="A clinic would like to miss nobody, and also to raise no false alarms. What "
        "does it need?",
        hint="Think of an ill person and a healthy person who got the same result.",
        right="A test whose histograms don't overlap",
        wrong={
            "A threshold that is close to 0": "That misses almost nobody, but most healthy people "
            "then get a false alarm.",
            "A threshold that is close to 1": "That raises almost no false alarms, but it misses "
            "most of the ill people.",
        },
        explanation="Some ill people have lower results than some healthy people. No threshold "
        "can get them all right, so only a better test can help.",
    ),
    Predict(
        id="threshold-raise-roc",
        title="Raise the threshold",
        setup=_START,
        then=PlaygroundSettings(threshold=0.8),
        lead=(
            Beat(
                "The [[confusion matrix]] counts the same 1,000 people. The two cells with an "
                "outline are the mistakes. **Move the threshold**, and watch people pass from one "
                "column to the other.",
                shows=(words.MATRIX, "threshold"),
            ),
            Beat(
                "Each threshold gives one matrix, and each matrix gives one point on the "
                "[[ROC curve]]. The star is the point of the threshold 0.5.",
                shows=(words.ROC, words.RECALL.label, words.FPR.label),
            ),
        ),
        shows=(words.ROC,),
        watch=(words.RECALL, words.FPR),
        question="The star on the [[ROC curve]] marks the threshold of 0.5. Which way does the "
        "star move if the threshold rises to 0.8?",
        hint="With a higher threshold, fewer people are predicted to be ill. That is true of ill "
        "people and of healthy people.",
        right="It moves down and to the left",
        wrong={
            "It moves up and to the right": "The star moves that way when more cases are "
            "predicted positive. A higher threshold predicts fewer.",
            "It moves up and to the left": "Up would mean that more ill people are found. A "
            "higher threshold cannot find more.",
            "It moves down and to the right": "Recall does fall. But to the right would mean more "
            "false alarms, and a higher threshold gives fewer.",
        },
        claim=lambda a, b: b.counts.recall < a.counts.recall and b.counts.fpr < a.counts.fpr,
        explanation=lambda a, b: (
            "The model finds fewer ill people, so the star is lower. It raises fewer false alarms, "
            f"so the star is further left.\n\nIt finds {b.counts.tp} instead of {a.counts.tp}, and "
            f"raises {b.counts.fp} false alarms instead of {a.counts.fp}. The curve itself has not "
            "moved."
        ),
    ),
    Predict(
        id="threshold-raise-pr",
        title="Follow the precision-recall star",
        setup=_START,
        then=PlaygroundSettings(threshold=0.8),
        shows=(words.PR,),
        watch=(words.RECALL, words.PRECISION),
        question="Which way does the star on the [[precision-recall curve]] move if the threshold "
        "rises from 0.5 to 0.8?",
        hint="The people who are still predicted to be ill are those with the highest scores.",
        right="It moves up and to the left",
        wrong={
            "It moves down and to the left": "The height is precision, and the cases that are "
            "still predicted positive are more often right.",
            "It moves up and to the right": "To the right would mean a higher recall. A higher "
            "threshold cannot find more ill people.",
            "It moves down and to the right": "A lower threshold would move the star that way. "
            "Compare the solid star with the hollow one.",
        },
        claim=lambda a, b: (
            b.counts.recall < a.counts.recall and b.counts.precision > a.counts.precision
        ),
        explanation="Fewer ill people are found, so recall falls. Only the people with the highest "
        "scores are still predicted to be ill, and most of them are ill. So precision rises.",
    ),
    Predict(
        id="threshold-at-one",
        title="Raise the threshold to 1",
        setup=PlaygroundSettings(threshold=0.8),
        then=PlaygroundSettings(threshold=1.0),
        shows=(words.ROC, words.PR),
        watch=(words.TRUE_POSITIVES, words.FALSE_POSITIVES),
        question="The threshold rises from 0.8 all the way to 1. Who is then predicted to be ill, "
        "and what is the precision?",
        hint="The scores come near to 1. Does any score reach it?",
        right="Nobody, and precision is undefined",
        wrong={
            "Nobody, and precision is exactly 1": "The first half is right. But precision divides "
            "by the number of people who are predicted to be ill.",
            "Only the ill, and precision is exactly 1": "The false positives are gone, but so are "
            "the true positives. Every ill person is missed.",
            "Everybody, and precision is 0.5": "That happens at a threshold of 0. A case is "
            "predicted positive only if its score reaches the threshold.",
        },
        claim=lambda _, b: b.counts.predicted_positive == 0,
        explanation=lambda _, b: (
            "No score reaches 1. So precision is 0/0, which has no value, and its star is "
            f"hollow.\n\nThere are {b.counts.tn} true negatives and {b.counts.fn} false negatives. "
            "Recall and FPR are 0, so the ROC star is in the bottom left corner."
        ),
    ),
    Predict(
        id="threshold-lower",
        title="Lower the threshold to 0.2",
        setup=_START,
        then=PlaygroundSettings(threshold=0.2),
        shows=(words.ROC, words.PR),
        watch=(words.RECALL, words.PRECISION),
        question="If the threshold falls from 0.5 to 0.2, both stars move to the right. Do they "
        "also move up, or down?",
        hint="Read the label on the vertical axis of each curve.",
        right="The ROC star goes up, the other down",
        wrong={
            "The ROC star goes down, the other up": "The height of the ROC star is recall. A "
            "lower threshold cannot find fewer ill people.",
            "Both of the stars go up": "Recall does rise. But most of the people who are newly "
            "predicted to be ill are healthy.",
            "Both of the stars go down": "Precision does fall. But the height of the ROC star is "
            "recall, not precision.",
        },
        claim=lambda a, b: (
            b.counts.precision < a.counts.precision
            and b.counts.fp - a.counts.fp > b.counts.tp - a.counts.tp > 0
        ),
        explanation=lambda a, b: (
            f"{b.counts.tp - a.counts.tp} more ill people are found, which raises recall. But "
            f"{b.counts.fp - a.counts.fp} more healthy people get a false alarm, which lowers "
            "precision.\n\nRecall is the height of the ROC star, and precision is the height of "
            "the other star."
        ),
    ),
    Predict(
        id="threshold-at-zero",
        title="Lower the threshold to 0",
        setup=PlaygroundSettings(threshold=0.2),
        then=PlaygroundSettings(threshold=0.0),
        shows=(words.ROC, words.PR),
        watch=(words.TRUE_POSITIVES, words.FALSE_POSITIVES),
        question="Half of the people are ill. The threshold falls from 0.2 all the way to 0. Who "
        "is then predicted to be ill, and what is the precision?",
        hint="If the model says that everyone is ill, what share of those predictions is right?",
        right="Everybody, and precision is 0.5",
        wrong={
            "Everybody, and precision is 0": "The first half is right. But all the ill people are "
            "among them, so some predictions are right.",
            "Only the ill, and precision is exactly 1": "Every ill person is found, but every "
            "healthy person is now a false positive. That lowers precision.",
            "Nobody, and precision is undefined": "That happens at a threshold of 1. Every score "
            "is at least 0, so everybody reaches this threshold.",
        },
        claim=lambda _, b: (b.counts.recall, b.counts.fpr, b.counts.precision) == (1, 1, 0.5),
        explanation=lambda _, b: (
            "Every score reaches 0, so precision is simply the share of ill people, "
            f"{percent(b.sweep.positive_share, 0)}.\n\nRecall and FPR are 1, so both stars are at "
            "the right edge. Any model can reach a recall of 1 in this way."
        ),
    ),
    Predict(
        id="threshold-and-auc",
        title="Test whether the AUC moves",
        setup=_START,
        then=PlaygroundSettings(threshold=0.95),
        shows=(words.ROC, words.RECALL.label, words.AUC.label),
        watch=(words.RECALL, words.AUC),
        question="If the threshold rises from 0.5 to 0.95, the model misses most of the ill "
        "people. What happens to the [[AUC]]?",
        hint="The curve already has a point for every threshold.",
        right="It stays exactly the same",
        wrong={
            "It falls a lot, like recall": "Recall belongs to one threshold, but the AUC belongs "
            "to the whole curve. Did the curve move?",
            "It rises, as false alarms become rare": "The number of false alarms belongs to one "
            "threshold, but the AUC belongs to the whole curve.",
            "It falls, but only a little": "Compare the AUC before and after. The star moved, but "
            "did any part of the curve?",
        },
        claim=lambda a, b: area_changes(a, b) == (0, 0) and b.counts.recall < 0.5,
        explanation=lambda _, b: (
            f"The AUC is still {decimal(b.sweep.roc_auc)}. The threshold only picks one point on "
            "the curve.\n\nThe curve and its area depend on the order of the scores, and that has "
            "not changed."
        ),
    ),
)
