"""The pictures for the price of one-hot encoding in columns."""

import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.picture import Chart, Picture, either
from ....charts.style import ACCENT, CLASS_COLORS, MUTED
from ....wording import counted, percent
from .experiment import CUSTOMERS, MAX_TOWNS, Price

_OWN, _SHARED = "A 1 in the town's own column", "A 1 in the shared column"


def price_picture(result: Price) -> Picture:
    ones = result.ones.assign(
        column=result.ones["column"] + 0.5, kind=np.where(result.ones["grouped"], _SHARED, _OWN)
    )
    return Picture(
        draw=_draw_price,
        data={
            "ones": ones[["row", "column", "kind"]],
            "table": pd.DataFrame({"column": [0], "end": [result.columns]}),
        },
        name="The encoded table from afar, with a dot for each 1",
        description=f"{CUSTOMERS:,} rows and {counted(result.columns, 'column')}. "
        f"{percent(result.zero_share)} of the cells are 0.",
    )


def _draw_price() -> Chart:
    x = x_axis("column", "Column of the encoded table", (0, MAX_TOWNS))
    key = {"symbolSize": 70, "labelLimit": 220, "columns": either("width < 420", 1, 2)}
    colors, shapes = (ACCENT, CLASS_COLORS[1]), ("circle", "square")
    kinds = legends.color_and_shape("kind", (_OWN, _SHARED), colors, shapes, **key)
    return plot(
        (x, y_axis("row", "Row", (0, CUSTOMERS), {"reverse": True}, grid=False)),
        marks.box("table", x2="end:Q", y=0, y2="height", color=MUTED, opacity=0.16),
        marks.dots("ones", *kinds, size=12, opacity=0.9),
        height=310,
    )
