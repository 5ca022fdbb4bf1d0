"""The step on digits rebuilt from components."""

from ....course.beats import Beat
from ....course.lesson import Step
from .exercises import DIGITS_EXERCISES
from .experiment import PIXELS, DigitsSettings, run_digits
from .words import CURVE, ORIGINALS, REBUILT

DIGITS_STEP = Step(
    "Digits",
    DigitsSettings,
    run_digits,
    DIGITS_EXERCISES,
    beats=(
        Beat(
            "These are small pictures of handwritten digits. Each picture has 8 × 8 pixels, so it "
            f"has {PIXELS} features.",
            shows=(ORIGINALS,),
        ),
        Beat(
            "PCA replaces the pixels with a few [[components|principal component]], and nearest "
            "neighbours predicts the digit from those alone. We can rebuild each picture from its "
            "components, to see how much was lost. A ✗ marks a wrong prediction.",
            shows=(REBUILT,),
        ),
        Beat(
            "**Add components**, and watch the rebuilt pictures become clearer.",
            shows=(REBUILT, "digit_components"),
        ),
        Beat(
            "The solid line is the model's accuracy on all the held-out digits. It stops rising "
            "while the components still lose some of the variance, which the dashed line shows.",
            shows=(CURVE, "digit_components"),
        ),
    ),
    minutes=2,
)
