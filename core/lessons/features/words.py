"""The words that several of this lesson's topics share."""

from ...wording import literal, percent, short_name
from .rows import Examples

_LONGEST_NAME = 36  # characters
HARDLY = 0.025  # a smaller change in accuracy is a handful of rows


def change_in_words(before: float, after: float) -> str:
    """Completes "The accuracy ..."."""
    if percent(before) == percent(after):
        return f"stays at {percent(after)}"
    verb = "rises" if after > before else "falls"
    if abs(after - before) < HARDLY:
        verb += " a little,"
    return f"{verb} from {percent(before)} to {percent(after)}"


def written_share(share: float) -> str:
    """A percentage that doesn't round a little loss away."""
    return "over 99.9%" if 0.9995 <= share < 1 - 1e-12 else percent(share)


def feature_name(name: str) -> str:
    return f"**{literal(short_name(name, _LONGEST_NAME))}**"


def holds_categories(examples: Examples, feature: str) -> bool:
    return examples.dataset is not None and feature in examples.dataset.categorical
