"""Exercises on the columns that one-hot encoding makes."""

from dataclasses import replace

from ....course.exercise import (
    Compute,
    Exercises,
    Explain,
    Goal,
    Judgement,
    Predict,
    Watch,
)
from ....one_hot_encoding.cardinality import (
    CUSTOMERS,
    MAX_MIN_ROWS,
    Price,
    PriceSettings,
    count_price,
)
from ....one_hot_encoding.new_levels import LENIENT, Arrival, ArrivalSettings
from ....one_hot_encoding.organisms import (
    STARTING_ROWS,
    EncodedOrganisms,
    TableSettings,
)
from ....wording import counted
from ..remarks import new_row_in_words

TABLE: Exercises[TableSettings, EncodedOrganisms] = (
    Predict(
        id="encoding-new-rows",
        title="Add three rows",
        setup=TableSettings(),
        then=TableSettings(
            encoding_rows=f"{STARTING_ROWS}\nrobot,1.5,20\nrobot,1.9,30\nhuman,1.6,70"
        ),
        question="Suppose that three rows are added: two robots and one human. How many columns "
        "does the encoded table gain?",
        hint="Does each new column stand for a row, or for a species?",
        right="It gains one column",
        wrong={
            "It gains two columns": (
                "The two robots have the same level, so they share a column. Look for the column "
                "that has a 1 in both of their rows."
            ),
            "It gains three columns": (
                "A column stands for a level, not for a row. Look at the last row: the new human "
                "uses the column that humans already had."
            ),
            "It gains no columns": (
                "Every row needs a 1 in the column of its level, and there was no column for "
                "robot. Look at the headings now."
            ),
        },
        claim=lambda before, after: len(after.encoding.columns) == len(before.encoding.columns) + 1,
        watch=(
            Watch("Rows", lambda result: str(len(result.encoding.table))),
            Watch("Columns after", lambda result: str(len(result.encoding.columns))),
        ),
        explanation=lambda before, after: (
            f"The encoded table had {len(before.encoding.columns)} columns, and now it has "
            f"{len(after.encoding.columns)}. Robot is the only new level. Every row that is not a "
            "robot has a 0 in the new column."
        ),
    ),
    Explain(
        id="encoding-dropped-level",
        title="Find the aliens",
        setup=TableSettings(encoding_drop=True),
        question="The column of the first level, alien, has been dropped. Can you still tell from "
        "the encoded table which rows are aliens? Say why.",
        hint="Find the two aliens in the first table, and look at their encoded rows.",
        claim=lambda result: (
            (result.encoding.build().filter(like="species_").sum(axis="columns") == 0).tolist()
            == (result.encoding.table["species"] == "alien").tolist()
        ),
        explanation="Yes, you can. Every row has exactly one species, so a row that is not a "
        "human, an octopus or a penguin must be an alien. The aliens are the rows with a 0 in all "
        "the species columns.",
    ),
)

_ENCODED_ROW = Watch("The new row becomes", new_row_in_words)

