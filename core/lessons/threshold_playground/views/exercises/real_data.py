"""Exercises on the playground's real data sets."""

from .....course.beats import Beat
from .....course.exercise import Compute, Exercises, Goal, Predict
from .....wording import decimal, percent
from ...playground import Playground
from ...settings import BREAST_CANCER, DIGITS, PlaygroundSettings
from ..words import FALSE_POSITIVES, MATRIX, MODEL, TRUE_POSITIVES
from .helpers import Limits

_TUMOURS = Limits(missed=4, alarms=30)
_DIGITS = PlaygroundSettings(data=DIGITS)


def _explain_tumours(result: Playground) -> str:
    usual = result.sweep.counts_at(0.5)
    return (
        "A missed cancer does more harm than a second examination, so a clinic would lower the "
        f"threshold.\n\nAt the usual threshold of 0.5, the model misses {usual.fn} cancers and "
        f"raises {usual.fp} false alarms. Even with an AUC of {decimal(result.sweep.roc_auc)}, you "
        "must choose between the two mistakes."
    )


EXERCISES: Exercises[PlaygroundSettings, Playground] = (
    Goal(
        id="real-tumours-missed",
        title="Miss fewer real cancers",
        setup=PlaygroundSettings(data=BREAST_CANCER),
        lead=(
            Beat(
                "These are 569 real breast tumours, each with 30 measurements of its cells. The "
                "model adds up the measurements, each with its own weight. The S-curve turns that "
                "sum into a score.",
                shows=MODEL,
            ),
        ),
        shows=(MATRIX, "threshold"),
        question="These tumours are real, and the malignant ones are the positives. Set the "
        f"threshold so that the model misses at most {_TUMOURS.missed} malignant tumours, with at "
        f"most {_TUMOURS.alarms} false alarms.",
        hint="A missed tumour is a false negative, and a false alarm is a false positive. Watch "
        "those two cells of the matrix.",
        judge=_TUMOURS.judge,
        solve=_TUMOURS.solve,
        explanation=_explain_tumours,
    ),
    Compute(
        id="real-digits-baseline",
        title="Test a model that says no",
        setup=_DIGITS,
        shows=(MATRIX,),
        question="The matrix counts pictures of digits, and the eights are the positives. Suppose "
        "that another model predicts “not an 8” for every picture. What would its accuracy be?",
        hint="That model is right about every picture in the top row of the matrix, and wrong "
        "about every picture in the bottom row.",
        answer=lambda r: 1 - r.sweep.positive_share,
        from_screen=lambda r: r.sweep.negatives / (r.sweep.negatives + r.sweep.positives),
        share=True,
        tolerance=0.005,
        slips={"That is the share that it gets wrong.": lambda r: r.sweep.positive_share},
        explanation=lambda r: (
            f"It is right about the {r.sweep.negatives:,} other digits and wrong about the "
            f"{r.sweep.positives} eights, so its accuracy is "
            f"**{percent(1 - r.sweep.positive_share)}**. Yet it finds no eight at all.\n\nWhen the "
            "positives are rare, compare any accuracy with this figure."
        ),
    ),
    Predict(
        id="real-digits-lower",
        title="Find more real eights",
        setup=_DIGITS,
        then=PlaygroundSettings(data=DIGITS, threshold=0.1),
        shows=(MATRIX,),
        watch=(TRUE_POSITIVES, FALSE_POSITIVES),
        question="About 1 of these digits in 10 is an eight, a positive. If the threshold falls "
        "from 0.5 to 0.1, more digits are predicted to be eights. What are most of those extra "
        "digits?",
        hint="The extra digits have scores between 0.1 and 0.5. What does a score of 0.2 mean?",
        right="Most of them are other digits",
        wrong={
            "Most of them really are eights": "The extra digits all have scores below 0.5, so the "
            "model doubts them. Compare how much each count has grown.",
            "About half of them are eights": "That would fit scores near 0.5, but many of these "
            "scores are near 0.1. Compare how much each count has grown.",
        },
        claim=lambda a, b: b.counts.fp - a.counts.fp > 2 * (b.counts.tp - a.counts.tp),
        explanation=lambda a, b: (
            f"The lower threshold finds {b.counts.tp - a.counts.tp} more eights, but it also adds "
            f"{b.counts.fp - a.counts.fp} false alarms. The eights with low scores are mixed in "
            "with many other digits."
        ),
    ),
)
