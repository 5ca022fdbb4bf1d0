"""All visitors' tables stay within one bound, and the estimate of a table's size is a fair one."""

import gc
import tracemalloc

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from core.lessons.confusion_matrix.predictions.experiment import count_columns
from core.lessons.one_hot_encoding.table.organisms import TableSettings
from core.lessons.one_hot_encoding.table.own_file import encode_file
from core.lessons.threshold_playground.holding.experiment import HoldSettings, study_holding
from core.ml.own_cases import Columns, own_cases
from core.tables import YOUR_FILE, read_table
from core.tables.footprint import bytes_to_hold
from ui.tables.room import GRACE_SECONDS, VARIABLE, Room, _keep_watch, _megabytes


@pytest.fixture
def connected():
    return {"ann", "bob", "cat"}


@pytest.fixture
def closed():
    return []


@pytest.fixture
def room(connected, closed):
    return Room(100, connected.__contains__, closed.append)


def test_claims_fill_the_room_and_no_more(room, closed):
    assert room.share("ann", {"ann": 60})
    assert not room.share("bob", {"bob": 41})
    assert room.share("bob", {"bob": 40})
    assert not room.share("ann", {"ann": 61})
    assert (room.claimed("ann"), room.claimed("bob"), closed) == (60, 40, [])
    room.release("ann")
    assert room.share("cat", {"cat": 60})


def test_what_several_visitors_hold_counts_once_until_the_last_has_left(room):
    assert room.share("ann", {"file": 20, "table": 60})
    assert room.share("bob", {"file": 20, "table": 60})
    assert not room.share("cat", {"file": 20, "read another way": 21})
    assert room.share("cat", {"file": 20, "read another way": 20})
    room.release("ann")
    assert not room.share("ann", {"ann": 1})
    room.release("bob")
    assert room.share("ann", {"ann": 60})


def test_a_table_that_is_alone_fits_whatever_its_size(room):
    assert room.share("ann", {"ann": 500})
    assert not room.share("bob", {"bob": 1})


def test_a_visitor_who_is_away_is_closed_only_if_that_makes_room(room, connected, closed):
    room.share("ann", {"ann": 30})
    room.share("bob", {"bob": 30})
    connected.remove("ann")
    assert room.share("cat", {"cat": 40})
    assert not room.share("cat", {"cat": 71})
    assert closed == []
    assert room.share("cat", {"cat": 70})
    assert closed == ["ann"]


def test_a_session_is_closed_once_its_visitor_has_stayed_away(room, connected, closed):
    room.share("ann", {"ann": 1})
    room.share("bob", {"bob": 1})
    assert not room.sweep(0)
    connected.remove("ann")
    assert not room.sweep(GRACE_SECONDS)
    assert room.sweep(0)
    assert not room.sweep(0)
    assert closed == ["ann"]


def test_the_watch_goes_on_after_an_error(monkeypatch, caplog):
    monkeypatch.setattr("ui.tables.room._CHECK_EVERY_SECONDS", 0)
    monkeypatch.setattr("ui.tables.room.GRACE_SECONDS", 0)

    def close(session):
        raise RuntimeError("Ann's is stuck") if session == "ann" else SystemExit(session)

    room = Room(100, lambda session: False, close)
    room.share("ann", {"ann": 1})
    room.share("bob", {"bob": 1})
    with pytest.raises(SystemExit, match="bob"):
        _keep_watch(room)
    assert "Ann's is stuck" in caplog.text


@pytest.mark.parametrize(("value", "megabytes"), [("4000", 4000), ("", 250), ("4 GB", 250)])
def test_the_environment_can_set_the_bound(value, megabytes, monkeypatch, caplog):
    monkeypatch.setenv(VARIABLE, value)
    assert _megabytes() == megabytes
    assert ("whole number" in caplog.text) == (value == "4 GB")


def results_of_lessons(data):
    table = read_table(data, "scores.csv")
    first, second = (own_cases(table, Columns("label", "yes", score)) for score in "ab")
    return table, [
        (first, first.cases.sweep, second, second.cases.sweep),
        study_holding(first.cases, HoldSettings(data=YOUR_FILE)),
        encode_file(TableSettings(), table, (), ()),
        count_columns(table, "label", "town"),
    ]


@pytest.mark.walk
def test_the_estimate_covers_what_the_lessons_keep_of_a_long_table():
    rows, random = 100_000, np.random.default_rng(0)
    frame = pd.DataFrame({"a": random.random(rows), "b": random.random(rows)})
    frame["label"] = random.choice(["yes", "no"], rows)
    frame["town"] = random.choice(["Newcastle upon Tyne", "Köln"], rows)
    results_of_lessons(frame.head(200).to_csv(index=False).encode())  # imports aren't the table's
    data = frame.to_csv(index=False).encode()

    gc.collect()
    before = pa.total_allocated_bytes()  # tracemalloc doesn't see pyarrow's memory
    tracemalloc.start()
    table, _results = results_of_lessons(data)
    gc.collect()
    held = len(data) + tracemalloc.get_traced_memory()[0] + pa.total_allocated_bytes() - before
    tracemalloc.stop()
    assert held < bytes_to_hold(data, table) < 1.5 * held
