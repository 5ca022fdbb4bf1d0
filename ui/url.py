"""Keeps a lesson's settings and its URL in step, so that a link reproduces what its sender saw.

The values live in `st.session_state` under their parameter names. Streamlit's own
`bind="query-params"` is not used: it writes one history entry per control when several move at
once, forgets controls that are off screen, and raises on some odd values.
"""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from core.course.lesson import BEAT, EXERCISE, PRESENT, Lesson
from core.course.links import query_for, read_query
from ui import own_work
from ui.internals import went_back_or_forward

_Query = dict[str, str]

# The parameters that all lessons share, as they are after a link that names nothing.
_SHARED = {EXERCISE: "", BEAT: 0, PRESENT: 0}

# Two parameters that are gone from the address once the page has been drawn.
_ONLY = "only"  # the names of the settings that a link sets. The others stay as they are.
_ENTRY_OF = "entry_of"  # tells ui/bridge/page/navigation.js to correct this page's history entry


@dataclass
class _Browser:
    """What we know of the browser, which lags: a quick second click is sent with the old URL."""

    # Its query, then those that are on their way to it.
    queries: deque[_Query] = field(default_factory=lambda: deque(maxlen=20))
    # The controls that Python has moved, and the query at the time.
    moved: dict[str, Any] = field(default_factory=dict)
    moved_at: _Query | None = None
    # A link, Back or Forward has brought it here, so this screen has its history entry already.
    has_entry: bool = False


def follow(lesson: Lesson) -> None:
    """Move the controls to what the URL says, if the learner has just arrived at it."""
    query, last_page = _query_of(lesson), st.session_state.get("_page")
    in_url = read_query(lesson, query)
    for name, value in in_url.items():
        st.session_state.setdefault(name, value)

    is_new_page = last_page != lesson.path
    is_new_query = bool(query) and query not in _browser().queries
    if is_new_page or is_new_query or went_back_or_forward() or _ONLY in query:
        st.session_state["_browser"] = _Browser(has_entry=last_page is not None)
        if not query and not went_back_or_forward():
            st.session_state.update(_SHARED)  # the menu leads back to the lesson as it was left
        elif _ONLY not in query:
            st.session_state.update(in_url)
    begin_run(lesson)


def begin_run(lesson: Lesson) -> None:
    """Take in the browser's request. Call it once in a run, before any control is drawn."""
    query, browser = _query_of(lesson), _browser()
    while browser.queries and browser.queries[0] != query:  # it has caught up with these
        browser.queries.popleft()
    if not browser.queries:
        browser.queries.append(query)
    keep_moved_controls(lesson)
    if own := own_work.to_give_back(lesson):
        move_controls(own)
    # The learner may leave before the step is drawn, and Back must then find what they had set.
    # The URL waits after a move by Python, to show when the browser has the controls. It also waits
    # while it has a parameter that is no control's, such as "path", and that has yet to be read.
    if not browser.moved and st.query_params.keys() <= {*lesson.parameters}:
        write(lesson)


def write(lesson: Lesson) -> None:
    """Make the URL say how the controls stand."""
    browser = _browser()
    latest = browser.queries[-1] if browser.queries else _query_of(lesson)
    wanted = query_for(lesson, {name: st.session_state[name] for name in lesson.parameters})
    is_out_of_date = latest != wanted and (
        _ONLY in latest or query_for(lesson, read_query(lesson, latest)) != wanted
    )
    if browser.has_entry:
        st.query_params.from_dict({**wanted, _ENTRY_OF: lesson.path})
    if browser.has_entry or is_out_of_date:
        st.query_params.from_dict(wanted)
        browser.queries.append(wanted)
    browser.has_entry = False


def query_to_set(lesson: Lesson, values: Mapping[str, Any]) -> _Query:
    """The query of a link that sets these values, and leaves the lesson's others as they are.

    It opens the step that `values` names, or else the step of the exercise that it names.
    """
    names = dict.fromkeys([lesson.step_parameter, *_SHARED, *values])
    return {**query_for(lesson, values), _ONLY: ",".join(names)}


def move_controls(values: Mapping[str, Any]) -> None:
    """Set controls, by name, from a widget's callback."""
    st.session_state.update(values)
    query, browser = st.query_params.to_dict(), _browser()
    if query != browser.moved_at:
        browser.moved, browser.moved_at = {}, query
    browser.moved.update(values)


def keep_moved_controls(lesson: Lesson) -> None:
    """A click that was sent before the browser heard of a move would put the controls back.

    It shows by its URL, which is still the link's, or the one from before a callback's move.
    """
    query, browser = st.query_params.to_dict(), _browser()
    if query != browser.moved_at:
        browser.moved, browser.moved_at = {}, None
    if not browser.moved and _ONLY not in query:
        return
    set_by_link = query.get(_ONLY, "").split(",")
    for name, in_url in read_query(lesson, query).items():
        if name in set_by_link:
            st.session_state[name] = in_url
        if name in browser.moved and st.session_state[name] == in_url:  # it was put back
            st.session_state[name] = browser.moved[name]


def _query_of(lesson: Lesson) -> _Query:
    """Others, such as "path", soon leave the address, and that must not pass for a new link."""
    names = {*lesson.parameters, _ONLY}
    return {name: text for name, text in st.query_params.items() if name in names}


def _browser() -> _Browser:
    browser: _Browser = st.session_state.setdefault("_browser", _Browser())
    return browser
