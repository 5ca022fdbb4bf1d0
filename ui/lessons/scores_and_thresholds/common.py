"""What several of this lesson's topics put on the page."""

from collections.abc import Callable
from typing import Any, TypeVar

from core.lessons.scores_and_thresholds.tumours import Tumours, twenty_tumours
from core.wording import decimal
from ui.cache import shared
from ui.course import on_screen
from ui.layout import figure
from ui.live import Live, live
from ui.text import meaning_of

Result = TypeVar("Result")


def before(run: Callable[[Any], Result]) -> Result | None:
    """While the outcome of a prediction is on screen, the result from before it."""
    settings = on_screen.settings_before()
    return shared(run, settings) if settings else None


def on_tumours(run: Callable[[Any, Tumours], Result], settings: Any, slider: str) -> Live[Result]:
    tumours = shared(twenty_tumours)
    return live(lambda each: run(each, tumours), settings, slider)


def rate(label: str, results: Live[Any], name: str) -> None:
    value = results.text(lambda each, name: decimal(getattr(each.counts, name), 2), name)
    figure(label, value, help=meaning_of(label))


def area(label: str, results: Live[Any], name: str) -> None:
    value = results.text(lambda each, name: decimal(getattr(each.tumours.sweep, name)), name)
    figure(label, value, help=meaning_of(label.removeprefix("ROC ")))
