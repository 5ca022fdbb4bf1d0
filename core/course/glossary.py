"""The glossary: each term with its meaning and the step that shows it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from .glossary_marks import without_marks
from .lesson import Lesson

# Terms are kept in lower case, so that a mark finds them however it is written.
_CAPITALS = re.compile(r"\b(auc|f1|mae|ml|mse|pca|rmse|roc|svm)\b")


@dataclass(frozen=True)
class Entry:
    name: str
    meaning: str
    lesson: Lesson
    step: str  # its title


def entries_of(lessons: Iterable[Lesson]) -> list[Entry]:
    """Every term that the lessons' steps teach, in alphabetical order."""
    entries = [
        Entry(_as_heading(term), without_marks(meaning), lesson, step.title)
        for lesson in lessons
        for step in lesson.steps
        for term, meaning in step.terms.items()
    ]
    return sorted(entries, key=lambda entry: entry.name.casefold())


def matching(entries: Iterable[Entry], words: str) -> list[Entry]:
    """The entries that mention these words. Those that have them in their name come first."""

    def has(text: str) -> bool:
        return _plain(words) in _plain(text)

    found = [entry for entry in entries if has(entry.name) or has(entry.meaning)]
    return sorted(found, key=lambda entry: not has(entry.name))


def _plain(text: str) -> str:
    """The same for "R²" and "r2", "k-means" and "kmeans", and British and American spellings."""
    letters = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", text).casefold())
    return letters.replace("z", "s").replace("our", "or").replace("tre", "ter")


def _as_heading(term: str) -> str:
    name = _CAPITALS.sub(lambda match: match[0].upper(), term)
    return name if name.startswith("k-") else name[0].upper() + name[1:]
