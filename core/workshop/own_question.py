"""A question that a workshop's leader has written, and the exercise that it becomes."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any
from urllib.parse import parse_qsl

from ..course.exercise import Choose, Compute, Exercise, Explain
from ..course.lesson import Lesson, Step
from ..course.links import read_query
from ..course.screens import Screen
from ..course.typed_numbers import readings
from ..settings import Choice
from ..tables import YOUR_FILE
from ..wording import literal


class WorkshopError(ValueError):
    """A workshop can't be read or followed. The message says why, and holds no leader's text."""


class Kind(StrEnum):
    """These words are in saved files, so they never change."""

    CHOICE = "choice"
    NUMBER = "number"
    TEXT = "text"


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
        question=_paragraphs(question.text),
        hint=_paragraphs(question.hint),
        by_leader=True,
    )
    return Screen(lesson, step.title, exercise)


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
    menus = (name for name, control in step.controls.items() if isinstance(control, Choice))
    if any(values[name] == YOUR_FILE for name in menus):
        raise WorkshopError(f"Its link uses “{YOUR_FILE}”, and a link can't carry a file.")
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
    common["explanation"] = _paragraphs(asked.explanation)
    if asked.kind == Kind.TEXT:
        return Explain(claim=lambda _: True, **common)
    answer, tolerance, share = number_of(asked)
    return Compute(answer=answer, tolerance=tolerance, share=share, **common)


def _choice(asked: OwnQuestion, **common: Any) -> Choose[Any, Any]:
    options = {
        number: Option(_one_line(option.text), _paragraphs(option.reply))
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


def _paragraphs(text: str) -> str:
    """Markdown that shows each line as it was typed."""
    return "\n\n".join(literal(line.strip()) for line in text.splitlines() if line.strip())
