"""A leader's workshop: its file, its link and its path."""

import base64
import json
import zlib
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from core.course import checks
from core.course.exercise import OWN_PREFIX
from core.course.itinerary import every_task, tasks_in
from core.course.printing import answer_key, take_home_record
from core.course.progress import Event, Outcome, Progress
from core.lessons.paths import PATHS
from core.lessons.syllabus import LESSONS
from core.workshop import edits
from core.workshop.classroom import Learner, answered_before_edit, totals
from core.workshop.fields import WorkshopError
from core.workshop.first_answers import first_answers
from core.workshop.own_question import Option, experiment_of
from core.workshop.workshop import Entry, Workshop, entry_of, from_link, read_file, to_json, to_link
from tests.support import ROOT
from tests.toy_course import progress_of

FILE = (ROOT / "tests/fixtures/workshop-v1.json").read_bytes()
LINK = (ROOT / "tests/fixtures/workshop-v1-link.txt").read_text().strip().partition("=")[2]
WORKSHOP = read_file(FILE, LESSONS)
CHOICE, NUMBER, TEXT = (WORKSHOP.items[place] for place in (2, 3, 5))


def exercise(question):
    return WORKSHOP.screen(question, LESSONS).exercise


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def changed(**fields):
    return json.dumps(json.loads(FILE) | fields).encode()


def test_the_released_file_and_link_hold_the_same_workshop():
    assert from_link(LINK, LESSONS) == from_link(to_link(WORKSHOP), LESSONS) == WORKSHOP
    assert json.loads(to_json(WORKSHOP)) == json.loads(FILE)
    path = WORKSHOP.path(LESSONS)
    assert path.task_ids()[:4] == [
        "fit-degree-15",
        "own-3f9c1a7be204-a41d07c2",
        "own-3f9c1a7be204-b7e3905f",
        "own-3f9c1a7be204-c90b66e1",
    ]
    assert [stop.exercise.id for stop in tasks_in(LESSONS, path)] == path.task_ids()
    assert (path.screens[2].step, path.screens[2].exercise.setup.degree) == ("Overfitting", 12)


@pytest.mark.parametrize("ours", PATHS.values(), ids=PATHS)
def test_one_of_our_paths_is_the_same_as_a_workshop_and_fits_a_link(ours):
    link = to_link(Workshop("a" * 12, "", tuple(map(entry_of, ours.screens))))
    path = from_link(link, LESSONS).path(LESSONS)
    assert (path.task_ids(), path.screen_minutes) == (ours.task_ids(), ours.screen_minutes)
    assert len(link) < 2000


def test_an_id_outlasts_an_edit_and_is_no_other_workshops():
    assert exercise(replace(CHOICE, title="New", text="New")).id == exercise(CHOICE).id
    other = replace(WORKSHOP, id="b" * 12)
    assert other.screen(CHOICE, LESSONS).exercise.id != exercise(CHOICE).id
    assert not [stop for stop in tasks_in(LESSONS) if stop.exercise.id.startswith(OWN_PREFIX)]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "not a First Fit workshop"),
        (b"[" * 100_000, "not a First Fit workshop"),
        (FILE[:-20], "cut short"),
        (changed(version=3), "newer version"),
        (changed(version=True), "version number"),
        (changed(id="../x"), "an id"),
        (changed(title="\ud800"), "not text"),
        (changed(title="x" * 61), "longer than 60"),
        (changed(screens=[[]]), "list of screens"),
        (changed(screens=[{"kind": []}]), "no known kind"),
        (changed(screens=[{"lesson": "what_is_ml", "name": "Nothing"}]), "does not have"),
        (changed(screens=[{"lesson": "what_is_ml", "name": "Quiz"}] * 2), "twice"),
        (FILE + b" " * 5_000_000, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_or_link_is_refused_with_its_reason(data, reason):
    with pytest.raises(WorkshopError, match=reason):
        read_file(data, LESSONS)
    with pytest.raises(WorkshopError, match=reason):
        from_link(packed(data), LESSONS)


def test_a_link_that_is_cut_anywhere_is_damaged():
    for text in [*(LINK[:length] for length in range(len(LINK))), "é", LINK.swapcase()]:
        with pytest.raises(WorkshopError, match="damaged"):
            from_link(text, LESSONS)


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        (replace(TEXT, link="https://example.org/glossary"), "not lead to a lesson"),
        (replace(TEXT, link="what_is_ml?ml_step=Recap"), "no experiment"),
        (replace(TEXT, link="threshold_playground?data=Your+file"), "needs a table"),
        (replace(TEXT, title=" "), "title"),
        (replace(NUMBER, answer="four"), "a number"),
        (replace(NUMBER, tolerance="-1"), "tolerance"),
        (replace(CHOICE, right=5), "right one"),
        (replace(CHOICE, options=(Option("a", ""), Option("a ", ""))), "the same"),
    ],
)
def test_an_unfinished_question_is_kept_in_the_file_but_cannot_be_followed(question, reason):
    workshop = read_file(to_json(replace(WORKSHOP, items=(question,))).encode(), LESSONS)
    with pytest.raises(WorkshopError, match=f"Screen 1 is not ready.*{reason}"):
        workshop.path(LESSONS)


