"""The steps on encoding a table, and the terms that they teach."""

from ....course.lesson import Step
from . import exercises
from .exercises import ENCODE_A_TABLE_QUIZ
from .organisms import TableSettings, encode_organisms

ENCODE_A_TABLE_STEP = Step(
    "Encode a table",
    TableSettings,
    encode_organisms,
    exercises.TABLE,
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
