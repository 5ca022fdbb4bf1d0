"""Exercises on moving the two classes, with as many positives as negatives."""

from dataclasses import replace
from functools import partial

from .....course.exercise import Compute, Exercises, Explain, Predict
from .....wording import decimal
from ...algorithms import experiment
from ...playground import Playground, run
from ...settings import PlaygroundSettings
from .helpers import AUC, AVERAGE_PRECISION, area_changes

_START = PlaygroundSettings()
_APART = replace(_START, negative_center=-2.0)
_NEARER = replace(_START, negative_center=0.0)
_CLOSE = replace(_START, negative_center=0.0, positive_center=0.2)
_at = partial(replace, _START)


def _forest(result: Playground) -> experiment.Contest:
    return experiment.hold_contest(result.settings, experiment.FOREST, 50)


def _forest_only_draws_level(result: Playground) -> bool:
    contest = _forest(result)
    return -0.03 < contest.rival.fresh.roc_auc - contest.logistic.fresh.roc_auc < 0.002


EXERCISES: Exercises[PlaygroundSettings, Playground] = (
    Predict(
        id="centres-apart",
        title="Move the classes apart",
        setup=_START,
        then=_APART,
        free=("threshold",),
        question=(
            "With a better blood test, the center of the healthy people moves from −1 to "
            "−2, away from the ill people. What happens to both curves, and why?"
        ),
        right="Both get better, because the classes overlap less",
        wrong={
            "Both get better, because there are fewer negatives": (
                "Both curves do get better. But count the negatives in the matrix: they are the "
                "same people, and they have only moved."
            ),
            "Only the ROC curve changes, because no positive moves": (
                "Precision also counts the false positives, and those are healthy people. Compare "
                "Before with After."
            ),
            "Neither changes, because the threshold is the same": (
                "The curves do not depend on the threshold, but they do depend on the data. "
                "Compare Before with After."
            ),
        },
        claim=lambda a, b: min(area_changes(a, b)) > 0.05,
        hint="Mistakes come from the part of the axis where the two histograms overlap.",
        explanation=(
            "The two histograms overlap less, so fewer healthy people have a higher score "
            "than an ill person. Each curve moves towards its best corner, and both areas "
            "grow."
        ),
        watch=(AUC, AVERAGE_PRECISION),
        look_at="ROC curve",
    ),
    Explain(
        id="centres-apart-other-models",
        title="Explain the high AUC",
        setup=_APART,
        free=("threshold",),
        question=(
            "The AUC is now very high. Would a quite different kind of model do as well on "
            "new people who take this test? Why, or why not?"
        ),
        claim=lambda r: _forest_only_draws_level(r) and _forest(r).rival.fresh.roc_auc > 0.97,
        hint=("What did you change to get this AUC: the model, or the data?"),
        explanation=(
            "It would do about as well, and no better. The kind of model never changed "
            "here. The feature became more useful, and any sensible model gains from that. "
            "No model can be perfect while the two histograms still overlap. You can try "
            "another model in the step **Better algorithm?** Set **Cases per vote** to 50 there, "
            "so that the model does not just memorise its training cases."
        ),
    ),
    Predict(
        id="centres-nearer",
        title="Move the classes closer",
        setup=_START,
        then=_NEARER,
        free=("threshold",),
        question=(
            "With a weaker blood test, the center of the healthy people moves from −1 to "
            "0, closer to the ill people. What happens to both curves, and why?"
        ),
        right="Both get worse, because the classes overlap more",
        wrong={
            "Both get worse, because the threshold is now wrong": (
                "Both curves do get worse, but no threshold can repair that. Each curve already "
                "shows every threshold."
            ),
            "Only the ROC curve changes, because it counts negatives": (
                "Precision counts negatives too, because each false positive is a healthy person. "
                "Compare Before with After."
            ),
            "Neither changes, because the model is trained again": (
                "The model is trained again. But no model can tell two people apart if they have "
                "the same test result."
            ),
        },
        claim=lambda a, b: max(area_changes(a, b)) < -0.1,
        hint="How much of the blue histogram will be in the same range as the orange one?",
        explanation=(
            "More healthy people now have the same test results as ill people. So finding "
            "the same share of the ill people takes more false alarms, and both areas "
            "shrink."
        ),
        watch=(AUC, AVERAGE_PRECISION),
        look_at="ROC curve",
    ),
    Compute(
        id="centres-ranked",
        title="Compare two blood tests",
        setup=_NEARER,
        free=("negative_center", "threshold"),
        question=(
            "Set **Negative center** to 0, and then to −2. How much higher is the ROC AUC "
            "at the better of the two settings?"
        ),
        answer=lambda _: area_changes(run(_NEARER), run(_APART))[0],
        tolerance=0.006,
        slips={
            "That is the higher AUC. Now subtract the lower one from it.": lambda _: (
                run(_APART).sweep.roc_auc
            ),
            "That compares a center of 0 with a center of −1. Move the slider on to −2.": (
                lambda _: area_changes(run(_NEARER), run(_START))[0]
            ),
        },
        hint=(
            "Write down the ROC AUC at each setting. Then subtract the lower one from the "
            "higher one."
        ),
        explanation=lambda _: (
            f"The AUC is {decimal(run(_NEARER).sweep.roc_auc)} at 0 and "
            f"{decimal(run(_APART).sweep.roc_auc)} at −2. The difference is "
            f"**{decimal(area_changes(run(_NEARER), run(_APART))[0], 2)}**. The further "
            "apart the centers are, the better the test is."
        ),
        from_screen=lambda _: (
            round(run(_APART).sweep.roc_auc, 3) - round(run(_NEARER).sweep.roc_auc, 3)
        ),
    ),
    Predict(
        id="centres-close",
        title="Try an almost useless test",
        setup=_START,
        then=_CLOSE,
        free=("threshold",),
        question=(
            "Suppose that the centers are 0 and 0.2, so that ill and healthy people get "
            "almost the same test results. What will the AUC be?"
        ),
        right="It will be a little above 0.5",
        wrong={
            "It will be a little above 0": (
                "An AUC near 0 means that the scores are in almost perfect order, but the wrong "
                "way round. Scores that tell you nothing get about 0.5."
            ),
            "It will be a little below 0.5": (
                "The ill people still have slightly higher results, and the model can use that."
            ),
            "It will still be above 0.75": (
                "That needs a gap of about 1 between the centers. This gap is only 0.2."
            ),
        },
        claim=lambda _, b: 0.5 < b.sweep.roc_auc < 0.6 and run(_NEARER).sweep.roc_auc > 0.75,
        hint="What AUC would you get if each score were a random number?",
        explanation=(
            "The test result says almost nothing about who is ill. So the S-curve is "
            "nearly flat, and both curves lie near their dashed lines for guessing."
        ),
        watch=(AUC, AVERAGE_PRECISION),
        look_at="ROC curve",
    ),
    Explain(
        id="centres-close-stronger-model",
        title="Judge a bigger model",
        setup=_CLOSE,
        free=("threshold",),
        question=(
            "Someone sees this low AUC and suggests a bigger, more flexible model. Will "
            "that help? What would help?"
        ),
        claim=lambda r: (
            _forest_only_draws_level(r)
            and abs(_forest(r).best_possible.roc_auc - _forest(r).logistic.fresh.roc_auc) < 1e-3
        ),
        hint=(
            "Think of an ill person and a healthy person with the same test result. How "
            "could any model give them different scores?"
        ),
        explanation=(
            "It will not help. At almost every test result, a person is about as likely to "
            "be ill as to be healthy. No model can separate classes that overlap so much. "
            "A flexible model would only memorise its training data. A better feature would "
            "help. You can see this in the step **Better algorithm?**"
        ),
    ),
    Predict(
        id="scores-flipped",
        title="Flip the scores",
        setup=_START,
        then=_at(flip_scores=True),
        free=("threshold",),
        question=(
            "Suppose that a mistake in a program turns every score into 1 − score, so that "
            "0.9 becomes 0.1. What will the AUC be?"
        ),
        right="It will be far below 0.5",
        wrong={
            "It will be exactly 0.5": (
                "An AUC of 0.5 means that the scores tell you nothing. These scores tell you a "
                "lot, but they point the wrong way."
            ),
            "It will be the same as before": (
                "The AUC depends on which class has the higher scores, and that is now reversed."
            ),
            "It will be exactly 0": (
                "That needs every healthy person to have a higher score than every ill person, but "
                "the classes overlap."
            ),
        },
        claim=lambda a, b: abs(a.sweep.roc_auc + b.sweep.roc_auc - 1) < 1e-9 < b.sweep.roc_auc,
        hint="Ill people had the higher scores before. Who has them now?",
        explanation=lambda a, b: (
            "The order of the scores is reversed, so the AUC becomes 1 − "
            f"{decimal(a.sweep.roc_auc)} = {decimal(b.sweep.roc_auc)}. If you ever see an "
            "AUC far below 0.5, look for swapped labels or reversed scores."
        ),
        watch=(AUC,),
        look_at="ROC curve",
    ),
)
