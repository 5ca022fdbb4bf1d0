"""The quiz's answers, worked out again from the words of each problem."""

import re

import pytest
from sklearn.metrics import precision_score

from core.lessons.threshold_playground.outline import LESSON

_, BAGS, COSTS = LESSON.quiz


def numbers(text):
    return [float(each.replace(",", "")) for each in re.findall(r"\d[\d,]*(?:\.\d+)?", text)]


@pytest.mark.parametrize("attempt", range(12))
def test_the_scanners_precision_is_scikit_learns(attempt):
    problem = BAGS.problem(attempt)
    knives, safe, found, percentage = map(int, numbers(problem.question))
    alarms = safe * percentage // 100
    predicted = [1] * found + [0] * (knives - found) + [1] * alarms + [0] * (safe - alarms)
    assert problem.answer == pytest.approx(precision_score([1] * knives + [0] * safe, predicted))


@pytest.mark.parametrize("attempt", range(12))
def test_the_right_threshold_alone_has_the_lowest_cost(attempt):
    problem = COSTS.problem(attempt)
    cost_fp, cost_fn, *rows = numbers(problem.question)
    costs = {rows[at]: cost_fp * rows[at + 1] + cost_fn * rows[at + 2] for at in (0, 3, 6)}
    assert [each for each in costs if costs[each] == min(costs.values())] == numbers(problem.right)