ARRIVALS: Exercises[ArrivalSettings, Arrival] = (
    Predict(
        id="encoding-strict-encoder",
        title="Encode a new level",
        setup=ArrivalSettings(),
        then=ArrivalSettings("robot"),
        question="The next row is a robot, and there was no robot in the training rows. What does "
        "`OneHotEncoder` do with its default options?",
        hint="The columns cannot change after training. Would you want to be told about a row that "
        "fits none of them?",
        right="It stops with an error",
        wrong={
            "It adds a robot column": (
                "The model has learned nothing about a robot column, so it could not use one. Look "
                "under “The new row”."
            ),
            "It gives a row of all 0s": (
                'It does that only if you ask for it with `handle_unknown="ignore"`. Look under '
                "“The new row”."
            ),
            "It skips the row silently": (
                "An encoder changes columns, but it never removes a row. Look under “The new row”."
            ),
        },
        claim=lambda before, after: before.fits and after.row is None,
        watch=(_ENCODED_ROW,),
        explanation="The encoder refuses the row, so you will notice a new level or a typing "
        "mistake. Now try the other two choices under **Encoded with**.",
    ),
    Predict(
        id="encoding-unknown-level",
        title="Ignore an unknown level",
        setup=ArrivalSettings("penguin", LENIENT, arrival_drop=True),
        then=ArrivalSettings("robot", LENIENT, arrival_drop=True),
        question="This encoder drops the first level, and it ignores levels that it does not know. "
        "The next row is a robot. What does the model get?",
        hint="Could any of these columns hold a 1 for a robot?",
        right="The same row as for an alien",
        wrong={
            "A row with a new column": (
                "The columns were fixed in training. Look at the new row: it has the same columns "
                "as the training rows."
            ),
            "The same row as for a human": (
                "The encoder does not look for a similar species. Compare the new row with each "
                "training row."
            ),
            "A row unlike all the others": (
                "The new row has only 0s. Look for a training row that also has only 0s."
            ),
        },
        claim=lambda _, after: after.looks_like == "alien",
        watch=(_ENCODED_ROW,),
        explanation="An unknown level becomes a row of 0s, and so does the dropped level. So the "
        "model treats the robot as an alien. If new levels can appear, keep every column.",
    ),
)

_MOST_COLUMNS = 25


def _gentlest_grouping(result: Price) -> PriceSettings:
    tries = (replace(result.settings, price_min_rows=rows) for rows in range(1, MAX_MIN_ROWS + 1))
    return next(each for each in tries if count_price(each).columns <= _MOST_COLUMNS)


def _judge_grouping(result: Price) -> Judgement:
    if result.columns > _MOST_COLUMNS:
        message = f"The table has {result.columns} columns, and the limit is {_MOST_COLUMNS}."
        return Judgement(False, message)
    extra = result.grouped_rows - count_price(_gentlest_grouping(result)).grouped_rows
    found = (
        f"The table has {counted(result.columns, 'column')}, and {result.grouped_rows} rows are in "
        "the shared column."
    )
    return Judgement(not extra, f"{found} That is {extra} more than needed." if extra else found)


PRICE: Exercises[PriceSettings, Price] = (
    Compute(
        id="encoding-count-zeros",
        title="Count the 0s",
        setup=PriceSettings(),
        question=f"The encoded table has {CUSTOMERS:,} rows. How many of its cells hold a 0?",
        hint="Each row holds exactly one 1. How many 0s does one row hold?",
        answer=lambda result: CUSTOMERS * (result.columns - 1),
        from_screen=lambda result: round(result.zero_share, 3) * CUSTOMERS * result.columns,
        tolerance=60,  # for those who start from the rounded percentage
        slips={
            "That is the number of all the cells. Take away the cells that hold a 1.": (
                lambda result: CUSTOMERS * result.columns
            ),
            "That is the number of 0s in one row. Now count them for all the rows.": (
                lambda result: result.columns - 1
            ),
            "That is the number of cells that hold a 1.": lambda _: CUSTOMERS,
        },
        explanation=lambda result: (
            f"Each row has one 1 and {result.columns - 1} zeros, so the table has "
            f"**{CUSTOMERS * (result.columns - 1):,}** zeros. To save memory, `OneHotEncoder` "
            "normally stores only the 1s and their positions."
        ),
    ),
    Goal(
        id="encoding-group-rare",
        title="Make the table narrower",
        setup=PriceSettings(price_towns=200),
        free=("price_min_rows",),
        question=f"Group the rare towns until the table has {_MOST_COLUMNS} columns or fewer. Put "
        "as few rows in the shared column as you can.",
        hint="Raise the second slider one step at a time. Stop as soon as there are few enough "
        "columns.",
        judge=_judge_grouping,
        solve=_gentlest_grouping,
        explanation=lambda result: (
            f"If the towns with fewer than {result.settings.price_min_rows} rows share a column, "
            f"{result.columns} columns are left. In return, the model no longer knows the home "
            f"towns of {result.grouped_rows} customers."
        ),
    ),
)
