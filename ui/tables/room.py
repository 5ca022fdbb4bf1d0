"""Keeps all visitors' tables together within one bound, so that they can't fill the server.

A visitor claims room before a table is read. What several visitors hold counts once, and its room
comes back when the last of them removes the table, or leaves.

Streamlit keeps a closed tab's session in case it reconnects, and drops it only when some later
visitor comes or goes, so such sessions are closed here.
"""

import logging
import os
import threading
import time
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

import streamlit as st

from core.tables.limits import MEGABYTE
from ui import internals
from ui.memory import free_memory

VARIABLE = "FIRSTFIT_TABLES_MB"
_USUAL_MEGABYTES = 250  # of a 690 MB host. The app itself and its visitors' pages take the rest.
_SHARE_FOR_WAITING = 0.2  # on top of that, for files that have been turned away for now
_SHARE_FOR_RESULTS = 0.5

# After two minutes Streamlit can no longer find a session to close it.
GRACE_SECONDS = 90
_CHECK_EVERY_SECONDS = 10


@dataclass
class _Claim:
    parts: Mapping[Hashable, int]  # the bytes of each thing that it holds
    last_seen: float  # when its visitor was last connected


def _total(claims: Iterable[_Claim]) -> int:
    """The bytes of these claims together. A part that several of them hold counts once."""
    sizes: dict[Hashable, int] = {}
    for claim in claims:
        for part, size in claim.parts.items():
            sizes[part] = max(size, sizes.get(part, 0))
    return sum(sizes.values())


class Room:
    """The memory that is set aside for tables, and the sessions that have a part of it."""

    def __init__(
        self, size: int, is_connected: Callable[[str], bool], close: Callable[[str], None]
    ) -> None:
        self._size, self._is_connected, self._close = size, is_connected, close
        self._claims: dict[str, _Claim] = {}
        self._lock = threading.RLock()

    def share(self, session: str, parts: Mapping[Hashable, int]) -> bool:
        """Give a session room for these parts instead of its old ones. False if they don't fit."""
        with self._lock:
            new = _Claim(parts, time.monotonic())
            others = {name: each for name, each in self._claims.items() if name != session}
            present = [each for name, each in others.items() if self._is_connected(name)]
            old = [self._claims[session]] if session in self._claims else []
            needed = _total([*present, new])
            grows = needed > _total(present + old)
            # A table that is alone always fits, so the limits on a file hold on your own computer.
            is_alone = all(each.parts.keys() <= parts.keys() for each in present)
            if grows and not is_alone and needed > self._size:
                return False
            self._claims[session] = new
            if grows and _total(self._claims.values()) > self._size:
                self.sweep(grace=0)
            return True

    def claimed(self, session: str) -> int:
        with self._lock:
            return _total([self._claims[session]]) if session in self._claims else 0

    def release(self, session: str) -> None:
        with self._lock:
            self._claims.pop(session, None)

    def sweep(self, grace: float) -> bool:
        """Close the sessions that have been away for `grace` seconds. Returns whether any had."""
        with self._lock:
            now, before = time.monotonic(), len(self._claims)
            for session, claim in list(self._claims.items()):
                if self._is_connected(session):
                    claim.last_seen = now
                elif now - claim.last_seen >= grace:
                    del self._claims[session]
                    self._close(session)
            return len(self._claims) < before


def share(parts: Mapping[Hashable, int]) -> bool:
    """Ask for room for this visitor's file and table, which other visitors may hold too."""
    return _move_to(server_room(), _waiting_room(), parts)


def wait_with(parts: Mapping[Hashable, int]) -> bool:
    """Ask to keep a file that there is no room to read, in place of what this visitor had."""
    return _move_to(_waiting_room(), server_room(), parts)


def _move_to(room: Room, other: Room, parts: Mapping[Hashable, int]) -> bool:
    if fits := room.share(internals.this_session(), parts):
        other.release(internals.this_session())
    return fits


def claimed() -> int:
    return server_room().claimed(internals.this_session())


def release() -> None:
    for room in (server_room(), _waiting_room()):
        room.release(internals.this_session())


@cache
def bytes_for_results() -> int:
    """The most that all visitors' results may take of the room for their tables."""
    return round(_megabytes() * MEGABYTE * _SHARE_FOR_RESULTS)


@st.cache_resource(show_spinner=False, max_entries=1)
def server_room() -> Room:
    return _watched_room(_megabytes() * MEGABYTE)


@st.cache_resource(show_spinner=False, max_entries=1)
def _waiting_room() -> Room:
    """It is apart, so that files which wait can't keep each other from being read."""
    return _watched_room(round(_megabytes() * MEGABYTE * _SHARE_FOR_WAITING))


def _watched_room(size: int) -> Room:
    room = Room(size, internals.is_connected, internals.close_session)
    threading.Thread(target=_keep_watch, args=(room,), name="departures", daemon=True).start()
    return room


def _keep_watch(room: Room) -> None:
    has_closed_any = False
    while True:
        time.sleep(_CHECK_EVERY_SECONDS)
        try:
            if has_closed_any:  # a session takes a moment to shut down, so this is a check later
                free_memory()
            has_closed_any = room.sweep(GRACE_SECONDS)
        except Exception:  # nothing would start this thread again
            logging.getLogger(__name__).exception("Could not close a departed visitor's session.")


def _megabytes() -> int:
    wanted = os.environ.get(VARIABLE, "").strip()
    if wanted.isdecimal():
        return int(wanted)
    if wanted:
        message = "%s should be a whole number of megabytes, not %r. Using %d."
        logging.getLogger(__name__).warning(message, VARIABLE, wanted, _USUAL_MEGABYTES)
    return _USUAL_MEGABYTES
