"""What the page shows of levels that arrive after training."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.one_hot_encoding.new_levels import scripts, words
from core.lessons.one_hot_encoding.new_levels.experiment import (
    ArrivalSettings,
    columns_of,
    encode_arrival,
)
from ui.cache import shared
from ui.controls import controls
from ui.encoded_table import encoded_table
from ui.layout import figures, workbench
from ui.text import notice, prose, show_code


def new_levels(step: Step) -> None:
    prose("""
        A model was trained on the species in the first table. From now on, it needs those same
        columns for every row. But a new row may hold a [[level]] that was not in the training data,
        or it may be empty.

        The tool that makes the columns is called an *encoder*. The two usual ones are
        `OneHotEncoder`, from the library scikit-learn, and `get_dummies`, from the library pandas.
        **Change the tool under “Encoded with”, and compare the new row with the training rows.**
    """)
    with workbench(step):
        settings = controls(ArrivalSettings, "arrival_species", "arrival_tool", "arrival_drop")
        result = shared(encode_arrival, settings)
        for heading, rows in (("In training", result.training), ("The new row", result.row)):
            st.markdown(f"**{heading}**")
            if rows is None:
                st.warning("The encoder stops with an error, because it does not know this level.")
            elif rows.empty:
                st.warning("The encoded row has no columns at all.")
            else:
                encoded_table(rows, columns_of(rows), name=heading, row_labels=True)
        figures({"The new row becomes": words.new_row_in_words(result)})
        notice(words.on_arrival(result))
    show_code(scripts.arrival_script(settings), "new_levels.py")
