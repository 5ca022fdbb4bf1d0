"""The step on comparing curves."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from ..settings import BREAST_CANCER, IMBALANCED
from ..views.words import PR, ROC
from .exercises import COMPARING
from .experiment import SECOND, CompareSettings, Comparison, run

_PINNING: Beats[Comparison] = (
    Beat(
        "To compare two situations, pin the curves of the first one. The grey curves are pinned "
        "for a town where 50% of the people are ill. The purple curves are for a town where 5% "
        "are ill.",
        shows=(ROC, PR),
        sets={"positive_share": IMBALANCED},
    ),
    Beat(
        "**Change the share of positives**, and watch which curve leaves its pinned twin.",
        shows=(ROC, PR, "positive_share"),
    ),
    Beat(
        "You can also compare two models on the same cases, such as the real tumours. If their "
        "curves cross, each model is better on a different part of the curve.",
        shows=(ROC, "ROC AUC", "Second ROC AUC"),
        sets={"data": BREAST_CANCER, "compare_with": SECOND},
    ),
)

COMPARE_STEP = Step("Compare", CompareSettings, run, COMPARING, beats=_PINNING, minutes=1.5)
