"""Draws a lesson's page in the view that its address asks for. Only one step's code runs."""

from collections.abc import Collection, Mapping

import streamlit as st

from core.course.lesson import PRESENT, Lesson
from ui import runtime, url
from ui.frame import open_page, show_menu
from ui.stage import explore, guided, way
from ui.stage.parts import Drawer
from ui.tables import handed_out


def run_lesson(
    lesson: Lesson, drawers: Mapping[str, Drawer], *, slow: Collection[Drawer] = ()
) -> None:
    """`drawers` has the function that names each step's parts, by the step's title.

    A control can't cut a fragment's run short, so the `slow` ones rerun with the whole page.
    """
    if unpaired := drawers.keys() ^ {step.title for step in lesson.steps}:
        raise ValueError(f"The page and the outline of {lesson.path} differ: {sorted(unpaired)}")
    url.follow(lesson)
    is_presenting = bool(st.session_state[PRESENT])
    open_page(lesson.title, path=lesson.path, with_menu=False, saves_answers=not is_presenting)
    with st.container(key="starting"):  # holds the spinner's place, so that nothing below it moves
        runtime.load_scikit_learn()
    if spot := way.spot_in_url(lesson, is_presenting=is_presenting):
        guided.show(spot, drawers[spot.step.title], is_presenting=is_presenting)
    else:
        show_menu()
        handed_out.leave_question()
        if way.is_question_missing(
            lesson
        ):  # also for a moment, until the browser says what it holds
            st.title("A question from a workshop", anchor=False)
            st.markdown("If it does not appear, open your leader's link to the workshop first.")
        else:
            explore.show(lesson, drawers, slow)
