"""Pages take turns. Jobs are served in order, give way between fits, and stop at their bounds."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from ui import cache, job_line, runtime
from ui.cache import Once, shared
from ui.job_line import MOST_BEGUN, Job, Line
from ui.runtime import JobStoppedError, report_progress


@pytest.fixture
def line(monkeypatch):
    monkeypatch.setattr(runtime, "_line", Line())
    return runtime._line


def arrive(line, *jobs):
    for job in jobs:
        line.join(job)
    return jobs


def at_work(line, jobs):
    (number,) = [number for number, job in enumerate(jobs) if line.wait(job, 0)]
    return number


@pytest.mark.parametrize("is_long", [False, True])
def test_thirty_jobs_are_served_in_order_of_arrival_and_know_their_places(line, is_long):
    jobs = arrive(line, *(Job(is_long=is_long) for _ in range(30)))
    for number, job in enumerate(jobs):
        line.give_way(job)
        assert at_work(line, jobs) == number
        assert [line.place(each) for each in jobs[number:]] == list(range(30 - number))
        line.leave(job)


def test_short_jobs_pass_the_long_ones_between_fits_but_cannot_starve_them(line):
    jobs = arrive(line, *(Job(is_long=it) for it in (True, True, False, False)))
    search, next_search, small, next_small = jobs
    assert [line.place(job) for job in jobs] == [0, 3, 1, 2]
    served = [at_work(line, jobs)]
    for step, job in [
        (line.give_way, search),
        (line.leave, small),
        (line.give_way, search),
        (line.leave, next_small),
        (line.give_way, search),
        (line.leave, search),
    ]:
        step(job)
        served.append(at_work(line, jobs))
    assert served == [0, 2, 0, 3, 0, 0, jobs.index(next_search)]


def test_only_a_few_jobs_are_begun_at_once(line):
    jobs = arrive(line, *(Job() for _ in range(10)))
    for _ in jobs:
        job = jobs[at_work(line, jobs)]
        job.is_long = True  # as happens to a job that takes a while
        line.give_way(job)
    assert [bool(job.begun_at) for job in jobs] == [True] * MOST_BEGUN + [False] * (10 - MOST_BEGUN)
    assert at_work(line, jobs) == 0


def test_the_same_work_keeps_its_place_when_the_first_to_ask_leaves(line):
    jobs = arrive(line, Job(), Job(subject=len), Job(subject=len), Job())
    assert [line.place(job) for job in jobs] == [0, 1, 1, 2]
    line.leave(jobs[1])
    line.leave(jobs[0])
    assert at_work(line, jobs) == 2


def test_a_small_job_is_done_while_a_long_one_is_under_way(line):
    begun, small_is_done = threading.Event(), threading.Event()

    def search():
        begun.set()
        while not small_is_done.is_set():  # at worst, the bound on its time ends this
            report_progress(0.5)

    with ThreadPoolExecutor(1) as pool:
        searching = pool.submit(Once().get, search, "Searching…", is_long=True)
        begun.wait(60)
        assert line._at_work.is_long
        runtime.in_turn(small_is_done.set)
        assert searching.exception() is None


def test_a_run_that_is_stopped_while_it_waits_leaves_the_queue(line):
    class LeftPage:
        def caption(self, text):
            raise InterruptedError(text)  # as Streamlit does, once the learner has gone

    (first,) = arrive(line, Job())
    with pytest.raises(InterruptedError, match="number 1 in the queue"):
        runtime._turn(Job(), LeftPage(), lambda: False).__enter__()
    (next_one,) = arrive(line, Job())
    line.leave(first)
    assert line.wait(next_one, 0)


@pytest.mark.parametrize(("bound", "words"), [("time", "seconds"), ("memory", "300 MB")])
def test_a_job_is_stopped_at_its_bound_and_not_run_again(line, monkeypatch, bound, words):
    memory, once = [0], Once()
    monkeypatch.setattr(runtime, "bytes_in_use", lambda: sum(memory))
    if bound == "time":
        monkeypatch.setattr(runtime, "_LONGEST_JOB_SECONDS", -1)

    def job():
        for _ in range(10):
            memory.append(200_000_000)
            report_progress(0.5)

    for _ in range(2):
        with pytest.raises(JobStoppedError, match=words):
            once.get(job, "Fitting…")
    assert len(memory) - 1 == {"time": 1, "memory": 2}[bound]
    assert runtime.in_turn(len, "the line is free") == 16


@pytest.mark.parametrize("run", [nullcontext, runtime.after_the_run_ahead])
def test_few_quick_results_are_worked_out_at_once(run, monkeypatch):
    monkeypatch.setattr(job_line, "LONGEST_TURN_SECONDS", 0)
    cache._remembered.clear()
    inside, most, everyone = set(), [], threading.Barrier(8)

    def work(number):
        inside.add(number)
        threading.Event().wait(0.02)  # a chance for the others to come in
        most.append(shared(len, tuple(inside)))  # a result may rest on another
        inside.remove(number)

    def ask(number):
        everyone.wait()
        with run():
            shared(work, number)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(ask, range(8)))
    assert len(most) == 8
    assert max(most) <= MOST_BEGUN


def test_a_page_waits_for_the_one_ahead_until_that_has_had_its_time(line, monkeypatch):
    monkeypatch.setattr(job_line, "LONGEST_TURN_SECONDS", 600)
    first, second, third = pages = arrive(line, *(Job(is_page=True) for _ in range(3)))
    assert at_work(line, pages) == 0
    line.leave(first)
    assert at_work(line, [second, third]) == 0
    monkeypatch.setattr(job_line, "LONGEST_TURN_SECONDS", 0)
    assert line.wait(third, 0)


def test_a_page_with_a_heavy_job_holds_up_no_other_page(line, monkeypatch):
    monkeypatch.setattr(job_line, "LONGEST_TURN_SECONDS", 600)
    with runtime.after_the_run_ahead():
        (other,) = arrive(line, Job(is_page=True))
        assert not line.wait(other, 0)
        assert runtime.in_turn(line.wait, other, 0)


def test_a_page_that_needs_nothing_new_passes_those_that_wait_for_room(line, monkeypatch):
    monkeypatch.setattr(job_line, "LONGEST_TURN_SECONDS", 0)
    known = shared(object)
    for page in arrive(line, *(Job(is_page=True) for _ in range(2 * MOST_BEGUN))):
        line.wait(page, 0)
    with runtime.after_the_run_ahead():
        assert shared(object) is known
