"""A leader's own workshop: its screens in order, its `Path`, its file and its link.

See docs/workshop-format.md.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from ..course.exercise import OWN_PREFIX
from ..course.lesson import Lesson
from ..course.paths import Path, screen_named
from ..course.screens import Screen
from ..tables import YOUR_FILE
from ..tables.limits import MEGABYTE
from .fields import WorkshopError, damaged, pack, text_in, unpack
from .handout import Handout, read_choices, read_handout, written
from .own_question import Kind, Option, OwnQuestion, address_in, as_markdown, note_screen, screen_of

_FORMAT = "firstfit-workshop"
_VERSION = 2
_ID = re.compile("[a-z0-9]{8,32}")

LINK_PARAMETER = "workshop"
LONGEST_LINK = 7000  # characters. nginx and many other hosts refuse a request line over 8 KB.
LARGEST_FILE_MB = 2  # also inside a link. The largest table takes up to 1.4 of them.
LARGEST_FILE = LARGEST_FILE_MB * MEGABYTE
_MOST_SCREENS, MOST_OPTIONS = 300, 6


@dataclass(frozen=True)
class Entry:
    """One of the course's own screens."""

    lesson: str  # its path
    name: str  # a step's title, or an exercise's id

    @property
    def id(self) -> str:
        return f"{self.lesson}/{self.name}"

    def screen(self, lessons: Sequence[Lesson]) -> Screen:
        try:
            return screen_named({each.path: each for each in lessons}[self.lesson], self.name)
        except (KeyError, ValueError):
            raise WorkshopError(
                "It has a step or an exercise that this copy of First Fit does not have. "
                "It may come from a newer version."
            ) from None


Item = Entry | OwnQuestion


@dataclass(frozen=True)
class Workshop:
    id: str  # random, and the same through every edit
    title: str
    items: tuple[Item, ...]
    introduction: str = ""
    table: Handout | None = None

    @property
    def questions(self) -> list[OwnQuestion]:
        return [item for item in self.items if isinstance(item, OwnQuestion)]

    def screen(self, item: Item, lessons: Sequence[Lesson]) -> Screen:
        if isinstance(item, Entry):
            return item.screen(lessons)
        id = f"{OWN_PREFIX}{self.id}-{item.id}"
        if item.kind == Kind.WORDS:
            return note_screen(item, id, lessons[0])
        screen = screen_of(item, id, lessons)
        if screen.is_on_a_table and self.table is None:
            raise WorkshopError(f"It uses “{YOUR_FILE}”, so the workshop needs a table.")
        return screen

    def table_for(self, screen: Screen) -> Handout | None:
        """The table, with the columns of this screen's question if it has its own."""
        own = (each.choices for each in self.questions if screen.name.endswith(f"-{each.id}"))
        choices = next(own, None)
        return replace(self.table, choices=choices) if self.table and choices else self.table

    @property
    def welcome(self) -> str:
        """For the landing page: the introduction, or else the words of the first screen."""
        opening = (each for each in self.questions if each is self.items[0])
        words = next((each.text for each in opening if each.kind == Kind.WORDS), "")
        return as_markdown(self.introduction) or as_markdown(words)

    def problem_of(self, item: Item, lessons: Sequence[Lesson]) -> str:
        """What a screen still lacks. It is empty for one that is ready."""
        try:
            self.screen(item, lessons)
        except WorkshopError as error:
            return str(error)
        return ""

    def ready_part(self, lessons: Sequence[Lesson]) -> "Workshop":
        """The workshop without its unfinished questions."""
        ready = (item for item in self.items if not self.problem_of(item, lessons))
        return replace(self, items=tuple(ready))

    def path(self, lessons: Sequence[Lesson], *, may_be_empty: bool = False) -> Path:
        """The path for learners to follow, or a WorkshopError if the workshop is unfinished."""
        if not self.items and not may_be_empty:
            raise WorkshopError("It has no screens yet.")
        screens = []
        for number, item in enumerate(self.items, start=1):
            try:
                screens.append(self.screen(item, lessons))
            except WorkshopError as error:
                raise WorkshopError(f"Screen {number} is not ready. {error}") from None
        title = " ".join(self.title.split())
        name = f"Workshop “{title}”" if title else "Workshop"
        return Path(f"{OWN_PREFIX}{self.id}", name, tuple(screens), by_leader=True)


def entry_of(screen: Screen) -> Entry:
    return Entry(screen.lesson.path, screen.exercise.id if screen.exercise else screen.step)


def workshop_of(path: Path, id: str, title: str = "") -> Workshop:
    """One that has the screens of one of our paths."""
    return Workshop(id, title, tuple(map(entry_of, path.screens)))


