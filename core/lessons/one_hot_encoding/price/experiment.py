"""What one-hot encoding costs when a column has many levels, and what grouping saves."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ....ml.one_hot import plan_encoding
from ....settings import slider

CUSTOMERS = 1_000
MAX_TOWNS = 300
MAX_MIN_ROWS = 30


@dataclass(frozen=True)
class PriceSettings:
    price_towns: int = slider(
        120,
        (10, MAX_TOWNS),
        step=10,
        label="Towns",
        help="How many different towns the customers live in.",
    )
    price_min_rows: int = slider(
        1,
        (1, MAX_MIN_ROWS),
        label="Group towns with fewer rows than",
        help="Towns with fewer rows than this share one column. At 1, no town is grouped.",
    )


@dataclass(frozen=True, kw_only=True)
class Price:
    settings: PriceSettings
    # For each row, the column that holds its 1, and whether that is the shared one.
    ones: pd.DataFrame
    columns: int
    zero_share: float
    lone_columns: int  # with a 1 in just one row
    grouped_towns: int
    grouped_rows: int


def make_towns(towns: int) -> pd.DataFrame:
    """Made-up customers. Each town has one, and the rest crowd into the first few towns."""
    random = np.random.default_rng(0)
    weights = 1 / np.arange(1, towns + 1)
    rest = random.choice(towns, CUSTOMERS - towns, p=weights / weights.sum())
    numbers = random.permutation([*range(towns), *rest])
    return pd.DataFrame({"town": [f"{number:03}" for number in numbers]})


def count_price(settings: PriceSettings) -> Price:
    """The size of the customers' encoded table, and where its 1s are."""
    table = make_towns(settings.price_towns)
    encoding = plan_encoding(table, ["town"], min_rows=settings.price_min_rows)
    (source,) = encoding.sources
    cells = encoding.build().to_numpy()
    grouped = source.levels_of(table["town"]) == source.rare_level
    return Price(
        settings=settings,
        ones=pd.DataFrame({"row": table.index, "column": cells.argmax(axis=1), "grouped": grouped}),
        columns=len(encoding.columns),
        zero_share=float((cells == 0).mean()),
        lone_columns=int((source.counts == 1).sum()),
        grouped_towns=source.rare_levels,
        grouped_rows=int(grouped.sum()),
    )
