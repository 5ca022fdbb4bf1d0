"""The step on encoding a table, and the term that it teaches."""

from ....course.beats import Beat
from ....course.lesson import Step
from .exercises import ENCODE_A_TABLE_QUIZ, ORGANISMS
from .organisms import TableSettings, encode_organisms
from .words import ENCODED, NEW_COLUMNS, TABLE

ENCODE_A_TABLE_STEP = Step(
    "Encode a table",
    TableSettings,
    encode_organisms,
    ORGANISMS,
    beats=(
        Beat(
            "Most models can only calculate with numbers, but this table's column of species "
            "holds names. It is [[categorical]]. Each different name in it, such as “human”, is "
            "called a [[level]].",
            shows=(TABLE,),
        ),
        Beat(
            "[[One-hot encoding]] gives every level its own column. A human gets a 1 in the human "
            "column, and a 0 in the others. Height and lifespan are numbers already, so they need "
            "no new columns.",
            shows=(TABLE, ENCODED, NEW_COLUMNS.label),
        ),
    ),
    recap=(
        Beat(
            "[[One-hot encoding]] gives each [[level]] its own column of 0s and 1s. The codes 0, "
            "1 and 2 put the levels in an order, but one-hot encoding does not.",
            shows=(TABLE, ENCODED),
        ),
    ),
    quiz=ENCODE_A_TABLE_QUIZ,
    terms={
        "level": "One of the different values in a categorical or ordinal column. In a column of "
        "species, penguin is one level.",
    },
    minutes=1,
)
