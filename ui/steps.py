"""A lesson that moves in steps, one on screen at a time. Only that step's code runs."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import nullcontext
from typing import Any

import streamlit as st

from core.course.lesson import RECAP, Lesson, Step
from core.course.paths import Screen
from core.course.quiz import Question
from core.lessons.paths import WHOLE
from ui import bridge, internals, memory, runtime, url
from ui.cache import forget_stopped
from ui.course import guide, on_screen
from ui.course.path_bar import path_bar
from ui.course.quiz import show_quiz
from ui.frame import close_lesson, open_lesson, recap, step_link
from ui.layout import workbench
from ui.live_class import member
from ui.text import keep_downloads_current

Drawer = Callable[[Step], None]


def run_lesson(
    lesson: Lesson, pages: Mapping[str, Drawer], *, slow: Collection[Drawer] = ()
) -> None:
    """Draw the lesson. `pages` has the function that draws each step, by the step's title.

    A control can't cut a fragment's run short, so the `slow` ones rerun with the whole page.
    """
    if unpaired := pages.keys() ^ {step.title for step in lesson.steps}:
        raise ValueError(f"The page and the outline of {lesson.path} differ: {sorted(unpaired)}")
    open_lesson(lesson)
    title = choose_step(lesson, lesson.titles)
    step = next((each for each in lesson.steps if each.title == title), None)
    bridge.scroll_at(f"{lesson.path}/{title}")
    with _place_for(lesson, title):
        if step is None:
            _run(lesson, recap if title == RECAP else _quiz, lesson)
        else:
            _say_if_off_the_path(lesson, title)
            run = _run if pages[title] in slow else run_alone
            run(lesson, _draw_step, pages[title], step)
    close_lesson(lesson)
    here = Screen(lesson, title, guide.exercise_of(step) if step else None)
    path_bar(here)
    member.report(here)


def _place_for(lesson: Lesson, title: str) -> Any:
    """A container for the step. Each step has a place of its own, and the others stay empty.

    In a shared place, the browser would first build the last step's charts again for the new one.
    """
    here = lesson.titles.index(title)
    places = [
        st.container(key=f"step-{lesson.path}-{here}") if number == here else st.empty()
        for number in range(len(lesson.titles))
    ]
    return places[here]


def _draw_step(draw: Drawer, step: Step) -> None:
    on_screen.announce(step, None if guide.uses_own_file(step) else guide.exercise_of(step))
    # A step with no exercise of ours leaves no room for a card, and a leader's question needs it.
    needs_card = not step.exercises and guide.exercises_of(step)
    with workbench(step) if needs_card else nullcontext():
        draw(step)
    keep_downloads_current()


def _quiz(lesson: Lesson) -> None:
    def link_to(question: Question) -> None:
        title = lesson.step_teaching(question).title
        step_link(f"Look again at “{title}”", lesson, title, icon=":material/replay:")

    show_quiz(guide.current_path().questions(lesson) or WHOLE.questions(lesson), link_to)


def _say_if_off_the_path(lesson: Lesson, title: str) -> None:
    if not WHOLE.places(lesson, title) and not guide.current_path().places(lesson, title):
        st.markdown(":gray-badge[Advanced] :gray[You can skip this step. No other one needs it.]")


def _run(lesson: Lesson, draw: Callable[..., None], *arguments: Any) -> None:
    with runtime.after_the_run_ahead():
        memory.collect_now_and_then()
        try:
            draw(*arguments)
        except runtime.JobStoppedError as error:
            st.warning(str(error))
            st.button("Try again", key="job-again", on_click=forget_stopped)
        url.write(lesson)


@st.fragment
def run_alone(lesson: Lesson, draw: Callable[..., None], *arguments: Any) -> None:
    """draw(*arguments). A control in it reruns just this, and leaves the frame as it stands."""
    if internals.is_fragment_run():  # in a full run, `open_lesson` has done this
        url.begin_run(lesson)
    _run(lesson, draw, *arguments)


def choose_step(lesson: Lesson, titles: Sequence[str]) -> str:
    """The lesson's steps, for free exploring. Those that the learner's path skips are faint."""
    path = guide.path_through(lesson)
    with st.container(key="steps"):
        return st.pills(
            "Step",
            titles,
            default=titles[0],
            required=True,
            format_func=lambda title: title if path.places(lesson, title) else f"*{title}*",
            key=lesson.step_parameter,
            persist_state="session",
            label_visibility="collapsed",
            on_change=st.session_state.update,
            args=({"exercise": ""},),
        )
