"""Live classes: who can read and write what, what is bounded, and what outlasts a restart."""

import tracemalloc
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest

from core.course.progress import NEVER, Event, Outcome
from core.workshop import live_class
from core.workshop.class_codes import Guesser, class_id, code_of, read_code, spaced
from core.workshop.class_pass import (
    Leadership,
    Membership,
    pass_text,
    read_leadership,
    read_membership,
)
from core.workshop.live_class import ClassError, Classes, EndedError, Limits

SECRET, OTHER_SECRET = "a" * 64, "b" * 64
ID, OTHER_ID = class_id(SECRET), class_id(OTHER_SECRET)
CODE = code_of(ID)


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


def server(clock, **limits):
    return Classes(lambda: clock.now, Limits(**limits))


def events(*answers):
    times = (NEVER + timedelta(seconds=n) for n in range(len(answers)))
    return frozenset(Event(at, "q", Outcome.WRONG, a) for at, a in zip(times, answers, strict=True))


def tell(classes, name, *answers, id=ID, token=None, screen=""):
    classes.report(id, token or f"token of {name}", name, events(*answers), screen, name)


def seen(classes, secret=SECRET):
    learners = classes.learners(secret, lambda visit: True)
    return {each.name: [e.answer for e in each.progress.answers("q")] for each in learners}


def test_a_code_is_read_however_it_is_typed():
    assert read_code(f" {spaced(CODE).lower()} ") == read_code("-".join(CODE)) == CODE
    assert [read_code(each) for each in ("", CODE[1:], CODE + "B", "0" + CODE[1:])] == [None] * 4
    assert len({code_of(class_id(str(n))) for n in range(2000)}) == 2000


def test_only_the_secret_reads_a_class_and_classes_are_apart(clock):
    classes = server(clock)
    classes.lead(SECRET, "short")
    classes.lead(OTHER_SECRET, "whole")
    invitation = classes.find(CODE, Guesser(0))
    assert (invitation.id, invitation.plan) == (ID, "short")
    tell(classes, "Ana", "1")
    tell(classes, "Bo", "2", id=OTHER_ID)
    assert (seen(classes), seen(classes, OTHER_SECRET)) == ({"Ana": ["1"]}, {"Bo": ["2"]})
    for known_to_a_member in (ID, CODE, "token of Ana"):
        assert seen(classes, known_to_a_member) == {}
        classes.close(known_to_a_member)
    assert seen(classes) == {"Ana": ["1"]}


def test_the_fingerprint_changes_with_all_that_the_leader_sees_and_with_nothing_else(clock):
    classes, connected = server(clock), {"Ana"}
    board = classes.lead(SECRET, "short")
    changes = (
        lambda: tell(classes, "Ana"),
        lambda: tell(classes, "Ana", "1"),
        lambda: tell(classes, "Ana", "1", screen="two"),
        connected.clear,
        lambda: setattr(board, "shown", "q"),
        lambda: board.revealed.add("q"),
        lambda: classes.remove(SECRET, "Ana"),
    )
    for change in changes:
        before = classes.fingerprint(SECRET, connected.__contains__)
        change()
        after = classes.fingerprint(SECRET, connected.__contains__)
        change()
        assert before != after == classes.fingerprint(SECRET, connected.__contains__)


def test_a_name_does_not_let_anyone_write_as_another_member(clock):
    classes = server(clock)
    tell(classes, "Ana", "1", screen="three")
    tell(classes, "Ana", "2", token="another")
    tell(classes, "Ana")  # a new tab, before it has read the browser's storage
    assert seen(classes) == {"Ana": ["1"], "Ana (2)": ["2"]}
    first = classes.learners(SECRET, lambda visit: False)[0]
    assert (first.screen, first.is_away) == ("three", True)


def test_members_can_come_back_before_the_leader_but_the_code_waits(clock):
    restarted = server(clock)
    tell(restarted, "Ana", "1")
    with pytest.raises(ClassError, match="No open class"):
        restarted.find(CODE, Guesser(0))
    restarted.lead(SECRET, "short")
    assert seen(restarted) == {"Ana": ["1"]}
    assert restarted.find(CODE, Guesser(0)).id == ID


def test_a_member_is_here_while_any_of_their_tabs_is(clock):
    classes = server(clock)
    for tab in ("first", "second"):
        classes.report(ID, "token", "Ana", frozenset(), "", tab)
    assert not classes.learners(SECRET, {"first"}.__contains__)[0].is_away


@pytest.mark.parametrize("leader_is_first", [True, False])
def test_the_leaders_copy_brings_back_who_finished_and_not_who_was_removed(clock, leader_is_first):
    before, restarted = server(clock), server(clock)
    for name in ("Ana", "Bo", "Rude"):
        tell(before, name, "1", screen="last")
    start, copies = before.copies(SECRET, ())
    before.remove(SECRET, "Rude")
    copies |= before.copies(SECRET, copies)[1]
    assert "token of" not in str(copies)
    if not leader_is_first:
        tell(restarted, "Rude", "1")
    tell(restarted, "Bo", "1", "2", screen="later")
    restarted.restore(SECRET, copies | {"damaged": "{", "another": "[]"})
    with pytest.raises(EndedError, match="removed"):
        tell(restarted, "Rude", "1")
    assert seen(restarted) == {"Ana": ["1"], "Bo": ["1", "2"]}
    states = [(each.screen, each.is_away) for each in restarted.learners(SECRET, bool)]
    assert states == [("last", True), ("later", False)]
    assert restarted.copies(SECRET, ())[0] != start


