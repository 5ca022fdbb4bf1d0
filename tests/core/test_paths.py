"""Guided paths, on a toy lesson."""

from dataclasses import replace

import pytest

from core.course.paths import make_path
from core.course.screens import Screen
from tests.toy_course import COMPUTE, GOAL, LESSON, PATH, PREDICT, QUESTION, progress_of


def test_a_path_is_made_from_titles_and_ids():
    titles = [screen.title for screen in PATH.screens]
    assert titles == ["Marbles", PREDICT.title, GOAL.title, "Quiz"]
    assert PATH.task_ids() == [PREDICT.id, GOAL.id, QUESTION.id]
    with pytest.raises(ValueError, match="no step or exercise called “Jam”"):
        make_path("", "", (LESSON, ["Jam"]))


def test_a_step_is_read_once_and_every_answer_takes_time():
    assert PATH.screen_minutes == (2.5, 2.5 + 2, 2.5, 1.5)


def test_a_quiz_asks_only_about_steps_on_the_path_unless_that_leaves_nothing():
    marbles, *others = LESSON.steps
    marbles = replace(marbles, quiz=(replace(LESSON.quiz[0], id="quiz-marbles"),))
    lesson = replace(LESSON, steps=(marbles, *others))
    assert make_path("", "", (lesson, ["Marbles", "Quiz"])).task_ids() == ["quiz-marbles"]
    assert make_path("", "", (lesson, ["Quiz"])).task_ids() == ["quiz-marbles", "quiz-jar"]


def test_a_step_is_introduced_once_before_its_first_exercise_or_on_its_own_screen():
    def spots(*entries):
        path = make_path("", "", (LESSON, entries))
        return [(spot.name.removeprefix("jar/"), place) for spot, place in path.spots.items()]

    beats = [f"Jar/{number}" for number in (1, 2, 3)]
    goal, prediction = f"{GOAL.id}/0", f"{PREDICT.id}/0"
    assert spots(GOAL.id, PREDICT.id) == [*((b, 0) for b in beats), (goal, 0), (prediction, 1)]
    assert spots(GOAL.id, "Jar") == [(goal, 0), *((beat, 1) for beat in beats)]


def test_a_control_starts_where_its_beat_says_and_then_stays_as_the_learner_has_it():
    first, second, third = Screen(LESSON, "Jar").spots
    assert "red" not in first.values()
    assert first.pinned(first.settings) == {"red": 1, "blue": 4, "jar_seed": 0}
    assert second.values(first)["red"] == third.values()["red"] == 1
    assert "red" not in third.values(second)


def test_a_miss_or_a_skip_comes_back_until_it_is_answered_well():
    def to_review(*tries):
        progress = progress_of(*((task, outcome, "") for task, outcome in tries))
        return [spot.task for spot in PATH.to_review(progress)]

    missed = (PREDICT, "wrong"), (PREDICT, "right"), (GOAL, "right")
    assert to_review(*missed) == [PREDICT, QUESTION]
    assert to_review(*missed, (PREDICT, "right"), (QUESTION, "right")) == []


@pytest.mark.parametrize(
    ("tries", "place"),
    [
        ([], 0),
        ([(COMPUTE, "right")], 0),
        ([(PREDICT, "wrong")], 1),
        ([(PREDICT, "right")], 2),
        ([(GOAL, "right"), (QUESTION, "right")], 0),  # what teaches the skipped one comes first
        ([(GOAL, "right"), (QUESTION, "right"), (PREDICT, "right")], None),
    ],
)
def test_a_learner_goes_on_from_their_latest_answer(tries, place):
    assert PATH.resume_at(progress_of(*((task, outcome, "") for task, outcome in tries))) == place
