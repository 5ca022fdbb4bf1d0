"""What a question says back: its verdict and the sentence that matters, and then the rest."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from ..wording import literal
from . import checks
from .checks import Verdict
from .exercise import AnyExercise, Choose, Explain, Goal, Predict
from .glossary_marks import without_marks
from .lesson import Run
from .progress import Event, Outcome


class Tone(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    AID = "aid"  # a hint, a solution, or anything else that is no judgement


@dataclass(frozen=True)
class Reply:
    tone: Tone
    start: str  # Markdown that is shown at once
    rest: str = ""  # and what is one tap away


def _split(tone: Tone, heading: str, *texts: str) -> Reply:
    """The heading and the first paragraph, and then all the other paragraphs."""
    first, _, rest = "\n\n".join(filter(None, texts)).partition("\n\n")
    return Reply(tone, f"**{heading}** {first}".strip(), rest)


def reply_to(
    exercise: AnyExercise,
    answer: Event,
    run: Run,
    verdict: Verdict | None = None,
    on_screen: Any = None,
) -> Reply:
    """The reply to a saved answer. After a reload, its `verdict` and settings are not known."""
    is_quiz = exercise.setup is None
    if verdict is None and (is_quiz or isinstance(exercise, Choose)):
        verdict = checks.check(exercise, answer.answer)
    # A saved answer may be an option that has been reworded since.
    message = verdict.message if verdict and verdict.outcome == answer.outcome else ""
    changes = _changes(exercise, run)
    if answer.outcome == Outcome.WRONG and not is_quiz:
        heading = "That is not what happened." if isinstance(exercise, Predict) else "Not yet."
        return _split(Tone.WRONG, heading, message or "Try again.", changes)
    solution = checks.solution_of(exercise, run, on_screen)
    given = f"You answered “{literal(without_marks(answer.answer))}”"
    given = "" if isinstance(exercise, Goal) else given
    if answer.outcome == Outcome.WRONG:
        right = f"The answer is “{solution.answer.rstrip('.')}”."
        first, _, others = message.partition("\n\n")
        start = f"{first} {right}"
        return _split(Tone.WRONG, "Not this time.", start, others, solution.explanation, given)
    if answer.outcome == Outcome.WRITTEN:
        model = "" if exercise.is_withheld else solution.explanation
        heading = "Saved. Compare yours with this:" if model else "Saved."
        return _split(Tone.AID, heading, model, given)
    reply = _split(Tone.RIGHT, "Right.", solution.explanation, message, given, changes)
    return replace(reply, rest="") if reply.rest == given else reply  # which would not say why


def solution_reply(exercise: AnyExercise, run: Run, on_screen: Any) -> Reply:
    """The answer, for a learner who asks for it."""
    solution = checks.solution_of(exercise, run, on_screen)
    if isinstance(exercise, Explain):
        return _split(Tone.AID, "Model answer.", solution.explanation)
    answer = literal(solution.answer) if isinstance(exercise, Goal) else solution.answer
    return _split(Tone.AID, "Solution.", answer, solution.explanation, _changes(exercise, run))


def _changes(exercise: AnyExercise, run: Run) -> str:
    """A table of what a prediction moves and watches."""
    if not isinstance(exercise, Predict):
        return ""
    rows = [" | ".join(map(literal, row)) for row in checks.changes(exercise, run)]
    return "\n".join(["What changed | Before | After", "--- | ---: | ---:", *rows])
