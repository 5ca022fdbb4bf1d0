"""Made-up tables for the project's tests."""

import numpy as np
import pandas as pd

from core.lessons.penguin_project.analysis import stages
from core.lessons.penguin_project.analysis.problem import own_problem, usable_rows
from core.lessons.penguin_project.analysis.project import Project
from core.lessons.penguin_project.analysis.settings import RecallSettings
from core.tables import read_table

ODD = 'p [kg] <b>"""*x*'


def patients(rows=113):
    """Like a small clinical study: a grade that decides the outcome, gaps, and mixed columns."""
    rng = np.random.default_rng(1)
    risk = rng.normal(size=rows)
    grade = np.digitize(-risk + rng.normal(0, 0.7, rows), [-1.2, -0.8, -0.4, 0.4]) + 1
    return pd.DataFrame(
        {
            "grade": grade,
            "outcome": np.where(grade <= 3, "Poor", "Good"),
            "gender": rng.choice(["Female", "Male", None], rows, p=[0.5, 0.4, 0.1]),
            "age": np.where(rng.random(rows) < 0.1, np.nan, rng.integers(18, 80, rows)),
            ODD: np.exp(risk).round(3),
            "town": [f"town {n}" for n in rng.integers(0, 35, rows)],
            "site": "A",
            "ward": np.array(["=1+1", "<i>b", "10"])[np.digitize(risk, [-0.5, 0.5])],
            "days": (20 + 5 * risk + rng.normal(size=rows)).round(1),
        }
    )


FEATURES = ("gender", "age", ODD, "town", "site")


def as_csv(frame):
    return frame.to_csv(index=False).encode()


def problem_in(frame, target, features=FEATURES, positive="Poor"):
    table = read_table(as_csv(frame), "mine.csv")
    dataset = usable_rows(table, target, features, classify=target in table.text_columns)
    has_two = dataset.classes and len(dataset.classes.names) == 2
    return own_problem(table, dataset, positive if has_two else None)


def finish(problem, looks=1, leaks=(), **choices):
    settings = RecallSettings(**choices)
    comparison, decision = stages.compare_models(settings, problem), None
    if comparison.split.problem.positive:
        decision = stages.decide(settings, stages.score(settings, comparison))
    tested = stages.open_test_rows(settings, decision and decision.threshold, problem)
    return Project(settings, comparison, decision, tested, leaks, looks)
