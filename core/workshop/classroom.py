"""A class, live or from its progress files: who is where, and what tripped them up."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import pandas as pd

from ..course import checks
from ..course.exercise import Choose, Compute
from ..course.guesses import GUESS_IDS
from ..course.itinerary import AnyStop
from ..course.paths import Path
from ..course.progress import Event, Progress, Standing
from ..course.quiz import Question
from ..course.typed_numbers import readings

_SMOOTH = (Standing.FIRST_TIME, Standing.WRITTEN)  # no wrong answer, and no solution


@dataclass(frozen=True)
class Learner:
    name: str  # their own, or else their file's; no two in a class are alike
    file: str  # empty in a live class
    progress: Progress
    screen: str = ""  # in a live class, the name of the one that they last opened
    is_away: bool = False  # from a live class: their tab is closed, or has lost its connection


@dataclass
class Board:
    """Which question's first answers the leader is showing, and those that they have revealed."""

    shown: str | None = None
    revealed: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Totals:
    """How far one learner has got on a path."""

    learner: Learner
    place: int | None  # of the screen that they are on, or else of their latest answer
    done: int
    first_time: int
    unfinished: tuple[str, ...]  # the ids of what they started and have not got
    stuck_on: str | None  # the one of those that is on their screen


@dataclass(frozen=True)
class Hurdle:
    """How one exercise went for the class."""

    stop: AnyStop
    started: int
    tripped: int  # gave a wrong answer, or opened the solution, before getting it
    stuck: int  # have still not got it
    wrong_answers: tuple[tuple[str, int], ...]  # with how many learners gave each, commonest first


def named(learners: Iterable[Learner]) -> tuple[Learner, ...]:
    """The learners in natural order, each with a name that no other has."""
    given = list(learners)
    names = unique_names(each.name or each.progress.name.strip() or each.file for each in given)
    renamed = (replace(each, name=name) for each, name in zip(given, names, strict=True))
    return tuple(sorted(renamed, key=lambda each: _natural(each.name)))


def unique_names(wanted: Iterable[str]) -> list[str]:
    """In the same order. A second Ana becomes Ana (2)."""
    names: dict[str, None] = {}
    for first_choice in wanted:
        name, copies = first_choice, 1
        while name in names:
            copies += 1
            name = f"{first_choice} ({copies})"
        names[name] = None
    return list(names)


def _natural(name: str) -> list[str | int]:
    """Table 2 comes before Table 10, and Émile stands among the other names that begin with E."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    parts = re.split(r"(\d{1,18})", plain)
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def totals(learners: Sequence[Learner], path: Path) -> list[Totals]:
    places = {
        task.id: place
        for place, screen in enumerate(path.screens)
        for task in path.tasks_of(screen)
    }
    return [_totals(learner, places, path) for learner in learners]


def _totals(learner: Learner, places: Mapping[str, int], path: Path) -> Totals:
    histories = learner.progress.histories
    standings = {id: each for id, each in learner.progress.standings.items() if id in places}
    unfinished = tuple(id for id, standing in standings.items() if standing == Standing.TRIED)
    place = path.place_by_name.get(learner.screen)
    if not learner.screen and standings:
        place = places[max(standings, key=lambda id: histories[id][-1].at)]
    return Totals(
        learner,
        place,
        done=len(standings) - len(unfinished),
        first_time=sum(standing == Standing.FIRST_TIME for standing in standings.values()),
        unfinished=unfinished,
        stuck_on=next((id for id in unfinished if places[id] == place), None),
    )


def who_is_stuck(rows: Sequence[Totals], *, right_now: bool) -> dict[str, list[str]]:
    """Names by exercise, the longest list first. `right_now` leaves out those who have gone on."""
    names: dict[str, list[str]] = {}
    for row in rows:
        for id in row.unfinished:
            if not right_now or (id == row.stuck_on and not row.learner.is_away):
                names.setdefault(id, []).append(row.learner.name)
    return dict(sorted(names.items(), key=lambda item: -len(item[1])))


def stuck_elsewhere(learners: Sequence[Learner], path: Path) -> list[str]:
    """The names of those who have started an exercise that is not on the path, and not got it."""
    shown = {*path.task_ids(), *GUESS_IDS}
    return [
        each.name
        for each in learners
        if any(
            it == Standing.TRIED for id, it in each.progress.standings.items() if id not in shown
        )
    ]


def answered_before_edit(learners: Sequence[Learner], stop: AnyStop) -> int:
    """How many learners gave an answer that the question would now judge otherwise."""
    answers = (each.progress.answers(stop.exercise.id) for each in learners)
    return sum(any(is_outdated(stop, answer) for answer in given) for given in answers)


def is_outdated(stop: AnyStop, answer: Event) -> bool:
    """Whether its option has been reworded since, or the leader has changed what is right."""
    asked = stop.exercise
    if isinstance(asked, Question) or not (isinstance(asked, Choose) or asked.by_leader):
        return False  # it was judged on the learner's own numbers
    return checks.check(asked, answer.answer).outcome != answer.outcome


def written_answers(learners: Sequence[Learner], id: str) -> list[tuple[str, str, str]]:
    """Each learner's name, their first words, and their latest."""
    answers = ((each.name, each.progress.answers(id)) for each in learners)
    return [(name, given[0].answer, given[-1].answer) for name, given in answers if given]


