"""What the page shows of the tools of the trade."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.what_is_ml.toolbox import words
from ui.text import fold, prose


def tools(step: Step) -> None:
    prose("""
        You don't have to program these models yourself. This course uses **scikit-learn**, a free
        Python library for machine learning on tables of data. It calls each kind of model an
        [[estimator]], and you use them all in the same way: create one, train it with `fit`, and
        then use it, most often with `predict`.

        This program learns from four penguins. Then it predicts the mass of a new penguin whose
        flipper is 203 mm long. **Find the three steps in the code.**
        """)
    st.code(words.ONE_INTERFACE, language="python", wrap_lines=True)
    prose("""
        To run it on your computer, first install the library with `pip install scikit-learn`. You
        don't need any of the other tools below yet, but you may hear their names.
        """)
    for shelf, text in words.SHELVES.items():
        with fold(shelf):
            prose(text)
