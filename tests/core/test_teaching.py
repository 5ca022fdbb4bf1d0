"""What holds for every lesson's quiz, its marking, and its part of the guided paths."""

import re

import pytest

from core.course import checks
from core.course.exercise import Choose, Compute, Predict
from core.course.glossary_marks import TERM
from core.course.lesson import QUIZ
from core.course.progress import Outcome
from core.course.typed_numbers import written
from core.lessons.paths import PATHS, SHORT, WHOLE
from core.lessons.syllabus import GLOSSARY, LESSONS
from tests.core.test_exercises import assert_reads_well, at_setup, run_of

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
TRIES = range(40)
# Terms that are also everyday words count only where they are marked as terms.
EVERYDAY = {"class", "label", "level", "negative", "positive", "prediction", "score", "case"}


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
        assert len({problem.question for problem in problems}) >= 8, question.id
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
def test_each_term_has_the_step_that_teaches_it(lesson):
    taught = [term for step in lesson.steps for term in (*step.terms, *step.repeats)]
    assert len(taught) == len(set(taught))
    assert set(taught) <= GLOSSARY.keys()


def terms_in(text):
    marked = {" ".join((term or shown).lower().split()) for shown, term in TERM.findall(text)}
    named = {
        term
        for term in GLOSSARY.keys() - EVERYDAY
        if re.search(rf"(?<![\w-]){re.escape(term)}s?(?![\w-])", text, re.IGNORECASE)
    }
    return marked | named


def texts_of(task):
    if hasattr(task, "make"):
        task = task.problem(0)
        texts = [task.question, task.explanation]
    else:
        solution = checks.solution_of(task, run_of(task))
        texts = [
            task.title,
            checks.question_of(task, run_of(task)),
            task.hint,
            solution.explanation,
        ]
    for option, reply in getattr(task, "wrong", {}).items():
        texts += [task.right, option, reply]
    return "\n".join(texts)


def taught_by(path, place):
    """The terms that the path has explained up to and including this screen."""
    return {
        term
        for screen in path.screens[: place + 1]
        for step in screen.lesson.steps
        if step.title == screen.step
        for term in (*step.terms, *step.repeats)
    }


@each_lesson
@pytest.mark.parametrize("path", PATHS.values(), ids=PATHS)
def test_nothing_on_a_path_asks_about_a_term_before_it_is_taught(path, lesson):
    early = {
        task.id: sorted(terms)
        for place, screen in enumerate(path.screens)
        if screen.lesson is lesson
        for task in path.tasks_of(screen)
        if (terms := terms_in(texts_of(task)) - taught_by(path, place))
    }
    assert not early


@each_lesson
def test_a_lessons_part_of_a_path_is_in_order_and_ends_with_its_quiz(lesson):
    assert set(SHORT.task_ids(lesson)) <= set(WHOLE.task_ids(lesson))
    assert len(WHOLE.questions(lesson)) >= 3
    for path in PATHS.values():
        steps = [screen.step for screen in path.screens if screen.lesson is lesson]
        assert steps == sorted(steps, key=lesson.titles.index)
        assert not steps or (steps[-1] == QUIZ and len(path.questions(lesson)) >= 2)
        for step in lesson.steps:
            # A step is one screen, or one for each of a few exercises.
            screens = [screen for screen in path.screens if screen.shows(step)]
            assert len(screens) <= max(sum(bool(screen.exercise) for screen in screens), 1) <= 6


def test_the_short_path_takes_as_long_as_its_name_says():
    assert 85 <= SHORT.minutes() <= 95
