"""Exercises and quiz questions on the price of one-hot encoding in columns."""

from dataclasses import replace

from ....course.exercise import Compute, Exercises, Goal, Judgement
from ....wording import counted
from .experiment import CUSTOMERS, MAX_MIN_ROWS, Price, PriceSettings, count_price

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
