"""The quiz's answers, worked out again from the words of each problem."""

import re

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from core.lessons.features.outline import LESSON


def problems(id):
    (question,) = [each for each in LESSON.quiz if each.id == id]
    return [question.problem(attempt) for attempt in range(20)]


def test_the_feature_with_the_widest_range_rules_the_distance():
    for problem in problems("quiz-unscaled-flats"):
        rows = re.findall(r"- (.+): (\d+) to (\d+)", problem.question.replace(",", ""))
        squares = {name: (int(high) - int(low)) ** 2 for name, low, high in rows}
        assert squares[problem.right] > 0.99 * sum(squares.values())


def test_the_right_made_feature_gives_the_best_model():
    rng = np.random.default_rng(0)
    for problem in problems("quiz-make-a-feature")[:8]:
        limit = int(re.search(r"\d", problem.question)[0])
        if "poster" in problem.question:
            x, y = rng.uniform(0, 2.5 * limit**0.5, (2, 1000))
            labels = x * y > limit
        else:
            x, y = rng.uniform(-1.5 * limit, 1.5 * limit, (2, 1000))
            labels = np.hypot(x, y) < limit if "tower" in problem.question else abs(x) > limit
        made = {"x · y": x * y, "x² + y²": x**2 + y**2, "x²": x**2, "x + y": x + y}
        scores = {}
        for name, column in made.items():
            X = StandardScaler().fit_transform(np.column_stack([x, y, column]))
            scores[name] = LogisticRegression(C=100).fit(X, labels).score(X, labels)
        assert max(scores, key=scores.get) == problem.right


def test_only_the_right_option_learns_from_all_the_rows():
    for problem in problems("quiz-find-the-leak"):
        options = [problem.right, *(option for option in problem.wrong)]
        assert [each for each in options if "all the rows" in each] == [problem.right]


def test_the_variance_lost_is_what_two_components_leave():
    for problem in problems("quiz-variance-lost"):
        first, second, third = map(int, re.findall(r"(\d+)%", problem.question))
        assert round(100 * problem.answer) == 100 - first - second
        assert 0 <= 100 - first - second - third <= 7 * third  # ten components can have these