def test_a_pasted_link_works_from_any_address():
    _, step, settings = experiment_of(" https://a.org/ml/what_is_ml/?k=5#top ", LESSONS)
    assert (step.title, settings.k) == ("k-means", 5)


@pytest.mark.parametrize(
    ("answer", "tolerance", "right", "wrong"),
    [
        ("4", "", "4.0", "4.01"),
        ("0,84", "0.01", "85%", "0.86"),
        ("84%", "2", "86", "87%"),
        ("250", "2%", "255", "256"),
    ],
)
def test_a_number_is_right_within_its_tolerance(answer, tolerance, right, wrong):
    asked = exercise(replace(NUMBER, answer=answer, tolerance=tolerance))
    assert checks.check(asked, right, None).outcome == Outcome.RIGHT
    assert checks.check(asked, wrong, None).outcome == Outcome.WRONG


def test_a_leaders_words_stay_text_on_paper():
    words = "<i>*a*</i> [b](c) [[recall]] `d`"
    options = (Option(words, words), Option("Other", words))
    question = replace(CHOICE, title=words, text=words, hint=words, options=options, right=1)
    path = Workshop(WORKSHOP.id, words, (question,)).path(LESSONS)
    done = Progress(frozenset({Event(datetime.now(UTC), path.task_ids()[0], Outcome.RIGHT, words)}))
    key = answer_key(tasks_in(LESSONS, path))
    record = take_home_record(done, every_task(LESSONS, path), date.today(), path=path)
    as_html = "&lt;i&gt;*a*&lt;/i&gt; [b](c) [[recall]] `d`"
    assert (key.count(as_html), record.count(as_html)) == (7, 6)
    assert "Written by the workshop&#x27;s leader" in key
    assert "1 of 1 exercises done" in record


def test_the_answer_key_has_the_title_and_the_tolerances_and_no_id():
    path = replace(WORKSHOP, title="<Week 1>", items=(replace(NUMBER, tolerance="0.5"),)).path(
        LESSONS
    )
    key = answer_key(tasks_in(LESSONS, path), title=path.title)
    assert "<h1>Answer key: Workshop “&lt;Week 1&gt;”" in key
    assert "Tolerance: ± 0.5." in key
    assert OWN_PREFIX + WORKSHOP.id not in key


@pytest.mark.parametrize(
    "edit", [{"right": 1}, {"options": (CHOICE.options[0], Option("Reworded", ""))}]
)
def test_after_an_edit_the_chart_has_one_right_option_and_agrees_with_the_totals(edit):
    path = replace(WORKSHOP, items=(replace(CHOICE, **edit),)).path(LESSONS)
    (stop,) = tasks_in(LESSONS, path)
    given = (("right", exercise(CHOICE).right), ("right", stop.exercise.right))
    learners = [Learner("", "", progress_of((stop.exercise, *each))) for each in given]
    bars = first_answers(learners, stop).bars
    assert [bar.count for bar in bars if bar.is_right] == [1]
    assert (bars[-1].label, bars[-1].count) == ("Judged right before the question was edited", 1)
    assert sum(bar.count for bar in bars) == sum(row.first_time for row in totals(learners, path))
    assert answered_before_edit(learners, stop) == 1


def names(workshop):
    return [item.id.partition("/")[2] or item.id for item in workshop.items]


def test_ticks_keep_a_step_with_its_exercises_and_in_the_order_of_the_course():
    def screen(name):
        return Entry("what_is_ml", name).screen(LESSONS)

    workshop = Workshop(WORKSHOP.id, "", ())
    for name in ("Quiz", "Overfitting", "Learning", "fit-degree-15", "Overfitting"):
        workshop = edits.with_screen(workshop, screen(name), LESSONS)
    assert names(workshop) == ["Learning", "fit-degree-15", "Quiz"]
    assert names(edits.without_screen(workshop, screen("fit-degree-15")))[1] == "Overfitting"
    assert names(edits.without_screen(workshop, screen("Overfitting"))) == ["Learning", "Quiz"]


def test_a_quiz_without_its_steps_counts_all_of_its_questions():
    lesson = LESSONS[0]
    workshop = read_file(changed(screens=[{"lesson": lesson.path, "name": "Quiz"}]), LESSONS)
    path = workshop.path(LESSONS)
    assert path.task_ids() == [question.id for question in lesson.quiz]
    assert path.questions(LESSONS[1]) == []


def test_a_question_moves_to_its_step_once_and_then_stays_where_it_is_put():
    workshop = edits.with_question(WORKSHOP, replace(TEXT, id="d" * 8, link=""), LESSONS)
    workshop = edits.with_text(workshop, "dddddddd-link", "what_is_ml?degree=2", LESSONS)
    assert names(workshop).index("dddddddd") == 4
    workshop = edits.moved(workshop, "dddddddd", -1)
    workshop = edits.with_text(workshop, "dddddddd-link", "models", LESSONS)
    assert (workshop.items[0].id, workshop.items[0].link) == ("dddddddd", "models")


def test_the_manuals_example_can_be_followed():
    page = (ROOT / "docs/workshop-format.md").read_text(encoding="utf-8")
    example = page.split("```json")[1].split("```")[0]
    assert len(read_file(example.encode(), LESSONS).path(LESSONS).task_ids()) == 2
