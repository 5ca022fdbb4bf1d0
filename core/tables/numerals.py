"""Numbers as people write them: 1,234.5 and 1.234,5, 12%, €9.99, (40) and −3."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

LONGEST_VALUE = 60  # characters of a number or a date. On more, a parser can take far too long.

# These patterns mean the same to Python and to pyarrow, which pandas searches text with.
_GAPS = " \u00a0\u2009\u202f"
_CURRENCY = "(?:[A-Z]{0,2}[$]|[€£¥₹₩₽₺₪]|USD|EUR|GBP|CHF|JPY|kr|zł)"
_MINUS = "−–"
PLAIN = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"


def _pattern(decimal: str) -> str:
    group = f"[{',' if decimal == '.' else '.'}'’{_GAPS}]"
    whole = f"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:(?:{group}[0-9]{{2}})*{group}[0-9]{{3}})+)"
    digits = f"(?:{whole}(?:[{decimal}][0-9]*)?|[{decimal}][0-9]+)"
    sign, gap = f"[-+{_MINUS}]?", f"[{_GAPS}]*"
    amount = f"(?:{digits}|{_CURRENCY}{gap}{digits}|{digits}{gap}(?:{_CURRENCY}|%))"
    forms = (
        f"{sign}{amount}",
        f"{sign}{digits}[eE][-+]?[0-9]+",
        f"{_CURRENCY}{gap}{sign}{digits}",
        f"(?:{_CURRENCY}{gap})?[(]{amount}[)]",  # accountants put a loss in brackets
        f"{digits}-",
    )
    return f"(?:{'|'.join(forms)})"


PATTERNS = {decimal: _pattern(decimal) for decimal in ".,"}
_EITHER = re.compile("|".join(PATTERNS.values()))
_UNIT = r"(?:°|[^\W\d_])(?:[^\W\d]|[/.23]){0,9}"  # such as km, m2, °C or km/h
_WITH_UNIT = re.compile(f"(?:{_EITHER.pattern})[{_GAPS}]*({_UNIT})")


@dataclass(frozen=True)
class Rewrite:
    """One step from a number as typed towards a number that Python reads."""

    pattern: str
    replacement: str
    meaning: str  # finishes the sentence "In this column, ..."


_COMMA_GROUPS = Rewrite(",", "", "commas separate thousands")
_POINT_GROUPS = Rewrite("[.]", "", "points separate thousands")
_DECIMAL_COMMA = Rewrite(",", ".", "the comma is the decimal mark")
CURRENCY = Rewrite(_CURRENCY, "", "currency signs are ignored")
PERCENT = Rewrite("%", "e-2", "percentages are read as shares, so 35% is 0.35")
_OTHERS = (
    CURRENCY,
    Rewrite(f"['’{_GAPS}]", "", "spaces and apostrophes inside numbers are ignored"),
    Rewrite(f"[{_MINUS}]", "-", "a dash is a minus sign"),
    Rewrite("^[(](.*)[)]$", r"-\1", "a number in brackets is negative"),
    Rewrite("^(.*)-$", r"-\1", "a minus sign may follow its number"),
    PERCENT,
)
_REWRITES = {".": (_COMMA_GROUPS, *_OTHERS), ",": (_POINT_GROUPS, _DECIMAL_COMMA, *_OTHERS)}


@dataclass(frozen=True)
class NumberStyle:
    """How a column's numbers are written."""

    decimal: str = "."
    rewrites: tuple[Rewrite, ...] = ()
    unit: str = ""  # such as km


def is_number(cell: str) -> bool:
    """Whether one cell is a number with either decimal mark."""
    return len(cell) < LONGEST_VALUE and _EITHER.fullmatch(cell) is not None


def common_unit(cells: list[str]) -> str:
    """A unit such as km, if nearly all these cells are numbers that end with it. Or else ""."""
    short = [cell for cell in cells if len(cell) < LONGEST_VALUE and not is_number(cell)]
    found = filter(None, map(_WITH_UNIT.fullmatch, short))
    for unit, count in Counter(each[1] for each in found).most_common(1):
        if count >= 0.8 * len(cells):
            return unit
    return ""


def matches(spellings: "pd.Series[str]", pattern: str) -> NDArray[np.bool_]:
    """For each spelling, whether the whole of it fits the pattern."""
    found = pc.match_substring_regex(pa.array(spellings), f"^(?:{pattern})$")
    return np.asarray(found, dtype=bool)


def to_numbers(
    spellings: "pd.Series[str]", valid: NDArray[np.bool_], decimal: str
) -> tuple[NDArray[np.float64], NumberStyle]:
    """The value of each valid spelling, NaN for the rest, and the steps that it took."""
    text = pa.array(spellings if valid.all() else spellings[valid])
    used = []
    is_plain = decimal == "." and matches(spellings, PLAIN)[valid].all()
    for rewrite in () if is_plain else _REWRITES[decimal]:
        if pc.any(pc.match_substring_regex(text, rewrite.pattern)).as_py():
            text = pc.replace_substring_regex(text, rewrite.pattern, rewrite.replacement)
            used.append(rewrite)
    numbers = np.full(len(spellings), np.nan)
    numbers[valid] = np.asarray(pc.cast(text, pa.float64()))
    numbers[np.isinf(numbers)] = np.nan  # 1e999
    return numbers, NumberStyle(decimal, tuple(used))
