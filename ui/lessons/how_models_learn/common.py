"""What several of this lesson's topics put on the page."""

from collections.abc import Callable
from typing import Any

from core.charts.picture import Picture
from core.course.exercise import Watch
from ui.cache import shared
from ui.layout import figure
from ui.live import Live
from ui.text import meaning_of


def headline(watched: Watch[Any], results: Live[Any], term: str) -> None:
    figure(watched.label, results.text(watched.text), meaning_of(term))


def with_before(
    result: Any, draw: Callable[..., Picture], run: Callable[[Any], Any], before: Any
) -> Picture:
    """A picture that also shows the model from the settings `before` a prediction, if any."""
    return draw(result, shared(run, before) if before else None)
