"""Exercises and quiz questions on what the AUC means."""

from ....course.exercise import Compute, Exercises
from ....wording import decimal
from .experiment import Pairs, PairSettings
from .words import AUC, PAIRS

EXERCISES: Exercises[PairSettings, Pairs] = (
    Compute(
        id="pairs-in-wrong-order",
        title="Count the wrong pairs",
        setup=PairSettings(negative_center=0.0, pairs=10),
        shows=(PAIRS, AUC),
        question="A pair has one positive and one negative. Use the ROC AUC: if you drew 1,000 "
        "pairs, in about how many would the negative have the higher score?",
        answer=lambda r: 1000 * (1 - r.roc_auc),
        tolerance=30,
        slips={"That is how many pairs would be in the right order.": lambda r: 1000 * r.roc_auc},
        hint="The AUC is the share of pairs in the right order. All the others are wrong.",
        explanation=lambda r: (
            f"The share in the wrong order is 1 − {decimal(r.roc_auc)}, which is about "
            f"**{1000 * (1 - r.roc_auc):.0f}** of 1,000 pairs."
        ),
        from_screen=lambda r: 1000 * (1 - round(r.roc_auc, 3)),
    ),
)
