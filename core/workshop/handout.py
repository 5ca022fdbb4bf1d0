"""The table that a workshop carries: the leader's file, how they read it, and their columns."""

import hashlib
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from ..tables.limits import MAX_ROWS, MEGABYTE
from ..tables.options import DECIMAL_MARKS, ENCODINGS, SEPARATORS, ReadOptions
from ..wording import short_name
from .fields import LONGEST, WorkshopError, damaged, is_text, pack, text_in, unpack

LARGEST_TABLE_MB = 1  # a browser stores about 5, and a leader's holds a workshop three times
_LARGEST_TABLE = LARGEST_TABLE_MB * MEGABYTE

# The columns and the answers about a table, by the keys of ui/tables/columns.py.
Choices = dict[str, Any]


@dataclass(frozen=True)
class Handout:
    name: str
    packed: str
    options: ReadOptions
    choices: Choices

    @property
    def data(self) -> bytes:
        return unpack(self.packed, _LARGEST_TABLE)

    @cached_property
    def digest(self) -> bytes:
        return hashlib.sha256(self.data).digest()


def make_handout(name: str, data: bytes, options: ReadOptions, choices: Choices) -> Handout:
    """A WorkshopError if the file is too large."""
    _check_size(data)
    return Handout(short_name(name, LONGEST["title"]), pack(data), options, read_choices(choices))


def _check_size(data: bytes) -> None:
    if len(data) > _LARGEST_TABLE:
        raise WorkshopError(f"A workshop's table can be up to {LARGEST_TABLE_MB} MB.")


def written(handout: Handout) -> dict[str, Any]:
    """Its part of the workshop's file."""
    options = {name: it for name, it in asdict(handout.options).items() if it not in (None, ())}
    fields = {"name": handout.name, "reading": options, "choices": handout.choices}
    return fields | {"data": handout.packed}


def read_handout(fields: Any) -> Handout:
    if not (isinstance(fields, dict) and is_text(fields.get("data"))):
        raise damaged("its table can't be read")
    options, choices = _options(fields.get("reading", {})), read_choices(fields.get("choices", {}))
    handout = Handout(text_in(fields, "name", "title"), fields["data"], options, choices)
    _check_size(handout.data)
    return handout


def _is_row(value: Any) -> bool:
    return type(value) is int and 1 <= value <= MAX_ROWS


def _is_flag(value: Any) -> bool:
    return isinstance(value, bool)


def _is_list(value: Any, fits: Callable[[Any], bool]) -> bool:
    return isinstance(value, list | tuple) and all(map(fits, value))


def _is_ruling(value: Any, texts: int) -> bool:
    """Some texts, such as a column and a word in it, and then yes or no."""
    is_whole = isinstance(value, list) and len(value) == texts + 1
    return is_whole and all(map(is_text, value[:-1])) and _is_flag(value[-1])


OPTION_CHECKS: dict[str, Callable[[Any], bool]] = {
    "sheet": is_text,
    "encoding": [*ENCODINGS].__contains__,
    "separator": [*SEPARATORS].__contains__,
    "decimal": [*DECIMAL_MARKS].__contains__,
    "first_row": _is_row,
    "data_row": _is_row,
    "has_header": _is_flag,
    "keep_extra_rows": _is_flag,
    "numeric": lambda value: _is_list(value, lambda each: _is_ruling(each, 1)),
    "missing": lambda value: _is_list(value, lambda each: _is_ruling(each, 2)),
}


def _options(fields: Any) -> ReadOptions:
    if not isinstance(fields, dict) or not all(
        name in OPTION_CHECKS and OPTION_CHECKS[name](value) for name, value in fields.items()
    ):
        raise damaged("it does not say how to read its table")
    lists: Choices = {key: (*map(tuple, it),) for key, it in fields.items() if isinstance(it, list)}
    return ReadOptions(**(fields | lists))


def read_choices(fields: Any) -> Choices:
    """A checked copy, without what is still open."""
    if not isinstance(fields, dict) or not all(map(is_text, fields)):
        raise damaged("its choice of columns can't be read")
    return {key: _choice(key, value) for key, value in fields.items() if value is not None}


def _choice(key: str, value: Any) -> Any:
    if key.startswith("leaks-"):  # each group of columns that was questioned
        if _is_list(value, lambda group: _is_list(group, is_text) and bool(group)):
            return [tuple(group) for group in value]
    elif is_text(value):
        return value
    elif _is_list(value, is_text):
        return tuple(value)
    raise damaged("its choice of columns can't be read")
