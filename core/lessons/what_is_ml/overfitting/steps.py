"""The steps on hidden points and overfitting, and the terms that they teach."""

from ....course.lesson import Step
from .exercises import FIT_EXERCISES, FOLD_EXERCISES, HIDDEN_POINTS_QUIZ, OVERFITTING_QUIZ
from .fits import run_fit
from .folds import run_folds
from .settings import FitSettings, FoldSettings, RefitSettings

HIDDEN_POINTS_STEP = Step(
    "Hidden points",
    FoldSettings,
    run_folds,
    FOLD_EXERCISES,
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
    quiz=OVERFITTING_QUIZ,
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

THREE_FITS_STEP = Step("Three fits", RefitSettings)
