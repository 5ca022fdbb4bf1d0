"""A few lines of code as a picture. `st.code` would fetch a highlighter of 1.6 MB for them."""

import html
from textwrap import dedent

import streamlit as st

BLANK = "___"  # stands for a line that the learner is asked for


def code_picture(lines: str, filled: str = "") -> None:
    """`filled` goes into the blank, once the question has been answered."""
    gap = f"<mark>{html.escape(filled) or '?'.center(15)}</mark>"
    code = html.escape(dedent(lines).strip()).replace(BLANK, gap)
    st.html(f'<div class="facts"><pre>{code}</pre></div>')
