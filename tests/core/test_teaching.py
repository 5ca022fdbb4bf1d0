"""What holds for every lesson's quiz, its marking, and its part of the guided paths."""

import re

import pytest

from core.course import checks
from core.course.exercise import Choose, Compute, Predict
from core.course.lesson import QUIZ, RECAP
from core.course.progress import Outcome
from core.course.typed_numbers import written
from core.lessons.paths import SHORT, WHOLE
from core.lessons.syllabus import LESSONS
from tests.core.test_exercises import assert_reads_well, at_setup, run_of

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
TRIES = range(40)


def each(kind):
    return pytest.mark.parametrize(
        "exercise",
        [
            pytest.param(exercise, id=f"{lesson.path}/{exercise.id}")
            for lesson in LESSONS
            for exercise in lesson.exercises
            if isinstance(exercise, kind)
        ],
    )


def bold_figures(text):
    return [span for span in re.findall(r"\*\*(.+?)\*\*", text) if re.search(r"\d|undefined", span)]


@each(Compute)
def test_the_figure_that_the_explanation_gives_is_accepted(exercise):
    given = bold_figures(checks.solution_of(exercise, run_of(exercise)).explanation)
    assert given, "Put the answer in bold."
    for figure in given:
        assert checks.check(exercise, figure, at_setup(exercise)).outcome == Outcome.RIGHT


@each(Compute)
def test_the_answer_from_the_rounded_figures_on_screen_is_accepted(exercise):
    result = at_setup(exercise)
    answer = exercise.from_screen(result)
    typed = [written(answer, tolerance=0)]
    if answer is not None and exercise.tolerance and not float(answer).is_integer():
        typed.append(f"{answer:.2g}" if abs(answer) < 99 else f"{answer:.0f}")
    for text in typed:
        assert checks.check(exercise, text, result).outcome == Outcome.RIGHT, text


@each(Predict)
def test_a_prediction_names_the_figures_to_watch(exercise):
    assert 1 <= len(exercise.watch) <= 3
    for result in (at_setup(exercise), run_of(exercise)(exercise.then)):
        assert_reads_well(*(watch.text(result) for watch in exercise.watch))


@each_lesson
def test_a_quiz_is_fair_and_new_at_every_try(lesson):
    assert 3 <= len(lesson.quiz) <= 5
    for question in lesson.quiz:
        assert question.id.startswith("quiz-")
        problems = [question.problem(attempt) for attempt in TRIES]
        assert vars(problems[0]) == vars(question.problem(0))
        assert len({problem.facts + problem.question for problem in problems}) >= 8, question.id
        answers = {assert_fair(problem) for problem in problems}
        assert len(answers) > 1, f"{question.id} can be passed by remembering its answer."


def assert_fair(problem):
    def verdict(text):
        return checks.check(problem, text)

    assert_reads_well(problem.question, problem.explanation)
    if isinstance(problem, Choose):
        assert len(set(checks.options_of(problem))) == len(problem.wrong) + 1 >= 3
        assert_reads_well(*(verdict(option).message for option in problem.wrong))
        return problem.right
    given = bold_figures(problem.explanation)
    assert given, "Put the answer in bold."
    assert {verdict(figure).outcome for figure in given} == {Outcome.RIGHT}, problem
    for reply, value in problem.slips.items():
        assert verdict(written(value, tolerance=0)).message == reply, problem
    return problem.answer


@each_lesson
def test_a_lessons_part_of_the_whole_course_ends_with_its_recap_and_its_quiz(lesson):
    assert lesson.screens[-2:] == (RECAP, QUIZ)
    assert len(WHOLE.questions(lesson)) >= 3


def test_the_short_path_takes_as_long_as_its_name_says():
    assert 85 <= SHORT.minutes() <= 95
