"""A learner who follows the 90-minute path, one action at a time."""

import random
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any

from benchmarks.learners import moves_on
from benchmarks.visitor import PageError, Visitor
from core.course import checks
from core.course.exercise import Goal
from core.course.glossary_marks import without_marks
from core.course.progress_file import from_json
from core.lessons.paths import SHORT

SPOTS = list(SHORT.spots)
OPEN, CHECK, MOVE = "open a screen", "Check", "move a control"

_RIGHT = {
    spot.task.id: checks.solution_of(spot.screen.exercise, spot.step.run).answer
    for spot in SPOTS
    if spot.task and spot.screen.exercise
}
_Deed = tuple[str, Callable[[], Awaitable[float]]]


class Follower:
    def __init__(self, visitor: Visitor, chance: random.Random, place: int) -> None:
        self.visitor, self.place = visitor, place  # in SPOTS
        self.chance = chance
        self._answered: set[str] = set()
        self._deeds = self._on_this_spot()

    async def arrive(self) -> float:
        page, _, query = SPOTS[self.place].address.partition("?")
        return await self.visitor.open(page, query)

    async def act(self) -> tuple[str, float]:
        """Do the next thing. It returns its kind, and the seconds until the page had answered."""
        kind, deed = next(self._deeds, (OPEN, self.go_on))
        seconds = await deed()
        await self.visitor.save()
        return kind, seconds

    async def go_on(self) -> float:
        seconds = await self._press("Continue", "Skip")
        self.place += 1
        self._deeds = self._on_this_spot()
        if not any(SPOTS[self.place].name in it.body for it in self.visitor.all("html")):
            raise PageError(f"Going on did not lead to {SPOTS[self.place].name}")
        return seconds

    def lost_answers(self) -> int:
        saved = from_json(self.visitor.saved).histories if self.visitor.saved else {}
        return len(self._answered - saved.keys())

    def _on_this_spot(self) -> Iterator[_Deed]:
        """Try the controls twice. Miss a question once, and then answer it."""
        spot = SPOTS[self.place]
        for _ in range(2):
            if moves := moves_on(self.visitor, self.chance):
                widget, value = self.chance.choice(moves)
                yield MOVE, partial(self.visitor.change, widget, **value)
        for is_right in (False, True):
            if spot.task and self._buttons("Check"):
                if is_right and isinstance(spot.task, Goal):
                    yield MOVE, partial(self._press, "Hint")
                    yield MOVE, partial(self._press, "Solution")
                yield CHECK, partial(self._answer, spot.task.id, is_right)

    async def _answer(self, id: str, is_right: bool) -> float:
        right = _RIGHT[id]
        for radio in self.visitor.all("radio"):
            options = [it for it in radio.options if (it == without_marks(right)) == is_right]
            self.visitor.fill(radio, string_value=self.chance.choice(options))
        for box in (*self.visitor.all("text_input"), *self.visitor.all("text_area")):
            self.visitor.fill(box, string_value=right if is_right and right else "12345")
        self._answered.add(id)
        return await self._press("Check")

    def _buttons(self, *labels: str) -> list[Any]:
        return [button for button in self.visitor.all("button") if button.label in labels]

    async def _press(self, *labels: str) -> float:
        return await self.visitor.change(self._buttons(*labels)[0], trigger_value=True)
