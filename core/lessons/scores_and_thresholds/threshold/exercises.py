"""Exercises and quiz questions on scores and a threshold on twenty tumours."""

import random

from ....course.beats import Beat
from ....course.exercise import Compute, Exercises, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....wording import counted, decimal, listed
from ..cuts import Cut, NewTumour
from ..settings import CutSettings, RadiusSettings
from ..words import FALSE_NEGATIVES, FALSE_POSITIVES, PRECISION, RECALL
from .words import ALARMS, FOR_PRECISION, FRAMES, MISSES, NEW_SCORE, ROWS, S_CURVE

SCORING: Exercises[RadiusSettings, NewTumour] = (
    Predict(
        id="scores-larger-radius",
        title="Score larger nuclei",
        setup=RadiusSettings(17.0),
        then=RadiusSettings(22.0),
        lead=(
            Beat(
                "A model that gives its scores along an S-shaped curve like this one is called "
                "[[logistic regression]]. Despite its name, it is used for classification."
            ),
        ),
        shows=(S_CURVE,),
        watch=(NEW_SCORE,),
        question=lambda new: (
            f"Cell nuclei with a radius of 17 get a score of {decimal(new.score)}. Another tumour "
            "has much larger nuclei, with a radius of 22. What score does it get?"
        ),
        hint="Follow the curve to its end, and see how high it can go.",
        right="A higher score, but still under 1.",
        wrong={
            "A higher score, well over 1.": "A straight line would pass 1. But the S-curve "
            "flattens at its end.",
            "A lower score, close to 0.5.": "This curve never turns down. Larger nuclei always get "
            "a higher score.",
        },
        claim=lambda before, after: before.score < after.score < 0.9995,
        explanation="The S-curve flattens at both ends, so a score always stays between 0 and 1. "
        "It is steep in the middle, where the model is unsure.",
    ),
)


def _highest_without_misses(cut: Cut) -> CutSettings:
    return CutSettings(float(cut.tumours.score[cut.tumours.malignant].min()))


def _judge_no_misses(cut: Cut) -> Judgement:
    missed, alarms = cut.counts.fn, counted(cut.counts.fp, "false positive")
    if missed:
        return Judgement(False, f"This threshold misses {counted(missed, 'malignant tumour')}.")
    fewest = cut.tumours.sweep.counts_at(_highest_without_misses(cut).tumour_threshold).fp
    if cut.counts.fp > fewest:
        return Judgement(False, f"Nothing is missed, but you can have fewer than {alarms}.")
    return Judgement(True, f"Nothing is missed, and there are {alarms}.")


CUTTING: Exercises[CutSettings, Cut] = (
    Predict(
        id="scores-lower-threshold",
        title="Lower the threshold",
        setup=CutSettings(0.5),
        then=CutSettings(0.3),
        shows=(ROWS, ALARMS, MISSES),
        question="Suppose that the threshold goes down from 0.50 to 0.30. What happens to the "
        "false alarms and the missed cancers?",
        hint="Find the tumours with a score between 0.30 and 0.50. They will change sides.",
        right="More false alarms, fewer misses.",
        wrong={
            "Fewer false alarms, more misses.": "That is what a higher threshold does. With a "
            "lower one, more tumours are predicted malignant.",
            "Fewer false alarms, fewer misses.": "The threshold cannot pick out only the "
            "triangles. Each circle that it passed is a new false alarm.",
        },
        claim=lambda before, after: (
            after.counts.fp > before.counts.fp and after.counts.fn < before.counts.fn
        ),
        watch=(FALSE_POSITIVES, FALSE_NEGATIVES),
        explanation=lambda before, after: (
            f"This threshold finds {counted(after.counts.tp - before.counts.tp, 'more cancer')}"
            f", but it adds {counted(after.counts.fp - before.counts.fp, 'false alarm')}. A "
            "threshold trades one kind of mistake for the other.\n\nThe tumours between the dashed "
            "line and the new threshold have changed sides. Their scores are the same as before."
        ),
    ),
    Goal(
        id="scores-miss-nothing",
        title="Find every malignant tumour",
        setup=CutSettings(0.5),
        shows=(ROWS, ALARMS, MISSES, "tumour_threshold"),
        question="A missed cancer is dangerous. **Set the threshold** so that no cancer is missed, "
        "with as few false alarms as possible.",
        hint="Find the triangle with the lowest score. The threshold must just pass it.",
        judge=_judge_no_misses,
        solve=_highest_without_misses,
        explanation=lambda cut: (
            f"Finding every cancer costs {cut.counts.fp} false alarms. The two groups overlap, so "
            "no threshold avoids both kinds of mistake.\n\nThe threshold must come down to the "
            f"lowest malignant score, {decimal(cut.threshold, 2)}. Every benign tumour with a "
            "higher score is then predicted malignant too."
        ),
    ),
)

