"""How a model learns: what `fit` does, on a line that is small enough to move by hand."""

from ...course.lesson import Lesson, Step
from ...how_models_learn.descent import descend
from ...how_models_learn.errors import measure_errors
from ...how_models_learn.lines import fit_by_hand
from ...how_models_learn.ridge import run_ridge
from ...how_models_learn.settings import DescentSettings, ErrorSettings, LineSettings, RidgeSettings
from .exercises import lines, training
from .quiz import ERRORS_IN_GRAMS_QUIZ, FIT_A_LINE_QUIZ, GRADIENT_DESCENT_QUIZ, REGULARISATION_QUIZ

_GUIDE = "https://scikit-learn.org/stable"

FIT_A_LINE_STEP = Step(
    "Fit a line",
    LineSettings,
    fit_by_hand,
    lines.LINE,
    quiz=FIT_A_LINE_QUIZ,
    terms={
        "parameter": "A number that a model learns in training, such as the slope of a line.",
        "residual": "The actual value minus the predicted value. A penguin of 4,000 g that is "
        "predicted to have 3,700 g has a residual of 300 g.",
        "loss": "One number that says how badly a model fits its training examples, such as the "
        "MSE. Training looks for the parameters that give the lowest loss.",
        "least squares": "Choosing the parameters that give the lowest MSE on the training "
        "examples. In scikit-learn, LinearRegression does this.",
    },
    minutes=3,
)

ERRORS_IN_GRAMS_STEP = Step(
    "Errors in grams",
    ErrorSettings,
    measure_errors,
    lines.ERRORS,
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
    repeats=("r²",),
    minutes=3.5,
)

GRADIENT_DESCENT_STEP = Step(
    "Gradient descent",
    DescentSettings,
    descend,
    training.DESCENT,
    quiz=GRADIENT_DESCENT_QUIZ,
    terms={
        "gradient descent": "A way to train a model. Change the parameters a little in the "
        "direction that lowers the loss fastest, and repeat this many times.",
        "gradient": "For each parameter, how steeply the loss rises when that parameter grows. "
        "The gradient points uphill, so gradient descent goes the opposite way.",
        "learning rate": "The number that the gradient is multiplied by, to give one step of "
        "gradient descent. If it is too low, training is slow. If it is too high, training "
        "diverges.",
        "diverge": "Training diverges when its steps are so long that the loss keeps growing "
        "instead of falling.",
        "scaling": "Shifting and stretching each feature to a similar range, usually around 0. "
        "Then no feature counts for more just because its numbers are large.",
    },
    minutes=4,
)

REGULARISATION_STEP = Step(
    "Regularisation",
    RidgeSettings,
    run_ridge,
    training.RIDGE,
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

LESSON = Lesson(
    path="how_models_learn",
    title="How a model learns",
    icon="trending_down",
    learn="what training really does: it measures a model's errors, and makes them smaller",
    step_parameter="training_step",
    steps=(FIT_A_LINE_STEP, ERRORS_IN_GRAMS_STEP, GRADIENT_DESCENT_STEP, REGULARISATION_STEP),
    recap=(
        "Training looks for the [[parameters|parameter]] with the lowest [[loss]]. "
        "[[Gradient descent]] gets there in downhill steps, if the [[learning rate]] is not too "
        "high.",
        "The [[MAE]] and the [[RMSE]] give a model's error in real units. An [[outlier]] moves the "
        "RMSE more. Always compare an error with that of a [[baseline]].",
        "[[Regularisation]] adds a penalty to the loss, so that a flexible model overfits less. "
        "Choose its strength by [[cross-validation]].",
    ),
    reading={
        "scikit-learn's user guide: least squares and ridge": f"{_GUIDE}/modules/linear_model.html",
        "scikit-learn's user guide: errors for regression": (
            f"{_GUIDE}/modules/model_evaluation.html#regression-metrics"
        ),
        "scikit-learn's user guide: stochastic gradient descent": f"{_GUIDE}/modules/sgd.html",
    },
    credit="The Palmer penguins (CC0) are by Allison Horst, Alison Hill and Kristen Gorman. The "
    "noisy curve follows an example in scikit-learn's documentation.",
)

# This lesson's screens on each guided path: the title of a step, or the id of an exercise.
SHORT_PATH: tuple[str, ...] = ()
WHOLE_PATH = (
    "learn-line-by-hand",
    "learn-steeper-line",
    "learn-outlier",
    "learn-high-rate",
    "learn-one-step",
    "learn-unscaled",
    "learn-add-penalty",
    "learn-best-alpha",
    "Recap",
    "Quiz",
)
