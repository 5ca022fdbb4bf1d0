"""The step on the price of one-hot encoding in columns: its words, script and exercises."""

from dataclasses import replace

from ....course.beats import Beat
from ....course.exercise import Compute, Exercises, Goal, Judgement
from ....course.lesson import Step
from ....examples.cells import fill_example
from ....wording import counted
from .experiment import CUSTOMERS, MAX_MIN_ROWS, Price, PriceSettings, count_price

TABLE, COLUMNS, ZEROS, GROUPED = "table", "Columns", "Cells that are 0", "Rows grouped"


def on_price(result: Price) -> str:
    if result.grouped_towns == 1:
        return "Only one town is that rare. It is alone in the shared column, so nothing is saved."
    if result.grouped_towns:
        return (
            f"The shared column stands for {counted(result.grouped_towns, 'town')} with "
            f"{counted(result.grouped_rows, 'customer')}. The model cannot tell those towns apart."
        )
    sentence = "However wide the table is, each row holds only one 1."
    if result.lone_columns:
        sentence += (
            f" In **{counted(result.lone_columns, 'column')}** there is only a single 1. With such "
            "a column a model can memorise one customer, which is [[overfitting]]."
        )
    return sentence


def price_script(settings: PriceSettings) -> str:
    return fill_example(
        "one_hot_encoding/rare_levels", towns=settings.price_towns, min_rows=settings.price_min_rows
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


THE_PRICE_STEP = Step(
    "The price",
    PriceSettings,
    count_price,
    PRICE,
    beats=(
        Beat(
            f"A shop one-hot encodes the home towns of its {CUSTOMERS:,} customers. The grey area "
            "is the whole encoded table, drawn very small. Each dot is a 1, and every other cell "
            "is a 0.",
            shows=(TABLE, COLUMNS),
        ),
        Beat(
            "Every town adds a column. With many towns the table becomes very wide, and nearly "
            "all of its cells hold a 0. That is the price of one-hot encoding. **Add more towns.**",
            shows=(TABLE, COLUMNS, ZEROS, "price_towns"),
        ),
    ),
    minutes=1.5,
)
