"""The step on the worst mistakes and the downloads."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from ..playground import Playground, run
from ..settings import DIGITS, PlaygroundSettings
from .exercises import TAKEAWAY
from .experiment import ALARMS, MISSES

_LOOKING: Beats[Playground] = (
    Beat(
        "Before you use a threshold, look at the cases that it gets wrong. In the data set Digits, "
        "the model looks for handwritten eights. Its worst false positives are other digits with "
        "very high scores.",
        shows=(ALARMS,),
        sets={"data": DIGITS},
    ),
    Beat(
        "Its worst false negatives are eights with very low scores. Such a case is worth a second "
        "look. Perhaps its label is wrong, or the model lacks a feature that would help.",
        shows=(MISSES,),
    ),
)

TAKE_IT_AWAY_STEP = Step(
    "Take it away", PlaygroundSettings, run, TAKEAWAY, beats=_LOOKING, minutes=1
)
