"""How a model learns: what `fit` does, on a line that is small enough to move by hand."""

from ...course.lesson import Lesson
from .descent.steps import GRADIENT_DESCENT_STEP
from .errors.steps import ERRORS_IN_GRAMS_STEP
from .line.steps import FIT_A_LINE_STEP
from .ridge.steps import REGULARISATION_STEP

_GUIDE = "https://scikit-learn.org/stable"

LESSON = Lesson(
    path="how_models_learn",
    title="How a model learns",
    icon="trending_down",
    learn="how training can measure a model's errors, and make them smaller",
    step_parameter="training_step",
    steps=(FIT_A_LINE_STEP, ERRORS_IN_GRAMS_STEP, GRADIENT_DESCENT_STEP, REGULARISATION_STEP),
    screens=(
        "learn-line-by-hand",
        "learn-steeper-line",
        "learn-outlier",
        "learn-high-rate",
        "learn-missing-fit",
        "learn-one-step",
        "learn-unscaled",
        "learn-add-penalty",
        "learn-best-alpha",
        "Recap",
        "Quiz",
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
