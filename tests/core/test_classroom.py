"""The leader's view of a class, and the pages to print."""

from dataclasses import replace
from datetime import date
from html.parser import HTMLParser
from unittest.mock import Mock

import pytest

from core.course.itinerary import stops_of, tasks_in
from core.course.printing import answer_key, take_home_record
from core.course.progress_file import to_json
from core.workshop.class_chart import class_picture
from core.workshop.classroom import (
    Learner,
    hurdles,
    named,
    results_table,
    totals,
    who_is_stuck,
)
from core.workshop.first_answers import first_answers
from core.workshop.handed_in import lesson_path, read_class
from tests.support import check_picture
from tests.toy_course import COMPUTE, EXPLAIN, GOAL, LESSON, PATH, PREDICT, QUESTION, progress_of

STOPS = stops_of([LESSON])
A = progress_of(
    (COMPUTE, "wrong", "16%"),
    (COMPUTE, "wrong", "0.16"),
    (COMPUTE, "right", "0.84"),
    (PREDICT, "right", "It falls"),
    (PREDICT, "wrong", "It rises"),
    name="A",
)
B = progress_of(
    (COMPUTE, "wrong", "21"),
    (COMPUTE, "wrong", "4/25"),
    (GOAL, "solution", ""),
    (GOAL, "right", "Blue marbles 21"),
    name="B",
    start=100,
)


def class_of(*records):
    return read_class((f"{n}.json", to_json(each).encode()) for n, each in enumerate(records))


def test_a_bad_file_is_named_and_the_rest_load():
    classroom = read_class([("notes.txt", b"hello"), ("a.json", to_json(A).encode())])
    assert [learner.name for learner in classroom.learners] == ["A"]
    assert [file for file, _ in classroom.refused] == ["notes.txt"]


def test_two_downloads_by_one_learner_count_once_with_all_their_answers():
    later = A.merge(progress_of((GOAL, "right", ""), start=50))
    classroom = class_of(replace(A, name=""), B, later, B)
    assert classroom.repeated == (("2.json", "0.json"), ("3.json", "1.json"))
    assert [learner.progress for learner in classroom.learners] == [later, B]


def test_namesakes_the_nameless_and_people_who_share_a_computer_stay_apart():
    nameless = progress_of((GOAL, "right", ""), start=500)
    classroom = class_of(A, replace(B, name="A"), nameless, replace(A, name="C"))
    assert [learner.name for learner in classroom.learners] == ["2.json", "A", "A (2)", "C"]


def test_a_learner_who_lengthens_their_name_counts_once():
    later = A.merge(progress_of((GOAL, "right", ""), name="A. Longer", start=50))
    assert [learner.name for learner in class_of(A, later).learners] == ["A. Longer"]


@pytest.mark.parametrize("names", [("Table 1", "Table 10"), ("Ana", "Diana"), ("1.2", "1")])
def test_a_name_that_is_only_a_part_of_a_word_in_another_is_another_learner(names):
    assert len(class_of(*(replace(A, name=name) for name in names)).learners) == 2


def test_the_hardest_come_first_and_an_answer_counts_once_per_learner():
    share, half = hurdles(class_of(A, B).learners, STOPS)
    assert (share.stop.exercise, share.started, share.tripped, share.stuck) == (COMPUTE, 2, 2, 1)
    assert share.wrong_answers == (("0.16", 2), ("21", 1))
    assert (half.stop.exercise, half.tripped, half.stuck, half.wrong_answers) == (GOAL, 1, 0, ())


def test_the_table_has_every_learner_and_exercise_even_unknown_ones():
    table = results_table(class_of(A, B).learners, STOPS[:2]).set_index(["learner", "exercise"])
    assert len(table) == 5
    columns = ["status", "tries", "wrong_before_done", "first_answer", "last_answer"]
    assert list(table.loc[("A", COMPUTE.id), columns]) == ["Done alone", 3, 2, "16%", "0.84"]
    assert table.loc[("B", GOAL.id), "status"] == "Done after the solution"
    assert list(table.loc["A", "right_first_time"]) == ["yes", "no"]


def test_the_heatmap_marks_each_result():
    picture = class_picture(class_of(A, B).learners, STOPS)
    check_picture(picture)
    assert list(picture.data["cells"]["sign"]) == ["✓", "3", "", "", "", "?", "S", ""]
    assert picture.description == "2 learners by 4 exercises: 3 done, 1 stuck and 4 not started."


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.question = [], ""
        self.feed(html)

    def handle_starttag(self, tag, _):
        self.tags.append(tag)

    def handle_data(self, data):
        if self.tags[-1:] not in (["style"], ["code"]):
            self.question += data


def test_the_record_has_questions_answers_and_explanations_and_text_stays_text():
    words = "<script>1</script> **a** & [[b]]"
    record = A.merge(progress_of((EXPLAIN, "written", words), name="<img src=x>", start=9))
    page = Page(take_home_record(record, STOPS, date(2026, 3, 2)))
    assert not {"script", "img"} & set(page.tags)
    for expected in (
        "<img src=x> · 2 March 2026 · 3 of 4 exercises done",
        COMPUTE.question,
        "16% (not right)",
        "It goes from 0.84 to 0.5.",
        f"{words} (not graded)",
    ):
        assert expected in page.question
    assert GOAL.title not in page.question


