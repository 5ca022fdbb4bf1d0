"""The figures and words that several of this lesson's topics share."""

from typing import Any

from ...course.exercise import Watch
from ...wording import literal, percent, short_name

_LONGEST_NAME = 36  # characters
HARDLY = 0.025  # a smaller change in accuracy is a handful of rows
POINTS, BARS = "points", "bars"  # the names of pictures

ACCURACY = Watch[Any]("Cross-validated accuracy", lambda it: percent(it.accuracy))
HELD_OUT = Watch[Any]("Held-out accuracy", lambda it: percent(it.accuracy))
KEPT = Watch[Any]("Variance kept", lambda it: written_share(it.kept))


def change_in_words(before: float, after: float) -> str:
    """Completes "The accuracy ..."."""
    if percent(before) == percent(after):
        return f"stays at {percent(after)}"
    verb = "rises" if after > before else "falls"
    if abs(after - before) < HARDLY:
        verb += " a little,"
    return f"{verb} from {percent(before)} to {percent(after)}"


def written_share(share: float) -> str:
    """A percentage that doesn't round a little up to all, or down to nothing."""
    if 0.9995 <= share < 1 - 1e-12:
        return "over 99.9%"
    return "under 0.1%" if 1e-20 < share < 0.0005 else percent(share)


def feature_name(name: str) -> str:
    return f"**{literal(short_name(name, _LONGEST_NAME))}**"
