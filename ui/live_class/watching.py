"""Keeping a view of a live class up to date. It is drawn again only when the class has changed."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from core.workshop.class_pass import Leadership
from core.workshop.classroom import Board, Learner
from core.workshop.live_class import ClassError, EndedError
from ui import internals, runtime
from ui.live_class import passes, server
from ui.live_class.copy import keep_copy

_REFRESH_SECONDS = 1.5
_Draw = Callable[[tuple[Learner, ...], Board], None]


def board_of(leader: Leadership) -> Board | None:
    """Keep the class open, or open it again after a restart. If that fails, say why."""
    try:
        return server.classes().lead(leader.secret, leader.plan)
    except EndedError:  # in another tab
        passes.keep_leadership(None)
        st.rerun()
    except ClassError as error:
        st.error(f"The class is not open. {error}")
        return None


def learners_of(leader: Leadership) -> tuple[Learner, ...]:
    return server.classes().learners(leader.secret, internals.is_connected)


def watch(leader: Leadership, draw: _Draw) -> None:
    """Draw now, and after each change. A page can have one such view."""
    with st.container(gap=None):
        _view(leader, draw)
        _look_for_news(leader)


@st.fragment
def _view(leader: Leadership, draw: _Draw) -> None:
    with runtime.after_the_run_ahead():
        board = board_of(leader)
        st.session_state["_class_drawn"] = _fingerprint(leader)  # first, or news could slip by
        if board:
            with st.container():
                draw(learners_of(leader), board)
            keep_copy(leader)


@st.fragment(run_every=_REFRESH_SECONDS)
def _look_for_news(leader: Leadership) -> None:
    """A fragment must draw all of itself in each run, so the one with the timer draws nothing."""
    if not internals.is_fragment_run():
        return
    with suppress(ClassError):  # the view will say why
        server.classes().lead(leader.secret, leader.plan)
    if _fingerprint(leader) != st.session_state.get("_class_drawn"):
        st.rerun()


def _fingerprint(leader: Leadership) -> int:
    return server.classes().fingerprint(leader.secret, internals.is_connected)
