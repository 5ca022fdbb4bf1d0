"""Exercises on moving the two classes, with as many positives as negatives."""

from .....course.beats import Beat
from .....course.exercise import Compute, Exercises, Explain, Predict
from .....wording import decimal
from ...algorithms import experiment
from ...playground import Playground, run
from ...settings import PlaygroundSettings
from ..words import AUC, AVERAGE_PRECISION, MODEL, PR, ROC
from .helpers import area_changes

_START = PlaygroundSettings()
_APART = PlaygroundSettings(negative_center=-2.0)
_NEARER = PlaygroundSettings(negative_center=0.0)
_CLOSE = PlaygroundSettings(negative_center=0.0, positive_center=0.2)


def _auc(settings: PlaygroundSettings) -> float:
    return run(settings).sweep.roc_auc


def _no_model_wins(result: Playground) -> bool:
    """A forest only draws level, and so do the best possible scores."""
    contest = experiment.hold_contest(result.settings, experiment.FOREST, 50)
    others = contest.rival.fresh.roc_auc, contest.best_possible.roc_auc
    return all(-0.03 < auc - contest.logistic.fresh.roc_auc < 0.002 for auc in others)


EXERCISES: Exercises[PlaygroundSettings, Playground] = (
    Predict(
        id="centres-apart",
        title="Move the classes apart",
        setup=_START,
        then=_APART,
        shows=(ROC, PR),
        watch=(AUC, AVERAGE_PRECISION),
        question="With a better blood test, the average result of the healthy people moves from "
        "−1 to −2, away from the ill people. What happens to both curves, and why?",
        hint="Mistakes come from the results that both ill and healthy people get.",
        right="Both improve: the classes overlap less",
        wrong={
            "Both improve: there are fewer negatives": "Both curves do improve. But the negatives "
            "are the same 500 people, and they have only moved.",
            "Only ROC improves: no positive moves": "Precision also counts the false positives, "
            "and those are healthy people.",
            "Neither moves: the threshold is the same": "The curves do not depend on the "
            "threshold, but they do depend on the data.",
        },
        claim=lambda a, b: min(area_changes(a, b)) > 0.05,
        explanation="The classes overlap less, so fewer healthy people have a higher score than an "
        "ill person. Each curve moves towards its best corner, and both areas grow.",
    ),
    Explain(
        id="centres-apart-other-models",
        title="Explain the high AUC",
        setup=_APART,
        shows=(*MODEL, AUC.label),
        question="With this better blood test, the AUC is very high. Would a quite different kind "
        "of model do as well on new people who take the test? Why, or why not?",
        hint="What made the AUC so high: the model, or the data?",
        claim=_no_model_wins,
        explanation="It would do about as well, and no better. The feature became more useful, and "
        "any sensible model gains from that.\n\nNo model can be perfect while the two histograms "
        "still overlap. You can try another model in the step **Better algorithm?** Set **Cases "
        "per vote** to 50 there, so that the model does not just memorise its training cases.",
    ),
    Predict(
        id="centres-nearer",
        title="Move the classes closer",
        setup=_START,
        then=_NEARER,
        lead=(
            Beat(
                "The purple S-curve is the model that turns each result into a score. The ill "
                "people now hang from the top, at a score of 1. **Move the threshold**, and see "
                "where it meets the curve.",
                shows=(*MODEL, "threshold"),
            ),
            Beat(
                "The average result of a class is its center. **Move the center of the healthy "
                "people.** The model is trained again each time, so the S-curve moves too.",
                shows=(*MODEL, "negative_center"),
            ),
            Beat(
                "Here are both curves, with the centers back at −1 and 1. Each has an area that "
                "sums it up. For the [[precision-recall curve]], that area is the average "
                "precision.",
                shows=(ROC, PR, AUC.label, AVERAGE_PRECISION.label),
            ),
        ),
        shows=(ROC, PR),
        watch=(AUC, AVERAGE_PRECISION),
        question="With a weaker blood test, the average result of the healthy people moves from "
        "−1 to 0, closer to the ill people. What happens to both curves, and why?",
        hint="Will more healthy people get the same results as ill people, or fewer?",
        right="Both worsen: the classes overlap more",
        wrong={
            "Both worsen: the threshold is now wrong": "Both curves do worsen, but no threshold "
            "can repair that. Each curve already shows every threshold.",
            "Only ROC worsens: it counts negatives": "Precision counts negatives too, because "
            "each false positive is a healthy person.",
            "Neither moves: the model is retrained": "The model is trained again. But no model "
            "can tell two people apart if they have the same result.",
        },
        claim=lambda a, b: max(area_changes(a, b)) < -0.1,
        explanation="More healthy people now have the same results as ill people. So finding the "
        "same share of the ill people takes more false alarms, and both areas shrink.",
    ),
    Compute(
        id="centres-ranked",
        title="Compare two blood tests",
        setup=_NEARER,
        shows=(*MODEL, AUC.label, "negative_center"),
        question="The negative center is 0. Move it to −2. How much higher is the ROC AUC at the "
        "better of the two settings?",
        hint="Read the ROC AUC at each setting, and subtract the lower one from the higher one.",
        answer=lambda _: _auc(_APART) - _auc(_NEARER),
        from_screen=lambda _: round(_auc(_APART), 3) - round(_auc(_NEARER), 3),
        tolerance=0.006,
        slips={
            "That is the higher AUC. Now subtract the lower one from it.": lambda _: _auc(_APART),
            "That compares a center of 0 with a center of −1. Move the slider on to −2.": (
                lambda _: _auc(_START) - _auc(_NEARER)
            ),
        },
        explanation=lambda _: (
            f"The AUC is {decimal(_auc(_NEARER))} at 0 and {decimal(_auc(_APART))} at −2. The "
            f"difference is **{decimal(_auc(_APART) - _auc(_NEARER), 2)}**. The further apart the "
            "centers are, the better the test is."
        ),
    ),
    Predict(
        id="centres-close",
        title="Try an almost useless test",
        setup=_START,
        then=_CLOSE,
        shows=(ROC, PR),
        watch=(AUC, AVERAGE_PRECISION),
        question="Suppose that the average results become 0 and 0.2, so that healthy and ill "
        "people get almost the same results. What will the AUC be?",
        hint="What AUC would you get if each score were a random number?",
        right="It will be a little above 0.5",
        wrong={
            "It will be a little above 0": "An AUC near 0 means an almost perfect order, but the "
            "wrong way round. Useless scores get about 0.5.",
            "It will be a little below 0.5": "The ill people still have slightly higher results, "
            "and the model can use that.",
            "It will still be above 0.75": "That needs a gap of about 1 between the averages. "
            "This gap is only 0.2.",
        },
        claim=lambda _, b: 0.5 < b.sweep.roc_auc < 0.6 and _auc(_NEARER) > 0.75,
        explanation="The test result says almost nothing about who is ill. So both curves lie "
        "near their dashed lines for guessing.",
    ),
    Explain(
        id="centres-close-stronger-model",
        title="Judge a bigger model",
        setup=_CLOSE,
        shows=(*MODEL, AUC.label),
        question="Someone sees this low AUC and suggests a bigger, more flexible model. Will that "
        "help? What would help?",
        hint="Think of an ill person and a healthy person with the same test result. How could "
        "any model give them different scores?",
        claim=_no_model_wins,
        explanation="It will not help, because no model can separate classes that overlap so much. "
        "A better feature would help.\n\nAt almost every test result, a person is about as likely "
        "to be ill as to be healthy. A flexible model would only memorise its training data. You "
        "can see this in the step **Better algorithm?**",
    ),
    Predict(
        id="scores-flipped",
        title="Flip the scores",
        setup=_START,
        then=PlaygroundSettings(flip_scores=True),
        shows=(ROC, AUC.label),
        watch=(AUC,),
        question="Suppose that a mistake in a program turns every score into 1 − score, so that "
        "0.9 becomes 0.1. What will the AUC be?",
        hint="Ill people had the higher scores before. Who has them now?",
        right="It will be far below 0.5",
        wrong={
            "It will be exactly 0.5": "That would mean that the scores tell you nothing. These "
            "tell you a lot, but they point the wrong way.",
            "It will be the same as before": "The AUC depends on which class has the higher "
            "scores, and that is now reversed.",
            "It will be exactly 0": "That needs every healthy person to score higher than every "
            "ill person, but the classes overlap.",
        },
        claim=lambda a, b: abs(a.sweep.roc_auc + b.sweep.roc_auc - 1) < 1e-9 < b.sweep.roc_auc,
        explanation=lambda a, b: (
            "The order of the scores is reversed, so the AUC becomes 1 − "
            f"{decimal(a.sweep.roc_auc)} = {decimal(b.sweep.roc_auc)}.\n\nIf you ever see an AUC "
            "far below 0.5, look for swapped labels or reversed scores."
        ),
    ),
)
