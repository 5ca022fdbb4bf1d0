"""The one register of classes on this server, and how a browser gets to the copy that has one."""

import threading
import time

import streamlit as st

from core.course.paths import Path
from core.lessons.paths import PATHS
from core.lessons.syllabus import LESSONS
from core.workshop.fields import WorkshopError
from core.workshop.live_class import Classes
from core.workshop.workshop import from_link
from ui import bridge
from ui.cache import private
from ui.course import guide

_SWEEP_EVERY_SECONDS = 60
_ROUTE_HEADER = "X-Firstfit-Route"  # set by the nginx of docs/deploy.md: what picked this copy


@st.cache_resource(show_spinner=False, max_entries=1)
def classes() -> Classes:
    register = Classes(time.monotonic)
    threading.Thread(target=_sweep, args=(register,), name="classes", daemon=True).start()
    return register


def _sweep(register: Classes) -> None:
    """On a thread of its own, so that an idle class goes even if nobody visits again."""
    while True:
        time.sleep(_SWEEP_EVERY_SECONDS)
        register.sweep()


def is_on_the_copy_of(code: str) -> bool:
    """Whether this visit is where the class is. With one copy of the app, it always is."""
    return st.context.headers.get(_ROUTE_HEADER, code) == code


def move_to_the_copy_of(code: str) -> None:
    """Have the browser load the page again, with a cookie that sends it there."""
    bridge.mount("class_route", data=code)


def path_of(plan: str) -> Path | None:
    """The path that a class follows, or None if this copy of the course can't follow it."""
    if plan == guide.current_plan():  # the very screens that the pages show
        return guide.current_path()
    return PATHS[plan] if plan in PATHS else private(_workshop_path, plan)


def _workshop_path(plan: str) -> Path | None:
    try:
        return from_link(plan, LESSONS).path(LESSONS)
    except WorkshopError:
        return None
