"""The projector view of a live class: how to join, and the first answers. It shows no name."""

import streamlit as st

from core.course.itinerary import tasks_in
from core.course.paths import Path
from core.lessons.syllabus import LESSONS
from core.wording import counted
from core.workshop.class_codes import spaced
from core.workshop.class_pass import Leadership
from core.workshop.classroom import Board, Learner
from ui.address import ask_browser_for_address
from ui.course import guide
from ui.frame import WORKSHOP, open_page
from ui.live_class import invitation, passes, server
from ui.live_class.wall import QUESTION_PARAMETER, present_link
from ui.live_class.watching import board_of, watch
from ui.workshop.first_answers import show_first_answers

JOINING, ANSWERS = "How to join", "First answers"


def how_to_join(leader: Leadership) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="projector-join"):
        with st.container(gap="xsmall"):
            st.markdown("Scan the QR code, or go to")
            st.code(invitation.join_address(), language=None, wrap_lines=True)
            st.markdown("and type this code:")
            st.html(f'<p class="class-code">{spaced(leader.code)}</p>')
            watch(leader, count_members)
        invitation.show_qr_code(leader.code, width=440)
    invitation.warn_if_local()


def count_members(learners: tuple[Learner, ...], _: Board) -> None:
    st.markdown(f"**{counted(len(learners), 'learner')}** joined.")


def project(leader: Leadership, path: Path, has_arrived: bool) -> None:
    stops, board = tasks_in(LESSONS, path), board_of(leader)
    if board is None:
        return
    views = [JOINING, ANSWERS] if stops else [JOINING]
    asked = st.query_params.get(QUESTION_PARAMETER)
    if has_arrived and asked in path.task_ids():
        board.shown, st.session_state["show"] = asked, ANSWERS
    st.session_state.setdefault("show", JOINING)
    with st.container(horizontal=True, vertical_alignment="center", key="projector-head"):
        st.title(f"Class {spaced(leader.code)}", anchor=False)
        view = st.segmented_control(
            "Show", views, required=True, label_visibility="collapsed", key="show"
        )
        shown = (stop.spot for stop in stops if stop.exercise.id == board.shown and view == ANSWERS)
        present_link(next(shown, path.start_of(0)))
    with st.container(key=f"projector-{int(view == ANSWERS)}"):
        if view == JOINING:
            how_to_join(leader)
        else:
            watch(leader, lambda learners, board: show_first_answers(learners, stops, board))


# The menu may hold a name. And what was answered in Present must still be there on the way back.
open_page("Projector view", path="projector", with_menu=False, saves_answers=False)
ask_browser_for_address()
leader = passes.leadership()
path = guide.path_of(leader.plan) if leader else None
if leader and path and server.is_on_the_copy_of(leader.code):
    with st.container(key="projector"):
        project(leader, path, has_arrived="show" not in st.session_state)
else:
    st.title("Projector view", anchor=False)
    st.markdown("This page shows the live class that this browser leads. There is none just now.")
    st.page_link(WORKSHOP, label="Open a class", query_params={"view": "live"})
