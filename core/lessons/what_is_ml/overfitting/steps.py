"""The steps on hidden points and overfitting, and the terms that they teach."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from ....ml.polynomials import FOLDS
from . import new_points, words
from .exercises import FIT_EXERCISES, FOLD_EXERCISES, HIDDEN_POINTS_QUIZ
from .fits import FitResult, run_fit
from .folds import FoldResult, run_folds
from .settings import FitSettings, FoldSettings, RefitSettings

_BENDING: Beats[FitResult] = (
    Beat(
        "A straight line does not suit all data. These dots are made-up measurements of the water "
        "level in a harbour. The line predicts the level from the time. It is too simple to follow "
        "the dots, which is called [[underfitting]].",
        shows=(words.CURVE,),
        sets={"degree": 1},
    ),
    Beat(
        "A curve can bend, and its [[degree]] says how much. Degree 1 is a straight line, and "
        "each higher degree allows one more bend. **Raise the degree** until the curve follows "
        "the dots.",
        shows=(words.CURVE, "degree"),
    ),
    Beat(
        "Even the curve of degree 4 misses most dots a little. Each measurement is too high or too "
        "low by chance, which is called [[noise]]. The dashed line is the true level, without any "
        "noise.",
        shows=(words.CURVE, words.TRUE_CURVE),
        sets={"degree": 4},
    ),
    Beat(
        f"The {new_points.NEW_POINTS} triangles are new measurements. The model learned only from "
        "the old dots, so the triangles are a fair test. A short line joins each triangle to the "
        "curve, and shows how far the model misses it.",
        shows=(words.CURVE, words.NEW_POINTS, words.OLD_MISS.label, words.NEW_MISS.label),
    ),
)

_HIDING: Beats[FoldResult] = (
    Beat(
        lambda result: (
            f"Suppose that we have only these {len(result.sample.x)} measurements of the harbour, "
            "and we can't get new ones. How can we test the straight line on points that it has "
            "never seen?"
        ),
        shows=(words.ONE_FOLD,),
    ),
    Beat(
        lambda result: (
            f"We hide {len(result.turn.hidden)} points, and train the model on the others. Hidden "
            "points are also called [[held-out]] points. Each orange line is an error: how far "
            "the model misses one hidden point."
        ),
        shows=(words.ONE_FOLD, words.HIDDEN),
    ),
    Beat(words.on_turn),
    Beat(
        f"One test can be lucky. So we split the points into {FOLDS} groups, called "
        "[[folds|fold]], and any of them can be hidden. **Choose another fold to hide**, and see "
        "how the MSE changes.",
        shows=(words.ONE_FOLD, words.HIDDEN, words.FOLD_MSE.label, "hidden_fold"),
    ),
    Beat(
        "[[Cross-validation]] hides every fold once. Each bar is the MSE of one fold. The "
        "average of all the bars is the cross-validated MSE.",
        shows=(words.ALL_FOLDS, words.FOLDS_MSE.label),
    ),
)

_REFITTING: Beats[None] = (
    Beat(
        "Suppose that we measure the harbour again, and get another set of points. Such a set is "
        "called a sample. The thick line was trained on the dots that you see. Each faint line "
        "was trained on another sample.",
        shows=("degree 1",),
    ),
    Beat(
        "The straight lines are all much the same, and they all miss the dashed true curve in "
        "the same way. An error that comes back with every sample is called **bias**."
    ),
    Beat(
        "The curves of degree 4 stay close to the true curve, whichever sample they learn from.",
        shows=("degree 4",),
    ),
    Beat(
        "With few points, the curves of degree 15 change a lot from sample to sample. Such a model "
        "is said to have high [[variance]]. **Raise the sample size**, and watch the faint curves.",
        shows=("degree 15", "fit_samples"),
    ),
)

HIDDEN_POINTS_STEP = Step(
    "Hidden points",
    FoldSettings,
    run_folds,
    FOLD_EXERCISES,
    beats=_HIDING,
    recap=(
        Beat(
            "Test a model on [[held-out]] data that it has never seen. [[Cross-validation]] hides "
            "each part of the data in turn, so that one lucky test counts for less.",
            shows=(words.ONE_FOLD, words.HIDDEN),
        ),
    ),
    quiz=HIDDEN_POINTS_QUIZ,
    terms={
        "held-out": "Held-out examples are hidden from a model during training, so that they can "
        "be used to test it fairly.",
        "fold": "One of the groups that the data is split into for cross-validation. For "
        "instance, 30 points make 10 folds of 3 points each.",
        "mse": "Mean squared error. Square the error of each prediction, then take the average. "
        "Errors of 1 and 3 give an MSE of (1 + 9) ÷ 2 = 5. Lower is better, and 0 is perfect.",
        "cross-validation": "A way to test a model. Split the data into groups, called folds. "
        "Hide one fold, train on the others and test on the hidden one. Do this for every fold, "
        "and average the results.",
    },
    minutes=3,
)

OVERFITTING_STEP = Step(
    "Overfitting",
    FitSettings,
    run_fit,
    FIT_EXERCISES,
    beats=_BENDING,
    recap=(
        Beat(
            "A model that is too simple is [[underfitting]]. A model that does well on its "
            "training data but badly on new data is [[overfitting]].",
            shows=(words.CURVE, words.NEW_POINTS),
            sets={"degree": 15},
        ),
    ),
    terms={
        "noise": "The random part of data, such as small mistakes in measuring. No model can "
        "predict it.",
        "polynomial": "A curve that is made by adding powers of x, such as y = 1 + 2x + 3x².",
        "degree": "The highest power of x in a polynomial. Degree 1 is a straight line, degree 2 "
        "can bend once, and each higher degree allows one more bend.",
        "log scale": "An axis on which equal steps multiply instead of adding, such as 1, 10, "
        "100. It fits very small and very large numbers into one chart.",
        "overfitting": "A model overfits when it learns the noise in its training examples as "
        "well as the pattern. It does well on those examples, but worse on new ones.",
        "underfitting": "A model underfits when it is too simple to follow the pattern. It does "
        "badly even on its own training examples.",
    },
    minutes=3,
)

THREE_FITS_STEP = Step("Three fits", RefitSettings, beats=_REFITTING)
