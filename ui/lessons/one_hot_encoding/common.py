"""What several of this lesson's topics put on the page."""

import streamlit as st

from ui.text import notice


def notice_under_chart(remark: str) -> None:
    """A remark about the chart. In a container of its own, it stays below it on a phone too."""
    with st.container():
        notice(remark)
