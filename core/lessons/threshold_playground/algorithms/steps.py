"""The step on whether a better algorithm could win."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from .exercises import RIVALS
from .experiment import FRESH_PER_CLASS, Contest, RivalSettings, run
from .words import CURVES, LOGISTIC, RIVAL, TABLE

_CONTEST: Beats[Contest] = (
    Beat(
        "Can a more flexible model tell ill and healthy people apart better? A [[random forest]] "
        "averages many sets of yes-or-no questions about the feature. It learns from the same "
        "cases as our model, and on those it looks almost perfect.",
        shows=(TABLE,),
    ),
    Beat(
        f"These ROC curves are for {2 * FRESH_PER_CLASS:,} new cases. The grey curve is the best "
        "that any model could do. With two classes of the same width, our simple S-curve already "
        "matches it, and the forest is worse.",
        shows=(CURVES, LOGISTIC.label, RIVAL.label),
    ),
    Beat(
        "The forest follows the noise in its training cases. **Raise “Cases per vote”**, so that "
        "each score rests on more cases. The forest comes closer to the grey curve, but only luck "
        "could take it beyond.",
        shows=(CURVES, LOGISTIC.label, RIVAL.label, "rival_smoothing"),
    ),
)

BETTER_ALGORITHM_STEP = Step(
    "Better algorithm?", RivalSettings, run, RIVALS, beats=_CONTEST, minutes=1.5
)
