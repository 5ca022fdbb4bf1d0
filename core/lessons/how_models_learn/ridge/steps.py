"""The step on the ridge penalty, and the terms that it teaches."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from . import exercises
from .experiment import RidgeResult, RidgeSettings, run_ridge
from .words import CURVE, LARGEST_COEFFICIENT

_BEATS: Beats[RidgeResult] = (
    Beat(
        "Here is the first lesson's harbour again, with a polynomial of degree 15 that overfits. "
        "It predicts *a + bx + cx² + …*, and the numbers *b*, *c* and so on are its "
        "[[coefficients|coefficient]].",
        shows=(CURVE,),
    ),
    Beat(
        "We scale the time so that *x* runs from −1 to 1, and so no power of *x* is large. Then "
        "the curve's wild swings need coefficients in the thousands.",
        shows=(CURVE, LARGEST_COEFFICIENT.label),
    ),
    Beat(
        "So we add a penalty for large coefficients to the loss. Training must now keep both the "
        "residuals and the coefficients small. Holding a model back like this is called "
        "[[regularisation]]."
    ),
    Beat(
        "Our new loss is the sum of the squared residuals, plus a number called alpha times the "
        "sum of the squared coefficients. This method is called [[ridge]]."
    ),
    Beat(
        "The slider gives alpha as a power of 10: 10^-2 means 0.01, 10^0 means 1, and 10^2 means "
        "100. **Raise alpha slowly**, and watch the curve.",
        shows=(CURVE, LARGEST_COEFFICIENT.label, "ridge_power"),
    ),
)

REGULARISATION_STEP = Step(
    "Regularisation",
    RidgeSettings,
    run_ridge,
    exercises.EXERCISES,
    beats=_BEATS,
    recap=(
        Beat(
            "[[Regularisation]] adds a penalty to the loss, so that a flexible model overfits "
            "less. Choose its strength by [[cross-validation]].",
            shows=(CURVE,),
            sets={"ridge_power": -1.0},
        ),
    ),
    quiz=exercises.QUIZ,
    terms={
        "coefficient": "A parameter that multiplies a feature, or a power of it. In y = 1 + 2x + "
        "3x², the coefficients of x and x² are 2 and 3. It is also called a weight.",
        "regularisation": "Holding a model back during training, so that it overfits less. The "
        "usual way is to add a penalty for large coefficients to the loss.",
        "ridge": "Least squares with a penalty. Its loss is the sum of the squared residuals, plus "
        "alpha times the sum of the squared coefficients.",
    },
)
