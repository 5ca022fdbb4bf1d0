"""Workshop: a leader makes a path with questions of their own, and sends it to a class."""

from collections.abc import Callable

import streamlit as st

from ui.address import ask_browser_for_address
from ui.frame import open_page
from ui.live_class import leader
from ui.widgets import mirror
from ui.workshop import draft
from ui.workshop.maker import make_workshop
from ui.workshop.results import results

# Each part of the page, by its name in a link such as `workshop?view=make`: its label and its code.
VIEWS: dict[str, tuple[str, Callable[[], None]]] = {
    "make": ("Make a workshop", make_workshop),
    "live": ("Live class", leader.live_class),
    "results": ("Results", results),
}


def choose_view() -> str:
    """The part that the address names, so that a reload and Back lead to it."""
    named = st.query_params.get("view", "")
    view = named if named in VIEWS else "make"
    if len(VIEWS) > 1:
        st.segmented_control(
            "Part of the page",
            list(VIEWS),
            format_func=lambda name: VIEWS[name][0],
            required=True,
            label_visibility="collapsed",
            **mirror("workshop-view", view, lambda name: st.query_params.update(view=name)),
        )
    return view


open_page("Workshop", path="workshop")
ask_browser_for_address()
st.title("Workshop", anchor=False)
_, draw = VIEWS[choose_view()]
with st.container(key="workshop"):
    draw()
draft.keep_in_browser()
