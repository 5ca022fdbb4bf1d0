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
        "encoding-swap-codes",
        "encoding-island",
        "encoding-one-hot-order",
        "encoding-new-rows",
        "encoding-postcode",
        "encoding-age",
        "encoding-size-order",
        "encoding-strict-encoder",
        "encoding-group-rare",
        "Recap",
        "Quiz",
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
