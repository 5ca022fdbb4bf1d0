"""A class's progress files: whose they are, and which path their answers belong to."""

import string
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..course.exercise import OWN_PREFIX
from ..course.lesson import QUIZ, Lesson
from ..course.paths import Path
from ..course.progress import Progress
from ..course.progress_file import ProgressFileError, read_file
from ..course.screens import Screen
from .classroom import Learner, named

_MOST_LEARNERS, _MOST_MEGABYTES = 500, 25  # of the files that are read together
_NO_ROOM = f"A class can have {_MOST_LEARNERS} learners, and {_MOST_MEGABYTES} MB of files."


@dataclass(frozen=True)
class Classroom:
    learners: tuple[Learner, ...]
    refused: tuple[tuple[str, str], ...]  # a file's name, and why it can't be read
    repeated: tuple[tuple[str, str], ...]  # a file's name, and that of the file it repeats


def read_class(files: Iterable[tuple[str, bytes]]) -> Classroom:
    """Read (name, contents) pairs. Two downloads by one learner are merged and counted once."""
    learners: list[Learner] = []
    refused, repeated, size = [], [], 0
    for file, data in files:
        if len(learners) >= _MOST_LEARNERS or size + len(data) > _MOST_MEGABYTES * 2**20:
            refused.append((file, _NO_ROOM))
            continue
        try:
            progress = read_file(data)
        except ProgressFileError as error:
            refused.append((file, str(error)))
            continue
        size += len(data)
        twins = [each for each in learners if _same_learner(each.progress, progress)]
        if twins:
            repeated.append((file, twins[0].file))
            merged = replace(twins[0], progress=twins[0].progress.merge(progress))
            learners[learners.index(twins[0])] = merged
        else:
            learners.append(Learner("", file, progress))
    return Classroom(named(learners), tuple(refused), tuple(repeated))


def _same_learner(first: Progress, second: Progress) -> bool:
    """Events are timed to the microsecond, so a shared one means a shared history."""
    one, other = _words(first.name), _words(second.name)
    if not (one <= other or other <= one):  # "Ana" may have become "Ana Silva", but not "Diana"
        return False  # two names on one history are two people who took turns at a computer
    named_alike = bool(first.name) and first.name == second.name
    named_at_once = named_alike and first.named_at == second.named_at
    return first == second or named_at_once or bool(first.events & second.events)


def _words(name: str) -> set[str]:
    return {word.strip(string.punctuation) for word in name.casefold().split()}


def path_of_answers(learners: Sequence[Learner], paths: Sequence[Path]) -> Path | None:
    """The path that most learners last worked on. None if it is a workshop that is not here.

    A leader's question names its workshop, so answers to those decide. A tie goes to the first.
    """
    histories = [[event.exercise for event in sorted(each.progress.events)] for each in learners]
    own = ([id for id in history if id.startswith(OWN_PREFIX)] for history in histories)
    if workshops := Counter(ids[-1].rpartition("-")[0] for ids in own if ids):
        commonest = workshops.most_common(1)[0][0]
        return next((path for path in paths if path.id == commonest), None)
    latest = Counter(history[-1] for history in histories if history)
    return max(paths, key=lambda path: sum(latest[id] for id in path.task_ids()))


def lesson_path(lesson: Lesson) -> Path:
    """Everything that one lesson asks, as a path to sum results over."""
    screens = [
        Screen(lesson, step.title, exercise)
        for step in lesson.steps
        for exercise in step.exercises or (None,)
    ]
    return Path(lesson.path, lesson.title, (*screens, Screen(lesson, QUIZ)))
