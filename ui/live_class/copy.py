"""The leader's browser keeps a copy of the members, so that a restart loses nobody.

A copy can be a megabyte, so the browser sends it once in a visit, and then gets only the changes.
"""

import secrets
from dataclasses import dataclass, field
from functools import partial

import streamlit as st

from core.workshop.class_pass import Leadership
from ui import bridge
from ui.live_class import server

_NOT_HEARD = "not heard"


@dataclass
class _Browser:
    """What this visit knows of the copy."""

    members: dict[str, str] = field(default_factory=dict)
    mark: str = _NOT_HEARD  # of the last changes that it was sent. Empty once it has sent its own.
    start: str = ""  # of the class, when the copy was begun
    is_refused: bool = False


def keep_copy(leader: Leadership) -> None:
    """Send what has changed."""
    browser = _browser(leader)
    start, members = server.classes().copies(leader.secret, browser.members)
    changes = {key: copy for key, copy in members.items() if copy != browser.members.get(key)}
    data = {"id": leader.id, "start": start, "after": browser.mark, "mark": secrets.token_hex(4)}
    is_heard = browser.mark != _NOT_HEARD
    bridge.mount(
        "class_copy",
        data=data | {"changes": changes if is_heard else {}},
        on_held_change=partial(_take, leader),
        on_refused_change=partial(setattr, browser, "is_refused", True),
    )
    browser.members |= members
    browser.mark = data["mark"] if is_heard else _NOT_HEARD


def _take(leader: Leadership) -> None:
    browser, held = _browser(leader), st.session_state["bridge-class_copy"]["held"]
    if not (isinstance(held, dict) and held.get("id") == leader.id):
        return
    members = held["members"] if isinstance(held.get("members"), dict) else {}
    members = {key: str(copy) for key, copy in members.items()}
    server.classes().restore(leader.secret, members)
    # One who was sent but never arrived must still be listed if they have gone since.
    browser.members = dict.fromkeys(browser.members, _NOT_HEARD) | members
    browser.mark, browser.start = "", str(held.get("start"))


def warn_of_gaps(leader: Leadership) -> None:
    browser = _browser(leader)
    if browser.start not in ("", server.classes().copies(leader.secret, ())[0]):
        st.warning(
            "The server has restarted, or the class was idle for hours. This browser has put back "
            "all that it saw. What happened while this page and the projector view were both "
            "closed is missing, until those learners open the course again."
        )
    if browser.is_refused:
        st.warning(
            "This browser won't save its copy of the class. If the server restarts, you lose "
            "those who don't come back, so download the results now and then."
        )


def _browser(leader: Leadership) -> _Browser:
    browser: _Browser = st.session_state.setdefault(f"_class_copy-{leader.id}", _Browser())
    return browser
