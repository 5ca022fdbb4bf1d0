"""The server's CPU for one change."""

import asyncio
from collections.abc import Iterator
from statistics import fmean

from benchmarks import report
from benchmarks.learners import PLAYGROUND
from benchmarks.report import Row
from benchmarks.server import APP, USUAL_WAY, Server, serve
from benchmarks.visitor import visit

# Twenty stops around the one that the slider starts on. None comes twice, so each needs a fit.
_CENTERS = [tenths / 10 for tenths in range(21) if tenths != 10]


def center_cpu(quick: bool) -> Iterator[Row]:
    centers, visits = (_CENTERS[:4], 1) if quick else (_CENTERS, 3)
    costs = []
    for _ in range(visits):
        with serve(APP) as app, serve(USUAL_WAY) as baseline:
            costs.append(asyncio.run(_cpu_per_change(app, baseline, centers)))
    ours, usual = map(fmean, zip(*costs, strict=True))
    yield report.faster("Server CPU for a new centre", ours, usual, times=15)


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
