"""What a leader does to a workshop. Each function returns a new one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any

from ..course.lesson import Lesson
from ..course.screens import Screen
from .fields import LONGEST, WorkshopError
from .handout import Handout
from .own_question import Kind, Option, OwnQuestion, experiment_of
from .workshop import Entry, Item, Workshop, entry_of

_Rank = tuple[int, int, int]  # a place in the course: the lesson, the step, and 1 if it is not ours


def entries_in(workshop: Workshop, lesson: Lesson, step: str) -> list[Entry]:
    """The workshop's screens of this step, the leader's own questions aside."""
    exercises = (each for one in lesson.steps if one.title == step for each in one.exercises)
    possible = {Entry(lesson.path, name) for name in (step, *(each.id for each in exercises))}
    return [item for item in workshop.items if isinstance(item, Entry) and item in possible]


def with_screen(workshop: Workshop, screen: Screen, lessons: Sequence[Lesson]) -> Workshop:
    """An exercise shows its step too, so it takes the place of the step alone."""
    new, alone = entry_of(screen), Entry(screen.lesson.path, screen.step)
    there = entries_in(workshop, screen.lesson, screen.step)
    if new in there or (there and new == alone):
        return workshop
    if there == [alone]:
        return _swapped(workshop, alone, new)
    return _in_course_order(workshop, new, lessons)


def without_screen(workshop: Workshop, screen: Screen) -> Workshop:
    """A step takes its exercises with it. The last exercise to go leaves its step behind."""
    there = entries_in(workshop, screen.lesson, screen.step)
    if screen.exercise is None:
        return without(workshop, *(each.id for each in there))
    if there == [entry_of(screen)]:
        return _swapped(workshop, there[0], Entry(screen.lesson.path, screen.step))
    return without(workshop, entry_of(screen).id)


def without(workshop: Workshop, *ids: str) -> Workshop:
    return replace(workshop, items=tuple(item for item in workshop.items if item.id not in ids))


def moved(workshop: Workshop, id: str, place: int) -> Workshop:
    """With one screen at another place, counted from 0."""
    others, place = without(workshop, id).items, max(place, 0)
    moving = (item for item in workshop.items if item.id == id)
    return replace(workshop, items=(*others[:place], *moving, *others[place:]))


def question_in(workshop: Workshop, id: str) -> OwnQuestion | None:
    return next((each for each in workshop.questions if each.id == id), None)


def with_question(workshop: Workshop, question: OwnQuestion, lessons: Sequence[Lesson]) -> Workshop:
    """A new question goes last. With a link, it moves to its step, unless words lead up to it."""
    old = question_in(workshop, question.id)
    if old is None:
        return replace(workshop, items=(*workshop.items, question))
    follows_words = any(map(_is_words, workshop.items[: workshop.items.index(old)][-1:]))
    if _rank(question, lessons) and not _rank(old, lessons) and not follows_words:
        return _in_course_order(without(workshop, old.id), question, lessons)
    return _swapped(workshop, old, question)


def with_text(workshop: Workshop, box: str, text: str, lessons: Sequence[Lesson]) -> Workshop:
    """With what was typed in a box: `title`, `<question's id>-hint`, `<question's id>-reply-2`."""
    if box in ("title", "introduction"):
        typed: dict[str, Any] = {box: text[: LONGEST[box]]}
        return replace(workshop, **typed)
    id, field, number = [*box.split("-"), "", ""][:3]
    question = question_in(workshop, id)
    if question is None or field not in LONGEST.keys() - {"introduction"}:
        return workshop
    text = text[: LONGEST[field]]
    if field not in ("option", "reply"):
        typed = {field: text}
        return with_question(workshop, replace(question, **typed), lessons)
    options = {str(place): each for place, each in enumerate(question.options, start=1)}
    if old := options.get(number):
        options[number] = Option(text, old.reply) if field == "option" else Option(old.text, text)
    return with_question(workshop, replace(question, options=(*options.values(),)), lessons)


def with_another_option(workshop: Workshop, id: str) -> Workshop:
    if (old := question_in(workshop, id)) is None:
        return workshop
    return _swapped(workshop, old, replace(old, options=(*old.options, Option("", ""))))


def with_field(workshop: Workshop, id: str, field: str, value: Any) -> Workshop:
    """With another value in a question's field that is no text."""
    old = question_in(workshop, id)
    return _swapped(workshop, old, replace(old, **{field: value})) if old else workshop


def with_table(workshop: Workshop, table: Handout | None) -> Workshop:
    return replace(workshop, table=table)


def _swapped(workshop: Workshop, old: Item, new: Item) -> Workshop:
    return replace(workshop, items=tuple(new if item == old else item for item in workshop.items))


def _in_course_order(workshop: Workshop, new: Item, lessons: Sequence[Lesson]) -> Workshop:
    """Put it behind the step that comes just before it in the course, wherever that now stands."""
    own_rank = _rank(new, lessons)
    assert own_rank
    earlier = [
        (rank[:2], place)
        for place, item in enumerate(workshop.items, start=1)
        if (rank := _rank(item, lessons)) and rank <= own_rank
    ]
    opening_words = len(list(takewhile(_is_words, workshop.items)))
    place = max(earlier)[1] if earlier else opening_words
    return replace(workshop, items=(*workshop.items[:place], new, *workshop.items[place:]))


def _is_words(item: Item) -> bool:
    return isinstance(item, OwnQuestion) and item.kind == Kind.WORDS


def _rank(item: Item, lessons: Sequence[Lesson]) -> _Rank | None:
    """A leader's question ranks after our exercises. Without a link that works, it has no rank."""
    if isinstance(item, OwnQuestion):
        with suppress(WorkshopError):
            lesson, step, _ = experiment_of(item.link, lessons)
            return lessons.index(lesson), lesson.titles.index(step.title), 1
        return None
    screen = item.screen(lessons)
    return lessons.index(screen.lesson), screen.lesson.titles.index(screen.step), 0
