"""Judges an answer, and puts an exercise's question and solution into words."""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..ml.own_points import OwnPoints, read_edits
from ..settings import Range, Seed, Switch, Text, controls_of, differences
from ..wording import UNDEFINED, decimal, listed, literal, percent
from .exercise import AnyExercise, Choose, Compute, Explain, Goal, Predict
from .lesson import Run, no_experiment
from .progress import Outcome
from .typed_numbers import readings, written

KINDS = {
    Predict: "Predict",
    Choose: "Choose",
    Compute: "Work it out",
    Goal: "Reach a goal",
    Explain: "Explain",
}


@dataclass(frozen=True)
class Verdict:
    """The reply to a press of "Check". Without an outcome, the press doesn't count as a try."""

    outcome: Outcome | None
    message: str  # Markdown


@dataclass(frozen=True)
class Solution:
    answer: str  # in a few words; empty when the explanation is the answer
    explanation: str
    settings: Any = None  # the settings that show it, if they are not the set-up


def worked(value: Any, run: Run, *settings: Any) -> Any:
    """A text or a number as it stands, or what its function makes of these settings' results."""
    return value(*map(run, settings)) if callable(value) else value


def question_of(exercise: AnyExercise, run: Run = no_experiment) -> str:
    return str(worked(exercise.question, run, exercise.setup))


def options_of(exercise: Choose[Any, Any]) -> list[str]:
    """The choices, shuffled the same way for everyone so that a class can talk about them."""
    if exercise.order:
        return list(exercise.order)
    options = [exercise.right, *exercise.wrong]
    seed = exercise.id if isinstance(exercise, Predict) else f"{exercise.facts}{exercise.question}"
    random.Random(seed).shuffle(options)
    return options


def solution_of(exercise: AnyExercise, run: Run = no_experiment, on_screen: Any = None) -> Solution:
    """The solution. A number is worked out for the settings on screen."""
    setup = exercise.setup
    match exercise:
        case Choose():
            then = exercise.then if isinstance(exercise, Predict) else None
            explanation = worked(exercise.explanation, run, setup, then)
            return Solution(exercise.as_markdown(exercise.right), explanation, then)
        case Compute():
            settings = on_screen or setup
            answer = _defined(worked(exercise.answer, run, settings))
            explanation = worked(exercise.explanation, run, settings)
            if exercise.by_leader and answer is not None:
                return Solution(as_given(answer, exercise.share), explanation)
            if exercise.share and answer is not None and "percent" in question_of(exercise, run):
                return Solution(written(100 * answer, 100 * exercise.tolerance) + "%", explanation)
            return Solution(written(answer, exercise.tolerance), explanation)
        case Goal():
            solved = exercise.solve(run(setup))
            answer_in_words = describe(solved, differences(solved, setup))
            return Solution(answer_in_words, worked(exercise.explanation, run, solved), solved)
        case Explain():
            return Solution("", worked(exercise.explanation, run, setup))
    raise TypeError(f"{exercise.id} is none of the kinds of exercise.")


def as_given(answer: float, share: bool) -> str:
    """A leader's number, with all its digits."""
    number = f"{100 * answer:z,.12g}%" if share else f"{answer:z,.12g}"
    return number.replace("-", "−")


def changes(exercise: Predict[Any, Any], run: Run) -> list[tuple[str, str, str]]:
    """What a prediction moves and what it watches, each as its label, before and after."""
    both = exercise.setup, exercise.then
    controls = controls_of(exercise.setup)
    moved = [
        (controls[name].label, _value_of(both[0], name), _value_of(both[1], name))
        for name in differences(*both)
        if not isinstance(controls[name], Text)  # too long for a cell, and the question says it
    ]
    before, after = map(run, both)
    return moved + [(each.label, each.text(before), each.text(after)) for each in exercise.watch]


def moves_made(goal: Goal[Any, Any], on_screen: Any) -> str:
    """A try at a goal, in words for the record."""
    return describe(on_screen, differences(on_screen, goal.setup)) or "Nothing moved"


