"""Turns one sheet of a workbook into CSV, which is then read like any other file.

The spreadsheet library holds a sheet as one full rectangle, so a tiny file with a cell in its far
corner asks for gigabytes and takes its process down. It therefore runs in a process of its own.
"""

import io
import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

from .dialect import SAVE_AS_CSV
from .limits import MAX_SHEET_CELLS, MAX_UNPACKED_BYTES, MEGABYTE, TableError
from .options import quoted

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PROGRAM = Path(__file__).with_name("sheet_to_csv.py")
_MAX_SECONDS = 120
_TOO_LARGE = (
    f"This sheet is too large: the limit is {MAX_SHEET_CELLS:,} cells, counting the empty ones "
    "between the filled ones. A CSV file may be larger, so save the sheet as CSV."
)
_UNREADABLE = (
    f"This file can't be opened as a workbook. It may be damaged or have a password. {SAVE_AS_CSV}"
)


def is_workbook(data: bytes) -> bool:
    """Whether a file starts as a spreadsheet program's own files do."""
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_sheet(data: bytes, sheet: str | None) -> tuple[bytes, str, list[str], bool]:
    """A sheet as UTF-8 CSV, its name, the other sheets, and whether it has only numbers and text.

    If `sheet` is None, the first visible sheet that holds a table is taken.
    """
    answer, text = _convert(data, {"sheet": sheet})
    if answer["sheet"] is None:
        raise TableError(f"The workbook has no sheet named {quoted(sheet or '')}.")
    if not text:
        raise TableError(f"The sheet {quoted(answer['sheet'])} is empty.")
    others = [name for name in answer["sheets"] if name != answer["sheet"]]
    return text, answer["sheet"], others, answer["is_plain"]


def sheet_names(data: bytes) -> tuple[str, ...]:
    """The sheets to choose from. There are none if this isn't a workbook that can be opened."""
    try:
        return tuple(_convert(data, {"names_only": True})[0]["sheets"]) if is_workbook(data) else ()
    except TableError:
        return ()


def _convert(data: bytes, request: dict[str, Any]) -> tuple[dict[str, Any], bytes]:
    if data.startswith(_ZIP):
        _check_archive(data)
    request = {**request, "max_cells": MAX_SHEET_CELLS, "max_bytes": 100 * MEGABYTE}
    try:
        done = subprocess.run(
            [sys.executable, "-P", str(_PROGRAM)],
            input=json.dumps(request).encode() + b"\n" + data,
            capture_output=True,
            env=os.environ | {"RUST_BACKTRACE": "0"},  # a trace needs memory that may be gone
            timeout=_MAX_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise TableError(f"This workbook takes too long to open. {SAVE_AS_CSV}") from None
    if done.returncode:
        ran_out = re.search(b"MemoryError|memory allocation|Cell limit", done.stderr)
        raise TableError(_TOO_LARGE if ran_out else _UNREADABLE)
    text, _, answer = done.stdout.removesuffix(b"\n").rpartition(b"\n")
    return json.loads(answer), text


def _check_archive(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise TableError(_UNREADABLE) from None
    if not any(part.filename.startswith(("xl/", "content.xml")) for part in parts):
        raise TableError("This is a zip archive but not a workbook. Use a CSV, TSV or Excel file.")
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise TableError(
            f"This workbook unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB, which is the "
            "limit. Save the sheet that you need as CSV."
        )
