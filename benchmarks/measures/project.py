"""The project on a learner's file: the server's CPU for each step, and for each kind of target."""

import asyncio
from collections.abc import Awaitable, Iterator
from urllib.parse import urlencode

import numpy as np
import pandas as pd

from benchmarks import report
from benchmarks.report import Row, duration
from benchmarks.server import APP, Server, serve
from benchmarks.visitor import PageError, visit
from core.lessons.penguin_project.analysis.problem import Kind
from core.lessons.penguin_project.analysis.settings import MODELS
from core.lessons.penguin_project.outline import LESSON
from core.tables import YOUR_FILE

_MOST_SECONDS = 3


def project(quick: bool) -> Iterator[Row]:
    rows = 500 if quick else 5_000
    with serve(APP) as server:
        asyncio.run(_steps(server, table_file(Kind.TWO_CLASSES, 100)))  # pays for the imports
        for kind in Kind:
            costs = asyncio.run(_steps(server, table_file(kind, rows)))
            slowest, second = sorted(costs, key=costs.__getitem__, reverse=True)[:2]
            yield Row(
                f"The project on {rows:,} rows, {kind.value}: CPU for the slowest step",
                f"{duration(costs[slowest])} ({slowest})",
                f"next {duration(costs[second])} ({second})",
                f"at most {_MOST_SECONDS} s",
                costs[slowest] <= _MOST_SECONDS,
            )
        yield report.memory("The project: peak memory", server.peak_megabytes())


def table_file(kind: Kind, rows: int) -> bytes:
    """A target, ten columns of numbers with gaps, and four of text with 3 to 40 levels."""
    rng = np.random.default_rng(0)
    numbers = rng.normal(size=(rows, 10))
    amount = numbers[:, :4].sum(axis=1) + rng.normal(size=rows)
    numbers[rng.random(numbers.shape) < 0.03] = np.nan
    table = pd.DataFrame(numbers.round(3)).add_prefix("number ")
    for levels in (3, 5, 12, 40):
        table[f"one of {levels}"] = [f"level {each}" for each in rng.integers(levels, size=rows)]
    targets = {
        Kind.TWO_CLASSES: np.where(amount > 1, "yes", "no"),
        Kind.SEVERAL_CLASSES: np.array(list("abcde"))[np.digitize(amount, [-2, -0.5, 0.5, 2])],
        Kind.QUANTITY: amount.round(3),
    }
    return table.assign(target=targets[kind]).to_csv(index=False).encode()


async def _steps(server: Server, file: bytes) -> dict[str, float]:
    """The CPU seconds of each step, and of opening the test rows with each model."""
    costs = {}

    async def measure(name: str, action: Awaitable[object]) -> None:
        before = server.cpu_seconds()
        await action
        costs[name] = server.cpu_seconds() - before

    async with visit(server) as visitor:

        async def go_to(step: str, model: str = MODELS[0]) -> None:
            values = {"project_step": step, "project_data": YOUR_FILE, "project_model": model}
            await visitor.open(LESSON.path, urlencode(values))
            await visitor.accept_suggestions()

        await go_to("Split")
        await measure("Split", visitor.upload("table.csv", file))
        await visitor.accept_suggestions()
        for step in ("Look", "Encode", "Fit", "Compare", "Threshold"):
            await measure(step, go_to(step))
        for model in MODELS:
            await go_to("Report", model)
            button = visitor.find("button", "Open the test rows")
            await measure(f"Report, {model.lower()}", visitor.change(button, trigger_value=True))
            if not any(each.label.startswith("Test ") for each in visitor.all("metric")):
                raise PageError("The test rows were not opened.")
        await measure("Take it away", go_to("Take it away", MODELS[-1]))
        visitor.find("download_button", "Download report")
    return costs
