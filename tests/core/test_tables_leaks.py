"""Features that give the target away, and honest ones that must not be left out."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris, load_wine

from core.datasets import PENGUINS_CSV
from core.tables import make_dataset
from core.tables.leaks import find_leak
from tests.real_tables import cases, suggested_dataset, table_of


def left_out(frame, target="y"):
    frame = pd.DataFrame(frame)
    used = set(suggested_dataset(frame, target).sources.values())
    return {name for name in frame if name not in used} - {target}


def leak_in(frame, target="y", **options):
    table = table_of(pd.DataFrame(frame))
    features = [name for name in table.columns if name != target]
    return find_leak(make_dataset(table, target, features), **options)


def test_a_grade_a_word_or_a_gap_can_give_a_class_away():
    grade = np.random.default_rng(0).integers(1, 6, 120)
    frame = {
        "y": np.where(grade > 3, "good", "poor"),
        "grade": grade,
        "ward": np.where(grade > 3, "home", "care"),
        "days": np.where(grade > 3, np.nan, np.arange(120) % 9),
        "age": np.arange(120) % 50,
    }
    assert left_out(frame) == {"grade", "ward", "days"}


def test_a_flag_can_give_away_only_some_rows_of_one_class():
    frame = cases(count=300)
    is_marked = (frame["y"] == "yes") & (frame.index % 4 == 0)
    flags = {"refund": is_marked * frame["a"].abs(), "reason": np.where(is_marked, "torn", None)}
    assert left_out(frame.assign(**flags, rare=frame.index % 9 == 0)) == set(flags)


def test_a_rare_class_must_be_found_and_not_only_the_common_one():
    fraud = np.arange(5_000) % 500 == 0
    assert left_out({"y": fraud, "shop": np.arange(5_000) % 3, "refunded": fraud}) == {"refunded"}


@pytest.mark.parametrize("rows", [40, 3_000])
@pytest.mark.parametrize(
    ("formula", "columns"),
    [
        ("10 ** a", "a"),
        ("a + b", "ab"),
        ("a + b - 3 * c", "abc"),
        ("a * b", "ab"),
        ("a / c ** 2", "ac"),
    ],
)
def test_a_quantity_that_is_worked_out_from_columns_names_just_those(formula, columns, rows):
    values = np.random.default_rng(0).uniform(1, 5, (rows, 6)).round(2)
    frame = pd.DataFrame(values, columns=[*"abcdef"])
    assert left_out(frame.assign(y=frame.eval(formula).round(3))) == set(columns)


def test_a_nearly_perfect_result_is_questioned_but_good_measurements_are_kept():
    leak = leak_in(pd.read_csv(PENGUINS_CSV), "species")
    assert "bill_length_mm" in leak.columns
    assert leak.question.answers[0] == ("Yes, keep them", ())
    assert not left_out(load_iris(as_frame=True).frame, "target")
    assert not left_out(load_wine(as_frame=True).frame, "target")
    assert not left_out(pd.read_csv(PENGUINS_CSV), "body_mass_g")


def test_one_class_against_the_rest_is_a_task_of_its_own():
    frame = {"y": [*"abc"] * 10, "mark": np.random.default_rng(0).random(30) + [2, 0, 0] * 10}
    assert leak_in(frame) is leak_in(frame, positive="b") is None
    assert leak_in(frame, positive="a").columns == ("mark",)
    assert leak_in(frame, positive="a", known=("mark",)) is None


def test_only_the_rows_that_are_named_are_looked_at():
    frame = cases()
    frame["a"] = frame["a"].where(frame.index < 100, 10.0 + (frame["y"] == "yes") + frame["b"] / 99)
    assert leak_in(frame, among=range(100)) is None
    assert leak_in(frame, among=range(100, 150)).columns == ("a",)


def test_a_few_rows_prove_nothing():
    assert leak_in({"y": [0, 1] * 4, "x": [0, 1] * 4}) is None