def carrier_of(path: Path) -> Workshop:
    """The workshop in which a class's table travels with one of our paths."""
    return workshop_of(path, f"firstfit{path.id}", path.title)


def to_json(workshop: Workshop, *, indent: int | None = 2) -> str:
    """The text of its file. The same workshop always gives the same text."""
    table = workshop.table and written(workshop.table)
    newer = {"introduction": workshop.introduction, "table": table}
    is_newer = any(it.kind == Kind.WORDS or it.withheld or it.choices for it in workshop.questions)
    document = {
        "format": _FORMAT,
        "version": _VERSION if is_newer or any(newer.values()) else 1,  # older copies can open that
        "id": workshop.id,
        "title": workshop.title,
        "screens": [_written(item) for item in workshop.items],
        **{name: value for name, value in newer.items() if value},
    }
    separators = None if indent else (",", ":")
    return json.dumps(document, indent=indent, separators=separators, ensure_ascii=False)


def _written(item: Item) -> dict[str, Any]:
    if isinstance(item, Entry):
        return asdict(item)
    fields = asdict(item) | {"link": address_in(item.link)}
    return {name: value for name, value in fields.items() if value}


def to_link(workshop: Workshop) -> str:
    """The text that follows `?workshop=` in its link."""
    return pack(to_json(workshop, indent=None).encode())


def from_link(text: str, lessons: Sequence[Lesson]) -> Workshop:
    """The workshop in a link's text: all of it, or a WorkshopError."""
    if len(text) > 2 * LARGEST_FILE:
        raise _too_large()
    return read_file(unpack(text, LARGEST_FILE), lessons)


def read_file(data: bytes, lessons: Sequence[Lesson]) -> Workshop:
    """The workshop in a file: all of it, or a WorkshopError. Its questions may be unfinished."""
    if len(data) > LARGEST_FILE:
        raise _too_large()
    return from_json(data, lessons)


def from_json(text: str | bytes, lessons: Sequence[Lesson]) -> Workshop:
    document = _document(text)
    screens = _objects(document.get("screens"), "screens", _MOST_SCREENS)
    workshop = Workshop(
        _id(document),
        text_in(document, "title"),
        tuple(map(_item, screens)),
        text_in(document, "introduction"),
        read_handout(document["table"]) if "table" in document else None,
    )
    if len({item.id for item in workshop.items}) < len(workshop.items):
        raise damaged("a screen is in it twice")
    for item in workshop.items:
        if isinstance(item, Entry):
            item.screen(lessons)  # raises if the course has no such screen
    return workshop


def _document(text: str | bytes) -> dict[str, Any]:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        if _FORMAT in str(text):
            raise damaged("it is cut short, or was changed by hand") from None
        document = None
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise WorkshopError("It is not a First Fit workshop.")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise damaged("its version number is missing or wrong")
    if version > _VERSION:
        raise WorkshopError(
            "It comes from a newer version of First Fit. Open it there, or update this copy."
        )
    return document


def _item(fields: dict[str, Any]) -> Item:
    if "kind" not in fields:
        return Entry(text_in(fields, "lesson", "option"), text_in(fields, "name", "option"))
    right = fields.get("right", 0)
    if fields["kind"] not in tuple(Kind):
        raise damaged("a question is of no known kind")
    if type(right) is not int or not 0 <= right <= MOST_OPTIONS:
        raise damaged("a question's “right” is not the number of an option")
    options = tuple(
        Option(text_in(each, "text", "option"), text_in(each, "reply"))
        for each in _objects(fields.get("options", []), "options", MOST_OPTIONS)
    )
    names = ("title", "link", "text", "hint", "answer", "tolerance", "explanation")
    parts: dict[str, Any] = {name: text_in(fields, name) for name in names}
    parts["withheld"] = bool(fields.get("withheld"))
    parts["choices"] = read_choices(fields.get("choices", {}))
    return OwnQuestion(_id(fields), Kind(fields["kind"]), options=options, right=right, **parts)


def _objects(value: Any, name: str, most: int) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
        raise damaged(f"its list of {name} can't be read")
    if len(value) > most:
        raise WorkshopError(f"It is too large: it has a list of more than {most} {name}.")
    return value


def _id(fields: dict[str, Any]) -> str:
    id = fields.get("id")
    if not isinstance(id, str) or not _ID.fullmatch(id):
        raise damaged("an id is missing or wrong")
    return id


def _too_large() -> WorkshopError:
    return WorkshopError(f"It is too large: a workshop can have up to {LARGEST_FILE_MB} MB.")
