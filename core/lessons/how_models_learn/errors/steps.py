"""The step on errors in grams, and the terms that it teaches."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from . import exercises
from .experiment import Errors, ErrorSettings, measure_errors
from .words import MAE, MISTYPED, PREDICTIONS, R2, RMSE

_BEATS: Beats[Errors] = (
    Beat(
        "This chart compares each penguin's actual mass with the mass that a model predicts. A "
        "perfect prediction would lie on the purple line. Each orange line is a residual.",
        shows=(PREDICTIONS,),
    ),
    Beat(
        "The loss is in grams squared, which is hard to picture. The [[MAE]] is in grams. It is "
        "the average size of the residuals: misses of +100 g and −300 g give an MAE of 200 g.",
        shows=(PREDICTIONS, MAE.label),
    ),
    Beat(
        "We can also take the square root of the MSE. The result is called the [[RMSE]], and it "
        "is in grams too.",
        shows=(PREDICTIONS, MAE.label, RMSE.label),
    ),
    Beat(
        "Is an error large or small? To tell, compare the model with a [[baseline]], which "
        "predicts the mean mass for every penguin. **Switch between the two models.**",
        shows=(PREDICTIONS, MAE.label, RMSE.label, "errors_model"),
    ),
    Beat(
        "[[R²]] (“R squared”) makes this comparison for you. It is the share of the baseline's "
        "squared error that a model removes, so a perfect model has an R² of 1.",
        shows=(PREDICTIONS, MAE.label, RMSE.label, R2.label),
    ),
)

ERRORS_IN_GRAMS_STEP = Step(
    "Errors in grams",
    ErrorSettings,
    measure_errors,
    exercises.EXERCISES,
    beats=_BEATS,
    recap=(
        Beat(
            "The [[MAE]] and the [[RMSE]] give a model's error in real units. An [[outlier]] moves "
            "the RMSE more. Always compare an error with that of a [[baseline]].",
            shows=(PREDICTIONS, MISTYPED),
            sets={"errors_mistake": 6000},
        ),
    ),
    quiz=exercises.QUIZ,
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
    minutes=3,
)
