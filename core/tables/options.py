"""What a learner can tell the reader, and what the reader says back."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..wording import listed

Answer = TypeVar("Answer")

SPACES = r"\s+"  # the separator of a table that is lined up with spaces, as pandas spells it
NO_SEPARATOR = "\x1f"  # a table of one column is split at a character that no text holds
SEPARATORS = {
    ",": "Comma",
    ";": "Semicolon",
    "\t": "Tab",
    "|": "Bar",
    SPACES: "Spaces",
    NO_SEPARATOR: "None (one column)",
}
ENCODINGS = {
    "utf-8": "UTF-8",
    "cp1252": "Windows-1252",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32": "UTF-32",
    "latin-1": "Latin-1",
    "mac-roman": "Mac Roman",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "gb18030": "Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
}
DECIMAL_MARKS = {".": "Point (1,234.5)", ",": "Comma (1.234,5)"}


@dataclass(frozen=True)
class ReadOptions:
    """Corrections to the reader's guesses. Whatever is left as None is guessed."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    first_row: int | None = None  # where the table starts, header included, counting from 1
    has_header: bool | None = None
    decimal: str | None = None
    keep_extra_rows: bool | None = None  # those that look like units, a summary or a footnote
    numeric: tuple[tuple[str, bool], ...] = ()  # (column, whether it holds numbers)
    missing: tuple[tuple[str, str, bool], ...] = ()  # (column, word, whether it is missing)
    data_row: int | None = None  # where the data starts; rows between the names and it are skipped


@dataclass(frozen=True)
class Note:
    """Something that was guessed, dropped, renamed or retyped."""

    text: str
    attention: bool = False  # it may lose data if the guess is wrong, so it is never folded away


@dataclass(frozen=True)
class Question(Generic[Answer]):
    """Something that the table leaves open, in plain text. The first answer is the suggestion."""

    text: str
    answers: tuple[tuple[str, Answer], ...]  # a label, and what it stands for
    why: str = ""  # what in the table prompted it
    others: tuple[tuple[str, Answer], ...] = ()  # answers that are too unlikely for a button
    is_settled: bool = False  # the first answer is taken unless the learner asks to change it
    # The file's first rows, if it is about those: each one's number, how it is read, and its cells.
    rows: tuple[tuple[int, str, tuple[str, ...]], ...] = ()


def quoted(text: str) -> str:
    """A name or a cell inside a message, cut short if it is long."""
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def some_of(items: Iterable[object], total: int, most: int = 5) -> str:
    """The first few of `total` items: a, b, c and 12 more."""
    count = total if total == most + 1 else most  # "1 more" would be no shorter than its name
    shown = [str(item) for item, _ in zip(items, range(count), strict=False)]
    return listed([*shown, f"{total - len(shown):,} more"] if total > len(shown) else shown)


def named(names: Iterable[str]) -> str:
    """A few names in quotation marks."""
    every = list(names)
    return some_of(map(quoted, every), len(every))
