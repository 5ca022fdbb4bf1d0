"""The frame around every page: its style, its scripts, the menu, and links within the course."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from core.course.lesson import Lesson
from core.course.screens import Screen, Spot
from core.examples.notebook import make_notebook
from core.lessons.syllabus import LESSONS
from core.tables.limits import MAX_BYTES
from ui import bridge, internals, memory, url
from ui.cache import shared
from ui.course import guide, place, progress
from ui.live_class import member
from ui.text import download

HOME = "streamlit_app.py"
PROGRESS = "pages/progress.py"
ENDING = "pages/ending.py"
WORKSHOP = "pages/workshop.py"
CHOSEN_EXPERIMENT = "_chosen_experiment"  # the lesson, for the question that a leader is editing
_GLOSSARY = "pages/glossary.py"
_STYLES = Path(__file__).with_name("styles")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)

# Here, so that it holds before any page shows an upload box.
internals.keep_uploads_in_memory(2 * MAX_BYTES)
internals.keep_downloads_for(seconds=15)
internals.say_when_done()


def script_of(lesson: Lesson) -> str:
    return f"pages/{lesson.path}.py"


def open_page(
    title: str | None = None,
    *,
    path: str = "home",
    with_menu: bool = True,
    saves_answers: bool = True,
) -> None:
    """The first call of every page."""
    st.session_state["_page"] = path
    st.set_page_config(
        page_title=f"{title} · First Fit" if title else "First Fit",
        page_icon=str(Path(__file__).with_name("icon.svg")),
        layout="wide",
        initial_sidebar_state=232,
    )
    st.html(_style(path))
    memory.collect_now_and_then()
    bridge.mount("page", on_back_change=lambda: None)
    progress.keep_in_browser()
    member.catch_up()
    guide.keep_path(ends_preview=path == "workshop")
    progress.use_scratch_record(guide.is_previewing() or not saves_answers)
    member.keep_in_class(path)
    if with_menu:
        show_menu()


def show_menu() -> None:
    """The menu beside every page but a beat's, and what those pages ask of the browser."""
    st.session_state.pop("_review", None)  # the learner has left it
    place.SHELF.keep()
    with st.container(key="class-sign", gap=None):  # always there, so that the page stays put
        member.sign()
    preview_notice(may_choose=True)
    with st.sidebar:
        menu_links()
        _count()


def preview_notice(*, may_choose: bool = False) -> None:
    """Beside a whole experiment, a leader `may_choose` it for the question that they came from."""
    if not guide.is_previewing():
        return
    with st.container(key="preview", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown("**This is a preview.** Your answers here are not saved.", width="content")
        query = st.session_state.get("_workshop_query")
        icon = ":material/undo:"
        st.page_link(WORKSHOP, label="Back to your workshop", icon=icon, query_params=query)
        lesson = next((it for it in LESSONS if it.path == st.session_state["_page"]), None)
        is_editing = "question" in (query or {})
        if (
            lesson
            and is_editing
            and may_choose
            and st.button("Use this experiment", type="primary")
        ):
            st.session_state[CHOSEN_EXPERIMENT] = lesson
            st.switch_page(WORKSHOP, query_params=query)


@cache
def _style(path: str) -> str:
    sheets = [*sorted(_STYLES.glob("*.css")), *_STYLES.glob(f"pages/{path}.css")]
    rules = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    # Streamlit goes through the text in every run, which takes longer for each line.
    return f"<style>{' '.join(_COMMENT.sub('', rules).split())}</style>"


def menu_links() -> None:
    record, path = progress.current(), guide.current_path()
    with st.container(key="menu", gap="xxsmall"):
        st.page_link(HOME, label="**First Fit**", icon=":material/home:", width="stretch")
        for lesson in LESSONS:
            own = path.task_ids(lesson)
            done = record.count_done(own)
            icon = "check_circle" if own and done == len(own) else lesson.icon
            label = lesson.title + (f" :small[:gray[{done}/{len(own)}]]" if done else "")
            st.page_link(script_of(lesson), label=label, icon=f":material/{icon}:", width="stretch")
        st.page_link(_GLOSSARY, label="Glossary", icon=":material/menu_book:", width="stretch")
        st.page_link(PROGRESS, label="Progress", icon=":material/checklist:", width="stretch")
        member.menu_entry()
        st.page_link(
            WORKSHOP, label="Lead a workshop", icon=":material/co_present:", width="stretch"
        )


def _count() -> None:
    record, path = progress.current(), guide.current_path()
    with st.container(key="menu-progress", gap="xsmall"):
        ids = path.task_ids()
        done = record.count_done(ids)
        st.caption(f"{path.label}: exercises and quiz questions")
        st.progress(done / max(len(ids), 1), f"{done} of {len(ids)} done")
        if progress.store().report.blocked:
            st.caption(progress.BLOCKED)


def go_link(label: str, lesson: Lesson, values: Mapping[str, Any], **options: Any) -> None:
    """A link to a step or an exercise, on this page or another. Options go to `st.page_link`.

    It sets the parameters in `values`, and leaves the lesson's others as the learner has them.
    """
    query = url.query_to_set(lesson, values)
    st.page_link(script_of(lesson), label=label, query_params=query, **options)


def screen_link(label: str, screen: Screen, **options: Any) -> None:
    """A link to an exercise, or to a step to explore."""
    go_link(label, screen.lesson, screen.values, **options)


def step_link(label: str, lesson: Lesson, title: str, **options: Any) -> None:
    screen_link(label, Screen(lesson, title), **options)


def spot_link(label: str, spot: Spot, **options: Any) -> None:
    """A link to one beat or question."""
    go_link(label, spot.screen.lesson, spot.values(), **options)


def offer_notebook(lesson: Lesson) -> None:
    download(
        "Download notebook", lambda: shared(make_notebook, lesson.path), f"{lesson.path}.ipynb"
    )
