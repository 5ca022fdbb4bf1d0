"""A million labels and scores: the arithmetic alone, and then from upload to chart."""

import asyncio
import math
import timeit
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from benchmarks import learners, report
from benchmarks.report import Row, duration
from benchmarks.server import APP, Server, serve
from benchmarks.visitor import PageError, Visitor, visit
from core.threshold_playground.sweep import sweep


def million(quick: bool) -> Iterator[Row]:
    rows = 100_000 if quick else 1_000_000
    large = learners.labels_and_scores(rows)
    ours, theirs = _best_time(_ours, large), _best_time(_scikit_learn, large)
    name = f"{rows:,} scores"
    yield report.faster(f"{name}: curves and areas", ours, theirs, times=3, than="scikit-learn")
    pairs = zip(_ours(*large), _scikit_learn(*large), strict=True)
    gap = max(float(np.abs(mine - reference).max()) for mine, reference in pairs)
    yield Row(f"{name}: largest difference", f"{gap:.0e}", "scikit-learn", "equal", gap < 1e-12)
    with serve(APP) as server:
        yield from asyncio.run(_upload(server, name, learners.scores_file(rows)))


def _ours(y_true: Any, y_score: Any) -> tuple[Any, ...]:
    swept = sweep(y_true, y_score)
    counts = swept.counts
    return counts.fpr, counts.recall, counts.precision[1:], swept.roc_auc, swept.average_precision


def _scikit_learn(y_true: Any, y_score: Any) -> tuple[Any, ...]:
    from sklearn import metrics

    fpr, recall, _ = metrics.roc_curve(y_true, y_score, drop_intermediate=False)
    precision, _, _ = metrics.precision_recall_curve(y_true, y_score)
    areas = metrics.roc_auc_score(y_true, y_score), metrics.average_precision_score(y_true, y_score)
    return fpr, recall, precision[-2::-1], *areas


def _best_time(work: Callable[..., Any], arguments: tuple[Any, ...]) -> float:
    return min(timeit.repeat(lambda: work(*arguments), number=1, repeat=5))


async def _upload(server: Server, name: str, file: bytes) -> list[Row]:
    async with visit(server) as visitor, visit(server) as neighbour:
        await neighbour.open(learners.PLAYGROUND)
        uploading = asyncio.create_task(learners.upload_scores(visitor, file))
        longest = await learners.longest_wait_during(uploading, neighbour)
        seconds, sent = await uploading, visitor.bytes_received / 1000
        move = await _cpu_per_move(server, visitor)
        await learners.upload_scores(neighbour, learners.scores_file(2000))
        small_move = await _cpu_per_move(server, neighbour)
    return [
        Row(f"{name}: upload of {len(file) / 1e6:.0f} MB to chart", duration(seconds)),
        Row(f"{name}: another learner's longest wait meanwhile", duration(longest)),
        report.memory(f"{name}: peak memory", server.peak_megabytes()),
        Row(f"{name}: sent to the browser", f"{math.ceil(sent)} KB", "", "under 300", sent < 300),
        # If a move read the scores again, its cost would grow with their number.
        report.within(
            f"{name}: CPU for a later threshold move",
            move,
            small_move,
            times=1.5,
            of="2,000 scores",
        ),
    ]


async def _cpu_per_move(server: Server, visitor: Visitor) -> float:
    before, positions = server.cpu_seconds(), range(100, 500, 10)
    for position in positions:
        await _move_threshold(visitor, position)
    return (server.cpu_seconds() - before) / len(positions)


async def _move_threshold(visitor: Visitor, position: int) -> None:
    def figures() -> list[str]:
        return [each.body for each in visitor.all("metric")]

    before, slider = figures(), visitor.find("slider", "Threshold")
    await visitor.change(slider, string_array_value={"data": [slider.options[position]]})
    if figures() == before:
        raise PageError("The threshold did not move.")
