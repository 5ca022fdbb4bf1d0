"""Which guided path the learner is on: one of ours, or a leader's workshop."""

from dataclasses import dataclass, replace
from urllib.parse import urlencode

import streamlit as st

from core.course.exercise import AnyExercise
from core.course.lesson import Lesson
from core.course.paths import Path
from core.course.screens import Spot
from core.lessons.paths import PATHS, SHORT, WHOLE
from core.lessons.syllabus import LESSONS
from core.wording import literal, short_name
from core.workshop.fields import WorkshopError
from core.workshop.workshop import (
    LINK_PARAMETER,
    Workshop,
    carrier_of,
    from_json,
    from_link,
    to_link,
)
from ui.cache import private
from ui.remember import Shelf
from ui.widgets import mirror

_PATH, _WORKSHOP = "firstfit-path", "firstfit-workshop"
DRAFT = "firstfit-workshop-draft"  # the workshop that a leader is making in this browser
_PREVIEWING = "firstfit-previewing"
EDITION = "firstfit-workshop-edition"  # new whenever what was typed into the draft is void
_SHELF = Shelf("path", (_PATH, _WORKSHOP, _PREVIEWING), for_this_tab=(_PREVIEWING,))
DRAFT_SHELF = Shelf("draft", (DRAFT, EDITION))  # only a leader's pages and a preview keep it
PREVIEW = {"preview": "on"}  # in a link, it starts a preview of the draft
_THE_WORKSHOP = "workshop"  # under _PATH, in place of the id of one of our paths


@dataclass(frozen=True)
class _Opened:
    """A workshop's text, and what came of reading it."""

    text: str
    workshop: Workshop | None = None
    path: Path | None = None
    problem: str = ""


def current_path() -> Path:
    """The path that the learner follows. In Markdown, use its `label`, not its `title`."""
    return _followed().path or PATHS.get(_SHELF.get(_PATH), SHORT)


def current_workshop() -> Workshop | None:
    """The one that the learner follows, or that its leader previews."""
    return _followed().workshop


def is_previewing() -> bool:
    """Whether a leader is trying their draft. Their own path and progress wait untouched."""
    return bool(_SHELF.get(_PREVIEWING))


def _followed() -> _Opened:
    if is_previewing():
        return _opened(DRAFT)
    return _opened(_WORKSHOP) if _SHELF.get(_PATH) == _THE_WORKSHOP else _Opened("")


def is_made_here(path: Path) -> bool:
    """Whether it is the path of this browser's draft, as it is now or as it was."""
    draft = _opened(DRAFT).path
    return draft is not None and draft.id == path.id


def workshops_here() -> list[Path]:
    """The finished part of this browser's draft, and the workshop that it last opened."""
    return [path for key in (DRAFT, _WORKSHOP) if (path := _opened(key).path)]


def address_of(spot: Spot) -> str:
    """A link for another tab. A leader's question has one only if this browser holds it."""
    if not spot.screen.is_own:
        return spot.address
    for key, query in ((DRAFT, PREVIEW), (_WORKSHOP, {"path": _THE_WORKSHOP})):
        held = _opened(key).path
        if held and spot.screen.name in held.place_by_name:
            return f"{spot.address}&{urlencode(query)}"
    return ""


def follow(workshop: Workshop) -> None:
    """Put the learner on a workshop's path, or raise a WorkshopError if it is unfinished.

    Call it from a callback, or call `st.rerun()` after it: the frame draws the menu and saves.
    """
    workshop.path(LESSONS)
    _SHELF.put(_WORKSHOP, to_link(workshop))
    _SHELF.put(_PATH, _THE_WORKSHOP)
    _set_previewing(False)


def _set_previewing(is_on: bool) -> None:
    if is_on != is_previewing():
        _SHELF.put(_PREVIEWING, "on" if is_on else "")


def current_plan() -> str:
    """The learner's path as text: the id of one of ours, or the text of a workshop's link."""
    return _SHELF.get(_WORKSHOP) if current_workshop() else current_path().id


def path_of(plan: str) -> Path | None:
    """The path of a text of `current_plan`, or None if this copy of the course can't follow it."""
    if plan == current_plan() and not is_previewing():  # the very screens that the pages show
        return current_path()
    return PATHS.get(plan) or private(_open, plan, False).path


def follow_plan(plan: str) -> None:
    """Like `follow`, for a text of `current_plan`."""
    if plan not in PATHS:
        _SHELF.put(_WORKSHOP, plan)
    _SHELF.put(_PATH, plan if plan in PATHS else _THE_WORKSHOP)


