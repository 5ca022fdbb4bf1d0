"""The steps on the ridge penalty, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import REGULARISATION_QUIZ
from .experiment import RidgeSettings, run_ridge

REGULARISATION_STEP = Step(
    "Regularisation",
    RidgeSettings,
    run_ridge,
    exercises.RIDGE,
    quiz=REGULARISATION_QUIZ,
    terms={
        "coefficient": "A parameter that multiplies a feature, or a power of it. In y = 1 + 2x + "
        "3x², the coefficients of x and x² are 2 and 3. It is also called a weight.",
        "regularisation": "Holding a model back during training, so that it overfits less. The "
        "usual way is to add a penalty for large coefficients to the loss.",
        "ridge": "Least squares with a penalty. Its loss is the sum of the squared residuals, plus "
        "alpha times the sum of the squared coefficients.",
    },
    minutes=3.5,
)
