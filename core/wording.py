"""Numbers and names as the lessons write them."""

import math
import re
from collections.abc import Iterable, Sequence
from os.path import commonprefix

UNDEFINED = "undefined"
LONGEST_NAME = 24  # characters

# Streamlit looks for emoji codes, addresses and arrows such as -> after it has undone Markdown's
# escapes. An invisible word joiner after one of these characters breaks the pattern up.
_FOUND_AFTER_UNESCAPING = re.compile(
    r":(?=[\w+/-]+:|//)|www(?=\.)|@(?=\w)|-(?=[->])|<(?=-)|(?<!\S)[<>~](?==(?!\S))"
)


def ratio(part: float, whole: float) -> float | None:
    """part / whole, or None for 0/0, which the course never passes off as 0 or 1."""
    return float(part / whole) if whole else None


def decimal(value: float | None, places: int = 3) -> str:
    """0.841, −1.250 or "undefined"."""
    if value is None or math.isnan(value):
        return UNDEFINED
    return f"{value:z,.{places}f}".replace("-", "−")


def percent(value: float | None, places: int = 1) -> str:
    """84.1% or "undefined"."""
    if value is None or math.isnan(value):
        return UNDEFINED
    return decimal(100 * value, places) + "%"


def percentage_points(difference: float) -> str:
    """A difference between two shares: 4.5 percentage points."""
    number = decimal(100 * difference, 1).removesuffix(".0")
    return f"{number} percentage point{'' if number == '1' else 's'}"


def points_between(higher: float, lower: float) -> str:
    """The difference that a learner gets by subtracting two shares as `percent` writes them."""
    return percentage_points((round(100 * higher, 1) - round(100 * lower, 1)) / 100)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """1 row, 2,000 rows."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: list[str]) -> str:
    """a, b and c."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def short_name(name: str, longest: int = LONGEST_NAME) -> str:
    """A name for the page. A long one keeps its start and its end, where names often differ."""
    kept = longest // 2 - 1
    return name if len(name) <= longest else f"{name[:kept]}…{name[1 - kept :]}"


def short_names(names: Sequence[str], longest: int = LONGEST_NAME) -> list[str]:
    """Short names that still differ: if need be without the start that all share, or numbered."""
    shared_start = len(commonprefix(names))  # noqa: RUF071  (these are names, not paths)
    for versions in (names, [f"…{name[shared_start:]}" for name in names]):
        short = [short_name(name, longest) for name in versions]
        if len(set(short)) == len(short):
            return short
    return [f"{n}: {short_name(name, longest - 3)}" for n, name in enumerate(names, start=1)]


def literal(text: object) -> str:
    """Markdown that shows a learner's text as typed: >50K is no quote, and *a* is not italic."""
    one_line = " ".join(str(text).splitlines())
    joined = _FOUND_AFTER_UNESCAPING.sub("\\g<0>\u2060", one_line)
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", joined)


def exact(value: float) -> str:
    """A number to type back in, such as a threshold: three decimals, or more if it has them."""
    is_short = round(value, 3) == value and abs(value) < 1e12
    return decimal(value) if is_short else f"{value:,.15g}".replace("-", "−")


def figures_to_tell_apart(values: Iterable[float], least: int) -> int:
    """How many significant figures it takes for different values to look different."""
    distinct = set(values)
    enough = (n for n in range(least, 17) if len({f"{v:.{n}g}" for v in distinct}) == len(distinct))
    return next(enough, 17)


def told_apart(values: Sequence[float], least: int) -> list[str]:
    """0.365 and 0.685, but 0.99991 and 0.99998 rather than 1 and 1."""
    figures = figures_to_tell_apart(values, least)
    return [f"{value:z,.{figures}g}".replace("-", "−") for value in values]


def significant(value: float, figures: int = 3) -> str:
    """0.00499, 0.226, 20,856 or 1.82e15: at least this many figures, and no long run of zeros."""
    if value == 0:
        return "0"
    mantissa, power = f"{value:.{figures - 1}e}".split("e")
    if not -6 <= int(power) < 9:
        return f"{mantissa}e{int(power)}".replace("-", "−")
    return decimal(value, max(0, figures - 1 - int(power)))


def times(larger: float, smaller: float) -> str:
    """1.4 times, about 21,000 times, or "far more than" when there is no ratio to give."""
    factor = larger / smaller if smaller else math.inf
    if factor >= 1e9:
        return "far more than"
    rounded = significant(float(f"{factor:.1e}"), 2)
    return f"about {rounded} times" if factor >= 100 else f"{rounded} times"
