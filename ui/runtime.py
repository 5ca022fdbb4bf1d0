"""Keeps one small server responsive for a whole class."""

import gc
import importlib
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import streamlit as st

from core.tables.limits import MEGABYTE
from ui.internals import DeltaGenerator
from ui.job_line import Job, Line
from ui.memory import bytes_in_use

Result = TypeVar("Result")

_LOOK_AHEAD_SECONDS = 0.05  # how often a waiting page looks whether it may overtake
_REDRAW_SECONDS = 0.25
# A job's time is processor time, so that a busy server doesn't cut it short.
_SHORT_JOB_SECONDS = 2
_LONGEST_JOB_SECONDS = 40
_MOST_JOB_MEGABYTES = 300

_SCIKIT_LEARN = "cluster ensemble linear_model metrics model_selection neural_network pipeline"

_line = Line()


class _ThisThread(threading.local):
    page: Job | None = None
    turn: "_Turn | None" = None


_this_thread = _ThisThread()


class JobStoppedError(Exception):
    """A job has reached its bound in time or memory. The message is written for the learner."""


@st.cache_resource(show_spinner="Starting up…", max_entries=1)
def load_scikit_learn() -> None:
    """Once, in one thread: two threads that race to import it can fail."""
    import_libraries()


def import_libraries() -> None:
    for module in _SCIKIT_LEARN.split():
        importlib.import_module(f"sklearn.{module}")
    # NumPy loaded before ui/__init__.py could ask it for a single thread.
    importlib.import_module("threadpoolctl").threadpool_limits(1)
    gc.freeze()  # so that a collection needn't look through the libraries each time
    warnings.filterwarnings("ignore", "lbfgs failed to converge")  # the page says so instead


@contextmanager
def after_the_run_ahead() -> Iterator[Job]:
    """Wait in line, then draw a page or a part of one."""
    if _this_thread.page:  # part of a page that has its turn already
        yield _this_thread.page
        return
    page = _this_thread.page = Job(is_page=True)
    _line.join(page)
    try:
        while not _line.wait(page, _LOOK_AHEAD_SECONDS):
            pass
        yield page
    finally:
        _this_thread.page = None
        _line.leave(page)


@contextmanager
def light_work() -> Iterator[None]:
    """Work out a result in the turn of this thread's page, or in that of its heavy job."""
    if _this_thread.turn:
        yield
        return
    with after_the_run_ahead() as page:
        _line.wait_for_room(page)
        yield


@contextmanager
def heavy_work(message: str, job: Job, unless: Callable[[], bool]) -> Iterator[None]:
    """Wait in line, then do a long or memory-hungry job. Call `report_progress` between its fits.

    The wait also ends when `unless` says that there is no work left to do.
    """
    place = st.empty()
    try:
        with place.container(), st.spinner(message), _turn(job, st.empty(), unless):
            yield
    finally:
        place.empty()


def report_progress(share: float, text: str = "") -> None:
    """Show how far this thread's job has come, and give way. It may raise `JobStoppedError`."""
    if turn := _this_thread.turn:
        turn.report(share, text)


def in_turn(job: Callable[..., Result], *arguments: Any) -> Result:
    """Like `heavy_work`, for a download: that is made off the page, so it can show no progress."""
    with _turn(Job(), None, lambda: False):
        return job(*arguments)


@dataclass
class _Turn:
    """A job in the line, what it has used so far, and where the learner sees how it is doing."""

    job: Job
    status: DeltaGenerator | None
    started: float  # by its thread's processor time
    memory_at_start: int = 0  # moved on by whatever the server gains while the job waits
    drawn_at: float = 0

    def wait(self, unless: Callable[[], bool] = lambda: False) -> None:
        before, has_drawn = bytes_in_use(), False
        while not _line.wait(self.job, _REDRAW_SECONDS, unless):
            # Writing to the page also lets Streamlit stop this run if the learner leaves the step.
            if self.status:
                self.status.caption(_waiting(_line.place(self.job)))
                has_drawn = True
        self.memory_at_start += bytes_in_use() - before
        if self.status and has_drawn:
            self.status.empty()

    def report(self, share: float, text: str) -> None:
        seconds = time.thread_time() - self.started
        if seconds > _LONGEST_JOB_SECONDS:
            raise _stopped(f"after {_LONGEST_JOB_SECONDS} seconds")
        if bytes_in_use() - self.memory_at_start > _MOST_JOB_MEGABYTES * MEGABYTE:
            raise _stopped(f"when it took more than {_MOST_JOB_MEGABYTES} MB of memory")
        self.job.is_long |= seconds > _SHORT_JOB_SECONDS
        _line.give_way(self.job)
        self.wait()
        if self.status and time.monotonic() - self.drawn_at > _REDRAW_SECONDS:
            self.status.progress(share, text or None)
            self.drawn_at = time.monotonic()


@contextmanager
def _turn(job: Job, status: DeltaGenerator | None, unless: Callable[[], bool]) -> Iterator[None]:
    if _this_thread.turn:  # part of a larger job, which has the turn already
        yield
        return
    if page := _this_thread.page:  # other pages needn't wait for this one meanwhile
        _line.leave(page)
    turn = _this_thread.turn = _Turn(job, status, time.thread_time(), bytes_in_use())
    _line.join(job)
    try:
        turn.wait(unless)
        yield
    finally:
        _this_thread.turn = None
        _line.leave(job)
        if page:
            _line.join(page)


def _waiting(place: int) -> str:
    if place:
        return f"Other learners are using this server too. You are number {place} in the queue."
    return "The work has begun. It takes longer while other learners are using this server."


def _stopped(when: str) -> JobStoppedError:
    return JobStoppedError(
        f"This job was stopped {when}, because other learners may share this server. Try it with "
        "fewer rows or columns."
    )
