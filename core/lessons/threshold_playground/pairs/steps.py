"""The step on what the AUC means."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from .exercises import EXERCISES
from .experiment import Pairs, PairSettings, run
from .words import AUC, LATEST, PAIRS, SHARE

_DRAWING: Beats[Pairs] = (
    Beat(
        "Pick one positive and one negative at random. The pair is in the right order if the "
        "positive has the higher score. Here are ten such pairs, from a rather weak blood test.",
        shows=(LATEST,),
        sets={"pairs": 10, "negative_center": 0.0},
    ),
    Beat(
        "**Draw more pairs.** The purple line shows the share of the pairs so far that are in the "
        "right order. It jumps about at first, and then it settles.",
        shows=(PAIRS, SHARE, "pairs"),
        sets={"pairs": 10},
    ),
    Beat(
        "The share settles on the [[AUC]]. Over all possible pairs, the share in the right order "
        "is exactly the AUC, if a tie counts as half. No threshold is needed.",
        shows=(PAIRS, SHARE, AUC),
        sets={"pairs": 10_000},
    ),
)

WHAT_AUC_MEANS_STEP = Step(
    "What AUC means", PairSettings, run, EXERCISES, beats=_DRAWING, minutes=1.5
)
