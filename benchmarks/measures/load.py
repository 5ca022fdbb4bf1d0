"""The server's CPU for one change, and how long learners wait in a crowd."""

import asyncio
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from benchmarks import learners, report
from benchmarks.learners import PLAYGROUND, Outcome, crowd, do_anything, open_any_step
from benchmarks.report import Row, duration, p95
from benchmarks.server import APP, USUAL_WAY, Server, serve
from benchmarks.visitor import Visitor, visit

PLAYGROUNDS = {APP: PLAYGROUND, USUAL_WAY: ""}  # the path of the playground on each server
# Twenty stops around the one that the slider starts on. None comes twice, so each needs a fit.
_CENTERS = [tenths / 10 for tenths in range(21) if tenths != 10]


def center_cpu(quick: bool) -> Iterator[Row]:
    centers, visits = (_CENTERS[:4], 1) if quick else (_CENTERS, 3)
    costs = []
    for _ in range(visits):
        with serve(APP) as app, serve(USUAL_WAY) as baseline:
            costs.append(asyncio.run(_cpu_per_change(app, baseline, centers)))
    ours, usual = map(fmean, zip(*costs, strict=True))
    yield report.faster("Server CPU for a new centre", ours, usual, times=10)


async def _cpu_per_change(app: Server, baseline: Server, centers: list[float]) -> list[float]:
    """The two servers take turns, so that a machine whose speed drifts treats them alike."""
    async with visit(app) as ours, visit(baseline) as usual:
        await ours.open(PLAYGROUND)
        await usual.open()
        await asyncio.sleep(1)
        before = {server: server.cpu_seconds() for server in (app, baseline)}
        for center in centers:
            for visitor in (ours, usual):
                await visitor.slide("Positive center", center)
                await asyncio.sleep(0.3)  # the baseline collects garbage after its run
        return [(server.cpu_seconds() - start) / len(centers) for server, start in before.items()]


def workshop(quick: bool) -> Iterator[Row]:
    count, seconds = (5, 6) if quick else (50, 30)
    ours, usual = (_workshop(script, count, seconds) for script in (APP, USUAL_WAY))
    name = f"{count} on the playground"
    yield report.faster(f"{name}: p95", p95(ours.waits), p95(usual.waits), times=30)
    yield report.no_errors(f"{name}: errors", ours.errors, len(ours.waits))
    beside = f"baseline {duration(max(usual.arrivals))}, with {len(usual.errors)} errors in all"
    yield Row(f"{name}: all open the link at once", duration(max(ours.arrivals)), beside)


def _workshop(script: Path, count: int, seconds: float) -> Outcome:
    async def arrive(visitor: Visitor, chance: random.Random) -> float:
        return await visitor.open(PLAYGROUNDS[script])

    async def measure(server: Server) -> Outcome:
        async with visit(server) as leader:
            await leader.open(PLAYGROUNDS[script])
        act = learners.move_a_center
        return await crowd(server, arrive, act, learners=count, every=3, seconds=seconds)

    with serve(script) as server:
        return asyncio.run(measure(server))


def all_lessons(quick: bool) -> Iterator[Row]:
    count, seconds = (10, 10) if quick else (100, 40)
    with serve(APP) as server:
        asyncio.run(learners.warm_up(server))
        alone = p95(asyncio.run(_alone(server, 30 if quick else 300)))
        for every, share in ((10, 1), (3, 0.5)):
            outcome = asyncio.run(
                crowd(
                    server,
                    open_any_step,
                    do_anything,
                    learners=count,
                    every=every,
                    seconds=seconds * share,
                )
            )
            name = f"{count} over all lessons, acting every {every} s"
            yield report.within(f"{name}: p95", p95(outcome.waits), alone, times=10, of="one alone")
            yield report.no_errors(f"{name}: errors", outcome.errors, len(outcome.waits))
        yield report.memory(f"{count} over all lessons: peak memory", server.peak_megabytes())


async def _alone(server: Server, actions: int) -> list[float]:
    chance = random.Random("alone")
    async with visit(server) as visitor:
        await open_any_step(visitor, chance)
        return [await do_anything(visitor, chance) for _ in range(actions)]
