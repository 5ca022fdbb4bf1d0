"""What a column of text can be besides a category: dates, or free text."""

import re
import warnings

import pandas as pd

from .numerals import LONGEST_VALUE

_DAY_AND_MONTH = r"^(\d\d?)[-/.](\d\d?)[-/.](?:\d\d|\d{4})\b"
_WITH_A_MONTH_NAME = r"(\d\d?[- ])?[A-Za-z]{3,9}[- ](\d\d?,? )?\d{2,4}\b"
_DATE = re.compile(rf"\d{{4}}[-/.]\d\d?\b|{_DAY_AND_MONTH}|{_WITH_A_MONTH_NAME}|\d\d?:\d\d\b")
YEAR = "%Y"  # the one part that is an amount
# How to write each part of a date, and how many days the dates must span for it to be of use.
_PARTS = {"hour": ("%H", 0), "weekday": ("%a", 13), "month": ("%b", 700), "year": (YEAR, 700)}


def as_dates(cells: "pd.Series[str]", day_first: bool) -> "pd.Series[pd.Timestamp]":
    """A cell that is no date becomes missing."""
    short = cells.where(cells.str.len() < LONGEST_VALUE)
    with warnings.catch_warnings(action="ignore"):  # about time zones that pandas doesn't know
        return pd.to_datetime(short, format="mixed", dayfirst=day_first, errors="coerce", utc=True)


def is_day_first(cells: "pd.Series[str]") -> bool:
    """Whether 01/02/2024 is in February. With no number over 12, it is the months that vary."""
    first, second = (part for _, part in cells.str.extract(_DAY_AND_MONTH).astype(float).items())
    return bool(first.max() > 12 or (second.max() <= 12 and second.nunique() >= first.nunique()))


def are_dates(cells: "pd.Series[str]") -> bool:
    """Whether nearly all of these are dates or times of day."""
    look_like_dates = sum(bool(_DATE.match(cell)) for cell in cells) > 0.9 * len(cells)
    return look_like_dates and as_dates(cells, False).notna().mean() > 0.9


def useful_parts(dates: "pd.Series[pd.Timestamp]") -> dict[str, str]:
    """The parts of these dates that a model could learn from, with their codes for `strftime`."""
    days = (dates.max() - dates.min()).days
    return {
        part: code
        for part, (code, least_days) in _PARTS.items()
        if days >= least_days and dates.dt.strftime(code).nunique() > 1
    }


def are_sentences(cells: "pd.Series[str]") -> bool:
    """Whether most of these have several words, and are not names such as "Ann Mary Lee"."""
    sentences = (len(re.findall(r"[^\W\d]{2,}", it)) >= 3 and it != it.title() for it in cells)
    return sum(sentences) > len(cells) / 2
