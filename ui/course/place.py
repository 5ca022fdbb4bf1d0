"""Where the learner has got to on each path. Their browser keeps it, so that they can resume."""

import html
import json
from itertools import pairwise

import streamlit as st

from core.course.paths import Path
from core.course.screens import Spot
from ui.course import guide, progress
from ui.remember import Shelf

_KEY = "firstfit-places"  # JSON: for each path's id, the name of a spot
_ENDED = "the end"  # and then the name of the last spot, since a leader may add more
SHELF = Shelf("places", (_KEY,))


def remember(spot: Spot, route: Path) -> str:
    """Note the spot on screen. It returns the attribute from which the browser saves it."""
    st.session_state["_last_spot"] = spot
    return _saving(route, spot.name) if route is guide.current_path() else ""


def reach_the_end() -> None:
    """Note that the learner has gone through their whole path."""
    st.session_state.pop("_last_spot", None)
    path = guide.current_path()
    _saving(path, f"{_ENDED} {[*path.spots][-1].name}")


def saving_the_end() -> str:
    """The attribute that saves this, unless the learner came to the ending by a link."""
    path = guide.current_path()
    saved = str(_saved(path))
    return _saving(path, saved) if saved.startswith(_ENDED) else ""


def _saving(path: Path, name: str) -> str:
    if guide.is_previewing():
        return ""
    st.session_state.setdefault("_places", {})[path.id] = name
    return f'data-saves="{html.escape(json.dumps({path.id: name}))}"'


def _saved(path: Path) -> str | None:
    try:
        in_browser = dict(json.loads(SHELF.get(_KEY) or "{}"))
    except (ValueError, TypeError, RecursionError):  # something else has written there
        in_browser = {}
    name = (in_browser | st.session_state.get("_places", {})).get(path.id)
    return None if guide.is_previewing() else name


def _saved_spot(path: Path) -> Spot | None:
    name = _saved(path)
    return next((spot for spot in path.spots if spot.name == name), None)


def to_resume(path: Path) -> Spot | None:
    """The spot that the learner left, or None if they have reached the end."""
    if (saved := str(_saved(path))).startswith(_ENDED):
        added = (after for last, after in pairwise(path.spots) if saved == f"{_ENDED} {last.name}")
        return next(added, None)
    if spot := _saved_spot(path):
        return spot
    # Answers that came from a file bring no place with them. Nor do they start a new workshop.
    place = 0 if path.by_leader else path.resume_at(progress.current())
    return None if place is None else path.start_of(place)


def last_visited() -> Spot | None:
    """The spot from which the learner came to explore, even if it was before a reload."""
    return st.session_state.get("_last_spot") or _saved_spot(guide.current_path())


def forget() -> None:
    SHELF.put(_KEY, "")
    for name in ("_places", "_last_spot"):
        st.session_state.pop(name, None)
