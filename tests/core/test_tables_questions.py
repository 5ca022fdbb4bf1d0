"""What is asked about a table's values and rows, and what a model then gets from it."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer, load_iris

from core.datasets import load_penguins
from core.examples import reading, splitting
from core.tables import TableError, make_dataset, preprocessor
from core.tables.aims import ask_for_aim
from core.tables.dataset import on_unused
from core.tables.roles import ask_for_kind
from core.tables.splitting import Aim, For
from tests.real_tables import (
    as_csv,
    cases,
    days,
    people,
    reviews,
    suggested_dataset,
    table_of,
    twice,
)
from tests.table_files import cells, read, run_lines, said, workbook

SHOPS = pd.DataFrame(np.random.default_rng(0).integers(3, 95, (18, 3)), columns=[*"abc"])


def labelled(*parts):
    frame = pd.concat(
        [pd.DataFrame([it]) if it.ndim == 1 else it for it in parts], ignore_index=True
    )
    return frame.assign(name=[f"n{row}" for row in frame.index])


@pytest.mark.parametrize(
    ("values", "code", "answer"),
    [
        (np.linspace(0.1, 12, 40).round(1), -200, "Missing"),
        (np.arange(40) * 37 + 600, -200, "Missing"),
        (np.arange(40) * 2 + 18, -1, "Missing"),
        ([1, 2, 3, 4, 5] * 8, 9, "Missing"),
        (np.linspace(20, 31, 40).round(1), 999.9, "Missing"),
        (np.arange(40) * 3 + 70, 0, "A real value"),
    ],
)
def test_a_number_that_repeats_far_outside_the_rest_is_asked_about(values, code, answer):
    content = as_csv(pd.DataFrame({"x": [*values, *[code] * 4], "kind": "a"}))
    (question,) = read(content).questions
    assert question.answers[0][0] == answer
    for label, options in question.answers:
        table = read(content, **vars(options))
        assert (cells(table)["x"][-1], table.questions) == (
            None if label == "Missing" else code,
            (),
        )


@pytest.mark.parametrize(
    "values",
    [
        [5, 6, 7, 8, 9],
        [-2, -1, 0, 1, 2],
        [-1, *range(30)],
        [*range(40, 98), 99],
        [*range(30), 512.33],
    ],
)
def test_an_ordinary_end_of_a_column_is_not(values):
    assert not read(as_csv(pd.DataFrame({"x": values * 4, "kind": "a"}))).questions


@pytest.mark.parametrize(
    "parts",
    [
        (SHOPS, SHOPS.sum()),
        (SHOPS.sum(), SHOPS),
        (SHOPS, SHOPS.mean().round(1)),
        (SHOPS, SHOPS.sum(), SHOPS.mean().round(2), SHOPS.std().round(2)),
        (SHOPS, SHOPS.max()),
        (pd.Series({"a": 100, "b": 100, "c": 95}), SHOPS),
        (SHOPS[:8], SHOPS[:8].sum(), SHOPS[8:], SHOPS[8:].sum(), SHOPS.sum()),
        (SHOPS[:8].sum(), SHOPS[:8], SHOPS[8:].sum(), SHOPS[8:]),
    ],
)
def test_a_row_that_sums_up_others_is_asked_about(parts):
    content = as_csv(frame := labelled(*parts))
    (question,) = read(content).questions
    without, with_them = (read(content, **vars(options)) for _, options in question.answers)
    assert cells(without)["a"] == list(SHOPS["a"])
    assert (len(with_them), without.questions, with_them.questions) == (len(frame), (), ())


def test_ordinary_rows_are_seldom_taken_for_a_summary():
    rng = np.random.default_rng(0)
    tables = [rng.integers(0, top, (rows, 3)) for top in (2, 6, 50) for rows in (8, 40) * 10]
    tables += [np.sort(each, axis=0) for each in tables[::4]]
    frames = (labelled(pd.DataFrame(each, columns=[*"abc"])) for each in tables)
    assert not [
        it for frame in frames for it in read(as_csv(frame)).questions if "part of" in it.text
    ]


@pytest.mark.parametrize(
    ("content", "columns", "rows"),
    [
        ("ok\tthe pump runs well\n" + "ok\tall is quiet\nbad\tit leaks a lot\n" * 3, 0, 7),
        ("spam,text\n" + "ham,see you at noon\nspam,win a new car\n" * 3, "spam", 6),
        ("350,700\n" + "".join(f"0.{n}1,0.{n}5\n" for n in range(8)), "350", 8),
    ],
)
def test_a_first_row_that_may_be_a_case_or_names_is_asked_about(content, columns, rows):
    table = read(content)
    assert (table.columns[0], len(table), len(table.questions)) == (columns or "Column 1", rows, 1)


def test_a_surveys_questions_are_no_title_and_the_row_below_fills_their_gaps():
    top = "id,Rank these,,,,,,Join?\n,Tea,Milk,Rum,Gin,Ale,Pop,Response\n"
    table = read(top + "".join(f"{n},1,2,3,4,5,6,{'Yes' if n % 2 else 'No'}\n" for n in range(12)))
    assert table.questions
    assert (table.columns[1:3], table.columns[-1], len(table)) == (
        ("Rank these", "Milk"),
        "Join?",
        12,
    )


def test_none_among_numbers_does_not_settle_none_among_words():
    table = read("porch,area\nNone,3\nOpen,None\nNone,5\n")
    assert cells(table) == {"porch": ["None", "Open", "None"], "area": [3, None, 5]}
    assert table.questions


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        (["50 m2", "1,250.5 m2", "", "7m2"], [50, 1250.5, None, 7]),
        (["-3,5 °C", "12,25 °C"], [-3.5, 12.25]),
        (["4.5", "07", "2.25"], [4.5, 7, 2.25]),
        (["5 kg", "300 g", "2 kg", "40 g"], None),
        (["1st", "2nd", "3rd"], None),
    ],
)
def test_numbers_with_one_unit_are_numbers(typed, values):
    table = read("n\tx\n" + "".join(f"a\t{each}\n" for each in typed))
    assert cells(table)["x"] == (values or typed)
    assert ("unit" in said(table)) == bool(values and " " in typed[0])


def test_a_byte_order_mark_in_a_workbooks_first_cell_reads_the_same_in_a_script():
    assert read(workbook(A=[["\ufeffkind", "n"], ["cat", 1], ["dog", 2]])).columns == ("kind", "n")


@pytest.mark.parametrize(
    "counter", [np.arange(150), np.arange(650, 500, -1), np.arange(150) * 7 % 150]
)
def test_a_counter_is_an_id_wherever_it_stands(counter):
    assert table_of(cases().assign(sample=counter)).id_columns == ("sample",)


def suggestion(frame, target="y"):
    table = table_of(frame)
    question = ask_for_aim(
        table, target, target in table.text_columns or table.distinct(target) < 4
    )
    return None if question.is_settled else question.answers[0][1]


def shuffled(frame):
    return frame.sample(frac=1, random_state=0)


def unevenly(frame):
    """Shuffled, with a few people seen far more often than the rest."""
    return shuffled(frame[frame.index % 20 < np.where(frame["who"] % 10, 4, 20)])


def in_batches(frame):
    """Each sorted by the target, as a price list may be. That is no order in time."""
    return frame.groupby(frame.index // 30, group_keys=False).apply(lambda it: it.sort_values("y"))


def in_digits(frame):
    return pd.to_datetime(frame["day"], dayfirst=True).dt.strftime("%Y%m%d")


def sent_twice():
    """Each row has an ID and a time of its own."""
    times = pd.date_range("2021-01-01", periods=300, freq="7h").astype(str)
    return twice().assign(id=range(300), sent=np.random.default_rng(0).permutation(times))


def by_the_hour():
    """Shuffled. The hour matters far more than the day."""
    frame = days(count=120).merge(pd.DataFrame({"hour": range(24)}), how="cross")
    rush = np.random.default_rng(0).normal(0, 15, 24)[frame["hour"]]
    noise = np.random.default_rng(1).normal(0, 15, len(frame))
    hours = frame["hour"].astype(str) + " o'clock"
    return shuffled(frame.assign(hour=hours, y=(frame["y"] + rush + noise).round(2)))


@pytest.mark.parametrize(
    ("frame", "aim"),
    [
        (people(), Aim(For.GROUPS, "who")),
        (shuffled(people(classify=False)), Aim(For.GROUPS, "who")),
        (people().assign(who=lambda it: "Dr " + it["who"].astype(str)), Aim(For.GROUPS, "who")),
        (people(count=100, visits=2, name="patient_id"), Aim(For.GROUPS, "patient_id")),
        (people().assign(day=days()["day"]), Aim(For.GROUPS, "who")),
        (people(count=6, visits=30, classify=False, name="subject#"), Aim(For.GROUPS, "subject#")),
        (people().assign(y=cases(count=240)["y"]), Aim(For.GROUPS, "who")),
        (unevenly(people(count=60, visits=20, classify=False)), Aim(For.GROUPS, "who")),
        (days(), Aim(For.LATER, "day")),
        (shuffled(days()), Aim(For.LATER, "day")),
        (days().drop(columns="day"), Aim(For.LATER)),
        (shuffled(days().assign(day=in_digits)), Aim(For.LATER, "day")),
        (shuffled(days().assign(day=1_600_000_000 + np.arange(240) ** 3)), Aim(For.LATER, "day")),
        (by_the_hour(), Aim(For.LATER, "day")),
        (by_the_hour().drop(columns="day"), Aim()),
        (
            shuffled(people(count=10, visits=90)).replace({"who": dict(enumerate("-KLMNOPQRST"))}),
            Aim(For.GROUPS, "who"),
        ),
        (shuffled(days().assign(day=range(240))), Aim(For.LATER, "day")),
        (days().assign(day=np.arange(240) // 4 + 1), Aim(For.LATER, "day")),
        (
            cases(count=2000).assign(
                a=lambda it: (it["a"] * 99).round(), y=lambda it: it["a"] ** 3
            ),
            None,
        ),
        (cases().assign(born=shuffled(days())["day"].to_numpy()[:150]), Aim()),
        (in_batches(cases(count=600, classify=False, signal=2)), Aim()),
        (cases(), None),
        (cases(signal=3).sort_values("y"), None),
        (
            cases(count=600, classify=False, signal=3).assign(a=lambda it: (it["a"] * 5).round()),
            None,
        ),
        (load_iris(as_frame=True).frame.rename(columns={"target": "y"}), None),
        (load_breast_cancer(as_frame=True).frame.rename(columns={"target": "y"}), None),
        (load_penguins().rename(columns={"body_mass_g": "y"}), None),
    ],
    ids=range(27),
)
def test_what_is_suggested_to_predict_for(frame, aim):
    assert suggestion(frame) == aim


def test_identical_rows_stay_together_whatever_their_ids_and_times():
    frame = sent_twice()
    dataset = suggested_dataset(frame)
    y = dataset.y.to_numpy()
    for seen, hidden in (dataset.splitter.split(y, 0.3, 0), *dataset.splitter.folds(y, 5)):
        assert not set(frame.index[seen]) & set(frame.index[hidden])
        assert np.mean(y[hidden] == "yes") == pytest.approx(0.5, abs=0.04)


def test_different_people_with_equal_values_are_no_copies():
    frame = pd.DataFrame(np.random.default_rng(0).integers(0, 4, (200, 3)), columns=[*"abc"])
    assert suggested_dataset(frame.assign(y=cases(count=200)["y"])).splitter.groups is None


def test_too_few_groups_are_refused_with_the_reason():
    dataset = make_dataset(table_of(people(count=4)), "y", ["a"], aim=Aim(For.GROUPS, "who"))
    with pytest.raises(TableError, match=r"same “who” stay together.*only 4"):
        dataset.splitter.split(dataset.y.to_numpy(), 0.3, 0)


@pytest.mark.parametrize(
    ("counts", "is_category", "is_asked"),
    [
        ([60, 80, 40, 12, 5], False, True),
        ([50] * 3, True, True),
        ([90, 9], True, False),
        ([2] * 40, False, False),
    ],
)
def test_a_count_or_a_rating_is_offered_as_a_quantity(counts, is_category, is_asked):
    table = table_of(pd.DataFrame({"y": np.repeat(range(len(counts)), counts), "x": "a"}))
    question = ask_for_kind(table, "y")
    assert (question.answers[0][1], not question.is_settled) == (is_category, is_asked)


@pytest.mark.parametrize(
    "written", ["%Y-%m-%d %H:%M", "%d/%m/%Y %H:%M", "%m/%d/%y %I:%M %p", "%d %b %Y %H:%M"]
)
def test_a_date_gives_its_parts(written):
    dates = pd.Series(pd.date_range("2020-01-01", periods=150, freq="127h"))
    X = suggested_dataset(cases().assign(when=dates.dt.strftime(written))).X
    assert list(X["when (hour)"].astype(int)) == list(dates.dt.hour)
    assert list(X["when (weekday)"]) == list(dates.dt.day_name().str[:3])
    assert list(X["when (year)"]) == list(dates.dt.year)
    assert X["when (month)"].nunique() == 12


def test_free_text_gives_its_words_but_names_are_ids_and_are_said_to_be_left_out():
    frame = reviews().assign(guest=[f"Ann Mary Lee {row}" for row in range(120)])
    dataset = suggested_dataset(frame)
    prepare = preprocessor(dataset).fit(dataset.X)
    noisy = list(prepare.get_feature_names_out()).index("words 0__noisy")
    assert list(prepare.transform(dataset.X)[:, noisy]) == list(
        frame["review"].str.endswith("noisy")
    )
    note = on_unused(dataset, ["a", "b", "review"], leaks=["c"])
    assert note.startswith("Not used: “c” (not known before the target); “d” (not chosen); ")
    assert note.endswith("“guest” (taken for an ID).")


@pytest.mark.parametrize(
    "frame",
    [
        people(),
        people(classify=False),
        shuffled(days()),
        twice(),
        sent_twice(),
        pd.concat([days().drop(columns="day")] * 2),
    ],
)
def test_a_script_makes_the_same_split_and_folds(frame):
    dataset = suggested_dataset(frame)
    splitter, y = dataset.splitter, dataset.y.to_numpy()
    split = splitting.split_lines(dataset, 0.3, ("y", "0.3", "7"))
    lines = reading.dataset_lines(dataset), split, splitting.folds_lines(splitter, 5)
    names = run_lines(dataset.table, as_csv(frame), *lines)
    assert list(names["X_test"].index) == list(splitter.split(y, 0.3, 7)[1])
    assert [[*map(list, it)] for it in names["folds"]] == [
        [*map(list, it)] for it in splitter.folds(y, 5)
    ]
