"""What the tests of several topics use."""

import math
import re

import pytest
from hypothesis import strategies as st
from sklearn import metrics

from core.lessons.confusion_matrix.outline import LESSON
from core.ml.matrix import Matrix
from tests.support import run_script

PATH = "confusion_matrix"
ORGANISMS = Matrix(("human", "octopus", "penguin"), ((5, 3, 0), (0, 3, 1), (2, 3, 11)))
CLASSES = ("a", "b", "c", "d")
PAIRS = st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("bcd")), min_size=1, max_size=25)


def matrix_of(pairs):
    """Over all four classes, so that some never occur and some are never predicted."""
    counts = metrics.confusion_matrix(*zip(*pairs, strict=True), labels=CLASSES)
    return Matrix(CLASSES, tuple(map(tuple, counts.tolist())))


def assert_prints(script, expected):
    printed = run_script(script, draw=True)
    for label, value in expected.items():
        wanted = math.nan if value is None else value
        assert float(printed[label]) == pytest.approx(wanted, nan_ok=True), label


def both_ways(figures):
    return figures | {f"{label} by hand": value for label, value in figures.items()}


def problems(name):
    (question,) = [each for each in LESSON.quiz if each.id == f"quiz-matrix-{name}"]
    return [question.problem(attempt) for attempt in range(12)]


def numbers_in(problem):
    return [int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*", problem.facts)]
