"""What several of this lesson's topics put on the page."""

from itertools import repeat

import pandas as pd

from core.ml.one_hot import Column
from ui.encoded_table import encoded_table


def species_table(table: pd.DataFrame) -> None:
    """A table in which the columns that were made from the species stand out."""
    levels = (heading.partition("species_")[2] or None for heading in table.columns)
    columns = list(map(Column, table.columns, repeat("species"), levels))
    encoded_table(table, columns, name="A table of species")