def hurdles(learners: Sequence[Learner], stops: Sequence[AnyStop]) -> list[Hurdle]:
    """The exercises that tripped anyone up, those that tripped the most learners first."""
    found = [_hurdle(learners, stop) for stop in stops]
    return sorted(
        (each for each in found if each.tripped),
        key=lambda each: (-each.tripped, -each.stuck, each.started),
    )


def _hurdle(learners: Sequence[Learner], stop: AnyStop) -> Hurdle:
    id = stop.exercise.id
    records = [each.progress for each in learners if id in each.progress.histories]
    spellings: dict[Hashable, str] = {}
    learners_by_answer: Counter[Hashable] = Counter()
    tripped = [each for each in records if each.standings[id] not in _SMOOTH]
    for record in tripped:
        # Wrong options that a learner tries out of curiosity, once done, don't count.
        wrong = [event.answer for event in record.answers(id)[: record.misses(id)]]
        meanings = {meaning_of_answer(stop, answer): answer for answer in wrong}
        learners_by_answer.update(list(meanings))
        spellings = meanings | spellings
    return Hurdle(
        stop,
        started=len(records),
        tripped=len(tripped),
        stuck=sum(each.standings[id] == Standing.TRIED for each in tripped),
        wrong_answers=tuple((spellings[key], n) for key, n in learners_by_answer.most_common()),
    )


def meaning_of_answer(stop: AnyStop, answer: str) -> Hashable:
    """0.16, 16% and 4/25 are one wrong answer."""
    values = readings(answer) if isinstance(stop.exercise, Compute | Question) else []
    return round(values[0], 9) if values and values[0] is not None else answer


def results_table(
    learners: Sequence[Learner], stops: Sequence[AnyStop], core: Collection[str] = ()
) -> pd.DataFrame:
    """One row per learner and exercise, then any exercises that this course doesn't know.

    `core` has the ids of the exercises and quiz questions on the 90-minute path.
    """
    known = {stop.exercise.id: stop for stop in stops}
    return pd.DataFrame(
        _row(learner, id, known.get(id), id in core)
        for learner in learners
        for id in dict.fromkeys([*known, *learner.progress.histories])
        if id not in GUESS_IDS  # the opening game is no exercise
    )


def _row(learner: Learner, id: str, stop: AnyStop | None, is_core: bool) -> dict[str, object]:
    answers = learner.progress.answers(id)
    is_first_time = learner.progress.standing(id) == Standing.FIRST_TIME
    return {
        "learner": learner.name,
        "file": learner.file,
        "lesson": stop.lesson.title if stop else "",
        "exercise": id,
        "title": stop.exercise.title if stop else "",
        "core_path": "yes" if is_core else "no",
        "status": learner.progress.status(id).value,
        "tries": len(answers),
        "wrong_before_done": learner.progress.misses(id),
        "first_answer": answers[0].answer if answers else "",
        "last_answer": answers[-1].answer if answers else "",
        "right_first_time": "yes" if is_first_time else "no",
    }
