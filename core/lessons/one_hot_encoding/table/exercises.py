"""Exercises and quiz questions on encoding a table."""

from random import Random

from ....course.exercise import Compute, Exercises, Explain, Predict
from ....course.quiz import Problem, Question
from ....wording import listed
from .organisms import STARTING_ROWS, EncodedOrganisms, TableSettings
from .words import ENCODED, NEW_COLUMNS, TABLE

_NEW_ROWS = "robot,1.5,20\nrobot,1.9,30\nhuman,1.6,70"

ORGANISMS: Exercises[TableSettings, EncodedOrganisms] = (
    Predict(
        id="encoding-new-rows",
        title="Add three rows",
        setup=TableSettings(),
        then=TableSettings(encoding_rows=f"{STARTING_ROWS}\n{_NEW_ROWS}"),
        shows=(TABLE, ENCODED),
        watch=(NEW_COLUMNS,),
        question="Suppose that three rows are added: two robots and one human. How many columns "
        "does the encoded table gain?",
        hint="Does each new column stand for a row, or for a species?",
        right="It gains one column.",
        wrong={
            "It gains two columns.": "The two robots have the same level, so they share a column.",
            "It gains three columns.": "A column stands for a level, not for a row. The new human "
            "uses the column that humans already had.",
            "It gains no columns.": "Every row needs a 1 in the column of its level, and there "
            "was no column for robot.",
        },
        claim=lambda before, after: len(after.encoding.columns) == len(before.encoding.columns) + 1,
        explanation="Robot is the only new level. Every row that is not a robot has a 0 in the "
        "new column.",
    ),
    Explain(
        id="encoding-dropped-level",
        title="Find the aliens",
        setup=TableSettings(encoding_drop=True),
        shows=(TABLE, ENCODED),
        question="The column of the first level, alien, has been dropped. Can you still tell from "
        "the 0s and 1s alone which rows are aliens? Say why.",
        hint="Find the two aliens, and compare their 0s and 1s with those of the other rows.",
        claim=lambda result: (
            (result.encoding.build().filter(like="species_").sum(axis="columns") == 0).tolist()
            == (result.encoding.table["species"] == "alien").tolist()
        ),
        explanation="Yes, you can. The aliens are the rows that have only 0s.\n\nEvery row has "
        "one species, so a row that is not a human, an octopus or a penguin must be an alien.",
    ),
)

_FLAVOURS = ("apple", "cherry", "chocolate", "lemon", "plum", "vanilla")


def _count_columns(chance: Random) -> Problem:
    flavours = chance.sample(_FLAVOURS, chance.randint(3, 5))
    orders = flavours + chance.choices(flavours, k=chance.randint(2, 3))
    chance.shuffle(orders)
    return Compute(
        facts="A bakery's table has one row for each order. Its *flavour* column holds:\n\n"
        f"{', '.join(orders)}.",
        question="How many new columns does one-hot encoding make from it?",
        answer=len(flavours),
        tolerance=0,
        slips={
            "That is the number of rows. Orders of one flavour share a column.": len(orders),
            "One-hot encoding makes a separate column for each different flavour.": 1,
        },
        explanation=f"The levels are {listed(sorted(flavours))}. Each level gets one column, so "
        f"there are **{len(flavours)}** new columns.",
    )


ENCODE_A_TABLE_QUIZ = (Question("quiz-encoding-columns", "Cake orders", _count_columns),)
