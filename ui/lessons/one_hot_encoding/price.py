"""What the page shows of the price of one-hot encoding in columns."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.one_hot_encoding.price import scripts, words
from core.lessons.one_hot_encoding.price.charts import price_picture
from core.lessons.one_hot_encoding.price.experiment import CUSTOMERS, PriceSettings, count_price
from core.wording import percent
from ui.cache import shared
from ui.chart import show
from ui.controls import controls
from ui.layout import figure, figure_row, workbench
from ui.lessons.one_hot_encoding.common import notice_under_chart
from ui.text import prose, show_code


def the_price(step: Step) -> None:
    prose(f"""
        Suppose that a shop has {CUSTOMERS:,} customers, and it one-hot encodes their home towns.
        Every town is a [[level]], so every town adds a column. With many towns the table becomes
        very wide, and nearly all of its cells hold a 0. That is the price of one-hot encoding.

        To save columns, the towns with few customers can share one column. **Add more towns, and
        then use the second slider to group the rare ones.**
    """)
    with workbench(step):
        settings = controls(PriceSettings, "price_towns", "price_min_rows")
        result = shared(count_price, settings)
        with figure_row():
            figure("Columns", result.columns)
            figure("Cells that are 0", percent(result.zero_share))
            meaning = "This is the number of rows that have their 1 in the shared column."
            figure("Rows grouped", result.grouped_rows, help=meaning)
        st.caption("The grey area is the whole encoded table, drawn very small. Each dot is a 1.")
        show(price_picture(result))
        notice_under_chart(words.on_price(result))
    show_code(scripts.price_script(settings), "rare_levels.py")
