"""Features: scaling, making, selecting and compressing the columns that a model sees."""

from ...course.lesson import Lesson, Step
from ...features.axis import AxisSettings, ThinSettings, run_axis, run_thin
from ...features.components import PcaSettings, run_pca
from ...features.digits import DigitsSettings, run_digits
from ...features.engineering import MadeSettings, run_made
from ...features.leakage import LeakSettings, run_leak
from ...features.scaling import ScalingSettings, run_scaling
from ...features.selection import SelectionSettings, run_selection
from .exercises import engineering, pca, selection
from .quiz import LEAKAGE_QUIZ, MADE_FEATURES_QUIZ, PCA_QUIZ, SCALING_QUIZ

_GUIDE = "https://scikit-learn.org/stable"

SCALING_STEP = Step("Scaling", ScalingSettings, run_scaling, engineering.SCALING, quiz=SCALING_QUIZ)

MADE_FEATURES_STEP = Step(
    "Made features",
    MadeSettings,
    run_made,
    engineering.MADE,
    quiz=MADE_FEATURES_QUIZ,
    terms={
        "feature engineering": "Changing features, or calculating new ones from them, so that a "
        "model can find the pattern. For instance, a room's length and width give its area.",
    },
)

SELECTION_STEP = Step(
    "Selection",
    SelectionSettings,
    run_selection,
    selection.SELECTION,
    terms={
        "feature selection": "Keeping only the most useful features, and dropping the others.",
        "f-score": "A number that says how well one column separates the classes. It is high when "
        "the averages of the classes are far apart, compared with the spread inside each class. A "
        "column of noise scores about 1 on average. It is not the same thing as F1.",
    },
)

LEAKAGE_STEP = Step(
    "Leakage",
    LeakSettings,
    run_leak,
    selection.LEAKAGE,
    quiz=LEAKAGE_QUIZ,
    terms={
        "leakage": "A mistake in which training uses information that it should not have, such as "
        "the labels of the held-out rows. The model then seems better than it really is.",
    },
)

TURN_AN_AXIS_STEP = Step(
    "Turn an axis",
    AxisSettings,
    run_axis,
    pca.AXIS,
    terms={
        "projection": "The place on an axis that is nearest to a point. It is like the shadow of "
        "the point on the axis.",
        "pca": "Short for principal component analysis. This method finds the directions in which "
        "the data spreads the most. It never looks at the target.",
        "principal component": "One of the axes that PCA finds. The first component keeps the most "
        "variance. Each later one is at right angles to the earlier ones, and keeps as much of the "
        "remaining variance as it can.",
    },
)

PCA_STEP = Step("PCA", PcaSettings, run_pca, pca.COMPONENTS, quiz=PCA_QUIZ)

DIGITS_STEP = Step("Digits", DigitsSettings, run_digits, pca.DIGITS, minutes=2)

WHAT_PCA_MISSES_STEP = Step("What PCA misses", ThinSettings, run_thin, pca.THIN, minutes=2)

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
    recap=(
        "A model sees only the numbers that you give it. Scale the features if the model measures "
        "distances. Make a new feature if the model cannot draw the right boundary without it.",
        "Useless columns can make a model worse, and feature selection removes them. Select inside "
        "a pipeline. If you select before you split the rows, even noise can seem to predict well.",
        "PCA replaces many features with a few components that keep the most variance. It never "
        "looks at the target, so use held-out rows to check that the model still predicts well.",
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

# This lesson's screens on each guided path: the title of a step, or the id of an exercise.
SHORT_PATH: tuple[str, ...] = ()
WHOLE_PATH = (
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
)
