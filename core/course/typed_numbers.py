"""Numbers as learners type them: 0.84, 0,84, 84% and 21/25 are all the same one."""

import math
import re

from ..wording import UNDEFINED, decimal

LONGEST_NUMBER = 80  # characters, with any words around it
# Each way to write a number, with its thousands separator and its decimal mark.
_NOTATIONS = (
    (r"(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?", "", "."),
    (r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?", ",", "."),
    (r"(\d+,\d*|,\d+)(e[+-]?\d{1,3})?", "", ","),
    (r"[1-9]\d{0,2}(\.\d{3})+(,\d*)?", ".", ","),
    (r"[1-9]\d{0,2}( \d{3})+([.,]\d*)?", " ", ","),
)
_ROUGHLY = re.compile(r"^(about|around|roughly|~|≈|=) ?")
_CURRENCY = re.compile("[€$£¥₹]")
_PERCENT = re.compile(r" ?per ?cent$")
# "10.4x", "10 times", "41 false alarms". A word that would change the number is no unit.
_UNIT = re.compile(
    r"(?<=[\d%])( ?[x×°]| (?!k\b|hundred|thousand|million|billion|squared|half|third|quarter)"
    r"[a-z][a-z -]*)$"
)


def readings(text: str) -> list[float | None]:
    """Every number that the text may mean, likeliest first: 1,250 is 1250 or 1.25.

    None stands for "undefined", as 0/0 is. The list is empty if the text is no number.
    """
    if len(text) > LONGEST_NUMBER:  # the patterns below take quadratic time
        return []
    text = without_words(text)
    if text == UNDEFINED:
        return [None]
    if text.endswith("%"):
        return [value / 100 for value in _plain(text[:-1])]
    if text.count("/") == 1:
        tops, bottoms = map(_plain, text.split("/"))
        if tops == bottoms == [0]:
            return [None]
        quotients = (top / bottom for top in tops for bottom in bottoms if bottom)
        return [value for value in quotients if math.isfinite(value)]
    return list(_plain(text))


def without_words(text: str) -> str:
    """Of "about 41 false alarms", this leaves "41"."""
    text = " ".join(_CURRENCY.sub("", text).lower().replace("−", "-").replace("–", "-").split())
    return _UNIT.sub("", _PERCENT.sub("%", _ROUGHLY.sub("", text)))


def _plain(text: str) -> list[float]:
    text = text.strip()
    sign = -1 if text.startswith("-") else 1
    digits = text[1:].strip() if text.startswith(("-", "+")) else text
    values = [
        sign * float(digits.replace(thousands, "").replace(mark, "."))
        for pattern, thousands, mark in _NOTATIONS
        if re.fullmatch(pattern, digits)
    ]
    return [value for value in values if math.isfinite(value)]


def written(value: float | None, tolerance: float) -> str:
    """The value with enough decimals to lie within the tolerance."""
    if value is None or float(value).is_integer():
        return decimal(value, 0)
    places = math.ceil(-math.log10(tolerance)) if tolerance else 10
    return decimal(value, max(places, 2 if abs(value) < 10 else 0))
