"""The steps on integer codes and kinds of column, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import KINDS_OF_COLUMN_QUIZ, WHY_NOT_NUMBER_QUIZ
from .experiment import (
    KindSettings,
    PenguinSettings,
    SizeSettings,
    fit_kind,
    fit_penguins,
    fit_sizes,
)

WHY_NOT_NUMBER_STEP = Step(
    "Why not number?",
    PenguinSettings,
    fit_penguins,
    exercises.PENGUINS,
    quiz=WHY_NOT_NUMBER_QUIZ,
    terms={
        "linear model": "A model that multiplies each column by a number that it has learned, and "
        "adds the results to a constant. With one column, its predictions lie on a straight line.",
        "r²": "A measure of how well a model predicts a quantity, read as “R squared”. 1 is "
        "perfect, 0 is as good as always predicting the average, and below 0 is worse.",
    },
    minutes=3,
)

KINDS_OF_COLUMN_STEP = Step(
    "Kinds of column",
    KindSettings,
    fit_kind,
    exercises.KINDS,
    quiz=KINDS_OF_COLUMN_QUIZ,
    terms={
        "ordinal": "An ordinal column holds groups that have an order, but no fixed distance "
        "between them. T-shirt sizes are an example.",
        "continuous": "A continuous column holds measured amounts, such as heights. The difference "
        "between two of its values has a meaning.",
    },
    minutes=3,
)

ORDERED_LEVELS_STEP = Step("Ordered levels", SizeSettings, fit_sizes, exercises.SIZES)
