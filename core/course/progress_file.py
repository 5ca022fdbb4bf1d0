"""Progress as JSON text, for a download and for the browser. See docs/progress-format.md."""

import json
import re
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from .progress import LONGEST_ANSWER, LONGEST_NAME, NEVER, Event, Outcome, Progress

_FORMAT = "firstfit-progress"
_VERSION = 1
_LONGEST_ID = 100

# A browser stores up to 5.2 million characters. That is 16 MB of Chinese, or 72,000 empty answers
# of 10 pieces each. A piece is a text, a comma or an opening bracket, and takes memory once read.
LARGEST_FILE_MB = 16
_MOST_CHARACTERS, _MOST_PIECES = 5 * 2**20, 750_000
_PIECE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[,\[{]')
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")  # JSON can spell one, but no page can show it


class ProgressFileError(ValueError):
    """The text can't be read as progress. The message says why, in a learner's words."""


def to_json(progress: Progress, *, indent: int | None = 2) -> str:
    """The same progress always gives the same text."""
    document = {
        "format": _FORMAT,
        "version": _VERSION,
        "name": progress.name,
        "named_at": _time_text(progress.named_at) if progress.named_at > NEVER else None,
        "exercises": {
            exercise: [
                {"at": _time_text(event.at), "outcome": event.outcome, "answer": event.answer}
                for event in history
            ]
            for exercise, history in progress.histories.items()
        },
    }
    return json.dumps(document, indent=indent, ensure_ascii=False)


def fits_in_a_browser(progress: Progress) -> bool:
    return len(to_json(progress, indent=None)) <= _MOST_CHARACTERS


def read_file(data: bytes) -> Progress:
    """The progress in an uploaded file: all of it, or a ProgressFileError."""
    if len(data) > LARGEST_FILE_MB * 1024 * 1024:
        raise ProgressFileError(
            f"It is larger than {LARGEST_FILE_MB} MB, which is too large for a progress file."
        )
    try:
        return from_json(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError:
        if _FORMAT.encode() not in data:
            raise _other_file() from None
        raise _damaged("some of its letters can't be read") from None


def from_json(text: str) -> Progress:
    if not text.strip():
        raise ProgressFileError("It is empty.")
    if len(text) > _MOST_PIECES and any(islice(_PIECE.finditer(text), _MOST_PIECES, None)):
        raise ProgressFileError("It holds more than a browser can store.")
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError):
        if _FORMAT not in text:
            raise _other_file() from None
        raise _damaged("it is cut short, or was changed by hand") from None
    if not isinstance(document, dict) or document.get("format") != _FORMAT:
        raise _other_file()
    _check_version(document.get("version"))
    exercises, named_at = document.get("exercises"), document.get("named_at")
    if not isinstance(exercises, dict):
        raise _damaged("its list of exercises is missing")
    return Progress(
        frozenset(event for id, history in exercises.items() for event in _events(id, history)),
        _text(document.get("name", ""), "the name", LONGEST_NAME),
        NEVER if named_at is None else _time(named_at),
    )


def _check_version(version: Any) -> None:
    if type(version) is not int or version < 1:
        raise _damaged("its version number is missing or wrong")
    if version > _VERSION:
        raise ProgressFileError(
            "It comes from a newer version of First Fit. Load it there, or update this copy."
        )


def _events(id: str, history: Any) -> list[Event]:
    if not isinstance(history, list) or not all(isinstance(entry, dict) for entry in history):
        raise _damaged("an exercise has no list of answers")
    if not all(entry.get("outcome") in tuple(Outcome) for entry in history):
        raise _damaged("an answer has no known outcome")
    return [
        Event(
            _time(entry.get("at")),
            _text(id, "an exercise's id", _LONGEST_ID),
            Outcome(entry["outcome"]),
            _text(entry.get("answer", ""), "an answer", LONGEST_ANSWER),
        )
        for entry in history
    ]


def _text(value: Any, what: str, longest: int) -> str:
    if not isinstance(value, str) or _HALF_A_LETTER.search(value):
        raise _damaged(f"{what} is not text")
    if len(value) > longest:
        raise _damaged(f"{what} is longer than {longest:,} characters")
    return value


def _time(value: Any) -> datetime:
    try:
        time = datetime.fromisoformat(value)
    except (TypeError, ValueError):
        raise _damaged("a time in it can't be read") from None
    if time.tzinfo is None or time < NEVER or time.year >= 9000:
        raise _damaged("a time in it has no time zone, or an impossible year")
    return time.astimezone(UTC)


def _time_text(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON readers keep the last of two equal keys, which here would drop answers unseen."""
    if len(dict(pairs)) < len(pairs):
        raise ValueError("A key is repeated.")
    return dict(pairs)


def _damaged(reason: str) -> ProgressFileError:
    return ProgressFileError(f"It is damaged: {reason}.")


def _other_file() -> ProgressFileError:
    return ProgressFileError(
        "It is not a First Fit progress file. Use the file that “Download progress” saves."
    )
