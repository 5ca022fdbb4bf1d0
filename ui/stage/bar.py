"""The row of buttons under a beat. The main one is always in the same place."""

from typing import Any

import streamlit as st

from core.course.screens import Spot
from ui.stage import way
from ui.stage.card import Card


def show(spot: Spot, card: Card | None) -> None:
    back, onward = way.neighbours(spot)

    def button(label: str, action: way.Action, kind: Any = "tertiary") -> None:
        # Each spot has buttons of its own, so a second tap that comes late can't skip a beat.
        key = f"{label.lower()}-{card.exercise.id if card else spot.name}"
        st.form_submit_button(label, type=kind, key=key, on_click=action)

    with st.container(key="stage-bar", horizontal=True, wrap=False, gap=None):
        if card and card.is_open:
            button("Check", card.check, "primary")
            button("Skip", onward)
        else:
            button("Continue", onward, "primary")
        if card and (aid := card.next_aid()):
            button(*aid)
        button("Back", back)
