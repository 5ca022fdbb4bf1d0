"""The one queue in which visitors' pages and their heavy jobs wait, in order of arrival.

Python does one thing at a time, and pages that interleave all finish late, so pages go one by one.
A page that takes long is overtaken. Heavy jobs go one by one too, beside the pages, and a short job
goes ahead of the long ones as soon as the long one at work reaches the end of a fit.
"""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

LONGEST_TURN_SECONDS = 0.2  # of a page
MOST_BEGUN = 3  # jobs that hold their memory at one time. As many pages may work out new results.


@dataclass(eq=False, kw_only=True)
class Job:
    is_page: bool = False
    is_long: bool = False
    subject: object = field(default_factory=object)  # jobs with one subject would do the same work
    begun_at: float | None = None


class Line:
    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._at_work: Job | None = None  # of the heavy jobs
        self._changed = threading.Condition()

    def join(self, job: Job) -> None:
        with self._changed:
            self._jobs.append(job)
            if self._at_work is None:
                self._call_next()

    def wait(self, job: Job, seconds: float, unless: Callable[[], bool] = lambda: False) -> bool:
        """Wait for the job's turn, or until it is no longer needed. False if the time runs out."""
        with self._changed:
            may_go = self._changed.wait_for(lambda: self._has_turn(job) or unless(), seconds)
            if may_go and job.is_page:
                job.begun_at = time.monotonic()
            return may_go

    def wait_for_room(self, page: Job) -> None:
        """Only the first few pages may work out a new result. Forty would fill the memory."""
        with self._changed:
            self._changed.wait_for(lambda: len(self._pages_ahead(page)) < MOST_BEGUN)

    def give_way(self, job: Job) -> None:
        """Pass a long job's turn to any job that should go first. It must then `wait` again."""
        with self._changed:
            if job.is_long:
                self._call_next()

    def leave(self, job: Job) -> None:
        with self._changed:
            self._jobs.remove(job)
            if self._at_work is job:
                # A long job gets a fit in between two short ones, so that they can't starve it.
                self._call_next(long_first=not job.is_long)
            self._changed.notify_all()

    def place(self, job: Job) -> int:
        """1 if it is the next heavy job to begin, 2 after that, and so on. 0 once it has begun."""
        with self._changed:
            jobs = self._heavy_jobs()
            first = next(each for each in jobs if each.subject is job.subject)
            waiting = [each for each in jobs if not each.begun_at]
            waiting.sort(key=lambda each: each.is_long)
            return 0 if first.begun_at else waiting.index(first) + 1

    def _has_turn(self, job: Job) -> bool:
        if not job.is_page:
            return job is self._at_work
        long_ago = time.monotonic() - LONGEST_TURN_SECONDS
        return all(each.begun_at and each.begun_at <= long_ago for each in self._pages_ahead(job))

    def _pages_ahead(self, page: Job) -> list[Job]:
        return [each for each in self._jobs[: self._jobs.index(page)] if each.is_page]

    def _call_next(self, *, long_first: bool = False) -> None:
        jobs = self._heavy_jobs()
        begun = [job for job in jobs if job.begun_at]
        ready = jobs if len(begun) < MOST_BEGUN else begun
        before = self._at_work
        self._at_work = min(ready, key=lambda job: job.is_long != long_first, default=None)
        if self._at_work and self._at_work is not before:
            self._at_work.begun_at = time.monotonic()
            self._changed.notify_all()

    def _heavy_jobs(self) -> list[Job]:
        """The first of each subject."""
        firsts: dict[object, Job] = {}
        for job in self._jobs:
            if not job.is_page:
                firsts.setdefault(job.subject, job)
        return list(firsts.values())
