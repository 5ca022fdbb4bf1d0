"""The figures and remarks, worded so that they are true of the result in hand."""

import pandas as pd

from ....wording import decimal
from . import experiment
from .experiment import KindFit, OrderedFit


def on_penguins(result: OrderedFit) -> str:
    if result.fit.one_hot:
        return (
            "Each species now has its own column, so the model can make a separate prediction for "
            "each. Every prediction is exactly the average of its species."
        )
    level, miss = result.worst_miss
    return (
        f"The codes tell the model that {result.levels[1]} is halfway between the other two "
        f"species. The line misses the average for {level} by **{decimal(abs(miss), 0)} g**."
    )


def on_orders(scores: pd.DataFrame) -> str:
    """`scores` is the result of `fits.compare_orders`."""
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
        "Age is **continuous**, even when it is rounded to whole years. These trees grow by about "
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
