"""The ways between Present and a class's first answers, which take turns on the wall."""

from typing import Any

import streamlit as st

from core.course.lesson import PRESENT
from core.course.screens import Spot
from ui.course import guide
from ui.frame import go_link
from ui.live_class import passes

QUESTION_PARAMETER = "question"


def first_answers_link(id: str, values: dict[str, Any]) -> None:
    """From Present, if this browser leads a class that has the question. `values` lead back."""
    leader = passes.leadership()
    if leader and (path := guide.path_of(leader.plan)) and id in path.task_ids():
        st.session_state["_presented"] = {id: values}
        query = {QUESTION_PARAMETER: id}
        st.page_link("pages/projector.py", label="First answers", query_params=query)


def present_link(spot: Spot) -> None:
    """To Present. The question that the leader came from is as they left it."""
    left = st.session_state.get("_presented", {}).get(spot.task and spot.task.id)
    values = left or spot.values() | {PRESENT: 1}
    go_link("Back to Present" if left else "Present", spot.screen.lesson, values)