def describe(settings: Any, names: Iterable[str]) -> str:
    """Some of the settings in plain words: "Degree 15 and Noise 0.1"."""
    return listed([_describe_one(settings, name) for name in names])


def _describe_one(settings: Any, name: str) -> str:
    control, value = controls_of(settings)[name], _value_of(settings, name)
    if isinstance(control, Seed):
        return f"sample number {value}"
    if isinstance(control, OwnPoints):
        return read_edits(value).summary
    is_words = not isinstance(control, Range | Switch)
    return f"{control.label} “{value}”" if is_words else f"{control.label} {value}"


def _value_of(settings: Any, name: str) -> str:
    value = getattr(settings, name)
    match controls_of(settings)[name]:
        case Switch():
            return "on" if value else "off"
        case Range(format="percent"):
            return percent(value).replace(".0%", "%")
        case Range(step=float()):
            return f"{round(value, 10):z,g}".replace("-", "−")
        case Range():
            return decimal(value, 0)
    return " / ".join(str(value).splitlines())


def check(exercise: AnyExercise, answer: str, result: Any = None) -> Verdict:
    """The verdict on an answer. A goal, or a number to read off, needs the result on screen."""
    match exercise:
        case Choose():
            return _check_choice(exercise, answer)
        case Compute():
            return _check_number(exercise, answer, result)
        case Goal():
            judgement = exercise.judge(result)
            return Verdict(Outcome.RIGHT if judgement.met else Outcome.WRONG, judgement.message)
    if not answer.strip():
        return Verdict(None, "Write a sentence or two first.")
    return Verdict(Outcome.WRITTEN, "")  # an explanation is kept, never graded


def _check_choice(exercise: Choose[Any, Any], choice: str) -> Verdict:
    if choice == exercise.right:
        return Verdict(Outcome.RIGHT, "")
    if choice in exercise.wrong:
        return Verdict(Outcome.WRONG, exercise.wrong[choice])
    return Verdict(None, "Choose an answer first.")


def _check_number(exercise: Compute[Any, Any], text: str, result: Any) -> Verdict:
    def number(value: Any) -> float | None:
        return _defined(value(result) if callable(value) else value)

    answer, tolerance = number(exercise.answer), exercise.tolerance
    values = readings(text)
    if not text.strip():
        return Verdict(None, "Type a number first.")
    if not values:
        examples = "0.84, 0,84, 84% or 21/25"
        return Verdict(None, f"“{literal(text)}” is not a number. Write one like {examples}.")
    # No share is above 1, so a plain 20 means 20%.
    if exercise.share and not {"%", "/"} & set(text):
        values += [value / 100 for value in values if value is not None and 1 < value <= 100]

    def typed(target: float | None, times: float = 1) -> bool:
        return any(_close(value, target, times * tolerance) for value in values)

    if typed(answer):
        return Verdict(Outcome.RIGHT, "")
    for reply, slip in exercise.slips.items():
        if typed(number(slip)):
            return Verdict(Outcome.WRONG, reply)
    if answer is None:
        return Verdict(Outcome.WRONG, f"Look at what you divide by. “{UNDEFINED}” is an answer.")
    if values[0] is None:
        return Verdict(Outcome.WRONG, "Only 0/0 is undefined, and here there is a number.")
    if 0 < abs(answer) <= 1 < abs(values[0]) and typed(100 * answer, times=100):
        return Verdict(None, "If that is a percentage, put a % sign after it.")
    nearest = min((each for each in values if each is not None), key=lambda v: abs(v - answer))
    direction = "high" if nearest > answer else "low"
    if typed(answer, times=2):
        advice = "Keep more digits while you work it out."
        return Verdict(Outcome.WRONG, f"That is close, but a little too {direction}. {advice}")
    return Verdict(Outcome.WRONG, f"That is too {direction}.")


def _defined(value: float | None) -> float | None:
    return None if value is None or math.isnan(value) else float(value)


def _close(value: float | None, target: float | None, tolerance: float) -> bool:
    if value is None or target is None:
        return value is target
    # The margin is for binary rounding: 0.85 - 0.84 comes out a hair above 0.01.
    return abs(value - target) <= tolerance + 1e-9 * max(1, abs(target))
