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
        make_path("", "", [LESSON], {"jar": ["Jam"]})


def test_a_step_is_read_once_and_every_answer_takes_time():
    assert PATH.screen_minutes == (2.5, 2.5 + 2, 2.5, 1.5)


def test_a_quiz_asks_only_about_steps_on_the_path_unless_that_leaves_nothing():
    marbles, *others = LESSON.steps
    marbles = replace(marbles, quiz=(replace(LESSON.quiz[0], id="quiz-marbles"),))
    lessons = [replace(LESSON, steps=(marbles, *others))]
    assert make_path("", "", lessons, {"jar": ["Marbles", "Quiz"]}).task_ids() == ["quiz-marbles"]
    assert make_path("", "", lessons, {"jar": ["Quiz"]}).task_ids() == ["quiz-marbles", "quiz-jar"]


def test_more_practice_leads_back_to_the_path():
    assert PATH.place_of(Screen(LESSON, "Jar", PREDICT)) == 1
    assert PATH.after(PATH.place_of(Screen(LESSON, "Jar", COMPUTE))).title == "Quiz"
    assert PATH.place_of(Screen(LESSON, "Odds")) is None
    assert PATH.after(3) is None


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