def test_another_secret_with_the_same_code_gets_no_member(clock, monkeypatch):
    monkeypatch.setattr(live_class, "code_of", lambda id: CODE)
    restarted = server(clock)
    restarted.lead(OTHER_SECRET, "short")
    tell(restarted, "Ana", "1")
    restarted.lead(SECRET, "short")
    assert (seen(restarted), seen(restarted, OTHER_SECRET)) == ({"Ana": ["1"]}, {})
    with pytest.raises(ClassError, match="No open class"):
        restarted.find(CODE, Guesser(0))


def test_a_tab_that_has_not_heard_cannot_undo_leaving_or_closing(clock):
    classes = server(clock)
    tell(classes, "Ana", "1")
    tell(classes, "Bo", "2")
    classes.leave(ID, "token of Ana")
    with pytest.raises(EndedError):
        tell(classes, "Ana", "1")
    assert seen(classes) == {"Bo": ["2"]}
    classes.close(SECRET)
    for again in (lambda: tell(classes, "Bo", "2"), lambda: classes.lead(SECRET, "short")):
        with pytest.raises(EndedError):
            again()
    assert seen(classes) == {}


def test_wrong_codes_slow_the_guesser_and_lock_nobody_out(clock):
    classes, guesser, tries = server(clock), Guesser(0), []
    classes.lead(SECRET, "short")
    for clock.now in range(200):
        with pytest.raises(ClassError) as refusal:
            classes.find("B" * 8, guesser)
        if "No open class" in str(refusal.value):
            tries.append(clock.now)
    assert tries == [0, 1, 2, 7, 17, 37, 77, 137, 197]
    with pytest.raises(ClassError, match="Wait 58 seconds"):
        classes.find(CODE, guesser)  # or the wait would tell right from wrong
    assert classes.find(CODE, Guesser(clock.now)).id == ID

    for _ in range(30):  # a new visit for each try
        with pytest.raises(ClassError):
            classes.find("B" * 8, Guesser(0))
    neighbour = Guesser(clock.now)
    with pytest.raises(ClassError, match="Wait 5 seconds"):
        classes.find(CODE, neighbour)
    clock.now += 5
    assert classes.find(CODE, neighbour).id == ID


def test_classes_and_members_are_bounded(clock):
    classes = server(clock, classes=2, members=1)
    tell(classes, "Ana")
    with pytest.raises(ClassError, match="full"):
        tell(classes, "Bo")
    classes.lead(SECRET, "short")
    tell(classes, "Cy", id="c" * 64)
    classes.lead(OTHER_SECRET, "short")  # in place of the class that has no leader
    with pytest.raises(ClassError, match="as many classes"):
        classes.lead("d" * 64, "short")
    assert seen(classes) == {"Ana": []}


@pytest.mark.parametrize("bound", ["member_bytes", "class_bytes", "all_bytes"])
@pytest.mark.parametrize("words", ["1", "🐧" * 2000], ids=["short", "long"])
def test_answers_take_no_more_memory_than_their_bound_and_the_first_are_kept(clock, bound, words):
    classes = server(clock, **{bound: 200_000})
    tracemalloc.start()
    with pytest.raises(ClassError, match="no room"):
        tell(classes, "Ana", *(f"{n} {words}" for n in range(1000)))
    kept = [int(answer.split()[0]) for answer in seen(classes)["Ana"]]
    classes.copies(SECRET, ())
    before = tracemalloc.get_traced_memory()[0]
    classes.leave(ID, "token of Ana")
    freed = before - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert 50_000 < freed < 200_000
    assert kept == list(range(len(kept)))
    tell(classes, "Bo", words)  # the room has come back


def test_a_plan_counts_towards_the_memory_and_a_new_one_replaces_the_old(clock):
    classes = server(clock, all_bytes=150)
    classes.lead(SECRET, "x" * 90)
    classes.lead(SECRET, "y" * 100)
    with pytest.raises(ClassError, match="is full"):
        classes.lead(OTHER_SECRET, "z" * 51)
    assert (classes.plan(ID), classes.plan(OTHER_ID)) == ("y" * 100, None)


def test_an_idle_class_expires(clock):
    classes = server(clock, idle_seconds=100)
    tell(classes, "Ana")
    tell(classes, "Bo", id=OTHER_ID)
    clock.now = 99
    classes.lead(SECRET, "short")
    clock.now = 101
    classes.sweep()
    assert (seen(classes), seen(classes, OTHER_SECRET)) == ({"Ana": []}, {})


def test_a_browser_gets_back_what_it_kept_and_a_damaged_pass_is_none():
    member, leader = (
        Membership(ID, "c" * 64, "*Zoë*", "short"),
        Leadership(SECRET, "whole"),
    )
    assert read_membership(pass_text(member)) == member
    assert read_leadership(pass_text(leader)) == leader
    assert member.code == leader.code == CODE
    changes = ({"id": "x"}, {"name": "\ud800"}, {"name": "n" * 61}, {"plan": 1})
    damaged = [pass_text(replace(member, **change)) for change in changes]
    for text in ("", "{", "[]", "1", "null", "[" * 9999, *damaged):
        assert read_membership(text) is read_leadership(text) is None
