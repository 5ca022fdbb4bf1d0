"""Made-up tables for the project's tests."""

import numpy as np
import pandas as pd

from core.lessons.penguin_project.analysis import stages
from core.lessons.penguin_project.analysis.problem import own_problem, usable_rows
from core.lessons.penguin_project.analysis.project import Project
from core.lessons.penguin_project.analysis.settings import RecallSettings, Worse
from core.tables import read_table
from tests.real_tables import as_csv, suggested_dataset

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


def problem_in(frame, target, features=FEATURES, positive="Poor"):
    table = read_table(as_csv(frame), "mine.csv")
    dataset = usable_rows(table, target, features, classify=target in table.text_columns)
    has_two = dataset.classes and len(dataset.classes.names) == 2
    return own_problem(dataset, positive if has_two else None)


def suggested_problem(frame, target="y"):
    dataset = suggested_dataset(frame, target, usable_rows)
    has_two = dataset.classes and len(dataset.classes.names) == 2
    return own_problem(dataset, dataset.classes.positive if has_two else None)


def finish(problem, looks=1, leaks=(), worse=Worse.TOO_LOW_A_RECALL, **choices):
    """The finished project. With `project_model="best"`, that has the best mean."""
    comparison, decision = stages.compare_models(RecallSettings(**choices), problem), None
    if choices.get("project_model") == "best":
        choices["project_model"] = comparison.best
    settings = RecallSettings(**choices)
    if comparison.split.problem.positive:
        decision = stages.decide(settings, stages.score(settings, comparison), worse)
    tested = stages.open_test_rows(settings, decision and decision.threshold, problem)
    return Project(settings, comparison, decision, tested, looks, leaks=leaks)
