"""From bytes to the first rows of cells: the encoding and the separator."""

import codecs
import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

import chardet

from .columns import MISSING_WORDS
from .limits import MAX_COLUMNS, MEGABYTE, TableError
from .numerals import is_number
from .options import ENCODINGS, NO_SEPARATOR, SPACES, ReadOptions

_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 130_000  # the csv module refuses a cell longer than 131,072
# With more candidates chardet does worse: Central European, for one, reads £ as Ł.
_DETECTED = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "cp932", "gb18030", "cp949"),
)
# A lone ñ or € is little to go on. Without this lead, “España” can pass for Cyrillic.
_HEAD_START = {"cp1252": 0.05}
_OTHER_FORMATS = {
    rb"%PDF-": "a PDF document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|\x28\xb5\x2f\xfd": "a compressed file",
    rb"PAR1\x15": "a Parquet file",
    rb"SQLite format": "a database",
    rb"\{\\rtf": "a rich text document",
    rb'\s*(\[\s*)?\{\s*"[^"]*"\s*:|\s*\[\s*\[': "JSON",
    rb"(?i)\s*<(!doctype|html|\?xml|table)": "a web page or XML",
}
_ARFF = rb"(?i)(%[^\r\n]*[\r\n]|\s)*@relation\s"
SAVE_AS_CSV = "Open it in a spreadsheet program and save it as CSV."


@dataclass(frozen=True)
class Dialect:
    """How a text file is cut into cells."""

    encoding: str
    separator: str
    spaces_before_quotes: bool  # a, "b, c"
    sample: list[list[str]]  # the first rows, as typed
    declares_separator: bool  # the first line is Excel's sep=;


def open_text(file: io.BytesIO, encoding: str) -> io.TextIOWrapper:
    """The text without a byte order mark, and with every kind of line end as \\n."""
    return io.TextIOWrapper(file, "utf-8-sig" if encoding == "utf-8" else encoding)


def find_dialect(data: bytes, options: ReadOptions) -> Dialect:
    """How this file is cut into cells: as `options` say, and otherwise as guessed."""
    for signature, kind in _OTHER_FORMATS.items():
        if re.match(signature, data[:1000].removeprefix(codecs.BOM_UTF8)):
            raise TableError(f"This looks like {kind}. Use a CSV, TSV or Excel file.")
    if re.match(_ARFF, data[:_SAMPLE_CHARACTERS].removeprefix(codecs.BOM_UTF8)):
        raise TableError(
            "This looks like an ARFF file, which can't be read here. Open it in Weka and save it "
            "as CSV. Or copy the rows below its @data line, and paste them here."
        )
    encoding = find_encoding(data, options.encoding)
    text = open_text(io.BytesIO(data), encoding).read(_SAMPLE_CHARACTERS)
    if len(text) == _SAMPLE_CHARACTERS and "\n" in text:
        text = text[: text.rindex("\n")]
    declared = re.match(r'(?i)"?sep=([^\n"])"?[,;\t ]*(\n|$)', text)
    separator = options.separator or (declared[1] if declared else _guess_separator(text))
    if separator != SPACES and not separator.isascii():
        raise TableError(f"Cells can't be separated by {separator}. Use commas or semicolons.")
    return Dialect(
        encoding,
        separator,
        _has_spaces_before_quotes(text, separator),
        _split(text, separator),
        declared is not None,
    )


def find_encoding(data: bytes, chosen: str | None) -> str:
    """The chosen encoding or else the likeliest, once the whole file is seen to be text in it."""
    encoding = chosen or _likeliest_encoding(data)
    text = open_text(io.BytesIO(data), encoding)
    try:
        while block := text.read(MEGABYTE):
            _check_text(block)
    except UnicodeError:
        name = ENCODINGS[encoding]
        raise TableError(f"This file isn't {name} text. Choose another encoding.") from None
    return encoding


def _likeliest_encoding(data: bytes) -> str:
    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=max(len(data), 1),
        include_encodings=_DETECTED,
        compat_names=False,
    )
    scores = {each["encoding"] or "utf-8": each["confidence"] for each in guesses}
    best = max(scores, key=lambda name: scores[name] + _HEAD_START.get(name, 0))
    return "utf-8" if best in ("ascii", "utf-8-sig") else best


