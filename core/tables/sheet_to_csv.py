"""The program that workbook.py runs.

In: a line of JSON, then a workbook. Out: one sheet as CSV, then a line of JSON.
"""

import contextlib
import csv
import io
import json
import re
import sys
import zipfile
from collections.abc import Callable
from typing import IO, Any
from xml.etree import ElementTree

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MAX_MEMORY = 335_000_000  # bytes
# The column and row of an .xlsx cell that has a value, perhaps after a formula.
_FILLED_CELL = re.compile(
    rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,9})"[^<>]*>'
    rb"(?:<(?:\w+:)?f[^<]*(?:</[\w:]+>)?)?<(?:\w+:)?(?:v>[^<]|is>)"
)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a crash must leave no data on disk
        with contextlib.suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))


def _cells_spanned(data: bytes, sheet: str) -> int:
    """The size of the rectangle around a sheet's values, told from their addresses in the file.

    It is 0 for anything but a usual .xlsx file, and then only the limit on memory applies.
    """
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        about = {each.get("name"): each.attrib for each in sheets}[sheet]
        link = {key.rpartition("}")[2]: value for key, value in about.items()}["id"]
        path = {each.get("Id"): each.attrib["Target"] for each in links}[link]
        return _span(archive.open(path[1:] if path.startswith("/") else f"xl/{path}"))
    except (zipfile.BadZipFile, ElementTree.ParseError, KeyError):
        return 0


def _span(xml: IO[bytes]) -> int:
    letters, rows, block = set(), set(), b""
    while more := xml.read(1_000_000):
        block = block[-1_000:] + more  # a cell may lie across two blocks
        for column, row in _FILLED_CELL.findall(block):
            letters.add(column)
            rows.add(row)
        rows = {min(rows, key=int), max(rows, key=int)} if rows else rows
    if not rows:
        return 0
    row_numbers, column_numbers = list(map(int, rows)), list(map(_column_number, letters))
    height = max(row_numbers) - min(row_numbers) + 1
    width = max(column_numbers) - min(column_numbers) + 1
    return height * width


def _column_number(letters: bytes) -> int:
    """A is 1, Z is 26, and AA is 27."""
    number = 0
    for letter in letters:
        number = 26 * number + (letter - ord("A") + 1)
    return number


def _first_table(
    book: CalamineWorkbook, names: list[str], load: Callable[[str], CalamineSheet]
) -> CalamineSheet:
    """The first visible sheet with rows and columns, which passes over a cover sheet."""
    visible = [
        each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible
    ]
    names = [name for name in names if name in visible] or names
    heights = {}
    for name in names:
        sheet = load(name)
        if sheet.height > 1 and sheet.width > 1:
            return sheet
        heights[name] = sheet.height
    return book.get_sheet_by_name(max(heights, key=heights.__getitem__))


def _as_shown(cell: Any) -> Any:
    """A workbook stores 3 as 3.0, and may keep a CSV file's invisible byte-order mark."""
    if isinstance(cell, str):
        return cell.removeprefix("\ufeff")
    return int(cell) if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15 else cell


def _is_plain(cell: Any) -> bool:
    if isinstance(cell, str):
        return not cell.startswith("\ufeff")
    return type(cell) in (int, float) and abs(cell) < 1e15


def _write(sheet: CalamineSheet, max_cells: int, max_bytes: int) -> bool:
    """Returns whether the sheet is plain, with no dates, times, booleans or huge numbers."""
    if sheet.start is None:
        return True
    if sheet.height * sheet.width > max_cells:
        raise MemoryError
    # `iter_rows` counts rows from the top of the sheet, but cells from the first filled column.
    margin, written, is_plain = [""] * sheet.start[1], 0, True
    writer = csv.writer(sys.stdout, quoting=csv.QUOTE_ALL, lineterminator="\n")
    for row in sheet.iter_rows():
        written += writer.writerow([*margin, *map(_as_shown, row)])
        if written > max_bytes:
            raise MemoryError
        is_plain = is_plain and all(map(_is_plain, row))
    return is_plain


def _main() -> None:
    _limit_memory()
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", newline="")
    request = json.loads(sys.stdin.buffer.readline())
    data = sys.stdin.buffer.read()
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if request.get("names_only") or request["sheet"] not in (None, *names):
        print(json.dumps({"sheets": names, "sheet": None}))
        return

    def load(name: str) -> CalamineSheet:
        if _cells_spanned(data, name) > request["max_cells"]:  # only Linux enforces _MAX_MEMORY
            raise MemoryError
        return book.get_sheet_by_name(name)

    chosen = request["sheet"]
    sheet = _first_table(book, names, load) if chosen is None else load(chosen)
    is_plain = _write(sheet, request["max_cells"], request["max_bytes"])
    print(json.dumps({"sheets": names, "sheet": sheet.name, "is_plain": is_plain}))


if __name__ == "__main__":
    _main()
