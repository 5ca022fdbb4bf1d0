"""The progress record, its file, and which exercise comes next."""

import json
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.course.progress import NEVER, Event, Outcome, Progress, Status
from core.course.progress_file import (
    ProgressFileError,
    fits_in_a_browser,
    from_json,
    read_file,
    to_json,
)
from tests.support import ROOT
from tests.toy_course import EXPLAIN, GOAL, progress_of

VERSION_1 = (ROOT / "tests/fixtures/progress-v1.json").read_bytes()

times = st.datetimes(datetime(2026, 1, 1), datetime(2026, 1, 2), timezones=st.just(UTC))
events = st.builds(Event, times, st.sampled_from("abc"), st.sampled_from(Outcome), st.text())
records = st.builds(
    Progress, st.frozensets(events, max_size=6), st.text(max_size=9), times | st.just(NEVER)
)


@given(records, records, records)
def test_merging_ignores_order_and_repeats_and_loses_nothing(a, b, c):
    assert a.merge(b) == b.merge(a)
    assert a.merge(b).merge(c) == a.merge(b.merge(c))
    assert a.merge(b).merge(b) == a.merge(b)
    assert a.merge(b).events >= a.events


@given(records)
def test_a_file_gives_back_what_was_saved(record):
    assert read_file(to_json(record).encode()) == record


@pytest.mark.parametrize(
    ("outcomes", "status", "misses"),
    [
        ("", Status.NEW, 0),
        ("wrong", Status.TRIED, 1),
        ("solution", Status.TRIED, 0),
        ("wrong wrong right", Status.ALONE, 2),
        ("right solution wrong", Status.ALONE, 0),
        ("wrong solution right", Status.HELPED, 1),
        ("written", Status.ALONE, 0),
        ("solution written", Status.HELPED, 0),
    ],
)
def test_status(outcomes, status, misses):
    record = progress_of(*((GOAL, outcome, "") for outcome in outcomes.split()))
    assert (record.status(GOAL.id), record.misses(GOAL.id)) == (status, misses)


def test_the_later_name_stands():
    assert progress_of(name="Z").merge(progress_of(name="A", start=5)).name == "A"
    assert progress_of(name="Z").merge(Progress()).name == "Z"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_file_loads_for_good(encoding):
    record = read_file(VERSION_1.decode().encode(encoding))
    assert record.name == "Zoë"
    assert {id: record.status(id) for id in record.histories} == {
        "jar-share": Status.ALONE,
        "jar-half": Status.HELPED,
        "jar-why": Status.ALONE,
        "from-another-course": Status.TRIED,
    }
    assert [event.answer for event in record.answers("jar-share")] == ["16%", "21/25"]
    assert json.loads(to_json(record)) == json.loads(VERSION_1)


def test_the_documented_example_is_a_progress_file():
    page = (ROOT / "docs/progress-format.md").read_text(encoding="utf-8")
    record = from_json(page.split("```json")[1].split("```")[0])
    assert {record.status(id) for id in record.histories} == {Status.ALONE, Status.HELPED}


def edited(old, new):
    assert old.encode() in VERSION_1
    return VERSION_1.replace(old.encode(), new.encode())


BAD_FILES = {
    "empty": (b" \n", "empty"),
    "a table": (b"a,b\n1,2\n", "not a First Fit progress file"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff", "not a First Fit progress file"),
    "other JSON": (b'{"version": 1}', "not a First Fit progress file"),
    "a list": (b"[1]", "not a First Fit progress file"),
    "deep": (b"[" * 200_000, "not a First Fit progress file"),
    "oversized": (VERSION_1 + b" " * 16 * 2**20, "larger than 16 MB"),
    "crowded": (edited('"exercises"', f'"a": [{"[]," * 400_000}1], "exercises"'), "can store"),
    "cut short": (VERSION_1[:-40], "cut short"),
    "re-encoded": (VERSION_1.decode().encode("cp1252", "replace"), "letters can't be read"),
    "newer": (edited('"version": 1', '"version": 2'), "newer version"),
    "version true": (edited('"version": 1', '"version": true'), "version number"),
    "no exercises": (edited('"exercises"', '"other"'), "exercises is missing"),
    "repeated id": (edited("jar-half", "jar-share"), "damaged"),
    "no list": (edited('"exercises": {', '"exercises": {"a": 1,'), "no list of answers"),
    "odd outcome": (edited('"written"', "[]"), "no known outcome"),
    "number answer": (edited('"42"', "42"), "an answer is not text"),
    "half a letter": (edited("Zoë", "\\ud800"), "the name is not text"),
    "long name": (edited("Zoë", "Z" * 61), "longer than 60"),
    "odd time": (edited("2026-03-02T09:40", "soon"), "time in it can't be read"),
    "local time": (edited("09:40:00.000000Z", "09:40:00"), "no time zone"),
    "last year": (edited("2026-03-02T10:31:00.000000Z", "9999-12-31T23:59:59-12:00"), "year"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(name):
    data, cause = BAD_FILES[name]
    with pytest.raises(ProgressFileError, match=cause):
        read_file(data)


@pytest.mark.parametrize(
    ("answer", "count"), [("学" * 2000, 2550), ('[,"' * 660, 1950), ("", 72_000)], ids=range(3)
)
def test_the_most_that_a_browser_can_store_loads_from_a_file(answer, count):
    progress = progress_of(*[(EXPLAIN, "right", answer)] * count)
    assert len(to_json(progress, indent=None)) > 5 * 2**20
    assert not fits_in_a_browser(progress)
    assert fits_in_a_browser(progress_of(*[(EXPLAIN, "right", answer)] * int(0.95 * count)))
    assert read_file(to_json(progress).encode()) == progress


@pytest.mark.parametrize(
    ("outcomes", "standing"),
    [
        ("right wrong", "Right first time"),
        ("wrong wrong right", "Got there"),
        ("written", "Answered"),
        ("wrong solution right", "Done after the solution"),
        ("wrong", "Started"),
        ("", "Not started"),
    ],
)
def test_being_right_first_time_is_told_apart_from_getting_there(outcomes, standing):
    progress = progress_of(*((EXPLAIN, outcome, "") for outcome in outcomes.split()))
    assert progress.standing(EXPLAIN.id).value == standing
