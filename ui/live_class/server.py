"""The one register of classes on this server, and how a browser gets to the copy that has one."""

import threading
import time

import streamlit as st

from core.workshop.live_class import Classes
from ui import bridge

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
