"""The end of a path: what the learner can now do, what to look at again, and what to take home."""

import streamlit as st

from core.course.paths import Path
from core.lessons.cover.picture import cover_svg
from core.lessons.paths import SHORT, WHOLE
from core.lessons.penguin_project.outline import LESSON as PROJECT
from core.lessons.syllabus import LESSONS
from core.tables import YOUR_FILE
from core.wording import counted
from ui import runtime, url
from ui.cache import shared
from ui.course import guide, place, progress, progress_files
from ui.frame import HOME, PROGRESS, go_link, offer_notebook, open_page, preview_notice, script_of
from ui.stage import way
from ui.text import prose


def what_was_learned(path: Path) -> None:
    if path.skills:
        prose("**You can now:**\n" + "".join(f"\n- {skill}" for skill in path.skills))
        return
    if path.lessons:
        prose("**You have worked on:**\n" + "".join(f"\n- {it.learn}." for it in path.lessons))


def second_look(path: Path) -> None:
    spots = path.to_review(progress.current())
    if not spots:
        return
    st.subheader("Worth a second look", anchor=False)
    titles = [spot.task.label for spot in spots if spot.task]
    prose(f"You missed or skipped {counted(len(spots), 'question')}. A second try helps a lot.")
    label = "Try it again" if len(spots) == 1 else "Try them again"
    st.button(label, type="primary", on_click=way.start_review, args=(spots,))
    with st.expander("Which ones?"):
        st.markdown("\n".join(f"- {title}" for title in titles))


def take_home(path: Path) -> None:
    # The project's notebook needs the whole course. The first lesson's starts from nothing.
    lesson = path.lessons[-1] if path.lessons and path is not SHORT else LESSONS[0]
    st.subheader("Take it home", anchor=False)
    prose("""
        The record has your answers and the terms that you met. The notebook is a file of Python
        code to run and change, for example in [Google Colab](https://colab.research.google.com).
        """)
    with st.container(horizontal=True):
        progress_files.record_button()
        offer_notebook(lesson)
    st.page_link(PROGRESS, label="Hand in or move your progress", icon=":material/checklist:")


def go_further(path: Path) -> None:
    st.subheader("Go further", anchor=False)
    first = PROJECT.steps[0]
    own = {PROJECT.step_parameter: first.title} | dict.fromkeys(first.data_choices, YOUR_FILE)
    go_link("Build a model on your own file", PROJECT, own, icon=":material/upload_file:")
    if path is SHORT:
        spot = next(each for each in WHOLE.spots if each not in SHORT.spots)
        query = url.query_to_set(spot.screen.lesson, spot.values()) | {"path": WHOLE.id}
        page, icon = script_of(spot.screen.lesson), ":material/school:"
        st.page_link(page, label="Take the whole course", icon=icon, query_params=query)
    st.page_link(HOME, label="Explore the lessons", icon=":material/home:")


open_page("The end", path="ending", with_menu=False)
preview_notice()
path = guide.current_path()
with st.container(key="ending"):
    st.html(f"<h1 {place.saving_the_end()}>You have reached the end</h1>")
    st.markdown(f"That was the last screen of your path: **{path.label}**. Well done!")
    st.image(shared(cover_svg), width="stretch", alt="A curve that runs through a band of dots")
    what_was_learned(path)
    with st.container(key="second-look"):
        second_look(path)
    take_home(path)
    go_further(path)
runtime.load_scikit_learn()  # the record runs the experiments
