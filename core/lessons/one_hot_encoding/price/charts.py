"""The pictures for the price of one-hot encoding in columns."""

from ....charts import marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.key import key, key_rows
from ....charts.picture import Chart, Picture, either
from ....charts.style import ACCENT, CLASS_COLORS, MUTED
from ....wording import counted, percent
from .experiment import CUSTOMERS, MAX_TOWNS, Price

_SHARED = ("A 1 in the shared column", CLASS_COLORS[1], "circle")


def price_picture(result: Price) -> Picture:
    return Picture(
        draw=_draw_price,
        data={
            "ones": result.ones.assign(column=result.ones["column"] + 0.5),
            "table": {"column": [0], "end": [result.columns]},
            "key": key_rows([_SHARED] if result.grouped_rows else []),
        },
        name="The encoded table from afar, with a dot for each 1",
        description=f"{CUSTOMERS:,} rows and {counted(result.columns, 'column')}. "
        f"{percent(result.zero_share)} of the cells are 0.",
    )


def _draw_price() -> Chart:
    x = x_axis("column", "Column of the encoded table", (0, MAX_TOWNS))
    return plot(
        (x, y_axis("row", "Row", (0, CUSTOMERS), {"reverse": True}, grid=False)),
        marks.box("table", x2="end:Q", y=0, y2="height", color=MUTED, opacity=0.16),
        marks.dots("ones", color=either("datum.grouped", _SHARED[1], ACCENT), size=12),
        *key(),
    )
