"""Exercises and quiz questions on comparing curves."""

from ....course.exercise import Compute, Exercises
from ....wording import decimal
from ..settings import IMBALANCED
from ..views.words import PR
from .experiment import CompareSettings, Comparison

COMPARING: Exercises[CompareSettings, Comparison] = (
    Compute(
        id="compare-lost-precision",
        title="Measure the lost precision",
        setup=CompareSettings(positive_share=IMBALANCED),
        shows=(PR, "Average precision", "Pinned average precision"),
        question="The pinned curve is for a town where 50% of the people are ill. Now only 5% are "
        "ill. How much lower is the average precision?",
        answer=lambda r: r.other.average_precision - r.now.average_precision,
        tolerance=0.01,
        slips={
            "That is the average precision now. Subtract it from the pinned one.": lambda r: (
                r.now.average_precision
            ),
        },
        hint="Subtract one average precision from the other.",
        explanation=lambda r: (
            f"{decimal(r.other.average_precision)} − {decimal(r.now.average_precision)} is about "
            f"**{decimal(r.other.average_precision - r.now.average_precision, 2)}**. Yet the blood "
            "test is as good as before. So compare average precision only between data sets with "
            "the same share of positives."
        ),
        from_screen=lambda r: (
            round(r.other.average_precision, 3) - round(r.now.average_precision, 3)
        ),
    ),
)
