"""The visitor's file and the table read from it. Both live in memory only.

The bytes and the table may also be another visitor's. The file's name and the choices never are.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from core.tables import ReadOptions, Table
from core.tables.footprint import bytes_to_read
from ui.cache import Once, forget_private
from ui.runtime import JobStoppedError
from ui.tables import room
from ui.tables.contents import Content, Reading, content_of
from ui.widgets import renew, times_renewed

PASTED = "pasted.txt"  # the name that pasted cells go by
UPLOAD_BOX, PASTE_BOX, DETAILS_SWITCH = "table-upload", "table-paste", "table-details"
_FULL = (
    "Other visitors' tables are using this server's memory, so there is no room for yours just "
    "now. {advice} If you run this server, " + room.VARIABLE + " gives tables more memory."
)
NO_ROOM = _FULL.format(
    advice="Your file is kept, so you need not load it again. Press “Try again” when someone has "
    "finished, or load a copy with fewer rows."
)
NO_ROOM_TO_WAIT = _FULL.format(
    advice="Load it again when someone has finished, or load a copy with fewer rows."
)


@dataclass
class Loaded:
    """A file that the visitor gave, and what has come of it."""

    name: str
    data: bytes
    options: ReadOptions = field(default_factory=ReadOptions)
    table: Table | None = None
    error: str | None = None
    sheets: tuple[str, ...] | None = None
    choices: dict[str, Any] = field(default_factory=dict)  # of columns and classes, by key
    findings: dict[Hashable, Any] = field(default_factory=dict)  # small results, to look at again
    can_try_again: bool = field(default=False, init=False)  # the error is not the file's fault
    # These are shared with all who hold the same bytes, and last only while someone holds them.
    content: Content = field(init=False)
    reading: Once[Reading] | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.content = content_of(self.data)
        self.data = self.content.data


def loaded() -> Loaded | None:
    file: Loaded | None = st.session_state.get("_table_file")
    return file


def current_table() -> Table | None:
    """The table that the picker last read, unless it is still asking how to read it."""
    table = file.table if (file := loaded()) else None
    return None if table is None or table.questions else table


def findings() -> dict[Hashable, Any]:
    """A place for small results that go when the file goes. It is there without a file too."""
    file = loaded()
    return file.findings if file else st.session_state.setdefault("_without_a_file", {})


def version() -> int:
    """A number for widget keys. It changes with the file, so that those widgets start afresh."""
    return times_renewed(UPLOAD_BOX)


def load(name: str, data: bytes, options: ReadOptions | None = None) -> bool:
    """Take the file, if the server has room to read it or to let it wait. Returns whether so."""
    file = Loaded(name, data, options or ReadOptions())
    if not (_claim_to_read(file) or room.wait_with(_parts(file))):
        return False
    st.session_state["_table_file"] = file
    start_afresh()
    return True


def remove() -> None:
    st.session_state.pop("_table_file", None)
    room.release()
    start_afresh()


def start_afresh() -> None:
    """Empty the picker's widgets, and drop all that was worked out from an earlier table."""
    for name in (UPLOAD_BOX, PASTE_BOX, DETAILS_SWITCH):
        renew(name)
    forget_private()


def read_again(options: ReadOptions) -> None:
    """Have the file read with these options when the picker is next drawn."""
    if file := loaded():
        file.options, file.table, file.error = options, None, None
        file.reading, file.can_try_again = None, False
        forget_private()


def read(file: Loaded) -> None:
    """Read the file, unless that has been done."""
    if file.table is not None or file.error is not None:
        return
    file.reading = _claim_to_read(file, at_least=room.claimed())  # reading again gives no room away
    if file.reading is None:
        _turn_away(file)
        return
    try:
        reading = file.content.read(file.options, into=file.reading)
    except JobStoppedError as error:
        _turn_away(file, str(error))
        return
    file.sheets = file.content.sheets
    if room.share(_parts(file, reading.size)):  # a file with an error stays, to be read again
        file.table, file.error = reading.table, reading.error
    else:
        _turn_away(file)


def _claim_to_read(file: Loaded, at_least: int = 0) -> Once[Reading] | None:
    """The place for the file's table, or None if there is no room to read it."""
    once = file.content.reading(file.options)
    size = once.result.size if once.result else max(bytes_to_read(file.data), at_least)
    return once if room.share(_parts(file, size)) else None


def _turn_away(file: Loaded, why: str = NO_ROOM) -> None:
    """Keep only the file's bytes, so that its owner can try again."""
    file.reading, file.error, file.can_try_again = None, why, True
    if not room.wait_with(_parts(file)):
        room.share(_parts(file))  # this is less than the visitor had


def _parts(file: Loaded, size: int = 0) -> dict[Hashable, int]:
    """A claim for the file's bytes, and for the rest of `size` as the table with its options."""
    digest, rest = file.content.digest, size - len(file.data)
    return {digest: len(file.data), (digest, file.options): max(rest, 0)}
