"""The figures and remarks, worded so that they are true of the result in hand."""

from typing import Any

import pandas as pd

from ....course.exercise import Watch
from ....wording import decimal
from . import experiment
from .experiment import KindFit, OrderedFit

# The names of the pictures, and of what each can gain.
TABLE, ENCODED, CHART, PREDICTIONS = "table", "encoded", "chart", "predictions"

MISS = Watch[Any]("Average miss", lambda it: f"{it.fit.average_miss:,.0f} g")
TRAINING_R2 = Watch[Any]("Training R²", lambda it: decimal(it.fit.training_r2))
HELD_OUT_R2 = Watch[Any]("Held-out R²", lambda it: decimal(it.fit.r2))

SIGNS = {
    "categorical": "the values are only names, and have no order",
    "ordinal": "the values have an order, but the steps between them have no fixed size",
    "continuous": "the values are amounts, so the difference between two of them has a meaning",
}


def on_penguins(result: OrderedFit) -> str:
    if result.fit.one_hot:
        return (
            "With [[one-hot encoding]], each species has its own column, so the model can make a "
            "separate prediction for each. Every prediction is the average of its species."
        )
    level, miss = result.worst_miss
    return (
        f"The codes tell the model that {result.levels[1]} is halfway between the other two "
        f"species. The line misses the average for {level} by **{decimal(abs(miss), 0)} g**."
    )


def on_orders(scores: pd.DataFrame) -> str:
    """`scores` is the result of `compare_orders`."""
    is_one_hot = scores["encoding"] == experiment.ONE_HOT
    codes, one_hot = scores["r2"][~is_one_hot], scores["r2"][is_one_hot]
    return (
        f"With integer codes, R² ranges from **{decimal(codes.min())}** to "
        f"**{decimal(codes.max())}**, and only the order makes the difference. One-hot encoding "
        f"gives **{decimal(one_hot.min())}** in every order."
    )


def on_kind(result: KindFit) -> str:
    fit = result.fit
    if result.settings.kind_column == experiment.POSTCODE:
        if fit.one_hot:
            return (
                "A postcode is **categorical**. Each postcode now has its own column, so the model "
                "can predict a separate rent for each one."
            )
        return (
            "The model gets the postcode as one number, so it has to draw one straight line "
            f"through all {len(experiment.RENTS)} postcodes."
        )
    if fit.one_hot:
        return (
            f"The model now has {fit.columns} columns, and only {experiment.MADE_UP_ROWS} "
            "training trees to learn them from. "
            f"{result.unseen_rows} held-out trees have an age that was not in "
            "the training data, and they all get the same prediction."
        )
    return (
        "Age is [[continuous]], even when it is rounded to whole years. These trees grow by about "
        "the same amount every year, so one straight line fits all ages."
    )


def on_sizes(result: OrderedFit) -> str:
    if result.fit.one_hot:
        return (
            "One-hot encoding ignores the order, so the model predicts the average of each size. "
            f"It needs {result.fit.columns} columns instead of one."
        )
    level, miss = result.worst_miss
    missed = f"misses the average for {level} by **{decimal(abs(miss), 1)} cm**"
    if list(experiment.CHESTS) in (result.levels, result.levels[::-1]):
        return (
            "The order is right. But the codes also say that the steps between sizes are equal, "
            f"and they are not. So the line still {missed}."
        )
    if result.levels == sorted(result.levels):
        return f"If you give no order, an encoder uses alphabetical order. The line {missed}."
    return (
        "In this order the averages go up and down, and a straight line cannot follow them. The "
        f"line {missed}."
    )


ABOUT_THE_FIT = """
    The model is trained and measured on the same penguins, which is enough to show what each
    encoding allows it to learn. We left out the two penguins that were not weighed. The marks
    are spread sideways only so that you can see them all.

    Integer codes do less harm to some other models. A [[decision tree]] asks yes-or-no
    questions, so it can pick out the middle code with two questions.
    """


def about_kinds() -> str:
    return "\n".join(f"- A column is **{kind}** when {sign}." for kind, sign in SIGNS.items())
