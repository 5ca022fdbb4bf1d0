"""The quiz's answers, worked out again from the words of each problem."""

import re

import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

from core.lessons.penguin_project.outline import LESSON


def problems(id):
    (question,) = [each for each in LESSON.quiz if each.id == id]
    return [question.problem(attempt) for attempt in range(20)]


def numbers(problem):
    return [
        int(each)
        for each in re.findall(r"\d+", (problem.facts + problem.question).replace(",", ""))
    ]


def test_a_real_stratified_split_has_that_much_spam():
    for problem in problems("quiz-stratified-spam"):
        emails, spam_share, test_share = numbers(problem)
        spam = np.arange(emails) % 100 < spam_share
        _, test = train_test_split(spam, test_size=test_share / 100, stratify=spam, random_state=0)
        assert test.sum() == problem.answer


def test_a_real_scaler_gives_that_mass():
    for problem in problems("quiz-scale-a-loaf"):
        mean, spread, _, _, loaf = numbers(problem)
        scaler = StandardScaler().fit([[mean - spread], [mean + spread]])
        assert scaler.transform([[loaf]]).item() == problem.answer


def test_the_right_threshold_has_the_fewest_false_alarms_of_those_that_find_enough():
    for problem in problems("quiz-required-recall"):
        rows = re.findall(r"(.+) \| (\d+)% \| (\d+)%", problem.facts)
        false_alarms = {
            f"Threshold {name}": int(recall) * (100 / int(precision) - 1)
            for name, recall, precision in rows
            if int(recall) >= numbers(problem)[-1]
        }
        assert min(false_alarms, key=false_alarms.get) == problem.right


def test_the_test_rows_never_choose():
    for problem in problems("quiz-rows-for-the-job"):
        assert ("test rows" in problem.right) == ("**choose" not in problem.facts)
