"""One-hot encoding: how categories become numbers."""

from ...course.lesson import Lesson, Step
from ...one_hot_encoding.cardinality import PriceSettings, count_price
from ...one_hot_encoding.fits import (
    KindSettings,
    PenguinSettings,
    SizeSettings,
    fit_kind,
    fit_penguins,
    fit_sizes,
)
from ...one_hot_encoding.new_levels import ArrivalSettings, encode_arrival
from ...one_hot_encoding.organisms import TableSettings, encode_organisms
from .exercises import fits, one_hot
from .quiz import ENCODE_A_TABLE_QUIZ, KINDS_OF_COLUMN_QUIZ, NEW_LEVELS_QUIZ, WHY_NOT_NUMBER_QUIZ

ENCODE_A_TABLE_STEP = Step(
    "Encode a table",
    TableSettings,
    encode_organisms,
    one_hot.TABLE,
    quiz=ENCODE_A_TABLE_QUIZ,
    terms={
        "categorical": "A categorical column holds the names of groups that have no order, such as "
        "species or postcodes.",
        "level": "One of the different values in a categorical or ordinal column. In a column of "
        "species, penguin is one level.",
        "one-hot encoding": "A way to turn names into numbers. Each level gets its own column. A "
        "row has a 1 in the column of its level, and a 0 in the others.",
    },
)

WHY_NOT_NUMBER_STEP = Step(
    "Why not number?",
    PenguinSettings,
    fit_penguins,
    fits.PENGUINS,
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
    fits.KINDS,
    quiz=KINDS_OF_COLUMN_QUIZ,
    terms={
        "ordinal": "An ordinal column holds groups that have an order, but no fixed distance "
        "between them. T-shirt sizes are an example.",
        "continuous": "A continuous column holds measured amounts, such as heights. The difference "
        "between two of its values has a meaning.",
    },
    minutes=3,
)

ORDERED_LEVELS_STEP = Step("Ordered levels", SizeSettings, fit_sizes, fits.SIZES)

NEW_LEVELS_STEP = Step(
    "New levels", ArrivalSettings, encode_arrival, one_hot.ARRIVALS, quiz=NEW_LEVELS_QUIZ
)

THE_PRICE_STEP = Step("The price", PriceSettings, count_price, one_hot.PRICE)

LESSON = Lesson(
    path="one_hot_encoding",
    title="One-hot encoding",
    icon="table_chart",
    learn="how to turn categories into numbers without misleading a model",
    step_parameter="encoding_step",
    steps=(
        ENCODE_A_TABLE_STEP,
        WHY_NOT_NUMBER_STEP,
        KINDS_OF_COLUMN_STEP,
        ORDERED_LEVELS_STEP,
        NEW_LEVELS_STEP,
        THE_PRICE_STEP,
    ),
    recap=(
        "[[One-hot encoding]] gives each [[level]] its own column of 0s and 1s. The codes 0, 1 "
        "and 2 put the levels in an order, but one-hot encoding does not.",
        "Choose an encoding by what a column means. A postcode is [[categorical]], a T-shirt size "
        "is [[ordinal]], and an age in years is [[continuous]].",
        "An encoder learns its columns once, from the training rows. Decide what it should do with "
        "levels that are rare, new or missing.",
    ),
    reading={
        "scikit-learn's user guide: encoding categorical features": "https://scikit-learn.org/stable/modules/preprocessing.html#encoding-categorical-features",
        "OneHotEncoder and all its options": "https://scikit-learn.org/stable/modules/generated/sklearn.preprocessing.OneHotEncoder.html",
        "pandas.get_dummies": "https://pandas.pydata.org/docs/reference/api/pandas.get_dummies.html",
        "The Palmer penguins": "https://allisonhorst.github.io/palmerpenguins/",
    },
    credit="The table of organisms is an example by Håkon Hapnes Strand. The Palmer penguins (CC0) "
    "are by Allison Horst, Alison Hill and Kristen Gorman.",
)

# This lesson's screens on each guided path: the title of a step, or the id of an exercise.
SHORT_PATH = ("Encode a table", "encoding-swap-codes", "Quiz")
WHOLE_PATH = (
    "encoding-new-rows",
    "encoding-swap-codes",
    "encoding-one-hot-order",
    "encoding-postcode",
    "encoding-age",
    "encoding-size-order",
    "encoding-strict-encoder",
    "encoding-count-zeros",
    "Recap",
    "Quiz",
)
