"""Features: scaling, making, selecting and compressing the columns that a model sees."""

from ...course.lesson import Lesson
from .axis.steps import TURN_AN_AXIS_STEP, WHAT_PCA_MISSES_STEP
from .components.steps import PCA_STEP
from .digits.steps import DIGITS_STEP
from .engineering.steps import MADE_FEATURES_STEP
from .scaling.steps import SCALING_STEP
from .selection.steps import LEAKAGE_STEP, SELECTION_STEP

_GUIDE = "https://scikit-learn.org/stable"

LESSON = Lesson(
    path="features",
    title="Features",
    icon="view_column",
    learn="how to scale, make, select and reduce the features that a model gets",
    step_parameter="features_step",
    steps=(
        SCALING_STEP,
        MADE_FEATURES_STEP,
        SELECTION_STEP,
        LEAKAGE_STEP,
        TURN_AN_AXIS_STEP,
        PCA_STEP,
        DIGITS_STEP,
        WHAT_PCA_MISSES_STEP,
    ),
    screens=(
        "scale-wine",
        "made-sum",
        "made-xor",
        "select-noise",
        "select-few",
        "leak-before",
        "pca-turn",
        "pca-scaled",
        "pca-digits",
        "pca-second",
        "Recap",
        "Quiz",
    ),
    reading={
        "scikit-learn: preprocessing data": f"{_GUIDE}/modules/preprocessing.html",
        "scikit-learn: feature selection": f"{_GUIDE}/modules/feature_selection.html",
        "scikit-learn: common pitfalls, with data leakage": f"{_GUIDE}/common_pitfalls.html",
        "scikit-learn: PCA and its relatives": f"{_GUIDE}/modules/decomposition.html",
        "An example: the importance of feature scaling": (
            f"{_GUIDE}/auto_examples/preprocessing/plot_scaling_importance.html"
        ),
    },
    credit="The wines (M. Forina and others) and the digits (E. Alpaydin and C. Kaynak) come from "
    "the UCI Machine Learning Repository, as scikit-learn ships them.",
)
