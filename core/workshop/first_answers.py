"""What a class first said to one question, with no names."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from ..course.checks import options_of
from ..course.exercise import Choose, Explain
from ..course.itinerary import AnyStop
from ..course.progress import Event, Outcome
from ..course.quiz import Question
from ..course.typed_numbers import readings, without_words
from ..wording import literal
from .classroom import Learner, is_outdated, meaning_of_answer

_MOST_BARS = 8  # beside a choice's own options


@dataclass(frozen=True)
class Bar:
    label: str  # Markdown
    count: int
    is_right: bool = False


@dataclass(frozen=True)
class FirstAnswers:
    answered: int
    saw_solution: int  # opened it before they answered, so they are in no bar
    bars: tuple[Bar, ...]


def first_answers(learners: Sequence[Learner], stop: AnyStop) -> FirstAnswers:
    """No order in it tells who answered when."""
    histories = (each.progress.histories.get(stop.exercise.id) for each in learners)
    firsts = [history[0] for history in histories if history]
    answers = sorted((e for e in firsts if e.outcome != Outcome.SOLUTION), key=lambda e: e.answer)
    saw_solution = len(firsts) - len(answers)
    if isinstance(stop.exercise, Explain):  # a learner's own words may name someone
        return FirstAnswers(len(answers), saw_solution, ())
    options, right = _options(stop)
    outdated = [event for event in answers if is_outdated(stop, event)]
    current = [event for event in answers if event not in outdated]
    chosen = Counter(event.answer for event in current)
    bars = [Bar(label, chosen[text], text == right) for text, label in options.items()]
    bars += _typed(stop, [event for event in current if event.answer not in options])
    # They count as they were judged then, as in the totals, but they are no right answer now.
    for outcome, count in Counter(event.outcome for event in outdated).items():
        bars.append(Bar(f"Judged {outcome} before the question was edited", count))
    return FirstAnswers(len(answers), saw_solution, tuple(bars))


def _options(stop: AnyStop) -> tuple[dict[str, str], str | None]:
    """A choice's options in the learners' order, each with its Markdown, and the right one."""
    # Everybody's first try at a quiz question is the same problem.
    asked = stop.exercise.problem(0) if isinstance(stop.exercise, Question) else stop.exercise
    if isinstance(asked, Choose):
        return {text: asked.as_markdown(text) for text in options_of(asked)}, asked.right
    return {}, None


def _typed(stop: AnyStop, answers: Sequence[Event]) -> list[Bar]:
    """A bar for each answer, commonest first. The rarest numbers share a bar."""
    alike: dict[Hashable, list[Event]] = {}
    for event in answers:
        alike.setdefault((meaning_of_answer(stop, event.answer), event.outcome), []).append(event)
    bars = [
        Bar(_label(events[0].answer), len(events), events[0].outcome == Outcome.RIGHT)
        for events in sorted(alike.values(), key=len, reverse=True)
    ]
    if len(bars) <= _MOST_BARS:
        return bars
    bars, rare = bars[: _MOST_BARS - 2], bars[_MOST_BARS - 2 :]
    for is_right, label in ((True, "Other right answers"), (False, "Other wrong answers")):
        if count := sum(bar.count for bar in rare if bar.is_right == is_right):
            bars.append(Bar(label, count, is_right))
    return bars


def _label(answer: str) -> str:
    """A number may have any words after it, and they may name someone."""
    return literal(without_words(answer) if readings(answer) else answer)
