"""A question or some words that a workshop's leader has written, and the screen that it becomes."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any
from urllib.parse import parse_qsl

from ..course.beats import MOST_WORDS, Beat
from ..course.exercise import Choose, Compute, Exercise, Explain, Note
from ..course.lesson import Lesson, Step
from ..course.links import read_query
from ..course.screens import Screen
from ..course.typed_numbers import readings
from ..wording import literal
from .fields import WorkshopError
from .handout import Choices

_MOST_LETTERS, _MOST_LINES = 260, 4  # in a beat, beside MOST_WORDS


class Kind(StrEnum):
    """These words are in saved files, so they never change."""

    CHOICE = "choice"
    NUMBER = "number"
    TEXT = "text"
    WORDS = "words"  # a screen to read, with only a title and a text


@dataclass(frozen=True)
class Option:
    """A row of the leader's form. Unlike an exercise's options, two may be empty or the same."""

    text: str
    reply: str


@dataclass(frozen=True)
class OwnQuestion:
    """Everything is plain text, as the leader typed it. It may be unfinished."""

    id: str  # it stays through every edit, and so do the learners' answers
    kind: Kind
    title: str = ""
    link: str = ""  # to the experiment that stands beside it
    text: str = ""
    hint: str = ""
    options: tuple[Option, ...] = ()  # of a choice. Those without a text are left out.
    right: int = 0  # the right option, counted from 1
    answer: str = ""  # of a number
    tolerance: str = ""
    explanation: str = ""  # of a number, or the model answer to free text
    withheld: bool = False  # learners can't open its solution
    choices: Choices = field(default_factory=dict)  # if it has its own columns of the table


def screen_of(question: OwnQuestion, id: str, lessons: Sequence[Lesson]) -> Screen:
    """The question as an exercise with this id, or a WorkshopError that says what it lacks."""
    lesson, step, settings = experiment_of(question.link, lessons)
    if not question.title.strip():
        raise WorkshopError("It needs a title.")
    if not question.text.strip():
        raise WorkshopError("It needs the words of the question.")
    exercise = _exercise(
        question,
        id=id,
        title=_one_line(question.title),
        setup=settings,
        question=as_markdown(question.text),
        hint=as_markdown(question.hint),
        by_leader=True,
        is_withheld=question.withheld,
    )
    return Screen(lesson, step.title, exercise)


def note_screen(words: OwnQuestion, id: str, lesson: Lesson) -> Screen:
    """The words as a few beats. They belong to no lesson, and only borrow this one's page."""
    if not words.title.strip():
        raise WorkshopError("It needs a title.")
    if not words.text.strip():
        raise WorkshopError("It needs some words.")
    beats: tuple[Beat[Any], ...] = tuple(Beat(as_markdown(part)) for part in in_beats(words.text))
    note = Note(id=id, title=_one_line(words.title), lead=beats, question="", by_leader=True)
    return Screen(lesson, lesson.steps[0].title, note)


def in_beats(text: str) -> list[str]:
    """The text in parts that each fit a phone, cut between sentences where that is enough."""
    beats = [""]
    for line in text.splitlines():
        for number, piece in enumerate(_pieces(_one_line(line))):
            longer = (beats[-1] + (" " if number else "\n") + piece).strip()
            beats[-1:] = [longer] if fits_a_beat(longer) else [beats[-1], piece]
    return beats


def _pieces(line: str) -> list[str]:
    """Its sentences. One that is too long for a beat comes in short runs of words."""
    sentences = filter(None, re.split(r"(?<=[.!?])\s", line))
    cut = ([each] if fits_a_beat(each) else textwrap.wrap(each, MOST_WORDS) for each in sentences)
    return [piece for pieces in cut for piece in pieces]


def fits_a_beat(text: str) -> bool:
    is_short = len(text.split()) <= MOST_WORDS and len(text) <= _MOST_LETTERS
    return is_short and len(text.splitlines()) <= _MOST_LINES


def address_in(link: str) -> str:
    """The page and the query of a link. A workshop works at any address, so the rest is dropped."""
    page, mark, query = link.strip().partition("#")[0].partition("?")
    return page.rstrip("/").rpartition("/")[2] + mark + query


def experiment_of(link: str, lessons: Sequence[Lesson]) -> tuple[Lesson, Step, Any]:
    """The lesson, the step and the settings that a link opens."""
    if not link.strip():
        raise WorkshopError("It needs a link to an experiment.")
    page, _, query = address_in(link).partition("?")
    lesson = next((each for each in lessons if each.path == page), None)
    if lesson is None:
        raise WorkshopError("Its link does not lead to a lesson of this course.")
    values = read_query(lesson, dict(parse_qsl(query, keep_blank_values=True)))
    step = next(
        (each for each in lesson.steps if each.title == values[lesson.step_parameter]), None
    )
    if step is None or step.settings is None:
        raise WorkshopError("Its link leads to a step that has no experiment.")
    return lesson, step, step.settings(**{name: values[name] for name in step.controls})


def number_of(question: OwnQuestion) -> tuple[float, float, bool]:
    """The answer, the tolerance, and whether the answer is a percentage."""
    is_share = "%" in question.answer
    answer = next(iter(readings(question.answer)), None)
    if answer is None:
        raise WorkshopError("It needs a number as its answer, such as 12, 0.84 or 84%.")
    tolerance = next(iter(readings(question.tolerance.strip() or "0")), None)
    if tolerance is None or tolerance < 0:
        raise WorkshopError("Its tolerance must be a number, 0 or more.")
    if is_share and "%" not in question.tolerance:  # 84%, give or take 2
        tolerance /= 100
    elif not is_share and "%" in question.tolerance and abs(answer) > 1:  # 250, give or take 2%
        tolerance *= abs(answer)
    return answer, tolerance, is_share


def _exercise(asked: OwnQuestion, **common: Any) -> Exercise[Any, Any]:
    if asked.kind == Kind.CHOICE:
        return _choice(asked, **common)
    common["explanation"] = as_markdown(asked.explanation)
    if asked.kind == Kind.TEXT:
        return Explain(claim=lambda _: True, **common)
    answer, tolerance, share = number_of(asked)
    return Compute(answer=answer, tolerance=tolerance, share=share, **common)


def _choice(asked: OwnQuestion, **common: Any) -> Choose[Any, Any]:
    options = {
        number: Option(_one_line(option.text), as_markdown(option.reply))
        for number, option in enumerate(asked.options, start=1)
        if option.text.strip()
    }
    texts = tuple(option.text for option in options.values())
    if len(texts) < 2:
        raise WorkshopError("It needs at least two options.")
    if len(set(texts)) < len(texts):
        raise WorkshopError("Two of its options are the same.")
    if asked.right not in options:
        raise WorkshopError("One of its options must be marked as the right one.")
    right = options.pop(asked.right)
    wrong = {option.text: option.reply for option in options.values()}
    return Choose(order=texts, right=right.text, wrong=wrong, explanation=right.reply, **common)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def as_markdown(text: str) -> str:
    """Markdown that shows each line as it was typed."""
    return "\n\n".join(literal(line.strip()) for line in text.splitlines() if line.strip())