COUNTING: Exercises[CutSettings, Cut] = (
    Compute(
        id="scores-count-precision",
        title="Count the precision",
        setup=CutSettings(0.4),  # at 0.3, the answer is also one of the scores in the row
        shows=(ROWS, FOR_PRECISION),
        question="The threshold is 0.40. Count the marks, and work out the precision. You can "
        "type a fraction, such as 2/5.",
        hint="Count the triangles in the frame. Divide by all the marks in the frame.",
        answer=lambda cut: cut.counts.precision,
        from_screen=lambda cut: cut.counts.tp / cut.passed,
        share=True,
        tolerance=0.01,
        slips={
            "That is the recall. For precision, divide by the tumours predicted malignant.": (
                lambda cut: cut.counts.recall
            ),
            "That is the share of circles. Precision counts the triangles.": lambda cut: (
                1 - cut.counts.precision
            ),
        },
        explanation=lambda cut: (
            f"{cut.passed} tumours are predicted malignant, and {cut.counts.tp} of them really "
            f"are. So the precision is {cut.counts.tp} / {cut.passed}, or about "
            f"**{decimal(cut.counts.precision, 2)}**."
        ),
    ),
    Predict(
        id="scores-raise-precision",
        title="Raise the threshold",
        setup=CutSettings(0.5),
        then=CutSettings(0.82),
        shows=(ROWS, *FRAMES),
        question="Suppose that the threshold goes up from 0.50 to 0.82. Look at the marks that it "
        "will pass. What happens to precision and recall?",
        hint="Which marks will still be in the solid frame?",
        right="Both of them fall.",
        wrong={
            "Precision rises, and recall falls.": "That is the usual trade. But here the threshold "
            "passed only triangles, and the circle stayed.",
            "Both of them rise.": "A higher threshold can never find more malignant tumours, so "
            "recall cannot rise.",
        },
        claim=lambda before, after: (
            after.counts.precision < before.counts.precision
            and after.counts.recall < before.counts.recall
            and after.counts.fp == before.counts.fp == 1
        ),
        watch=(PRECISION, RECALL),
        explanation=lambda before, after: (
            "The threshold passed only true positives, and the false positive stayed. A higher "
            "threshold usually raises precision, but not always.\n\nPrecision fell from "
            f"{before.counts.tp} / {before.passed} to {after.counts.tp} / {after.passed}."
        ),
    ),
)


def _scores(hundredths: list[int]) -> str:
    return listed([decimal(each / 100, 2) for each in sorted(hundredths)])


def _spam_mistakes(chance: random.Random) -> Problem:
    threshold = chance.choice([40, 50, 60])
    below, above = list(range(5, threshold, 5)), list(range(threshold + 5, 100, 5))
    alarms = chance.randint(1, 3)
    misses = chance.choice([count for count in (1, 2, 3) if count != alarms])
    normal = chance.sample(below, 5 - alarms) + chance.sample(above, alarms)
    spam = chance.sample(below, misses) + chance.sample(above, 4 - misses)
    wrongly_blocked = [each for each in normal if each >= threshold]
    return Compute(
        facts="A spam filter gives each email a score. Spam is the positive class, and the "
        f"threshold is {decimal(threshold / 100, 2)}.\n\n"
        f"- The spam emails score {_scores(spam)}.\n"
        f"- The normal emails score {_scores(normal)}.",
        question="How many false positives are there?",
        answer=alarms,
        tolerance=0,
        slips={
            "That is the number of false negatives. A false positive is a normal email that "
            "is predicted to be spam.": misses
        },
        explanation="A false positive is a normal email with a score at or above the threshold. "
        f"Look for those scores: {_scores(wrongly_blocked)}. So the answer is **{alarms}**.",
    )


QUIZ = (Question("quiz-scores-spam", "A spam filter", _spam_mistakes),)
