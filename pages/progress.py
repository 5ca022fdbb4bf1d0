"""Progress: what you have done, how to take it with you, and the leader's view of a class."""

from collections import Counter

import streamlit as st

from core.course.guesses import GUESS_IDS
from core.course.itinerary import AnyStop, count_done, every_task, tasks_in
from core.course.progress import Standing
from core.lessons.syllabus import LESSONS
from ui import runtime
from ui.course import guide, progress, progress_files
from ui.frame import WORKSHOP, open_page, spot_link
from ui.live_class import passes
from ui.workshop import draft
from ui.workshop.opening import workshop_file_box
from ui.workshop.results import results

ALL = tasks_in(LESSONS)


def done_of(stops: list[AnyStop]) -> str:
    return f"{count_done(progress.current(), stops)} of {len(stops)}"


def exercise_list(title: str, stops: list[AnyStop], *, key: str, icon: str) -> None:
    label = f"{title} :gray[· {done_of(stops)}]"
    with (
        st.expander(label, key=f"list-{key}", icon=f":material/{icon}:"),
        st.container(gap="xxsmall"),
    ):
        for stop in stops:
            marked = progress.marked_title(stop.exercise, progress.current())
            spot_link(f"{marked} :gray[· {stop.spot.screen.step}]", stop.spot)


def lists_by_lesson(stops: list[AnyStop], name: str) -> None:
    for lesson in LESSONS:
        if own := [stop for stop in stops if stop.lesson is lesson]:
            exercise_list(lesson.title, own, key=f"{name}-{lesson.path}", icon=lesson.icon)


def what_is_done() -> None:
    guide.path_choice()
    workshop_file_box()
    path = guide.current_path()
    known = every_task(LESSONS, path)
    on_path, ids = tasks_in(LESSONS, path), set(path.task_ids())
    standings = Counter(progress.current().standing(stop.exercise.id) for stop in known)
    with st.grid(2, min_column_width=140):
        st.metric("Done on your path", done_of(on_path))
        for standing, meaning in {
            Standing.FIRST_TIME: "Your first answer was right. Hints are free.",
            Standing.GOT_THERE: "You missed at first, and then found the answer. That is learning.",
            Standing.HELPED: "You opened the solution before you gave the right answer.",
        }.items():
            st.metric(standing.value, standings[standing], help=meaning)
    lists_by_lesson(on_path, "path")
    with st.container(horizontal=True):
        for sign in progress.KEY_TO_SIGNS:
            st.caption(sign, width="content")
    st.subheader("More practice", anchor=False)
    st.caption("These are not on your path. Do any that you like.")
    lists_by_lesson([stop for stop in ALL if stop.exercise.id not in ids], "more")
    ours = {*GUESS_IDS, *(stop.exercise.id for stop in known)}
    if unknown := progress.current().histories.keys() - ours:
        st.caption(
            f"Your progress also has answers to exercises that are not in this course "
            f"({len(unknown)}), such as a leader's questions from another workshop. "
            "They are kept, and go into your download."
        )


def take_it_with_you() -> None:
    st.subheader("Take it with you", anchor=False)
    if progress.store().report.blocked:
        st.warning("This browser won't save your progress. Download it before you leave.")
    else:
        also = (
            "Your class's leader sees a part of it"
            if passes.membership()
            else "Nobody else sees it"
        )
        st.caption(
            f"Your progress is saved in this browser. {also}. "
            "Download it to hand it in, to go on at another computer, or before a long break: "
            "Safari deletes it after a week in which you use the browser but not this site."
        )
    progress_files.name_box()
    progress_files.download_buttons()
    progress_files.load_box()
    progress_files.reset_button()


def for_the_leader() -> None:
    st.page_link(
        WORKSHOP,
        label="Make a workshop of your own, or open a live class",
        icon=":material/arrow_forward:",
    )
    results()
    draft.keep_in_browser()


open_page("Progress", path="progress")
st.title("Progress", anchor=False)
progress_files.set_aside_notice()
tabs = ["Your progress", "For the leader"]
first = tabs[1] if st.query_params.get("view") == "leader" else tabs[0]
yours, leader = st.tabs(tabs, default=first, key="progress-view")
with yours:
    left, right = st.columns([3, 2], gap="large")
    with left, st.container(key="what-is-done"):
        what_is_done()
    with right, st.container(border=True):
        take_it_with_you()
with leader:
    for_the_leader()
runtime.load_scikit_learn()  # the record and the answer key run the experiments
