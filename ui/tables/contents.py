"""Identical files are held and read once, however many visitors bring them.

Nothing here keeps a file or a table alive: each goes when the last visitor lets go of it.
"""

import hashlib
import threading
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from core.tables import ReadOptions, Table, TableError, read_table
from core.tables.footprint import bytes_to_hold
from core.tables.workbook import is_workbook, sheet_names
from ui.cache import Once
from ui.memory import free_memory
from ui.runtime import report_progress

_LARGE_BYTES = 500_000

_lock = threading.Lock()


@dataclass(frozen=True)
class Reading:
    """A table, or the reason why there is none."""

    table: Table | None
    error: str | None
    size: int  # the bytes of room that it needs, with its file


@dataclass(eq=False, repr=False)
class Content:
    """A file's bytes, and the ways in which its holders have read them."""

    data: bytes
    digest: bytes
    sheets: tuple[str, ...] | None = None
    _readings: WeakValueDictionary[ReadOptions, Once[Reading]] = field(
        default_factory=WeakValueDictionary
    )

    def reading(self, options: ReadOptions) -> Once[Reading]:
        """The place for the table with these options. Whoever uses the table must hold it."""
        with _lock:
            once = self._readings.get(options)
            if once is None or once.stopped:
                once = self._readings[options] = Once()
            return once

    def read(self, options: ReadOptions, into: Once[Reading]) -> Reading:
        is_heavy = len(self.data) >= _LARGE_BYTES or is_workbook(self.data)
        return into.get(lambda: self._read(options), "Reading your file…" if is_heavy else "")

    def _read(self, options: ReadOptions) -> Reading:
        if len(self.data) >= _LARGE_BYTES:
            free_memory()
        try:
            if self.sheets is None:
                self.sheets = sheet_names(self.data)
            # Visitors share the table, so it gets none of their names for the file.
            table = read_table(self.data, "", options, report_progress)
        except TableError as error:
            return Reading(None, str(error), len(self.data))
        return Reading(table, None, bytes_to_hold(self.data, table))


_contents: WeakValueDictionary[bytes, Content] = WeakValueDictionary()


def content_of(data: bytes) -> Content:
    """The one copy of these bytes."""
    digest = hashlib.sha256(data).digest()
    with _lock:
        return _contents.setdefault(digest, Content(data, digest))
