"""A beat: a few sentences, beside the parts of an experiment that they speak of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")

MOST_WORDS = 45  # in a beat or a question. More would push the picture off a phone.
REMARK = "remark"  # the name of the part that says what to notice


@dataclass(frozen=True, eq=False)
class Beat(Generic[Result]):
    """One thing to do or see, with at most one new term."""

    words: str | Callable[[Result], str]  # Markdown, given the result on screen
    # The names of its parts: pictures and what they gain, settings whose control it offers, and
    # the labels of figures. Without any, it shows those of the beat before it.
    shows: tuple[str, ...] = ()
    sets: Mapping[str, Any] = field(default_factory=dict)  # settings, from this beat on


Beats = tuple[Beat[Result], ...]
