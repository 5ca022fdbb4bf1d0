"""The class that this browser has joined, and the one that it leads. The browser keeps both."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

from core.workshop.class_pass import (
    Leadership,
    Membership,
    pass_text,
    read_leadership,
    read_membership,
)
from ui.live_class import server
from ui.remember import Shelf

_MEMBER, _LEADER = "firstfit-class-member", "firstfit-class-leader"
_CLOSED = "firstfit-class-closed"  # the secrets of the classes that it last closed
_COPY = (
    "firstfit-class-copy"  # ui/bridge/class_copy.js reads and writes it. Here it is only erased.
)
_MOST_CLOSED = 20
_Pass = TypeVar("_Pass")
SHELF = Shelf("class", (_MEMBER, _LEADER, _CLOSED))


def membership() -> Membership | None:
    return _read(_MEMBER, read_membership)


def leadership() -> Leadership | None:
    return _read(_LEADER, read_leadership)


def _read(key: str, read: Callable[[str], _Pass]) -> _Pass:
    """A pass may hold a workshop with its table, so it is read once, not in every run."""
    text, kept = SHELF.get(key), st.session_state.setdefault("_passes", {})
    if key not in kept or kept[key][0] != text:
        kept[key] = text, read(text)
    held: _Pass = kept[key][1]
    return held


def keep_membership(member: Membership | None) -> None:
    """Call this and the next from a callback, or call `st.rerun()` after it: the frame saves."""
    SHELF.put(_MEMBER, pass_text(member))


def keep_leadership(leader: Leadership | None) -> None:
    SHELF.put(_LEADER, pass_text(leader))


def close(leader: Leadership) -> None:
    server.classes().close(leader.secret)
    keep_leadership(None)
    SHELF.put(_COPY, "")
    SHELF.put(_CLOSED, " ".join([leader.secret, *SHELF.get(_CLOSED).split()][:_MOST_CLOSED]))


def keep_closed() -> None:
    """After a restart, members who have not heard that their class is closed start it again."""
    for secret in SHELF.get(_CLOSED).split()[:_MOST_CLOSED]:
        server.classes().close(secret)


def is_secret_unsaved() -> bool:
    return SHELF.is_refused(_LEADER)
