"""Exercises and quiz questions on the worst mistakes and the downloads."""

from ....course.exercise import Exercises, Explain
from ..playground import Playground
from ..settings import DIGITS, PlaygroundSettings
from .experiment import ALARMS, MISSES, suspects

TAKEAWAY: Exercises[PlaygroundSettings, Playground] = (
    Explain(
        id="takeaway-worst-digits",
        title="Look at the worst mistakes",
        setup=PlaygroundSettings(data=DIGITS),
        shows=(ALARMS, MISSES),
        question="A model looks for eights, and these are its worst mistakes, each with its score. "
        "Could another threshold get them all right?",
        claim=lambda r: bool(
            r.cases.y_score[suspects(r.cases).negatives].min()
            > r.cases.y_score[suspects(r.cases).positives].max()
        ),
        hint="Compare the scores of the false positives with those of the false negatives.",
        explanation="No. These other digits have higher scores than these eights. A threshold that "
        "is high enough for one group is too high for the other.\n\nMistakes like these need "
        "better features, a better model, or a second look at the labels.",
    ),
)