def _check_text(block: str) -> None:
    if "\0" in block or NO_SEPARATOR in block:
        raise TableError(f"This file holds something other than text. {SAVE_AS_CSV}")
    if len(block) == MEGABYTE and "\n" not in block:
        raise TableError(
            "One row of this file is over a million characters long. A table may have up to "
            f"{MAX_COLUMNS:,} columns, with each row on its own line."
        )


def _has_spaces_before_quotes(text: str, separator: str) -> bool:
    between = re.escape(separator)
    return re.search(f'{between} {{1,99}}"[^"{between}\n]', text) is not None


def _split(text: str, separator: str) -> list[list[str]]:
    lines = io.StringIO(text)
    if separator == SPACES:
        trimmed = (line.replace("\t", " ").strip(" \n") + "\n" for line in lines)
        rows = csv.reader(trimmed, delimiter=" ", skipinitialspace=True)
    else:
        skip = _has_spaces_before_quotes(text, separator)
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=skip)
    return list(islice(rows, _SAMPLE_ROWS))


def _guess_separator(text: str) -> str:
    """The separator that cuts the most rows into the same number of cells."""
    if not text.strip(",;|\t\n "):
        raise TableError("There is no table here: the first rows are all empty.")
    lines = [line.strip() for line in text.split("\n")[:_SAMPLE_ROWS] if line.strip()]
    one_number_a_line = lines and "," not in lines[0] and all(map(is_number, lines[1:]))
    if one_number_a_line:  # so any commas are decimal marks
        commonest = max("\t;|", key=lines[0].count)
        return commonest if commonest in lines[0] else NO_SEPARATOR
    if _is_lined_up(lines):
        return SPACES
    # The first of equals wins. Commas come last because numbers and prose hold them too.
    fits = {separator: _fit(_split(text, separator)) for separator in "\t;|,"}
    best = max(fits, key=fits.__getitem__)
    even_share, _ = fits[best]
    if even_share > 0.5 or (even_share and best in lines[0]):
        return best
    rows = [row for row in _split(text, SPACES) if row][1:]
    has_number_column = any(all(map(is_number, cells)) for cells in zip(*rows, strict=False))
    if has_number_column and _fit(rows)[0] == 1:
        return SPACES
    return best if even_share > 0.25 else NO_SEPARATOR


def _is_lined_up(lines: list[str]) -> bool:
    """Whether spaces separate the cells, although tabs or a comment suggest something else."""
    table = [line for line in lines if not line.startswith("#")]
    rows = _split("\n".join(table), SPACES)
    if len(rows) < 2 or len(rows[0]) < 2 or _is_ragged(rows):
        return False
    kinds = [_kinds_of_cell(column) for column in zip(*rows[1:], strict=True)]
    if {"number"} not in kinds or {"number", "word"} in kinds:
        return False
    if not any("\t" in line for line in table):
        has_comments = len(table) < len(lines)
        return has_comments and {"word"} not in kinds
    has_header = not any(map(is_number, rows[0]))
    by_tabs = [line.split("\t") for line in table[has_header:]]
    cells = (cell.strip() for row in by_tabs for cell in row)
    return _is_ragged(by_tabs) or any(map(_holds_several_numbers, cells))


def _is_ragged(rows: list[list[str]]) -> bool:
    return len({len(row) for row in rows}) > 1


def _kinds_of_cell(column: tuple[str, ...]) -> set[str]:
    present = [cell for cell in column if cell.lower() not in MISSING_WORDS]
    return {"number" if is_number(cell) else "word" for cell in present}


def _holds_several_numbers(cell: str) -> bool:
    """As “21.5 4” and “8   310” do, but not “1 234.5” or the telephone number “555 0100”."""
    pair = re.search(r"(?<!\S)-?[\d.]+ +-?[\d.]+(?!\S)", cell)
    return bool(pair and re.search(r"  |\.", pair[0]) and not is_number(cell))


def _fit(rows: list[list[str]]) -> tuple[float, int]:
    """The share of rows that are cut evenly, and to break a tie, how cleanly quotes came off."""
    widths = [len(row) for row in rows if "".join(row).strip()]
    usual = Counter(width for width in widths if width > 1).most_common(1)
    if not usual:
        return 0.0, 0
    _, even = usual[0]
    # Some programs leave a row's empty last cells out, so under a full header short rows fit too.
    header_is_widest = widths[0] == max(widths)
    if header_is_widest:
        even = sum(each > 1 for each in widths)
    still_quoted = (re.search(r'"[,;|\t]|[,;|\t]"', cell) for row in rows for cell in row)
    return even / len(widths), -sum(map(bool, still_quoted))
