"""docs/workshop.md stays true of the course."""

import re
from itertools import pairwise

from core.course import checks
from core.course.itinerary import stops_of
from core.course.progress import Outcome, Progress
from core.lessons.paths import SHORT
from core.lessons.syllabus import LESSONS
from core.lessons.what_is_ml.overfitting import exercises
from core.lessons.what_is_ml.overfitting.fits import run_fit
from core.workshop.classroom import Learner, results_table
from tests.support import ROOT

PAGE = (ROOT / "docs/workshop.md").read_text(encoding="utf-8")
CORE = [stop for stop in stops_of(LESSONS) if stop.exercise.id in SHORT.task_ids()]


def test_the_plan_covers_the_short_path_with_its_links_and_its_times():
    rows = re.findall(r"^\| (\d+)–\d+ \| (\d+)–(\d+) \|.*?`(.+?)`", PAGE, re.M)
    covered = []
    for minute, first, last, link in rows:
        place = int(first) - 1
        assert link == SHORT.start_of(place).address
        assert abs(int(minute) - sum(SHORT.screen_minutes[:place])) <= 0.5
        covered += range(place, int(last))
    assert covered == list(range(len(SHORT.screens)))


def test_the_plan_fills_90_minutes():
    spans = [tuple(map(int, span)) for span in re.findall(r"^\| (\d+)–(\d+) \|", PAGE, re.M)]
    assert spans[0][0] == 0
    assert 85 <= spans[-1][1] <= 95
    assert all(start < end == following for (start, end), (following, _) in pairwise(spans))


def test_the_columns_of_the_csv_are_as_described():
    columns = results_table([Learner("", "", Progress())], CORE).columns
    assert ", ".join(f"`{column}`" for column in columns) in PAGE


def test_the_example_exercise_works():
    exercise = eval(PAGE.split("```python")[1].split("```")[0], dict(vars(exercises)))
    result, answer = run_fit(exercise.setup), checks.solution_of(exercise, run_fit).answer
    assert float(answer) > exercise.tolerance
    assert checks.check(exercise, answer, result).outcome == Outcome.RIGHT
