"""The quiz's answers, worked out again from the words that the learner reads."""

import re

import pytest

from core.lessons.models.outline import LESSON


def problems(id):
    (question,) = [each for each in LESSON.quiz if each.id == id]
    return [question.problem(attempt) for attempt in range(40)]


def test_the_right_tree_has_the_best_held_out_accuracy_and_the_deepest_overfits():
    for problem in problems("quiz-best-tree"):
        trees = re.findall(r"Depth (\d+): training accuracy (\d+)%, [^\d]+(\d+)%", problem.question)
        depths, training, held_out = ([int(n) for n in each] for each in zip(*trees, strict=True))
        assert held_out.count(max(held_out)) == 1
        assert problem.right.endswith(f"depth {depths[held_out.index(max(held_out))]}.")
        assert training == sorted(training)
        assert training[-1] - held_out[-1] >= 8


def test_the_family_follows_from_what_is_wanted():
    wishes = {
        "Regression": "predict (how many|the price)",
        "Classification": "mark new",
        "Clustering": "discover which kinds|are alike",
        "Dimensionality reduction": "(two|three) numbers",
    }
    for problem in problems("quiz-which-method"):
        assert [name for name in wishes if re.search(wishes[name], problem.question)] == [
            problem.right
        ]


def test_only_the_right_option_is_of_the_kind_asked_for():
    def is_learned(text):
        return bool(re.search("weight|bias|question", text))

    for problem in problems("quiz-chosen-or-learned"):
        asks_for_learned = "will a model learn" in problem.question
        assert is_learned(problem.right) == asks_for_learned
        assert {is_learned(option) for option in problem.wrong} == {not asks_for_learned}


def test_the_expected_count_comes_from_the_test_score():
    for problem in problems("quiz-fair-score"):
        share, count = re.search(
            r"(\d+)% of the test set.* of ([\d,]+) new", problem.question
        ).groups()
        assert problem.answer == pytest.approx(int(share) / 100 * int(count.replace(",", "")))
