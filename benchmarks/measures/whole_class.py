"""A whole class works on one file at the same moment."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from urllib.parse import urlencode

import numpy as np
import pandas as pd
from websockets.exceptions import WebSocketException

from benchmarks import report
from benchmarks.learners import warm_up
from benchmarks.report import Row, duration
from benchmarks.server import APP, Server, serve
from benchmarks.visitor import PageError, Visitor, visit
from core.tables import YOUR_FILE
from core.tables.limits import MEGABYTE

_Action = Callable[[Visitor, int], Awaitable[object]]  # it gets the learner's number

_K_MEANS = urlencode({"ml_step": "k-means", "kmeans_data": YOUR_FILE})
_MODELS = urlencode({"models_step": "One interface", "model_data": YOUR_FILE})
_PROJECT = urlencode({"project_step": "Threshold", "project_data": YOUR_FILE})
_SEARCH = urlencode({"models_step": "Grid search", "grid_data": YOUR_FILE, "grid_folds": 8})
_MOST_SMALL_JOBS = 200


def _handout(size: int) -> bytes:
    """A CSV of about `size` bytes: ten columns of numbers, four of text, and a label."""
    chance, rows = np.random.default_rng(0), size // 91
    frame = pd.DataFrame(chance.normal(size=(rows, 10)).round(3)).add_prefix("x")
    for name in ("region", "plan", "channel", "device"):
        frame[name] = chance.choice([f"{name[:3]}-{number}" for number in range(6)], rows)
    frame["label"] = np.where(frame["x0"] + frame["x1"] > chance.normal(size=rows), "yes", "no")
    return frame.to_csv(index=False).encode()


@dataclass
class _Outcome:
    served: int = 0
    errors: list[str] = field(default_factory=list)
    seconds: float = 0  # of the last action, until everyone has had it
    cpu_seconds: float = 0


async def _together(server: Server, count: int, arrive: _Action, act: _Action) -> _Outcome:
    """All arrive, then all act at once. Nobody leaves before the last is done."""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(count))  # for the uploads
    outcome = _Outcome()

    async def attempt(visitor: Visitor, number: int) -> None:
        try:
            await act(visitor, number)
            outcome.served += 1
        except (PageError, TimeoutError, WebSocketException, OSError) as error:
            outcome.errors.append(repr(error))

    async with AsyncExitStack() as visits:
        visitors = [await visits.enter_async_context(visit(server)) for _ in range(count)]
        await asyncio.gather(*map(arrive, visitors, range(count)))
        started, cpu_before = time.perf_counter(), server.cpu_seconds()
        await asyncio.gather(*map(attempt, visitors, range(count)))
        outcome.seconds = time.perf_counter() - started
        outcome.cpu_seconds = server.cpu_seconds() - cpu_before
    return outcome


def _measure(name: str, count: int, arrive: _Action, act: _Action) -> Iterator[Row]:
    with serve(APP) as server:
        asyncio.run(warm_up(server))
        outcome = asyncio.run(_together(server, count, arrive, act))
        peak = server.peak_megabytes()
    served, first_error = f"{outcome.served} of {count}", "".join(outcome.errors[:1])
    yield Row(f"{name}: served", served, first_error, "all, with no error", not outcome.errors)
    cpu = f"server CPU {duration(outcome.cpu_seconds)}"
    yield Row(f"{name}: until the last is served", duration(outcome.seconds), cpu)
    yield report.memory(f"{name}: peak memory", peak)


def one_file(quick: bool) -> Iterator[Row]:
    count, file = (4, _handout(MEGABYTE)) if quick else (40, _handout(5 * MEGABYTE))

    async def arrive(visitor: Visitor, _: int) -> None:
        await visitor.open("what_is_ml", _K_MEANS)

    async def work(visitor: Visitor, number: int) -> None:
        await visitor.upload(f"handout ({number}).csv", file)
        visitor.find("metric", "Inertia")
        await visitor.open("models", _MODELS)
        visitor.find("metric", "Held-out accuracy")
        await visitor.open_fold("Show the code")
        if not any(f"'handout ({number}).csv'" in it.code_text for it in visitor.all("code")):
            raise PageError("The code does not name the learner's own file.")
        await visitor.open("penguin_project", _PROJECT)
        await visitor.accept_suggestions()
        visitor.find("metric", "Out-of-fold precision")

    yield from _measure(f"{count} on one {len(file) / MEGABYTE:.1f} MB file", count, arrive, work)


def small_job(quick: bool) -> Iterator[Row]:
    file = _handout(MEGABYTE if quick else 5 * MEGABYTE)
    with serve(APP) as server:
        asyncio.run(warm_up(server))
        alone, waits, search = asyncio.run(_small_jobs(server, file))
        peak = server.peak_megabytes()
    name = "A small job during a grid search on the same file"
    beside = f"alone {duration(alone)}; {len(waits)} jobs in a search of {duration(search)}"
    # One job alone would prove nothing: it might have waited for the whole of a short search.
    is_met = max(waits) < 1 and len(waits) > 1
    yield Row(f"{name}: longest wait", duration(max(waits)), beside, "under 1 s", is_met)
    yield report.memory(f"{name}: peak memory", peak)


async def _small_jobs(server: Server, file: bytes) -> tuple[float, list[float], float]:
    """A small job's seconds alone, those of each during the search, and the search's own."""
    async with visit(server) as searcher, visit(server) as neighbour:

        async def fit_another_sample(seed: int) -> float:
            query = {"ml_step": "Overfitting", "fit_data": YOUR_FILE, "fit_seed": seed}
            return await neighbour.open("what_is_ml", urlencode(query))

        await searcher.open("models", _SEARCH)
        await searcher.upload("handout.csv", file)
        await fit_another_sample(1)
        await neighbour.upload("handout.csv", file)
        await neighbour.change(neighbour.find("selectbox", "Target column"), string_value="x1")
        alone, waits = await fit_another_sample(2), list[float]()
        button = searcher.find("button", "Run the search")
        searching = asyncio.create_task(searcher.change(button, trigger_value=True))
        while not searching.done() and len(waits) < _MOST_SMALL_JOBS:
            await asyncio.sleep(0.3)
            waits.append(await fit_another_sample(3 + len(waits)))
            neighbour.find("metric", "Training MSE")
        seconds = await searching
        searcher.find("metric", "Test accuracy")
        return alone, waits, seconds
