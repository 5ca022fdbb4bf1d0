"""What holds for every exercise in the course. A new exercise needs no test of its own."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from urllib.parse import parse_qsl

import pytest

from core.course import checks
from core.course.exercise import Compute, Explain, Goal, Predict
from core.course.itinerary import stops_of
from core.course.links import read_query
from core.course.printing import answer_key
from core.course.progress import Outcome
from core.course.typed_numbers import written
from core.lessons.syllabus import LESSONS
from core.lessons.threshold_playground.purpose import experiment
from core.settings import Choice, Range, Slider, controls_of, differences

STOPS = stops_of(LESSONS)
EXERCISES = [stop.exercise for stop in STOPS]
PREDICTIONS = [exercise for exercise in EXERCISES if isinstance(exercise, Predict)]


def each(kind=object):
    chosen = [exercise for exercise in EXERCISES if isinstance(exercise, kind)]
    return pytest.mark.parametrize("exercise", chosen, ids=lambda exercise: exercise.id)


RUNS = {step: cache(step.run) for lesson in LESSONS for step in lesson.steps}


def run_of(exercise):
    """Its step's experiment, with a memory."""
    return next(run for step, run in RUNS.items() if exercise in step.exercises)


def at_setup(exercise):
    return run_of(exercise)(exercise.setup)


def assert_reads_well(*texts):
    for text in texts:
        assert text.strip()
        assert not re.search(r"\b(nan|inf|np\.float64)\b|\{[a-z_.]+\}|\d\.\d{9}", text), text


def assert_reachable(settings):
    """A learner could put every control at this value."""
    for name, control in controls_of(settings).items():
        value = getattr(settings, name)
        assert type(value) in (bool, int, float, str), f"{name} is a {type(value)}"
        assert control.parse(str(value)) == value, f"{name} can't be {value}"
        if isinstance(control, Slider):
            steps = (value - control.low) / control.step
            assert steps == pytest.approx(round(steps), abs=1e-6), f"{name} skips {value}"


def test_ids_are_unique_and_fit_in_a_link():
    ids = Counter(exercise.id for exercise in EXERCISES)
    assert [id for id, count in ids.items() if count > 1] == []
    assert [id for id in ids if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id)] == []


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.exercise.id)
def test_the_controls_and_a_link_can_set_it_up(stop):
    lesson, step, exercise = stop.lesson, stop.step, stop.exercise
    for settings in filter(
        None, [exercise.setup, checks.solution_of(exercise, run_of(exercise)).settings]
    ):
        assert type(settings) is step.settings
        assert_reachable(settings)
    values = read_query(lesson, dict(parse_qsl(stop.spot.address.partition("?")[2])))
    assert (values[lesson.step_parameter], values["exercise"]) == (step.title, exercise.id)
    linked = {name: values[name] for name in step.controls} | stop.spot.pinned(exercise.setup)
    assert set(differences(step.settings(**linked), exercise.setup)) <= set(exercise.keeps)


@each()
def test_its_texts_are_complete(exercise):
    question = checks.question_of(exercise, run_of(exercise))
    explanation = checks.solution_of(exercise, run_of(exercise)).explanation
    assert_reads_well(exercise.title, question, exercise.hint, explanation)


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.exercise.id)
def test_it_uses_only_the_markdown_that_the_answer_key_can_print(stop):
    page = answer_key([replace(stop, step=replace(stop.step, run=RUNS[stop.step]))])
    words = re.sub(r"<(code|style)>.*?</\1>", "", page, flags=re.DOTALL)
    assert not re.search(r"\*\*|\[\[|`|\\|\$.+\$|:\w+\[|\]\(|\| *--", words), words


@each(Predict)
def test_a_prediction_comes_true_and_each_wrong_option_has_its_own_reply(exercise):
    assert differences(exercise.setup, exercise.then)
    assert exercise.claim(at_setup(exercise), run_of(exercise)(exercise.then))
    assert checks.check(exercise, exercise.right).outcome == Outcome.RIGHT
    verdicts = [checks.check(exercise, option) for option in exercise.wrong]
    assert {verdict.outcome for verdict in verdicts} == {Outcome.WRONG}
    assert len({verdict.message for verdict in verdicts}) == len(exercise.wrong) >= 2
    assert len(set(checks.options_of(exercise))) == len(exercise.wrong) + 1
    assert_reads_well(*checks.options_of(exercise), *(verdict.message for verdict in verdicts))


