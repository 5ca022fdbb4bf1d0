"""Exercises on the playground's real data sets."""

from dataclasses import replace

from .....course.exercise import Compute, Exercises, Goal, Judgement, Predict
from .....wording import counted, decimal, percent
from ...playground import Playground
from ...settings import BREAST_CANCER, DIGITS, PlaygroundSettings
from ...stops import slider_stops
from .helpers import FALSE_POSITIVES, TRUE_POSITIVES

_MOST_MISSED, _MOST_ALARMS = 4, 30
_DIGITS = PlaygroundSettings(data=DIGITS)


def _judge_tumours(result: Playground) -> Judgement:
    counts = result.counts
    now = (
        f"The model misses {counted(counts.fn, 'malignant tumour')} and raises "
        f"{counted(counts.fp, 'false alarm')}."
    )
    if counts.fn > _MOST_MISSED:
        return Judgement(False, f"{now} Lower the threshold to miss fewer.")
    if counts.fp > _MOST_ALARMS:
        return Judgement(False, f"{now} Raise the threshold a little to get fewer false alarms.")
    return Judgement(True, now)


def _solve_tumours(result: Playground) -> PlaygroundSettings:
    stops = slider_stops(result.cases, 0.5).thresholds
    few_missed = result.sweep.counts_along(stops).fn <= _MOST_MISSED
    return replace(result.settings, threshold=float(stops[few_missed].max()))


def _explain_tumours(result: Playground) -> str:
    usual = result.sweep.counts_at(0.5)
    return (
        f"At the usual threshold of 0.5, the model misses {usual.fn} cancers and raises "
        f"{usual.fp} false alarms. A missed cancer does more harm than a second examination, so a "
        f"clinic would lower the threshold. Even with an AUC of {decimal(result.sweep.roc_auc)}, "
        "you must choose between the two mistakes."
    )


EXERCISES: Exercises[PlaygroundSettings, Playground] = (
    Goal(
        id="real-tumours-missed",
        title="Miss fewer real cancers",
        setup=PlaygroundSettings(data=BREAST_CANCER),
        free=("threshold",),
        question=(
            f"These tumours are real. Set the threshold so that the model misses at most "
            f"{_MOST_MISSED} malignant tumours, with at most {_MOST_ALARMS} false alarms."
        ),
        judge=_judge_tumours,
        solve=_solve_tumours,
        hint="A missed tumour is a false negative, and a false alarm is a false positive. Watch "
        "those two cells of the matrix.",
        explanation=_explain_tumours,
        look_at="Confusion matrix",
    ),
    Compute(
        id="real-digits-baseline",
        title="Test a model that says no",
        setup=_DIGITS,
        free=("threshold",),
        question=(
            "Suppose that a model predicts “not an 8” for every picture. Use the confusion matrix: "
            "what would its accuracy be?"
        ),
        answer=lambda r: 1 - r.sweep.positive_share,
        from_screen=lambda r: r.sweep.negatives / (r.sweep.negatives + r.sweep.positives),
        share=True,
        tolerance=0.005,
        slips={"That is the share that it gets wrong.": lambda r: r.sweep.positive_share},
        hint="That model is right about every picture in the top row of the matrix, and wrong "
        "about every picture in the bottom row.",
        explanation=lambda r: (
            f"It is right about the {r.sweep.negatives:,} other digits and wrong about the "
            f"{r.sweep.positives} eights, so its accuracy is "
            f"**{percent(1 - r.sweep.positive_share)}**. Yet it finds no eight at all. When the "
            "positives are rare, compare any accuracy with this figure."
        ),
        look_at="Confusion matrix",
    ),
    Predict(
        id="real-digits-lower",
        title="Find more real eights",
        setup=_DIGITS,
        then=replace(_DIGITS, threshold=0.1),
        question=(
            "About 1 picture in 10 is an eight. If the threshold falls from 0.5 to 0.1, more "
            "pictures are predicted to be eights. What are most of those extra pictures?"
        ),
        right="Most of them are other digits",
        wrong={
            "Most of them really are eights": (
                "The extra pictures all have scores below 0.5, so the model doubts them. Compare "
                "how much each count has grown."
            ),
            "About half of them are eights": (
                "That would fit scores near 0.5, but many of these scores are near 0.1. Compare "
                "how much each count has grown."
            ),
        },
        claim=lambda a, b: b.counts.fp - a.counts.fp > 2 * (b.counts.tp - a.counts.tp),
        hint="The extra pictures have scores between 0.1 and 0.5. What does a score of 0.2 mean?",
        explanation=lambda a, b: (
            f"The lower threshold finds {b.counts.tp - a.counts.tp} more eights, but it also adds "
            f"{b.counts.fp - a.counts.fp} false alarms. The eights with low scores are mixed in "
            "with many other digits."
        ),
        watch=(TRUE_POSITIVES, FALSE_POSITIVES),
        look_at="Confusion matrix",
    ),
)
