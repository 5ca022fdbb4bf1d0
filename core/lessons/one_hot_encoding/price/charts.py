"""The pictures for the price of one-hot encoding in columns."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, source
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


def _draw_price() -> Any:
    x = alt.X("column:Q").scale(domain=[0, MAX_TOWNS]).axis(title="Column of the encoded table")
    table = source("table").mark_rect(color=MUTED, opacity=0.16).encode(x, x2="end:Q")
    kinds = [_OWN, _SHARED]
    legend = alt.Legend(
        title=None, symbolSize=70, labelLimit=220, columns=alt.ExprRef("width < 420 ? 1 : 2")
    )
    ones = (
        source("ones")
        .mark_point(filled=True, size=12, opacity=0.9)
        .encode(
            x,
            alt.Y("row:Q").scale(domain=[0, CUSTOMERS], reverse=True).axis(title="Row", grid=False),
            alt.Color("kind:N", legend=legend).scale(domain=kinds, range=[ACCENT, CLASS_COLORS[1]]),
            alt.Shape("kind:N", legend=legend).scale(domain=kinds, range=["circle", "square"]),
        )
    )
    return alt.layer(table, ones).properties(height=310)
