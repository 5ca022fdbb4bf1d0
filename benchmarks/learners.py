"""What simulated learners do."""

import asyncio
import random
import time
from typing import Any
from urllib.parse import urlencode

import numpy as np

from benchmarks.server import Server
from benchmarks.visitor import Visitor, visit
from core.course.lesson import Lesson, Step
from core.lessons.syllabus import LESSONS
from core.settings import Seed
from core.tables import YOUR_FILE

PLAYGROUND = "threshold_playground"
STEPS = [(lesson, step) for lesson in LESSONS for step in lesson.steps if step.settings]
Move = tuple[Any, dict[str, Any]]  # a widget, and a value for it
CENTERS = [tenths / 10 for tenths in range(-30, 31)]


async def move_a_center(visitor: Visitor, chance: random.Random) -> float:
    label = chance.choice(["Negative center", "Positive center"])
    return await visitor.slide(label, chance.choice(CENTERS))


async def longest_wait_during(job: asyncio.Task[float], neighbour: Visitor) -> float:
    """The neighbour moves a centre again and again, until the other visitor's job is done."""
    chance, longest, deadline = random.Random(0), 0.0, time.monotonic() + 120
    while not job.done() and time.monotonic() < deadline:
        longest = max(longest, await move_a_center(neighbour, chance))
        await asyncio.sleep(0.2)
    return longest


def step_query(lesson: Lesson, step: Step, **settings: Any) -> str:
    return urlencode({lesson.step_parameter: step.title, **settings})


async def open_any_step(visitor: Visitor, chance: random.Random) -> float:
    """Any lesson's step, with a sample of the learner's own so that few results can be shared."""
    lesson = chance.choice(LESSONS)
    step = chance.choice([step for step in lesson.steps if step.settings])
    names = [name for name, control in step.controls.items() if isinstance(control, Seed)]
    seeds = {name: chance.randrange(1000) for name in names}
    return await visitor.open(lesson.path, step_query(lesson, step, **seeds))


async def do_anything(visitor: Visitor, chance: random.Random) -> float:
    """One time in ten, go to another step. Otherwise use any control."""
    moves = moves_on(visitor, chance)
    if not moves or chance.random() < 0.1:
        return await open_any_step(visitor, chance)
    widget, value = chance.choice(moves)
    return await visitor.change(widget, **value)


def moves_on(visitor: Visitor, chance: random.Random) -> list[Move]:
    """The controls on the page, each with a random value."""
    moves: list[Move] = []
    for slider in visitor.all("slider"):
        if not slider.options:
            stop = chance.randint(0, round((slider.max - slider.min) / slider.step))
            value = round(slider.min + stop * slider.step, 6)
            moves += 3 * [(slider, {"double_array_value": {"data": [value]}})]
    for group in visitor.all("button_group"):
        options = [option.content for option in group.options if option.content != YOUR_FILE]
        if group.label != "Step":
            moves.append((group, {"string_array_value": {"data": [chance.choice(options)]}}))
    moves += [(each, {"bool_value": chance.random() < 0.5}) for each in visitor.all("checkbox")]
    for menu in visitor.all("selectbox"):
        if options := [option for option in menu.options if option != YOUR_FILE]:
            moves.append((menu, {"string_value": chance.choice(options)}))
    for button in visitor.all("button"):
        if not button.form_id:  # those in the form lead elsewhere
            moves.append((button, {"trigger_value": True}))
    return [(widget, value) for widget, value in moves if not widget.disabled]


async def warm_up(server: Server) -> None:
    """Open every step once, as the first few visitors to a server would between them."""
    async with visit(server) as visitor:
        for lesson, step in STEPS:
            await visitor.open(lesson.path, step_query(lesson, step))


async def live_steps(server: Server) -> list[tuple[Lesson, Step, int]]:
    """The steps that have a live slider, each with the bytes that a new visitor is sent for it."""
    found = []
    for lesson, step in STEPS:
        async with visit(server) as visitor:
            await visitor.open(lesson.path, step_query(lesson, step))
            if any("live-note live-sliders" in each.body for each in visitor.all("html")):
                found.append((lesson, step, visitor.bytes_received))
    return found


def labels_and_scores(rows: int) -> tuple[Any, Any]:
    """Three in ten are positive, and nearly every score is distinct."""
    chance = np.random.default_rng(0)
    y_true = chance.random(rows) < 0.3
    return y_true, 1 / (1 + np.exp(-chance.normal(2.0 * y_true - 1)))


def scores_file(rows: int) -> bytes:
    """A CSV of 20 bytes a row."""
    y_true, y_score = labels_and_scores(rows)
    pairs = zip(y_true.tolist(), y_score.tolist(), strict=True)
    return ("label,score\n" + "".join(f"{y:d},{score:.15f}\n" for y, score in pairs)).encode()


async def upload_scores(visitor: Visitor, file: bytes) -> float:
    await visitor.open(PLAYGROUND, urlencode({"data": YOUR_FILE}))
    seconds = await visitor.upload("scores.csv", file)
    visitor.find("metric", "ROC AUC")
    return seconds
