"""What a live class costs its learners, and how soon its leader sees an answer."""

import asyncio
import contextlib
import itertools
import random
import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from benchmarks import report
from benchmarks.learners import PLAYGROUND, Outcome, crowd
from benchmarks.report import Row, duration, p95
from benchmarks.server import APP, Server, serve
from benchmarks.visitor import Visitor, visit
from core.lessons.paths import SHORT
from core.lessons.syllabus import LESSONS
from core.workshop.class_pass import Leadership, Membership, pass_text
from core.workshop.own_question import Kind, OwnQuestion
from core.workshop.workshop import Workshop, entry_of, to_link

_QUESTION = OwnQuestion("question", Kind.TEXT, "Your view", PLAYGROUND, "What do you see?")
_WORKSHOP = Workshop("benchmark", "", (_QUESTION, *map(entry_of, SHORT.screens)))
_PLAN = to_link(_WORKSHOP)
_LEADER = Leadership(secrets.token_hex(32), _PLAN)
_SECONDS_TO_SHOW = 3


@dataclass
class _Answers:
    """Each answer is another number, so the leader's page tells which ones it has."""

    unseen: dict[Visitor, list[tuple[str, float]]] = field(default_factory=dict)  # and when sent
    delays: list[float] = field(default_factory=list)
    numbers: Iterator[int] = field(default_factory=itertools.count)

    async def give(self, learner: Visitor) -> float:
        if not learner.all("text_area"):
            await learner.change(learner.find("button", "Again"), trigger_value=True)
        words = f"Answer {next(self.numbers)}."
        learner.fill(learner.find("text_area", "Your answer"), string_value=words)
        self.unseen.setdefault(learner, []).append((words, time.perf_counter()))
        return await learner.change(learner.find("button", "Check"), trigger_value=True)

    def look_in(self, leader: Visitor) -> None:
        """The page has each learner's latest answer, which stands for their earlier ones too."""
        page, now = "".join(each.body for each in leader.all("html")), time.perf_counter()
        for given in self.unseen.values():
            count = max((n for n, (words, _) in enumerate(given, 1) if words in page), default=0)
            self.delays += [now - sent for _, sent in given[:count]]
            del given[:count]


def live_class(quick: bool) -> Iterator[Row]:
    count, seconds = (5, 8) if quick else (50, 30)
    outcomes, answers, peak = {False: Outcome(), True: Outcome()}, _Answers(), 0.0
    # In this order, a machine whose speed drifts treats both alike.
    for in_class in (False, True) if quick else (False, True, True, False):
        with serve(APP) as server:
            given = answers if in_class else _Answers()
            outcome = asyncio.run(_lesson(server, given, in_class, count, seconds))
            peak = max(peak, server.peak_megabytes() if in_class else 0)
        outcomes[in_class].waits += outcome.waits
        outcomes[in_class].errors += outcome.errors
    name, ours, alone = f"{count} in a live class", outcomes[True], outcomes[False]
    lost, longest = sum(map(len, answers.unseen.values())), max(answers.delays)
    yield Row(
        f"{name}: longest time from an answer to the leader's page",
        duration(longest),
        f"{len(answers.delays)} answers seen, {lost} never",
        f"within {_SECONDS_TO_SHOW} s",
        longest <= _SECONDS_TO_SHOW and not lost,
    )
    yield report.within(
        f"{name}: p95", p95(ours.waits), p95(alone.waits), times=1.25, of="no class"
    )
    actions = len(ours.waits) + len(alone.waits)
    yield report.no_errors(f"{name}: errors", ours.errors + alone.errors, actions)
    yield report.memory(f"{name}: peak memory", peak)


async def _lesson(
    server: Server, answers: _Answers, in_class: bool, count: int, seconds: float
) -> Outcome:
    page, _, query = _WORKSHOP.path(LESSONS).screens[0].address.partition("?")

    async def arrive(learner: Visitor, chance: random.Random) -> float:
        waited = await learner.open(page, f"{query}&workshop={_PLAN}")
        if in_class:
            member = Membership(_LEADER.id, secrets.token_hex(32), secrets.token_hex(4), _PLAN)
            await learner.report_stored("class", "firstfit-class-member", pass_text(member))
        return waited

    async def act(learner: Visitor, chance: random.Random) -> float:
        if chance.random() < 0.25:
            return await answers.give(learner)
        return await learner.slide("Threshold", chance.randrange(1001) / 1000)

    async with contextlib.AsyncExitStack() as stack:
        leader, projector = [await stack.enter_async_context(visit(server)) for _ in range(2)]
        await leader.open(page)  # warms the server
        watchers = []
        if in_class:
            for visitor, link in ((leader, ("workshop", "view=live")), (projector, ("projector",))):
                await visitor.open(*link)
                await visitor.report_stored("class", "firstfit-class-leader", pass_text(_LEADER))
                watchers.append(asyncio.create_task(_watch(visitor, answers)))
        outcome = await crowd(server, arrive, act, learners=count, every=3, seconds=seconds)
        await asyncio.sleep(_SECONDS_TO_SHOW if in_class else 0)
        for watcher in watchers:
            watcher.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await watcher  # raises if its page failed
        return outcome


async def _watch(visitor: Visitor, answers: _Answers) -> None:
    while True:
        await visitor.refresh()
        await visitor.open_fold("Written answers")
        answers.look_in(visitor)
