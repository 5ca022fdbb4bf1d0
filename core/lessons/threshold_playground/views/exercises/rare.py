"""Exercises on rare positives: with the same test, and with a model that is trained again."""

import numpy as np

from .....course.beats import Beat
from .....course.exercise import Compute, Exercises, Explain, Goal, Predict
from .....wording import decimal, percent
from ...playground import Playground
from ...settings import IMBALANCED, PlaygroundSettings
from .. import words
from .helpers import Limits, area_changes

_RARE = PlaygroundSettings(positive_share=IMBALANCED)
_SAME_TEST = PlaygroundSettings(positive_share=IMBALANCED, same_test=True)
_NEARLY_ALL, _NO_ALARMS = Limits(missed=5, alarms=350), Limits(missed=47, alarms=0)


def _dips_but_roc_never_turns(result: Playground) -> bool:
    counts = result.sweep.counts  # from the highest threshold to the lowest
    never_turns = (np.diff(counts.recall) >= 0).all() and (np.diff(counts.fpr) >= 0).all()
    return bool(never_turns and (np.diff(counts.precision[1:]) > 0).any())


EXERCISES: Exercises[PlaygroundSettings, Playground] = (
    Predict(
        id="rare-positives",
        title="Make the illness rare",
        setup=PlaygroundSettings(same_test=True),
        then=_SAME_TEST,
        lead=(
            Beat(
                lambda r: (
                    f"At a threshold of 0.5, the test finds {r.counts.tp} of the "
                    f"{r.sweep.positives} ill people. That share is its recall."
                ),
                shows=(*words.HILLS, words.RECALL.label),
            ),
            Beat(
                lambda r: (
                    f"Of the {r.counts.predicted_positive} people who get an alarm, {r.counts.tp} "
                    "really are ill. That share is the precision. Doctors call it the [[positive "
                    "predictive value]]. It tells you how much you can trust an alarm."
                ),
                shows=(*words.HILLS, words.RECALL.label, words.PRECISION.label),
            ),
            Beat(
                "Here 500 of the 1,000 people are ill, which is 50%. That share is called the "
                "[[prevalence]] of the illness. Most real illnesses are much rarer."
            ),
        ),
        shows=(*words.HILLS, words.RECALL.label, words.PRECISION.label),
        watch=(words.RECALL, words.PRECISION),
        question="The same test, with the same threshold, is used in a town where 5% of the people "
        "are ill, instead of 50%. What happens to recall and precision?",
        hint="Recall counts only ill people. Which people does precision count?",
        right="Only precision falls a lot",
        wrong={
            "Only recall falls a lot": "Each ill person has the same chance of an alarm as before. "
            "So the share that is found hardly changes.",
            "Both of them fall a lot": "Precision did fall. But recall counts only ill people, and "
            "the test finds about the same share of them.",
            "Neither of them falls a lot": "With so few ill people, there are few true alarms. But "
            "the many healthy people still get false ones.",
        },
        claim=lambda a, b: (
            abs(b.counts.recall - a.counts.recall) < 0.02 and b.counts.precision < 0.25
        ),
        explanation=lambda _, b: (
            f"The test finds {b.counts.tp} of the {b.sweep.positives} ill people. But it also "
            f"alarms {b.counts.fp} of the {b.sweep.negatives} healthy people, so most of its "
            "alarms are now false.\n\nThe test itself is as good as before. But the positive "
            "predictive value depends on the prevalence too. That is why a doctor follows an alarm "
            "for a rare illness with a second test."
        ),
    ),
    Goal(
        id="rare-high-recall",
        title="Find nearly all ill people",
        setup=_SAME_TEST,
        shows=(*words.HILLS, words.MISSED, words.ALARMED, "threshold"),
        question="Here 50 of the 1,000 people are ill. Set the threshold so that the test misses "
        f"at most {_NEARLY_ALL.missed} of them, which is a recall of 0.9. Alarm at most "
        f"{_NEARLY_ALL.alarms} healthy people.",
        hint="Lower the threshold, and stop as soon as few enough ill people are missed.",
        judge=_NEARLY_ALL.judge,
        solve=_NEARLY_ALL.solve,
        explanation=lambda r: (
            f"To find {r.counts.tp} ill people takes about {r.counts.fp} false alarms. That is "
            "the price of a high recall when an illness is rare.\n\nPrecision is then about "
            f"{decimal(r.counts.precision, 2)}, so only about 1 alarm in "
            f"{1 / r.counts.precision:.0f} is right."
        ),
    ),
    Predict(
        id="rare-trained-again",
        title="Train the model again",
        setup=_SAME_TEST,
        then=_RARE,
        lead=(
            Beat(
                "**Change the share of positives**, with the same test. The ROC curve moves only "
                "by chance, because each of its axes counts one class. Precision counts both "
                "classes, so its curve follows the prevalence.",
                shows=(
                    words.ROC,
                    words.PR,
                    words.AUC.label,
                    words.AVERAGE_PRECISION.label,
                    "positive_share",
                ),
            ),
            Beat(
                "The same test means the same model. It learned from people of whom half were "
                "ill, so it gives a score of 0.5 to a result near 0.",
                shows=words.MODEL,
            ),
        ),
        shows=words.MODEL,
        watch=(words.RECALL, words.PRECISION),
        question="This model learned from people of whom 50% were ill. It is now trained again on "
        "people of whom 5% are ill. The threshold stays at 0.5. What happens to recall?",
        hint="Among the people with a result near 0, how many are ill now?",
        right="It falls a lot",
        wrong={
            "It stays the same": "The results stay the same, but their scores do not. Look at "
            "where the S-curve now reaches 0.5.",
            "It rises a lot": "The model learns that illness is rare, so it gives lower scores. "
            "Fewer people reach the threshold.",
        },
        claim=lambda a, b: b.counts.recall < a.counts.recall / 2 and area_changes(a, b) == (0, 0),
        explanation="The model learns that illness is rare, so it lowers every score. Only people "
        "with very high results now reach 0.5.\n\nThe people are still in the same order, so "
        "neither curve has changed. Training again has the same effect as raising the threshold.",
    ),
    Predict(
        id="rare-precision-dip",
        title="Watch precision closely",
        setup=PlaygroundSettings(positive_share=IMBALANCED, threshold=0.6),
        then=PlaygroundSettings(positive_share=IMBALANCED, threshold=0.75),
        shows=(words.PR,),
        watch=(words.TRUE_POSITIVES, words.PRECISION),
        question="If the threshold rises from 0.6 to 0.75, some true positives are lost, but every "
        "false positive stays. What happens to precision?",
        hint="Precision is true positives / (true positives + false positives). Which of the two "
        "counts changes?",
        right="It falls a little",
        wrong={
            "It rises a little": "A higher threshold usually raises precision. But here it removes "
            "only predictions that were right.",
            "It stays the same": "The false positives stay the same, but precision also depends on "
            "the number of true positives.",
            "It jumps up to 1": "A precision of 1 needs no false positives at all, and the same "
            "ones are still there.",
        },
        claim=lambda a, b: a.counts.fp == b.counts.fp and b.counts.precision < a.counts.precision,
        explanation=lambda a, b: (
            f"Precision goes from {a.counts.tp}/{a.counts.predicted_positive} to "
            f"{b.counts.tp}/{b.counts.predicted_positive}. A higher threshold usually raises "
            "precision, but not at every step. That is why the precision-recall curve is bumpy."
        ),
    ),
    Explain(
        id="rare-jagged",
        title="Explain the bumpy curve",
        setup=_RARE,
        shows=(words.ROC, words.PR, "threshold"),
        question="Move the threshold slowly from 0 to 1, and watch both stars. Precision often "
        "falls a little before it rises again, but the ROC star never turns back. Why?",
        hint="Look at the number that each rate divides by. Does it change with the threshold?",
        claim=_dips_but_roc_never_turns,
        explanation="Recall and FPR divide by fixed numbers, so a higher threshold can only lower "
        "them. Precision divides by the number of positive predictions, which changes.\n\nA higher "
        "threshold removes positive predictions. Precision rises when a healthy person is removed. "
        "It dips when an ill person is removed while some false positives are left. With few "
        "positive predictions, each dip is large.",
    ),
    Compute(
        id="rare-recall",
        title="Work out the recall",
        setup=_RARE,
        shows=(words.MATRIX, words.RECALL.label),
        hides=(words.RECALL.label,),
        question=lambda r: (
            f"Here {percent(r.sweep.positive_share, 0)} of the people are ill, and the accuracy is "
            f"{percent(r.counts.accuracy)}. Use the confusion matrix: what share of the ill people "
            "does the model find?"
        ),
        hint="The ill people are in the bottom row of the matrix. Add up its two cells.",
        answer=lambda r: r.counts.recall,
        from_screen=lambda r: r.counts.tp / (r.counts.tp + r.counts.fn),
        tolerance=0.006,
        share=True,
        slips={
            "That is precision, which divides by everyone who is predicted to be ill. Divide by "
            "everyone who really is ill.": lambda r: r.counts.precision,
            "That is the share that the model misses.": lambda r: 1 - r.counts.recall,
            "That is the accuracy, which counts the healthy too.": lambda r: r.counts.accuracy,
        },
        explanation=lambda r: (
            f"The model finds {r.counts.tp} of the {r.sweep.positives} ill people, so its recall "
            f"is **{decimal(r.counts.recall, 2)}**. The high accuracy hides this.\n\nA model that "
            "calls everyone healthy would have an accuracy of "
            f"{percent(1 - r.sweep.positive_share, 0)}."
        ),
    ),
    Compute(
        id="rare-precision",
        title="Work out the precision",
        setup=_RARE,
        shows=(words.MATRIX, words.PRECISION.label),
        hides=(words.PRECISION.label,),
        question="The positives are ill people. Use the confusion matrix: of the people who are "
        "predicted to be ill, what share really is ill?",
        hint="The people who are predicted to be ill are in the right column of the matrix. Add "
        "up its two cells.",
        answer=lambda r: r.counts.precision,
        from_screen=lambda r: r.counts.tp / (r.counts.tp + r.counts.fp),
        tolerance=0.006,
        share=True,
        slips={
            "That is recall, which divides by everyone who really is ill. Divide by everyone who "
            "is predicted to be ill.": lambda r: r.counts.recall,
            "That is the share of those people who are healthy.": lambda r: 1 - r.counts.precision,
        },
        explanation=lambda r: (
            f"{r.counts.predicted_positive} people are predicted to be ill, and {r.counts.tp} of "
            f"them are. So precision is **{decimal(r.counts.precision, 2)}**.\n\nAt this threshold "
            "the model seldom raises an alarm, but it is mostly right when it does."
        ),
    ),
    Goal(
        id="rare-no-false-positives",
        title="Remove every false alarm",
        setup=_RARE,
        shows=(words.MATRIX, "threshold"),
        question="Here 50 of the 1,000 people are ill. Set the threshold so that there are no "
        f"false positives, while the model still finds at least {50 - _NO_ALARMS.missed} ill "
        "people.",
        hint="Raise the threshold, and stop as soon as the matrix shows 0 false positives.",
        judge=_NO_ALARMS.judge,
        solve=_NO_ALARMS.solve,
        explanation=lambda r: (
            "Precision is now 1, but the model misses at least "
            f"{r.sweep.counts.fn[r.sweep.fp == 0].min()} of the {r.sweep.positives} ill people. "
            "That is the price of having no false alarms."
        ),
    ),
)
