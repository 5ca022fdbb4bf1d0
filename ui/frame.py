"""The frame around every page: menu, title, what you will learn, and links within the course."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from core.course.itinerary import Stop
from core.course.lesson import Lesson
from core.course.paths import Screen
from core.examples.notebook import make_notebook
from core.lessons.syllabus import LESSONS
from core.tables.limits import MAX_BYTES
from ui import bridge, internals, memory, runtime, url
from ui.cache import shared
from ui.course import guide, progress
from ui.live_class import member
from ui.text import download, prose

HOME = "streamlit_app.py"
PROGRESS = "pages/progress.py"
WORKSHOP = "pages/workshop.py"
_GLOSSARY = "pages/glossary.py"
_STYLES = Path(__file__).with_name("styles")

# Here, so that it holds before any page shows an upload box.
internals.keep_uploads_in_memory(2 * MAX_BYTES)
internals.keep_downloads_for(seconds=15)


def script_of(lesson: Lesson) -> str:
    return f"pages/{lesson.path}.py"


def open_page(title: str | None = None, *, path: str = "home", with_menu: bool = True) -> None:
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
    progress.keep_in_browser()
    bridge.mount("reconnect", on_back_change=lambda: None)
    for script in ("navigation", "touch", "copy", "popover"):
        bridge.mount(script)
    guide.keep_path(ends_preview=path == "workshop")
    member.keep_in_class(path)
    if guide.is_previewing():
        _preview_notice()
    if with_menu:
        with st.sidebar:
            _menu()


def _preview_notice() -> None:
    with st.container(key="preview", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.markdown("**This is a preview.** Your answers here are not saved.", width="content")
        query = st.session_state.get("_workshop_query")
        icon = ":material/undo:"
        st.page_link(WORKSHOP, label="Back to your workshop", icon=icon, query_params=query)


@cache
def _style(path: str) -> str:
    sheets = [*sorted(_STYLES.glob("*.css")), *_STYLES.glob(f"pages/{path}.css")]
    return f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in sheets)}</style>"


def _menu() -> None:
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
    """A link to a screen of a path, with its exercise set up."""
    go_link(label, screen.lesson, screen.values, **options)


def step_link(label: str, lesson: Lesson, title: str, **options: Any) -> None:
    screen_link(label, Screen(lesson, title), **options)


def exercise_link(stop: Stop, label: str, *, icon: str | None = None) -> None:
    """A link that opens an exercise with its experiment set up."""
    screen_link(label, Screen(stop.lesson, stop.step.title, stop.exercise), icon=icon)


def open_lesson(lesson: Lesson) -> None:
    url.follow(lesson)
    open_page(lesson.title, path=lesson.path)
    bridge.mount("check")
    bridge.mount("steady_images")
    bridge.mount("live")
    with st.container(gap=None):
        st.title(lesson.title, anchor=False)
        st.caption(f"You will learn {lesson.learn}.")
    with st.container():  # holds the spinner's place, so that nothing below it moves
        runtime.load_scikit_learn()


def recap(lesson: Lesson) -> None:
    """Three lines to remember, the notebook, and where to read on."""
    st.header("Recap", anchor=False)
    prose("\n".join(f"{number}. {line}" for number, line in enumerate(lesson.recap, start=1)))
    _offer_notebook(lesson.path)
    st.subheader("Further reading", anchor=False)
    st.markdown("\n".join(f"- [{title}]({url})" for title, url in lesson.reading.items()))


def _offer_notebook(path: str) -> None:
    st.subheader("Write the code yourself", anchor=False)
    prose("""
        A notebook is a file of text and Python code that you can change and run, one piece at a
        time. This one has the lesson's examples, and a few tasks that check your answers. To open
        it, upload it to [Google Colab](https://colab.research.google.com), or use
        [JupyterLab](https://jupyter.org/install) on your own computer.
        """)
    download("Download notebook", lambda: shared(make_notebook, path), f"{path}.ipynb")


def close_lesson(lesson: Lesson) -> None:
    """The lesson's credits."""
    with st.container(key="credits"):  # there even when empty, so that what follows stays put
        if lesson.credit:
            st.caption(lesson.credit)
