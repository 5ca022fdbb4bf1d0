"""This learner's progress. It lives in their browser, and a visit works on a copy."""

from datetime import UTC, datetime, timedelta
from typing import Any

import streamlit as st

from core.course.exercise import AnyExercise
from core.course.progress import LONGEST_ANSWER, LONGEST_NAME, Event, Outcome, Progress, Standing
from core.course.quiz import Question
from core.course.store import Report, Store
from ui import bridge, internals

BLOCKED = (
    "This browser won't save your progress. "
    "Download it from the Progress page before you reload or close this tab."
)
_SIGNS = {
    Standing.FIRST_TIME: ("green", "check_circle"),
    Standing.GOT_THERE: ("blue", "check"),
    Standing.WRITTEN: ("blue", "edit_note"),
    Standing.HELPED: ("violet", "lightbulb"),
    Standing.TRIED: ("orange", "timelapse"),
    Standing.NEW: ("gray", "radio_button_unchecked"),
}
KEY_TO_SIGNS = [
    f":{color}[:material/{icon}:] {standing.value}" for standing, (color, icon) in _SIGNS.items()
]


def _kept() -> Store:
    if "_store" not in st.session_state:
        st.session_state["_store"] = Store()
    kept: Store = st.session_state["_store"]
    return kept


def use_scratch_record(is_on: bool) -> None:
    """In a preview or a presentation, answers go into an empty record that is never saved."""
    if is_on:
        st.session_state.setdefault("_scratch_store", Store())
    else:
        st.session_state.pop("_scratch_store", None)
        st.session_state.pop("_scratch_notes", None)


def is_scratch() -> bool:
    return "_scratch_store" in st.session_state


def store() -> Store:
    return st.session_state.get("_scratch_store") or _browsers_store()


def _browsers_store() -> Store:
    kept = _kept()
    if heard := (st.session_state.get("bridge-storage") or {}).get("report"):
        kept.hear(Report(heard["text"], heard["blocked"], tuple(heard["setAside"])))
    return kept


def current() -> Progress:
    """The record as of `keep_in_browser`. A page asks dozens of times, and listening is slow."""
    return (st.session_state.get("_scratch_store") or _kept()).progress


def erase() -> None:
    store().erase()
    notes().clear()


def notes() -> dict[str, Any]:
    """What this visit remembers about each question, besides its answers."""
    name = "_scratch_notes" if is_scratch() else "_notes"
    kept: dict[str, Any] = st.session_state.setdefault(name, {})
    return kept


def keep_in_browser() -> None:
    """Save what is new, and listen for what is saved. Every page calls this once.

    Most reports only say that an answer is saved, which changes no page, so a fragment hears them.
    But the first comes together with those of other scripts, which need the whole page to run.
    """
    if _kept().progress == Progress():
        _save_and_listen()
    else:
        _save_and_listen_alone()


def _save_and_listen() -> None:
    kept = _browsers_store()
    shown = (kept.progress, kept.report.blocked, kept.report.set_aside)
    if internals.is_fragment_run() and shown != st.session_state["_progress_shown"]:
        st.rerun()
    st.session_state["_progress_shown"] = shown
    bridge.mount("storage", data=kept.request(), on_report_change=lambda: None)


_save_and_listen_alone = st.fragment(_save_and_listen)


def record(exercise: str, outcome: Outcome, answer: str = "", *, is_new: bool = False) -> None:
    """Add an event, unless it repeats the last one and the problem is not new."""
    event = Event(datetime.now(UTC), exercise, outcome, answer[:LONGEST_ANSWER])
    latest = store().progress.histories.get(exercise, [])[-1:]
    if is_new or [(each.outcome, each.answer) for each in latest] != [
        (event.outcome, event.answer)
    ]:
        store().add(Progress(frozenset({event})))


def rename(name: str) -> None:
    # The old name may come from a machine whose clock runs ahead.
    when = max(datetime.now(UTC), store().progress.named_at + timedelta(seconds=1e-6))
    store().add(Progress(name=name[:LONGEST_NAME], named_at=when))


def marked_title(exercise: AnyExercise | Question, record: Progress, *, number: int = 0) -> str:
    """An exercise's title for a list, with a sign for how it stands."""
    color, icon = _SIGNS[record.standing(exercise.id)]
    title = f"{number}. {exercise.label}" if number else exercise.label
    return f":{color}[:material/{icon}:] {title}"
