"""Exercises and quiz questions on the price of one-hot encoding in columns."""

from dataclasses import replace

from ....course.exercise import Compute, Exercises, Goal, Judgement
from ....wording import counted
from .experiment import CUSTOMERS, MAX_MIN_ROWS, Price, PriceSettings, count_price
from .words import COLUMNS, GROUPED, TABLE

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
        shows=(TABLE, COLUMNS),
        question=f"This one-hot encoded table has {CUSTOMERS:,} rows. How many cells hold a 0?",
        hint="Each row holds exactly one 1. How many 0s does one row hold?",
        answer=lambda result: CUSTOMERS * (result.columns - 1),
        from_screen=lambda result: CUSTOMERS * result.columns - CUSTOMERS,
        tolerance=0.5,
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
        shows=(TABLE, COLUMNS, GROUPED, "price_min_rows"),
        question="To save columns, towns with few customers can share one column. **Group the "
        f"rare towns** until the table has {_MOST_COLUMNS} columns or fewer. Group as few rows as "
        "you can.",
        hint="Drag the slider until there are few enough columns. Then try one step lower.",
        judge=_judge_grouping,
        solve=_gentlest_grouping,
        explanation=lambda result: (
            f"Grouping leaves {result.columns} columns. In return, the model no longer knows the "
            f"home towns of {result.grouped_rows} customers."
        ),
    ),
)