@each(Predict)
def test_the_right_option_is_not_much_longer_than_the_rest(exercise):
    longest_wrong = max(len(option) for option in exercise.wrong)
    assert len(exercise.right) <= max(1.25 * longest_wrong, longest_wrong + 8)


GUESSES = {
    "the longest": lambda options: max(options, key=len),
    "the shortest": lambda options: min(options, key=len),
    "the first": lambda options: options[0],
    "the second": lambda options: options[1],
    "the third": lambda options: options[2],
    "the last": lambda options: options[-1],
}


@pytest.mark.parametrize("guess", GUESSES)
def test_no_blind_guess_does_much_better_than_chance(guess):
    hits = [e.id for e in PREDICTIONS if GUESSES[guess](checks.options_of(e)) == e.right]
    chances = [1 / (len(exercise.wrong) + 1) for exercise in PREDICTIONS]
    spread = sum(chance * (1 - chance) for chance in chances) ** 0.5
    assert len(hits) <= sum(chances) + 2.5 * spread, hits


@each(Compute)
def test_the_number_passes_and_others_fail(exercise):
    result = at_setup(exercise)
    answer = exercise.answer(result)

    def outcome(text):
        return checks.check(exercise, text, result).outcome

    assert outcome(checks.solution_of(exercise, run_of(exercise)).answer) == Outcome.RIGHT
    if answer is None:
        assert outcome("0") == outcome("1") == Outcome.WRONG
        return
    assert exercise.tolerance <= max(0.25 * abs(answer), 0.02), "almost any guess would pass"
    for miss in (-1, 1):
        beyond = float(answer) + miss * (1.5 * exercise.tolerance + 1e-4)
        assert outcome(f"{beyond:.12e}") == Outcome.WRONG


@each(Compute)
def test_each_slip_gets_its_own_reply(exercise):
    result = at_setup(exercise)
    for reply, slip in exercise.slips.items():
        typed = written(slip(result), tolerance=0)
        verdict = checks.check(exercise, typed, result)
        assert (verdict.outcome, verdict.message) == (Outcome.WRONG, reply), typed
        assert_reads_well(reply)


@each(Goal)
def test_a_goal_is_unmet_at_first_and_met_by_its_solution(exercise):
    solved = exercise.solve(at_setup(exercise))
    before = checks.check(exercise, "", at_setup(exercise))
    after = checks.check(exercise, "", run_of(exercise)(solved))
    assert (before.outcome, after.outcome) == (Outcome.WRONG, Outcome.RIGHT)
    assert_reads_well(before.message, after.message)


@each(Compute | Goal)
@pytest.mark.walk
def test_it_can_be_judged_at_the_ends_of_its_free_controls(exercise):
    for name in controls_of(exercise.setup).keys() & set(exercise.shows):
        control = controls_of(exercise.setup)[name]
        ends = (control.low, control.high) if isinstance(control, Range) else ()
        for value in control.options if isinstance(control, Choice) else ends:
            settings = replace(exercise.setup, **{name: value})
            result = run_of(exercise)(settings)
            if isinstance(exercise, Goal):
                assert_reads_well(checks.check(exercise, "", result).message)
            else:
                solution = checks.solution_of(exercise, run_of(exercise), settings)
                verdict = checks.check(exercise, solution.answer, result)
                assert verdict.outcome == Outcome.RIGHT
                assert_reads_well(solution.explanation)


@each(Explain)
def test_a_model_answer_is_true_of_the_experiment(exercise):
    assert exercise.claim(at_setup(exercise))


def judged(id, **moved):
    exercise = next(each for each in EXERCISES if each.id == id)
    return exercise.judge(run_of(exercise)(replace(exercise.setup, **moved)))


@pytest.mark.parametrize(
    ("cost_fp", "cost_fn", "met"),
    [(1.0, 20.0, False), (4.0, 1.0, False), (5.0, 20.0, True), (0.01, 0.04, True)],
)
def test_the_best_threshold_meets_the_screening_goal_only_with_the_storys_costs(
    cost_fp, cost_fn, met
):
    costs = {"cost_fp": cost_fp, "cost_fn": cost_fn}
    best = experiment.run(replace(experiment.SCREENING, **costs)).chosen.threshold
    assert judged("purpose-screening", threshold=best, **costs).met == met
    assert not judged("purpose-screening", threshold=0.5, **costs).met
