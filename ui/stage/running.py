"""Runs a step's function in its turn, and writes the address afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from core.course.lesson import Lesson
from ui import memory, runtime, url
from ui.cache import forget_stopped
from ui.internals import DeltaGenerator
from ui.stage.parts import Drawer, Stage


@contextmanager
def in_turn(lesson: Lesson) -> Iterator[None]:
    with runtime.after_the_run_ahead():
        memory.collect_now_and_then()
        yield
        url.write(lesson)


def draw_parts(draw: Drawer, stage: Stage, above: DeltaGenerator) -> None:
    """`above` takes whatever the step draws by itself."""
    with above:
        try:
            draw(stage)
        except runtime.JobStoppedError as error:
            st.warning(str(error))
            st.button("Try again", key="job-again", on_click=forget_stopped)
