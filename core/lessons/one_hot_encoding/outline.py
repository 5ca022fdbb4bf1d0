"""One-hot encoding: how categories become numbers."""

from ...course.lesson import Lesson
from .codes.steps import KINDS_OF_COLUMN_STEP, ORDERED_LEVELS_STEP, WHY_NOT_NUMBER_STEP
from .new_levels.steps import NEW_LEVELS_STEP
from .price.steps import THE_PRICE_STEP
from .table.steps import ENCODE_A_TABLE_STEP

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
    screens=(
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