def _opened(key: str) -> _Opened:
    """The workshop under a key of the browser's storage. It is read once, not in every run."""
    text = (DRAFT_SHELF if key == DRAFT else _SHELF).get(key)
    kept = st.session_state.setdefault("_workshops", {})
    if key not in kept or kept[key].text != text:
        kept[key] = private(_open, text, key == DRAFT) if text else _Opened("")  # a class shares it
    opened: _Opened = kept[key]
    return opened


def _open(text: str, is_draft: bool = False) -> _Opened:
    try:
        if is_draft:
            workshop = from_json(text, LESSONS).ready_part(LESSONS)
        else:
            workshop = from_link(text, LESSONS)
        if is_draft and not workshop.items:  # its table can be tried before it has a screen
            return _Opened(text, workshop)
        # One that only adds a table to a path of ours is that path, so nobody loses their place.
        ours = (it for it in PATHS.values() if carrier_of(it) == replace(workshop, table=None))
        return _Opened(text, workshop, next(ours, None) or workshop.path(LESSONS))
    except WorkshopError as error:
        return _Opened(text, problem=str(error))


def _choose(id: str) -> None:
    _SHELF.put(_PATH, id)
    _drop_link()


def _drop_link() -> None:
    """Left in the address, a link would undo every later choice whenever its tab came back."""
    for name in ("path", LINK_PARAMETER):
        st.query_params.pop(name, None)


def keep_path(*, ends_preview: bool = False) -> None:
    """Take the path or workshop that a link names, or else the one that this browser remembers."""
    linked = st.query_params.get("path")
    if linked in (*PATHS, _THE_WORKSHOP) and linked != st.session_state.get("_linked_path"):
        st.session_state["_linked_path"] = linked
        _SHELF.put(_PATH, str(linked))
    problem = _take_linked_workshop()
    if ends_preview or PREVIEW.items() <= st.query_params.to_dict().items():
        _set_previewing(not ends_preview)
    _SHELF.keep()
    if is_previewing():
        DRAFT_SHELF.keep()
    if not (problem or _SHELF.is_writing() or any(map(_SHELF.is_refused, (_PATH, _WORKSHOP)))):
        _drop_link()
    if problem:
        st.error(
            f"The workshop in this link could not be opened. {problem} Ask your leader for the "
            "link again, or for the workshop's file. Your path and your answers are unchanged."
        )
    elif not is_previewing() and (problem := _followed().problem):
        st.error(
            f"The workshop that this browser remembers could not be opened. {problem} Open your "
            "leader's link again, or choose another path on the home page. Your answers are kept."
        )


def _take_linked_workshop() -> str:
    """Follow the workshop in the page's address, once. Return its problem, if it has one."""
    text = st.query_params.get(LINK_PARAMETER)
    if text is None or text == st.session_state.get("_linked_workshop"):
        return ""
    opened = _open(text)
    if opened.workshop:
        st.session_state["_linked_workshop"] = text
        follow(opened.workshop)
    return opened.problem


def path_choice() -> None:
    if is_previewing():  # a choice would change the leader's own path
        st.markdown(f"Your path: **{current_path().label}**")
        return
    labels = {SHORT.id: SHORT.title, WHOLE.id: f"{WHOLE.title}, {WHOLE.minutes() / 60:.0f} hours"}
    if held := _opened(_WORKSHOP).path:
        title = held.title if held.by_leader else f"{held.title}, with a table"
        labels = {_THE_WORKSHOP: literal(short_name(title, 40)), **labels}
    chosen = _THE_WORKSHOP if current_workshop() else current_path().id
    options = mirror("path-choice", chosen, _choose)
    st.segmented_control(
        "Your path",
        list(labels),
        format_func=labels.__getitem__,
        required=True,
        wrap=True,
        **options,
    )


def path_through(lesson: Lesson) -> Path:
    """The learner's path, or the whole course for a lesson that their path leaves out."""
    path = current_path()
    return path if lesson in path.lessons else WHOLE


def exercises_on(lesson: Lesson, title: str) -> list[AnyExercise]:
    """A step's exercises, and the questions that the learner's leader asks about it."""
    ours = [each for step in lesson.steps if step.title == title for each in step.exercises]
    path = current_path()
    on_path = (path.screens[place].exercise for place in path.places(lesson, title))
    return [*ours, *(each for each in on_path if each and each.by_leader)]
