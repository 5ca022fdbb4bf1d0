"""The workshop that the leader is making. Their browser keeps it."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import streamlit as st

from core.lessons.syllabus import LESSONS
from core.workshop.edits import with_text
from core.workshop.fields import LONGEST, WorkshopError
from core.workshop.workshop import Workshop, from_json, to_json
from ui import bridge
from ui.course.guide import DRAFT, DRAFT_SHELF, EDITION, is_previewing
from ui.widgets import mirror


def current() -> Workshop | None:
    """The leader's workshop, which may be unfinished: its `path` then raises a WorkshopError."""
    with suppress(WorkshopError):
        return from_json(stored_text(), LESSONS)
    return None


def stored_text() -> str:
    """What the browser holds, whether or not it can be read."""
    return DRAFT_SHELF.get(DRAFT)


def is_refused() -> bool:
    return DRAFT_SHELF.is_refused(DRAFT)


def new_id() -> str:
    return secrets.token_hex(6)


def begin(workshop: Workshop) -> None:
    """Put another workshop in the place of this one."""
    DRAFT_SHELF.put(DRAFT, to_json(workshop, indent=None))
    forget_typing()


def forget_typing() -> None:
    """Or what was typed in a box would come back, over a text that was set in another way."""
    DRAFT_SHELF.put(EDITION, new_id())


def edit(change: Callable[..., Workshop], *arguments: Any) -> None:
    """Save change(workshop, *arguments), unless the result could not be read back."""
    if (workshop := current()) is None:
        return
    text = to_json(change(workshop, *arguments), indent=None)
    try:
        from_json(text, LESSONS)
    except WorkshopError as error:
        st.toast(f"The workshop can't take that change. {error}")
        return
    if text != stored_text():
        DRAFT_SHELF.put(DRAFT, text)


def box(widget: Callable[..., Any], label: str, name: str, text: str, **options: Any) -> None:
    """A box for one of the leader's texts. `with_text` says which name stands for which."""
    field = name.split("-")[1] if "-" in name else name
    kept = mirror(f"typed-{name}", text, partial(_type, name))
    widget(label, max_chars=LONGEST[field], **kept, **options)


def _type(name: str, text: str) -> None:
    edit(with_text, name, text, LESSONS)


def take_unsent_typing() -> None:
    """Add what was typed but never reached the server. Call this before any box is drawn."""
    visit = st.session_state.setdefault("_typing_visit", new_id())
    here = {"edition": DRAFT_SHELF.get(EDITION), "visit": visit}
    notes = (st.session_state.get("bridge-typing") or {}).get("notes") or {}
    if here.items() <= notes.items() and notes["at"] != st.session_state.get("_typing_taken"):
        st.session_state["_typing_taken"] = notes["at"]
        for name, text in dict(notes["texts"]).items():
            _type(name, str(text))
    address = str(st.query_params.to_dict())
    bridge.mount("typing", data=here | {"address": address}, on_notes_change=lambda: None)


def keep_in_browser() -> None:
    """Save the edits. The page calls this once, after its last box."""
    if not is_previewing():  # then the frame has done it
        DRAFT_SHELF.keep()
