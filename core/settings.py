"""How an experiment declares its settings.

A settings class is a frozen dataclass whose fields are made by the functions below. A field's
name is also its parameter in the URL, so it must be unique across the app. The page draws its
controls from these declarations, and a link is checked against them.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Control:
    """What every control has."""

    label: str
    help: str  # one or two sentences on what the control does

    def parse(self, text: str) -> Any:
        """The value that a link's text stands for, or None if the control can't take it."""
        raise NotImplementedError


@dataclass(frozen=True)
class Range(Control):
    """A number between two bounds."""

    low: float
    high: float
    step: float
    format: str | None  # as Streamlit takes it: "%.1f", "percent"

    def parse(self, text: str) -> float | None:
        """The number, if it is within the bounds, and whole where the steps are."""
        try:
            value = float(text)
        except ValueError:
            return None
        if not self.low <= value <= self.high:  # also false for "nan"
            return None
        if isinstance(self.step, int):
            return int(value) if value.is_integer() else None
        return value


class Slider(Range):
    """A number that is slid."""

    def stops(self, value: float, highest: float | None = None) -> tuple[list[float], int]:
        """Every value that the thumb can rest on, and the place of `value` among them.

        A link can hold a value between two stops. It then stands in for the nearer one.
        """
        count = round(((self.high if highest is None else highest) - self.low) / self.step) + 1
        values = [round(self.low + place * self.step, 12) for place in range(count)]
        place = min(math.floor((value - self.low) / self.step + 0.5), count - 1)
        if not same(values[place], value):
            values[place] = value
        return values, place


class NumberBox(Range):
    """A number that is typed."""


class Seed(Range):
    """A button that draws a new random sample by counting the seed up."""


@dataclass(frozen=True)
class Choice(Control):
    """One of a few options. Text options appear in links as they stand, so they never change."""

    options: tuple[Any, ...]
    menu: bool  # a drop-down list instead of a row of buttons

    def parse(self, text: str) -> Any:
        """The option that is written like this, in capitals or not."""
        return next((each for each in self.options if str(each).lower() == text.lower()), None)


class Switch(Control):
    """On or off."""

    def parse(self, text: str) -> bool | None:
        """True for "true" or "1", and False for "false" or "0"."""
        return {"true": True, "1": True, "false": False, "0": False}.get(text.lower())


@dataclass(frozen=True)
class Text(Control):
    """Text, for state that has its own editor, such as a table."""

    max_length: int

    def parse(self, text: str) -> str | None:
        """The text itself, unless it is too long."""
        return text if len(text) <= self.max_length else None


def slider(
    default: Number,
    bounds: tuple[Number, Number],
    *,
    step: float = 1,
    label: str,
    help: str,
    format: str | None = None,
) -> Number:
    """A field that is set with a slider. It holds whole numbers, unless its `step` is a float."""
    return _field(default, Slider(label, help, *bounds, step, format))


def number(
    default: Number,
    bounds: tuple[Number, Number],
    *,
    step: float = 1,
    label: str,
    help: str,
    format: str | None = None,
) -> Number:
    """A field that is typed into a box."""
    return _field(default, NumberBox(label, help, *bounds, step, format))


def seed(default: int = 0, *, label: str = "New sample", help: str) -> int:
    """A field for a random seed, which a button counts up."""
    return _field(default, Seed(label, help, 0, 999_999, 1, None))


Value = TypeVar("Value")


def choice(
    default: Value, options: Iterable[Value], *, label: str, help: str, menu: bool = False
) -> Value:
    """A field that holds one of these options."""
    return _field(default, Choice(label, help, tuple(options), menu))


def switch(default: bool, *, label: str, help: str) -> bool:
    """A field that is on or off."""
    return _field(default, Switch(label, help))


def text(default: str, *, label: str, help: str, max_length: int = 2000) -> str:
    """A field that holds text. The page draws its editor."""
    return _field(default, Text(label, help, max_length))


def _field(default: Value, control: Control) -> Value:
    return field(default=default, metadata={"control": control})


def controls_of(settings: Any) -> dict[str, Control]:
    """The control behind each field of a settings class, by field name."""
    return {each.name: each.metadata["control"] for each in fields(settings)}


def differences(first: Any, second: Any) -> list[str]:
    """The names of the fields in which two settings differ."""
    return [
        name for name in controls_of(first) if not same(getattr(first, name), getattr(second, name))
    ]


def same(first: Any, second: Any) -> bool:
    """Whether two values are equal. A slider that steps by 0.1 can send 0.20000000000000018."""
    if isinstance(first, float) or isinstance(second, float):
        return math.isclose(first, second, rel_tol=1e-13, abs_tol=1e-15)
    return bool(first == second)
