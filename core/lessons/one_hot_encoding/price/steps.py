"""The step on the price of one-hot encoding in columns."""

from ....course.beats import Beat
from ....course.lesson import Step
from .exercises import PRICE
from .experiment import CUSTOMERS, PriceSettings, count_price
from .words import COLUMNS, TABLE, ZEROS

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
