"""Keeps each class's counts with that class while the list of names is edited."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

Grid = list[list[float | None]]  # the cells as typed; None is an empty one


@dataclass
class ClassMemory:
    """Every class that a matrix has had. One that is removed and put back gets its counts back.

    A class is known by a number, because its name can change.
    """

    names: tuple[str, ...] = ()  # after the latest edit
    number_of: dict[str, int] = field(default_factory=dict)  # for every name that a class has had
    counts: dict[tuple[int, int], float | None] = field(default_factory=dict)
    unused_numbers: Iterator[int] = field(default_factory=count)

    def follow(self, old: tuple[str, ...], new: tuple[str, ...], grid: Grid) -> Grid:
        """The counts of the `new` classes, given the `grid` of the `old` ones."""
        if old != self.names:  # another matrix has taken the remembered one's place
            self.number_of = {name: next(self.unused_numbers) for name in old}
        for actual, row in zip(old, grid, strict=True):
            for predicted, cell in zip(old, row, strict=True):
                self.counts[self.number_of[actual], self.number_of[predicted]] = cell
        self.number_of |= self._numbers_for(old, new)
        self.names = new
        numbers = [self.number_of[name] for name in new]
        return [[self.counts.get((row, column), 0) for column in numbers] for row in numbers]

    def name_now(self, name: str) -> str:
        """What the class that once had this name is called now. A removed one keeps the name."""
        same = (each for each in self.names if self.number_of[each] == self.number_of[name])
        return next(same, name)

    def _numbers_for(self, old: Sequence[str], new: Sequence[str]) -> dict[str, int]:
        numbers = {name: self.number_of[name] for name in new if name in old}
        for name in new:  # a name that comes back
            if name in self.number_of and self.number_of[name] not in numbers.values():
                numbers[name] = self.number_of[name]
        for name, replaced in zip(new, old, strict=False):  # a new name in an old one's place
            if name not in numbers and self.number_of[replaced] not in numbers.values():
                numbers[name] = self.number_of[replaced]
        return numbers | {name: next(self.unused_numbers) for name in new if name not in numbers}
