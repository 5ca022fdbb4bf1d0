"""The server's CPU for each control of Explore, on the built-in data and on a learner's file."""

import asyncio
import random
from collections.abc import Iterator
from statistics import median

from benchmarks.learners import STEPS, Move, moves_on, step_query, warm_up
from benchmarks.measures.project import table_file
from benchmarks.report import Row, duration
from benchmarks.server import APP, Server, serve
from benchmarks.visitor import Visitor, visit
from core.course.lesson import Lesson, Step
from core.lessons.penguin_project.analysis.problem import Kind
from core.tables import YOUR_FILE


def controls(quick: bool) -> Iterator[Row]:
    steps = STEPS[:: 10 if quick else 1]
    files = {"built-in data": b"", "5,000 rows": table_file(Kind.TWO_CLASSES, 5_000)}
    with serve(APP) as server:
        asyncio.run(warm_up(server))
        for name, file in files.items():
            costs: dict[str, float] = {}
            for lesson, step in steps:
                if not file or step.data_choices:
                    costs |= asyncio.run(_costs(server, lesson, step, file))
            title = f"Server CPU for {len(costs)} controls of Explore, on {name}: median"
            yield Row(title, duration(median(costs.values())))
            for control in sorted(costs, key=costs.__getitem__, reverse=True)[:3]:
                yield Row(f"… {control}", duration(costs[control]))


async def _costs(server: Server, lesson: Lesson, step: Step, file: bytes) -> dict[str, float]:
    """Each control is moved once, to a random value, from the step's start."""
    query = step_query(lesson, step, **dict.fromkeys(step.data_choices if file else (), YOUR_FILE))
    chance, costs = random.Random(0), {}
    async with visit(server) as visitor:
        await visitor.open(lesson.path, query)
        if file:
            await visitor.upload("table.csv", file)
            await visitor.accept_suggestions()
        for label in _moves(visitor, chance):
            await visitor.open(lesson.path, query)
            if move := _moves(visitor, chance).get(label):
                before = server.cpu_seconds()
                await visitor.change(move[0], **move[1])
                await visitor.accept_suggestions()  # another target has other questions
                costs[f"{step.title}, “{label}”"] = server.cpu_seconds() - before
    return costs


def _moves(visitor: Visitor, chance: random.Random) -> dict[str, Move]:
    moves = moves_on(visitor, chance)
    return {move[0].label: move for move in moves if move[0].label not in ("Remove", "Change")}
