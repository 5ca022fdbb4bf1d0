"""A live class that follows the 90-minute path, while its leader and a projector watch."""

import asyncio
import os
import random
import secrets
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack
from statistics import fmean

from websockets.exceptions import WebSocketException

from benchmarks import report
from benchmarks.follower import CHECK, MOVE, OPEN, SPOTS, Follower
from benchmarks.report import Row, duration, p95
from benchmarks.server import APP, Server, serve
from benchmarks.visitor import PageError, Visitor, visit
from core.lessons.paths import SHORT
from core.workshop.class_pass import Leadership, Membership, pass_text

_LEADER = Leadership(secrets.token_hex(32), SHORT.id)
_PAUSE = (3, 8)  # seconds between a learner's actions
_STRETCH = 12  # actions, which take about a minute
_Costs = list[tuple[int, str, float]]  # of each action: its place on the path, its kind, its CPU


def hall(quick: bool) -> Iterator[Row]:
    count, seconds = (10, 10) if quick else (150, 60)
    with serve(APP) as server:
        os.sched_setaffinity(server.pid, {0})  # its later threads stay on that core too
        asyncio.run(_costs_alone(server))  # the first learner pays for every chart and result
        costs = asyncio.run(_costs_alone(server))
        for kind in (OPEN, CHECK, MOVE):
            mean = fmean(cost for _, its_kind, cost in costs if its_kind == kind)
            aim = ("", None) if kind == MOVE else ("20 ms", mean <= 0.02)
            yield Row(f"Server CPU to {kind}".replace("to C", "for C"), duration(mean), "", *aim)
        start = _dearest_start(costs)
        crowd = _Class(server)
        asyncio.run(crowd.meet(count, start, seconds))
        peak = server.peak_megabytes()
    name, working, at_once = f"A class of {count}", p95(crowd.working), p95(crowd.at_once)
    beside = f"from {SPOTS[start].name}"
    yield Row(f"{name}: p95", duration(working), beside, "under 0.5 s", working < 0.5)
    yield Row(f"{name}, all going on at once: p95", duration(at_once), "", "3 s", at_once <= 3)
    yield Row(f"{name}, all joining at once: p95", duration(p95(crowd.joining)))
    yield report.no_errors(f"{name}: errors and lost answers", crowd.errors, len(crowd.working))
    yield report.memory(f"{name}: peak memory", peak)


async def _join(learner: Follower) -> float:
    started = time.perf_counter()
    await learner.arrive()
    member = Membership(_LEADER.id, secrets.token_hex(32), secrets.token_hex(4), SHORT.id)
    await learner.visitor.report_stored("class", "firstfit-class-member", pass_text(member))
    return time.perf_counter() - started


async def _lead(visitor: Visitor, *link: str) -> None:
    await visitor.open(*link)
    await visitor.report_stored("class", "firstfit-class-leader", pass_text(_LEADER))


async def _costs_alone(server: Server) -> _Costs:
    """One member takes the whole path."""
    costs: _Costs = []
    async with visit(server) as leader, visit(server) as visitor:
        await _lead(leader, "workshop", "view=live")
        learner = Follower(visitor, random.Random(time.time()), 0)
        await _join(learner)
        while learner.place < len(SPOTS) - 1:
            place, before = learner.place, server.cpu_seconds()
            kind, _ = await learner.act()
            await asyncio.sleep(0.01)  # the run's thread is still ending
            costs.append((place, kind, server.cpu_seconds() - before))
    return costs


def _dearest_start(costs: _Costs) -> int:
    """The place from which a stretch costs most. Nobody may run off the path's end."""
    totals: dict[int, float] = defaultdict(float)
    for at in range(len(costs) - 2 * _STRETCH):
        totals.setdefault(costs[at][0], sum(cost for *_, cost in costs[at : at + _STRETCH]))
    return max(totals, key=totals.__getitem__)


class _Class:
    def __init__(self, server: Server) -> None:
        self.joining: list[float] = []
        self.at_once: list[float] = []
        self.working: list[float] = []
        self.errors: list[str] = []
        self._server = server

    async def meet(self, count: int, start: int, seconds: float) -> None:
        """All join at once, all go on at once, and then each works at their own pace."""
        async with AsyncExitStack() as stack:
            tabs = [await stack.enter_async_context(visit(self._server)) for _ in range(count + 2)]
            await _lead(tabs[0], "workshop", "view=live")
            await _lead(tabs[1], "projector")
            watching = [asyncio.create_task(_watch(tab)) for tab in tabs[:2]]
            first = max(start - 1, 0)
            learners = [Follower(tab, random.Random(n), first) for n, tab in enumerate(tabs[2:])]
            self.joining = await self._all(learners, _join)
            self.at_once = await self._all(learners, Follower.go_on)
            end = time.monotonic() + seconds
            await self._all(learners, lambda learner: self._work(learner, end))
            self.errors += ["a lost answer"] * sum(each.lost_answers() for each in learners)
            self.errors += [repr(task.exception()) for task in watching if not task.cancel()]

    async def _all(
        self, learners: list[Follower], deed: Callable[[Follower], Awaitable[float]]
    ) -> list[float]:
        waits = []

        async def attempt(learner: Follower) -> None:
            try:
                waits.append(await deed(learner))
            except (PageError, TimeoutError, WebSocketException) as error:
                self.errors.append(repr(error))

        await asyncio.gather(*map(attempt, learners))
        return waits

    async def _work(self, learner: Follower, end: float) -> float:
        await asyncio.sleep(learner.chance.uniform(0, _PAUSE[1]))
        while time.monotonic() < end and learner.place < len(SPOTS) - 1:
            self.working.append((await learner.act())[1])
            await asyncio.sleep(learner.chance.uniform(*_PAUSE))
        return end


async def _watch(visitor: Visitor) -> None:
    while True:
        await visitor.refresh()
