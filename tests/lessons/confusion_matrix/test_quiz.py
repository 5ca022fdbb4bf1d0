"""The quiz's answers, worked out again by scikit-learn from the words of each problem."""

import re

import pytest
from sklearn import metrics

from core.lessons.confusion_matrix.outline import LESSON


def problems(name):
    (question,) = [each for each in LESSON.quiz if each.id == f"quiz-matrix-{name}"]
    return [question.problem(attempt) for attempt in range(12)]


def numbers_in(problem):
    return [int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*", problem.question)]


def labels(*, actual, predicted, found):
    pairs = [(1, 1)] * found + [(1, 0)] * (actual - found) + [(0, 1)] * (predicted - found)
    return zip(*pairs, strict=True)


def test_precision():
    for problem in problems("precision"):
        _, actual, predicted, found = numbers_in(problem)
        cases = labels(actual=actual, predicted=predicted, found=found)
        assert problem.answer == pytest.approx(metrics.precision_score(*cases))


def test_recall():
    for problem in problems("recall"):
        predicted, actual, found = numbers_in(problem)
        cases = labels(actual=actual, predicted=predicted, found=found)
        assert problem.answer == pytest.approx(metrics.recall_score(*cases))


def test_the_accuracy_of_a_model_that_finds_nothing():
    for problem in problems("rare-class"):
        phones, broken = numbers_in(problem)
        actual = [1] * broken + [0] * (phones - broken)
        assert problem.answer == pytest.approx(metrics.accuracy_score(actual, [0] * phones))


def test_the_name_of_an_outcome():
    names = ["A true negative", "A false positive", "A false negative", "A true positive"]
    for problem in problems("outcome"):
        actual, predicted = (
            " is not " not in problem.question,
            "predicts “not" not in problem.question,
        )
        cells = metrics.confusion_matrix([actual], [predicted], labels=[False, True])
        assert problem.right == names[cells.argmax()]
