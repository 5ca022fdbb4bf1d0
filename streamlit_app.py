"""The home page."""

import streamlit as st

from core.course.lesson import PRESENT, Lesson
from core.lessons.cover.picture import cover_svg
from core.lessons.paths import WHOLE
from core.lessons.syllabus import LESSONS
from core.wording import literal
from ui.cache import shared
from ui.course import guide, place, progress
from ui.frame import ENDING, WORKSHOP, go_link, open_page, script_of

ARROW = ":material/arrow_forward:"


def welcome() -> None:
    if workshop := guide.current_workshop():
        title = literal(workshop.title.strip()) or "Your workshop"
        st.container(key="workshop-title").title(title, anchor=False)
        st.markdown("A workshop from your leader, on First Fit.")
        st.markdown(workshop.welcome or "Press the button, and go through it one screen at a time.")
    else:
        st.title("First Fit", anchor=False)
        st.markdown("A hands-on first course in machine learning.")
        st.markdown(
            "Every idea here is an experiment. You read a little, predict what will happen, and "
            "watch a real model react. You need no teacher, no account "
            "and no earlier knowledge of the subject."
        )
    guide.path_choice()
    with st.container(key="home-start"):
        way_in()


def way_in() -> None:
    path = guide.current_path()
    spot = place.to_resume(path)
    if spot is None:
        st.page_link(ENDING, label="All done: see what you have learned", icon=ARROW)
        return
    label = "Start" if spot == path.start_of(0) else f"Continue: {spot.screen.heading}"
    is_presenting = st.query_params.get(PRESENT) == "1"
    go_link(label, spot.screen.lesson, spot.values() | {PRESENT: int(is_presenting)}, icon=ARROW)


def lesson_card(number: int, lesson: Lesson) -> None:
    # A lesson that the learner's path leaves out is described as the whole course has it.
    path = guide.path_through(lesson)
    ids, where = path.task_ids(lesson), "in the whole course" if path is WHOLE else "on your path"
    done = progress.current().count_done(ids)
    st.caption(f"Lesson {number} · about {max(path.minutes(lesson), 5)} minutes {where}")
    st.page_link(script_of(lesson), label=f"**{lesson.title}**", icon=f":material/{lesson.icon}:")
    st.markdown(f"Learn {lesson.learn}.")
    if done:
        st.progress(done / len(ids), f"Exercises done: {done} of {len(ids)}")


def for_leaders() -> None:
    st.markdown("**Leading a workshop?**")
    st.markdown("Choose the steps, add your own questions, and see where your class is stuck.")
    st.page_link(WORKSHOP, label="Make a workshop", icon=":material/edit:")
    query = {"view": "results"}
    st.page_link(WORKSHOP, label="For the leader", icon=":material/groups:", query_params=query)


open_page()
with st.container(key="home", gap="medium"):
    words, picture = st.columns([5, 4], gap="large", vertical_alignment="center")
    with words, st.container(key="home-words"):
        welcome()
    with picture, st.container(key="home-picture", gap="xxsmall"):
        st.image(shared(cover_svg), width="stretch", alt="A curve that runs through a band of dots")
        st.caption(
            "A model learning: each step brings the line closer to the dots.",
            text_alignment="center",
        )
    st.header("Or explore freely", anchor=False)
    cards = st.grid(3, min_column_width=270)
    for number, lesson in enumerate(LESSONS, start=1):
        with cards.container(border=True, key=f"lesson-card-{number}", height="stretch", gap=None):
            lesson_card(number, lesson)
    with cards.container(key="home-aside-leaders", height="stretch", gap="xsmall"):
        for_leaders()
