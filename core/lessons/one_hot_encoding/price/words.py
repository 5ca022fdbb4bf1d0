"""The figures and remarks, worded so that they are true of the result in hand."""

from ....wording import counted
from .experiment import Price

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
