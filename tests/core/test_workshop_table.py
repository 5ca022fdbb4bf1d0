"""What version 2 of a workshop adds: a table, a leader's own words and withheld solutions."""

import json
import random
from dataclasses import fields, replace
from datetime import date

import pytest

from core.course.beats import MOST_WORDS
from core.course.itinerary import every_task, tasks_in
from core.course.printing import answer_key, take_home_record
from core.lessons.syllabus import LESSONS
from core.tables import ReadOptions, read_table
from core.workshop import edits
from core.workshop.fields import WorkshopError, pack
from core.workshop.handout import OPTION_CHECKS, make_handout
from core.workshop.own_question import in_beats
from core.workshop.workshop import LARGEST_FILE, Entry, from_link, read_file, to_json, to_link
from tests.support import ROOT
from tests.toy_course import progress_of

FILE = (ROOT / "tests/fixtures/workshop-v2.json").read_bytes()
LINK = (ROOT / "tests/fixtures/workshop-v2-link.txt").read_text().strip().partition("=")[2]
WORKSHOP = read_file(FILE, LESSONS)
WORDS, NUMBER, TEXT = WORKSHOP.questions
PATH = WORKSHOP.path(LESSONS)


def test_the_released_file_and_link_hold_the_same_workshop_and_table():
    assert from_link(LINK, LESSONS) == from_link(to_link(WORKSHOP), LESSONS) == WORKSHOP
    assert json.loads(to_json(WORKSHOP)) == json.loads(FILE)
    table = read_table(WORKSHOP.table.data, "", WORKSHOP.table.options)
    assert (len(table), table.columns[1]) == (120, "région")
    scores = [WORKSHOP.table_for(each).choices["playground-score"] for each in PATH.screens[1:3]]
    assert scores == ["distance", "weight"]


def test_every_way_to_read_a_table_can_be_carried():
    assert OPTION_CHECKS.keys() == {each.name for each in fields(ReadOptions)}


def test_the_largest_table_fits_the_file_even_if_nothing_in_it_repeats():
    noise = random.Random(0).randbytes(1_000_000)
    large = replace(WORKSHOP, table=make_handout("t.xlsx", noise, ReadOptions(), {}))
    assert len(to_json(large).encode()) < LARGEST_FILE - 200_000
    assert from_link(to_link(large), LESSONS).table.data == noise
    with pytest.raises(WorkshopError, match="up to 1 MB"):
        make_handout("t.xlsx", noise + b"!", ReadOptions(), {})


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"data": pack(b"0" * 50_000_000)}, "up to 1 MB"),
        ({"data": WORKSHOP.table.packed[:-5]}, "missing or has changed"),
        ({"data": 5}, "table can't be read"),
        ({"name": ["a"]}, "not text"),
        ({"reading": {"encoding": "zlib"}}, "how to read"),
        ({"reading": {"separator": "(a+)+b"}}, "how to read"),
        ({"reading": {"first_row": -1}}, "how to read"),
        ({"reading": {"numeric": [["a", []]]}}, "how to read"),
        ({"reading": {"other": 1}}, "how to read"),
        ({"choices": {"features": 1}}, "choice of columns"),
        ({"choices": {"target": "\ud800"}}, "choice of columns"),
        ({"choices": {"leaks-a": [[]]}}, "choice of columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_table_is_refused_with_its_reason(change, reason):
    document = json.loads(FILE)
    document["table"] |= change
    with pytest.raises(WorkshopError, match=reason):
        read_file(json.dumps(document).encode(), LESSONS)


def test_words_come_first_ask_nothing_and_lead_straight_to_the_table():
    assert [place for _, place in PATH.spots.items()][:4] == [0, 0, 1, 2]
    assert [stop.exercise.title for stop in tasks_in(LESSONS, PATH)][:2] == [
        NUMBER.title,
        TEXT.title,
    ]
    assert not PATH.places(LESSONS[0], PATH.screens[0].step)
    assert replace(WORKSHOP, introduction="").welcome.startswith("Each row is")


def test_what_is_added_later_stays_behind_the_opening_words():
    step = Entry("what_is_ml", "Learning")
    workshop = edits.with_screen(replace(WORKSHOP, items=(WORDS,)), step.screen(LESSONS), LESSONS)
    assert workshop.items == (WORDS, step)


@pytest.mark.parametrize("seed", range(20))
def test_words_are_cut_into_beats_that_fit_and_nothing_is_lost(seed):
    chance = random.Random(seed)
    bits = ("a ", "word ", "stop. ", "\n", "longer-than-any-line" * 15, "字" * 9, "  ")
    text = "a" + "".join(chance.choices(bits, (30, 30, seed % 5, seed % 3, 0.3, 2, 2), k=300))
    beats = in_beats(text)
    assert all(0 < len(beat.split()) <= MOST_WORDS and len(beat) <= 260 for beat in beats)
    assert "".join("".join(beats).split()) == "".join(text.split())


def test_a_withheld_solution_is_in_the_key_but_in_a_record_only_once_it_was_found():
    number, text = (stop.exercise for stop in tasks_in(LESSONS, PATH)[:2])

    def record(*tries):
        return take_home_record(progress_of(*tries), every_task(LESSONS, PATH), date.today())

    missed = record((number, "wrong", "0.1"), (text, "written", "Yes"))
    for solution in (NUMBER.answer, NUMBER.explanation, TEXT.explanation):
        assert solution not in missed
        assert solution in answer_key(tasks_in(LESSONS, PATH)[:2])
    assert NUMBER.explanation in record((number, "right", NUMBER.answer))
