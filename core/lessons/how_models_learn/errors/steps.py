"""The steps on errors in grams, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import ERRORS_IN_GRAMS_QUIZ
from .experiment import ErrorSettings, measure_errors

ERRORS_IN_GRAMS_STEP = Step(
    "Errors in grams",
    ErrorSettings,
    measure_errors,
    exercises.ERRORS,
    quiz=ERRORS_IN_GRAMS_QUIZ,
    terms={
        "mae": "Mean absolute error: the average size of the residuals, without their signs. "
        "Residuals of 1 and −7 give an MAE of (1 + 7) ÷ 2 = 4.",
        "rmse": "Root mean squared error: the square root of the MSE. Residuals of 1 and −7 give "
        "an MSE of (1 + 49) ÷ 2 = 25, and so an RMSE of 5.",
        "baseline": "A very simple model that ignores the features, such as one that always "
        "predicts the mean. A useful model must do better than the baseline.",
        "outlier": "A value that lies far from all the others. It may be a mistake, or a real but "
        "rare example.",
    },
    minutes=3.5,
)