def test_the_record_has_the_recap_and_the_terms_of_the_steps_that_were_taken():
    record = progress_of((PREDICT, "right", "It falls"), (QUESTION, "wrong", "0.9"))
    text = Page(take_home_record(record, tasks_in([LESSON]), date(2026, 3, 2), path=PATH)).question
    for expected in (
        "Toy path · 1 of 3 exercises done",
        "A share is a fraction.",
        "Whole. All of them.",
        "Share. A part over the whole.",
        QUESTION.problem(0).question,
        "0.9 (not right)",
    ):
        assert expected in text
    assert "Part to part" not in text


def test_thousands_of_tries_at_a_quiz_cost_no_more_than_a_few(monkeypatch):
    monkeypatch.setitem(vars(QUESTION), "make", make := Mock(wraps=QUESTION.make))
    record = progress_of(*[(QUESTION, "wrong", "0.9")] * 5000)
    text = Page(take_home_record(record, tasks_in([LESSON]), date(2026, 3, 2))).question
    assert text.count("0.9 (not right)") == 20
    assert "the latest 20 tries" in text
    assert 0 < make.call_count < 5000


def test_files_beyond_the_room_for_a_class_are_left_out():
    files = [(f"{n}.json", to_json(progress_of(name=f"L{n}")).encode()) for n in range(501)]
    padded = [(name, data + b" " * 10 * 2**20) for name, data in files[:3]]
    for given in (files, padded):
        ((file, reason),) = read_class(given).refused
        assert file == given[-1][0]
        assert "500 learners, and 25 MB" in reason


def test_markdown_becomes_html():
    text = "A [[fold|folds]] is *not* **x < y**.\n\n- `a * b[[0]] * c`\n- <b>two"
    stop = replace(STOPS[3], exercise=replace(EXPLAIN, explanation=text))
    assert (
        "<p>A fold is <em>not</em> <strong>x &lt; y</strong>.</p>\n"
        "<ul>\n<li><code>a * b[[0]] * c</code></li>\n<li>&lt;b&gt;two</li>\n</ul>"
    ) in answer_key([stop])


def test_the_answer_key_has_every_solution_and_reply():
    page = Page(answer_key(STOPS))
    assert page.tags.count("article") == len(STOPS)
    for expected in ("Solution. Blue marbles 21", "Solution. 0.84", "Wrong: The whole grows."):
        assert expected in page.question


def test_names_are_in_natural_order():
    names = ["Table 10", "table 9", "Zoe", "Émile", "Fay", "9" * 60]
    learners = named(Learner(name, "", A) for name in names)
    assert [each.name for each in learners] == [
        "9" * 60,
        "Émile",
        "Fay",
        "table 9",
        "Table 10",
        "Zoe",
    ]


def test_totals_say_who_is_stuck_on_the_screen_that_they_have_open():
    path = lesson_path(LESSON)
    assert path.task_ids() == [each.exercise.id for each in tasks_in([LESSON])]
    place = {screen.exercise.id: n for n, screen in enumerate(path.screens) if screen.exercise}
    learners = [
        Learner("A", "", A),
        Learner("B", "", B),
        Learner("C", "", B, f"{LESSON.path}/{COMPUTE.id}"),
    ]
    rows = [
        (r.place, r.done, r.first_time, r.unfinished, r.stuck_on) for r in totals(learners, path)
    ]
    assert rows == [
        (place[PREDICT.id], 2, 1, (), None),
        (place[GOAL.id], 1, 0, (COMPUTE.id,), None),
        (place[COMPUTE.id], 1, 0, (COMPUTE.id,), COMPUTE.id),
    ]
    summed = totals([*learners, replace(learners[2], name="D", is_away=True)], path)
    assert who_is_stuck(summed, right_now=True) == {COMPUTE.id: ["C"]}
    assert who_is_stuck(summed, right_now=False) == {COMPUTE.id: ["B", "C", "D"]}


def bars_of(exercise, *histories):
    learners = [Learner("", "", progress_of(*((exercise, *e) for e in h))) for h in histories]
    (stop,) = [stop for stop in STOPS if stop.exercise is exercise]
    answers = first_answers(learners, stop)
    bars = {bar.label.replace("\\", ""): (bar.count, bar.is_right) for bar in answers.bars}
    return answers.answered, answers.saw_solution, bars


def test_only_a_first_answer_given_without_the_solution_is_charted():
    rises, falls, solution = ("wrong", "It rises"), ("right", "It falls"), ("solution", "")
    assert bars_of(PREDICT, [rises, falls], [rises], [solution, falls], []) == (
        2,
        1,
        {"It rises": (2, False), "It falls": (0, True), "It stays": (0, False)},
    )


def test_one_number_has_one_bar_and_rare_numbers_share_one():
    same = [[("wrong", text)] for text in ("16%", "0.16", "4/25")]
    rare = [[("wrong", f"0.0{n}")] for n in range(1, 10)]
    answered, _, bars = bars_of(COMPUTE, *same, *rare, [("right", "0.84")])
    assert answered == sum(count for count, _ in bars.values()) == 13
    assert (bars["0.16"], bars["Other wrong answers"]) == ((3, False), (4, False))
    assert bars["Other right answers"] == (1, True)


def test_the_words_after_a_number_stay_out_of_the_chart():
    stop = next(each for each in STOPS if each.exercise is COMPUTE)
    learner = Learner("Ana", "", progress_of((COMPUTE, "wrong", "21 says Ana")))
    assert [bar.label for bar in first_answers([learner], stop).bars] == ["21"]
