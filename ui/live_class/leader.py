"""The leader's part in a live class: opening it, watching it and closing it."""

import secrets
from dataclasses import replace
from functools import partial

import streamlit as st

from core.course.itinerary import tasks_in
from core.course.paths import Path
from core.lessons.paths import PATHS
from core.lessons.syllabus import LESSONS
from core.workshop.class_codes import spaced
from core.workshop.class_pass import Leadership
from core.workshop.classroom import Board, Learner
from core.workshop.edits import with_table
from core.workshop.fields import WorkshopError
from core.workshop.handout import Handout
from core.workshop.workshop import carrier_of, from_link, to_link
from ui.cache import private
from ui.course import guide
from ui.live_class import invitation, passes, server
from ui.live_class.copy import warn_of_gaps
from ui.live_class.watching import board_of, learners_of, watch
from ui.text import lazy_fold
from ui.workshop import draft
from ui.workshop.class_view import SELF_REPORTED, class_view, download_results
from ui.workshop.table import edit_table


def live_class() -> None:
    leader = passes.leadership()
    if leader is None:
        _offer_to_open()
    elif not server.is_on_the_copy_of(leader.code):
        st.info("Opening the class… If this stays, allow cookies for this site.")
    elif path := guide.path_of(leader.plan):
        _lead(leader, path)
    else:
        st.error("This copy of First Fit can't follow the path of your class.")
        _close_button(leader)


def _own_workshop() -> tuple[str, Path] | None:
    """The plan and the path of the workshop that the leader has made, if it is finished."""
    workshop = draft.current()
    try:
        return (private(to_link, workshop), workshop.path(LESSONS)) if workshop else None
    except WorkshopError:
        return None


def _offer_to_open() -> None:
    own = _own_workshop()
    paths = dict([own] if own else []) | PATHS
    st.markdown(
        "In a live class you see, within seconds, where each learner is and who is stuck. You show "
        "a code, and learners choose whether to join. Only this browser can see their names and "
        "answers, so lead the class from it, and not from a shared computer."
    )
    if draft.current() and not own:
        st.info("Your own workshop is not finished yet, so a class can't follow it.")
    plan = st.radio("The class follows", list(paths), format_func=lambda id: paths[id].label)
    if st.button("Open a class", type="primary"):
        _set_plan(Leadership(secrets.token_hex(32), plan), plan)
        st.rerun()


def _set_plan(leader: Leadership, plan: str) -> None:
    """Members get it with their next click."""
    passes.keep_leadership(replace(leader, plan=plan))
    guide.follow_plan(plan)  # so that Present has the class's questions


def _table(leader: Leadership, path: Path) -> None:
    workshop = carrier_of(path) if leader.plan in PATHS else from_link(leader.plan, LESSONS)

    def attach(table: Handout | None) -> None:
        changed = with_table(workshop, table)
        if changed.ready_part(LESSONS) != changed:
            st.toast("The table stays, because one of your questions is about it.")
            return
        if guide.is_made_here(path):
            draft.edit(with_table, table)
        _set_plan(leader, to_link(changed) if table or path.by_leader else path.id)

    edit_table(workshop.table, attach)


def _lead(leader: Leadership, path: Path) -> None:
    if board_of(leader) is None:
        st.button("Try again")
        _close_button(leader)
        return
    with st.container(border=True, horizontal=True, key="class-card", gap="medium"):
        with st.container(gap="xsmall"):
            st.header(f"Class {spaced(leader.code)}", anchor=False)
            st.code(invitation.link(leader.code), language=None, wrap_lines=True)
            with st.container(horizontal=True, vertical_alignment="center"):
                st.link_button("Open the projector view", "projector", type="primary")
                st.caption(f"This page has names, so don't project it. Path: {path.label}.")
        invitation.show_qr_code(leader.code, width=150)
    _warnings(leader, path)
    watch(leader, partial(_show, leader, path))
    _remove_a_member(leader)
    lazy_fold("A table for the class", _table, leader, path)
    with st.container(horizontal=True):  # not in `watch`, whose next run would void a click
        download_results(partial(learners_of, leader), tasks_in(LESSONS, path))
        _close_button(leader)
    st.caption(SELF_REPORTED)


def _warnings(leader: Leadership, path: Path) -> None:
    own = _own_workshop()
    with st.container(gap="xsmall"):
        invitation.warn_if_local()
        if passes.is_secret_unsaved():
            st.warning(
                "This browser won't save the key to your class. If you reload or close this tab, "
                "you lose the class, and the projector view can't open."
            )
        if own and own[1].id == path.id and own[0] != leader.plan:
            st.info("Your workshop is not the version that this class has.")
            st.button("Give the class this version", on_click=_set_plan, args=(leader, own[0]))


def _show(leader: Leadership, path: Path, learners: tuple[Learner, ...], board: Board) -> None:
    with st.container():
        warn_of_gaps(leader)
    if learners:
        class_view(learners, path, board, is_live=True)
    else:
        st.info("Nobody is in the class yet. Learners appear here as they join or reconnect.")


def _remove_a_member(leader: Leadership) -> None:
    def remove() -> None:
        server.classes().remove(leader.secret, st.session_state["class-unwanted"])
        st.session_state["class-unwanted"] = None

    folded = st.expander("Remove a member", key="class-remove", on_change="rerun")
    with folded:
        if folded.open:
            names = [each.name for each in learners_of(leader)]
            name = st.selectbox("Member", names, index=None, key="class-unwanted")
            st.caption(
                "Their name and answers go from the class. They keep their own progress, and can "
                "join again with the code. To list newcomers, close this part and open it again."
            )
            st.button("Remove from the class", disabled=name is None, on_click=remove)


def _close_button(leader: Leadership) -> None:
    with st.popover("Close the class", icon=":material/close:"):
        st.markdown(
            "The server and this browser will forget the names and the answers, and the code will "
            "stop working. Download the results first. Learners keep their own progress."
        )
        st.button("Close it for everyone", on_click=passes.close, args=(leader,))
