"""The class that this browser has joined, and the one that it leads. The browser keeps both."""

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
SHELF = Shelf("class", (_MEMBER, _LEADER, _CLOSED))


def membership() -> Membership | None:
    return read_membership(SHELF.get(_MEMBER))


def leadership() -> Leadership | None:
    return read_leadership(SHELF.get(_LEADER))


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
