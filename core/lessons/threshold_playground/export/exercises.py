"""Exercises and quiz questions on the worst mistakes and the downloads."""

from ....course.exercise import Exercises, Explain
from ..playground import Playground
from ..settings import DIGITS, PlaygroundSettings
from .experiment import suspects

TAKEAWAY: Exercises[PlaygroundSettings, Playground] = (
    Explain(
        id="takeaway-worst-digits",
        title="Look at the worst mistakes",
        setup=PlaygroundSettings(data=DIGITS),
        free=("threshold",),
        question=(
            "The two rows of pictures show the model's worst mistakes. "
            "Could another threshold get them all right?"
        ),
        claim=lambda r: bool(
            r.cases.y_score[suspects(r.cases).negatives].min()
            > r.cases.y_score[suspects(r.cases).positives].max()
        ),
        hint="Compare the scores in the first row with the scores in the second row.",
        explanation=(
            "No. The digits in the first row are not eights, yet they have higher scores "
            "than the eights in the second row. A threshold that is high enough for the first "
            "row is too high for the second. Mistakes like these need better features, a better "
            "model, or a second look at the labels."
        ),
    ),
)
