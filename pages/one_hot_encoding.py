"""One-hot encoding: how categories become numbers."""

from core.lessons.one_hot_encoding.outline import LESSON
from ui.lessons.one_hot_encoding.codes import kinds_of_column, ordered_levels, why_not_number
from ui.lessons.one_hot_encoding.new_levels import new_levels
from ui.lessons.one_hot_encoding.price import the_price
from ui.lessons.one_hot_encoding.table import encode_a_table
from ui.stage.lesson import run_lesson

run_lesson(
    LESSON,
    {
        "Encode a table": encode_a_table,
        "Why not number?": why_not_number,
        "Kinds of column": kinds_of_column,
        "Ordered levels": ordered_levels,
        "New levels": new_levels,
        "The price": the_price,
    },
)
