"""The class that this browser has joined, and the one that it leads. The browser keeps both."""

from core.workshop.class_pass import (
    Leadership,
    Membership,
    pass_text,
    read_leadership,
    read_membership,
)
from ui.remember import Shelf

_MEMBER, _LEADER = "firstfit-class-member", "firstfit-class-leader"
SHELF = Shelf("class", (_MEMBER, _LEADER))


def membership() -> Membership | None:
    return read_membership(SHELF.get(_MEMBER))


def leadership() -> Leadership | None:
    return read_leadership(SHELF.get(_LEADER))


def keep_membership(member: Membership | None) -> None:
    """Call this and the next from a callback, or call `st.rerun()` after it: the frame saves."""
    SHELF.put(_MEMBER, pass_text(member))


def keep_leadership(leader: Leadership | None) -> None:
    SHELF.put(_LEADER, pass_text(leader))


def is_secret_unsaved() -> bool:
    return SHELF.is_refused(_LEADER)
