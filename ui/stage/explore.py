"""Explore: the whole experiment, with its words beside it and its exercises one click away."""

from collections.abc import Collection, Mapping
from functools import partial

import streamlit as st

from core.course import checks
from core.course.lesson import BEAT, EXERCISE, PRESENT, RECAP, Lesson, Step
from core.course.screens import Screen
from core.lessons.paths import PATHS
from core.tables import YOUR_FILE
from ui import controls, internals, url
from ui.cache import result_of
from ui.course import guide, place, progress
from ui.frame import go_link, offer_notebook, spot_link, step_link
from ui.live_class import member
from ui.stage import running
from ui.stage.parts import Drawer, Places, Stage
from ui.text import prose


def show(lesson: Lesson, drawers: Mapping[str, Drawer], slow: Collection[Drawer]) -> None:
    controls.pin({})
    title = st.session_state[lesson.step_parameter]
    _head(lesson, title)
    _choose_step(lesson)
    if title == RECAP:
        with running.in_turn(lesson):
            _recap(lesson)
    else:
        draw = drawers[title]
        (_experiment if draw in slow else _experiment_alone)(
            lesson, lesson.step_called(title), draw
        )
    with st.container(key="lesson-end"):
        following = lesson.titles[lesson.titles.index(title) + 1]
        arrow = {"icon": ":material/arrow_forward:", "icon_position": "right"}
        step_link(f"Next: {following}", lesson, following, **arrow)
        if lesson.credit:
            st.caption(lesson.credit)
    member.report(Screen(lesson, title))


def _head(lesson: Lesson, title: str) -> None:
    with st.container(key="lesson-head", horizontal=True, vertical_alignment="center"):
        st.title(lesson.title, anchor=False, width="stretch")
        if exercises := guide.exercises_on(lesson, title):
            _exercises([Screen(lesson, title, each) for each in exercises])
        go_link("Present", lesson, {lesson.step_parameter: title, PRESENT: 1})
        with st.container(key="to-guided", width="content"):
            if left := place.last_visited():
                spot_link("Back to the lesson", left)
            else:
                spot_link("Guide me", Screen(lesson, title).spots[0])


def _exercises(screens: list[Screen]) -> None:
    # A menu's labels must differ, and a leader's titles need not. So each has its number.
    labels = [
        progress.marked_title(screen.exercise, progress.current(), number=number)
        for number, screen in enumerate(screens, start=1)
        if screen.exercise
    ]
    st.menu_button(
        "Exercises",
        range(len(screens)),
        format_func=labels.__getitem__,
        type="tertiary",
        key="exercises",
        on_click=lambda: url.move_controls(
            screens[st.session_state["exercises"]].spots[0].values()
        ),
    )


def _choose_step(lesson: Lesson) -> None:
    """The lesson's steps. Those that the learner's path skips are faint."""
    path = guide.path_through(lesson)
    with st.container(key="steps"):
        st.pills(
            "Step",
            lesson.titles,
            default=lesson.first_opened,
            required=True,
            format_func=lambda title: title if path.places(lesson, title) else f"*{title}*",
            key=lesson.step_parameter,
            persist_state="session",
            label_visibility="collapsed",
            on_change=st.session_state.update,
            args=({EXERCISE: "", BEAT: 0},),
        )


@st.fragment
def _experiment_alone(lesson: Lesson, step: Step, draw: Drawer) -> None:
    """A control in it reruns just this, and leaves the menu and the head as they stand."""
    if internals.is_fragment_run():  # in a full run, `url.follow` has done this
        url.begin_run(lesson)
    _experiment(lesson, step, draw)


def _experiment(lesson: Lesson, step: Step, draw: Drawer) -> None:
    with running.in_turn(lesson), st.container(key="explore"):
        above = st.container(key="stage-above")
        picture = st.container(key="stage-picture")
        with st.container(key="stage-side"):
            knobs, figures = (st.container(key=f"stage-{name}") for name in ("controls", "figures"))
            remark, further = st.container(key="stage-remark"), st.container(key="stage-further")
            about = st.container(key="stage-about")
        pictures, folds = st.container(key="stage-others"), st.container(key="stage-folds")
        places = Places(picture, knobs, figures, remark, further, pictures, folds)
        running.draw_parts(draw, Stage(step, places), above)
        with about:
            _about(lesson, step)


def _about(lesson: Lesson, step: Step) -> None:
    """The step's beats, to read in one go. They speak of its built-in data."""
    spots, run = Screen(lesson, step.title).spots, partial(result_of, step.run)
    words = [checks.worked(spot.beat.words, run, spot.settings) for spot in spots if spot.beat]
    is_own = any(st.session_state[name] == YOUR_FILE for name in step.data_choices)
    if not any(path.places(lesson, step.title) for path in PATHS.values()):
        words.insert(0, ":gray-badge[Advanced] :gray[No other step needs this one.]")
    with st.expander("The lesson, on its own data" if is_own else "The lesson", not is_own):
        prose("\n\n".join(words))
        spot_link("Guide me through this step", spots[0])


def _recap(lesson: Lesson) -> None:
    st.header("Recap", anchor=False)
    prose("\n".join(f"{number}. {line}" for number, line in enumerate(lesson.recap_lines, start=1)))
    st.subheader("Write the code yourself", anchor=False)
    prose("""
        A notebook is a file of text and Python code that you can change and run, one piece at a
        time. This one has the lesson's examples, and a few tasks that check your answers. To open
        it, upload it to [Google Colab](https://colab.research.google.com), or use
        [JupyterLab](https://jupyter.org/install) on your own computer.
        """)
    offer_notebook(lesson)
    st.subheader("Further reading", anchor=False)
    st.markdown("\n".join(f"- [{title}]({link})" for title, link in lesson.reading.items()))
