"""What holds for every beat, question and reply, so that each fits beside its picture."""

import re
from datetime import UTC, datetime

import pytest

from core.course import checks
from core.course.beats import MOST_WORDS
from core.course.exercise import Choose, Compute, Explain, Goal
from core.course.glossary_marks import TERM, without_marks
from core.course.progress import Event, Outcome
from core.course.quiz import Question
from core.course.replies import reply_to
from core.lessons.paths import PATHS
from core.lessons.syllabus import GLOSSARY, LESSONS
from core.settings import differences
from tests.core.test_exercises import RUNS, assert_reachable, assert_reads_well
from tests.support import spots_of

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
# Terms that are also everyday words count only where they are marked as terms.
EVERYDAY = {"class", "label", "level", "negative", "positive", "prediction", "score", "case"}


def count(text):
    """The words as a reader sees them. A sign such as ÷ counts too."""
    return len(re.sub(r"\||---:?|(?m:^- )", " ", without_marks(text)).split())


def asked(spot, attempt=0):
    return spot.task.problem(attempt) if isinstance(spot.task, Question) else spot.task


def words_of(spot):
    run = RUNS[spot.step]
    if spot.beat:
        return checks.worked(spot.beat.words, run, spot.settings)
    return checks.question_of(asked(spot), run)


def replies_of(spot):
    """To the right answer, and to each mistake that the question knows."""
    exercise, run = asked(spot), RUNS[spot.step]
    outcome = Outcome.WRITTEN if isinstance(exercise, Explain) else Outcome.RIGHT
    verdicts = [checks.Verdict(outcome, "")]
    if isinstance(exercise, Goal):
        verdicts.append(checks.check(exercise, "", run(exercise.setup)))
    elif isinstance(exercise, Choose | Compute):
        known = exercise.wrong.values() if isinstance(exercise, Choose) else exercise.slips
        verdicts += [checks.Verdict(Outcome.WRONG, reply) for reply in known]
    events = (Event(datetime.now(UTC), exercise.id, it.outcome, "1") for it in verdicts)
    return [reply_to(exercise, event, run, it) for event, it in zip(events, verdicts, strict=True)]


@each_lesson
def test_a_beat_or_a_question_is_short_and_has_a_picture(lesson):
    assert [step.title for step in lesson.steps if not step.beats] == []
    assert 3 <= len(lesson.recap_lines) <= 5
    spots = spots_of(lesson)
    assert_reads_well(*map(words_of, spots))
    assert {it.name: n for it in spots if (n := count(words_of(it))) > MOST_WORDS} == {}
    assert [it.name for it in spots if not (it.shows or (it.task and asked(it).facts))] == []
    for spot in spots:
        if spot.settings:
            assert_reachable(spot.settings)


@each_lesson
def test_a_reply_starts_with_little(lesson):
    replies = [(it.name, reply) for it in spots_of(lesson) if it.task for reply in replies_of(it)]
    assert [(name, reply.start) for name, reply in replies if count(reply.start) > 38] == []


@each_lesson
def test_a_goal_offers_the_controls_that_its_solution_moves(lesson):
    for spot in spots_of(lesson):
        if isinstance(spot.task, Goal):
            solved = checks.solution_of(spot.task, RUNS[spot.step]).settings
            assert set(differences(solved, spot.settings)) <= set(spot.offers), spot.name


def marked_in(text):
    return {" ".join((term or shown).lower().split()) for shown, term in TERM.findall(text)}


def terms_in(text):
    plain = re.sub(r"`.*?`", "", TERM.sub("", text))
    found = marked_in(text)
    for term in sorted(GLOSSARY.keys() - EVERYDAY, key=len, reverse=True):
        plain, times = re.subn(rf"(?i)(?<![\w-]){re.escape(term)}s?(?![\w-])", "", plain)
        found |= {term} if times else set()
    return found


@each_lesson
@pytest.mark.parametrize("path", PATHS.values(), ids=PATHS)
def test_a_path_brings_one_new_term_at_a_time_and_marks_it(path, lesson):
    """A beat or a right answer's reply may bring one. A question, which tests, may bring none."""
    known, faults = set(), []
    for spot in path.spots:
        exercise = spot.task and asked(spot)
        if exercise:
            options = checks.options_of(exercise) if isinstance(exercise, Choose) else []
            tested = " ".join([exercise.facts, words_of(spot), exercise.hint, *options])
            early = terms_in(tested) - known
            told = replies_of(spot)[0].start
        else:
            early, told = set(), words_of(spot)
        new = terms_in(told) - known - early
        if spot.screen.lesson is lesson and (early or len(new) > 1 or new - marked_in(told)):
            faults.append(f"{spot.name}: {sorted(early | new)}")
        known |= early | new
    assert faults == []
