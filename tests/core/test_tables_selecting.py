"""Choosing classes, rows and features from a table, in the app and in its code samples."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import confusion_matrix

from core.examples import reading
from core.tables import (
    TableError,
    complete_rows,
    label_pair,
    make_dataset,
    preprocessor,
    read_classes,
    read_table,
)
from core.tables.dataset import MAX_LEVELS
from tests.table_files import read, run_lines


def csv_of(**columns):
    return pd.DataFrame(columns).to_csv(index=False).encode()


def table_of(**columns):
    return read_table(csv_of(**columns), "data.csv")


@pytest.mark.parametrize(
    ("typed", "names", "positive"),
    [
        ("0 1 1", ("0", "1"), "1"),
        ("-1 +1 1", ("-1", "1"), "1"),
        ("2 1 1.0", ("1", "2"), "2"),
        ("10 9 2", ("2", "9", "10"), "10"),
        ("TRUE false TRUE true", ("false", "TRUE"), "TRUE"),
        ("ja ja nein", ("ja", "nein"), "ja"),
        ("fraud fraud ok", ("fraud", "ok"), "fraud"),
        ("tumour tumour normal", ("normal", "tumour"), "tumour"),
        ("<=50K >50K >50K", ("<=50K", ">50K"), ">50K"),
        ("dog cat cat", ("cat", "dog"), "dog"),
        ("+ - -", ("+", "-"), "+"),
        ("007 07 7", ("007", "07", "7"), "7"),
        ("café \uff43af\xe9 café tea", ("café", "tea"), "tea"),
        ("no no", ("no",), "no"),
    ],
)
def test_classes_and_the_guess_of_the_positive_one(typed, names, positive):
    classes = read_classes(table_of(label=typed.split(), x=0.5), "label")
    assert (classes.names, classes.positive) == (names, positive)
    assert bool(classes.notes) == (len(set(typed.split())) > len(names))


def test_untidy_labels_are_merged_and_gaps_are_explained():
    data = b"Ill , Risk\nYes,80%\n yes ,30%\nNO,45%\nno,5%\n,50%\nno,\nno,low\n"
    rows = complete_rows(read_table(data, "a.csv"), ["Risk"], "Ill")
    assert rows.values[:, 0].tolist() == [0.8, 0.3, 0.45, 0.05]
    assert rows.classes.is_class("Yes").tolist() == [True, True, False, False]
    assert (rows.left_out, rows.row_numbers.tolist()) == (3, [2, 3, 4, 5])
    assert rows.notes == (
        "3 rows were left out: “Ill” is missing in 1, “Risk” is missing in 1 and “Risk” is not a "
        "number in 1 (“low” in row 8).",
        "Spellings were merged: “yes” into “Yes” and “NO” into “no”.",
    )


def test_a_class_whose_rows_are_all_left_out_is_gone():
    rows = complete_rows(table_of(y=list("abc"), x=[1, None, 3]), ["x"], "y")
    assert (rows.classes.names, rows.classes.counts) == (("a", "c"), (1, 1))


@pytest.mark.parametrize(
    ("actual", "predicted", "names", "matrix"),
    [
        ("cat Cat dog", "CAT fox dog", ("cat", "dog", "fox"), [[1, 0, 1], [0, 1, 0], [0, 0, 0]]),
        ("0 1 1", "0.0 1.0 0.0", ("0", "1"), [[1, 0], [1, 1]]),
        ("no yes yes", "0 1 0", ("no", "yes"), [[1, 0], [1, 1]]),
        ("-1 1 1", "False True False", ("-1", "1"), [[1, 0], [1, 1]]),
    ],
)
def test_two_label_columns_share_their_classes(actual, predicted, names, matrix):
    data = csv_of(actual=actual.split(), predicted=predicted.split())
    table = read_table(data, "a.csv")
    pair = label_pair(table, "actual", "predicted")
    script = run_lines(table, data, reading.pair_lines(pair))
    assert pair.names == names
    assert confusion_matrix(pair.actual.codes, pair.predicted.codes).tolist() == matrix
    assert confusion_matrix(script["y_true"], script["y_pred"], labels=names).tolist() == matrix
    assert "merged" in pair.notes[0]


def test_label_columns_with_nothing_in_common_are_pointed_out():
    pair = label_pair(table_of(a=["cat", "dog"], b=[1, 2]), "a", "b")
    assert "no class in common" in pair.notes[0]


@pytest.mark.parametrize(
    ("choose", "words"),
    [
        (lambda table: complete_rows(table, ["word"]), "“a” in row 2"),
        (lambda table: complete_rows(table, []), "at least one"),
        (lambda table: complete_rows(table, ["other"]), "no column named"),
        (lambda table: complete_rows(table, ["odd", "even"]), "No row is complete"),
        (lambda table: complete_rows(table, ["huge"]), "too large"),
        (lambda table: make_dataset(table, "word", ["n", "tiny"]), "“tiny” are too small"),
        (lambda table: make_dataset(table, "tiny", ["n"], classify=False), "“tiny” are too small"),
        (lambda table: read_classes(table, "n"), "60 different values"),
        (lambda table: make_dataset(table, "word", ["word"]), "can't also be a feature"),
        (lambda table: make_dataset(table, "odd", ["n"]), "needs two classes"),
        (lambda table: make_dataset(table, "word", ["n"], classify=False), "read as text"),
    ],
)
def test_a_choice_that_cannot_work_says_why(choose, words):
    columns = {"word": ["a", "b"] * 30, "odd": [1, None] * 30, "even": [None, 1] * 30}
    with pytest.raises(TableError, match=words):
        choose(table_of(n=range(60), huge=1e300, tiny=np.arange(60) * 1e-200, **columns))


def test_the_preprocessor_fills_scales_and_encodes():
    table = table_of(y=list("abab"), size=[1, None, 3, 8], town=["p", "q", None, "p"])
    dataset = make_dataset(table, "y", ["town", "size"])
    plain = preprocessor(dataset, scale=False).fit_transform(dataset.X)
    assert plain.tolist() == [[1, 1, 0, 0], [3, 0, 1, 0], [3, 0, 0, 1], [8, 1, 0, 0]]
    scaled = preprocessor(dataset).fit_transform(dataset.X)
    assert scaled[:, 0] == pytest.approx((plain[:, 0] - 3.75) / plain[:, 0].std())
    assert "median" in dataset.notes[0]


def test_encoded_width_is_bounded():
    towns = [f"town {number}" for number in range(100)]
    dataset = make_dataset(table_of(y=[0, 1] * 50, town=towns), "y", ["town"])
    assert preprocessor(dataset).fit_transform(dataset.X).shape == (100, MAX_LEVELS)
    assert "grouped" in dataset.notes[0]
    many = {f"c{number}": towns for number in range(51)}
    with pytest.raises(TableError, match="1,275 columns"):
        make_dataset(table_of(y=[0, 1] * 50, **many), "y", list(many))


def test_a_sample_is_seeded_bounded_and_announced():
    table = table_of(y=[0, 1] * 100, x=range(200))
    first, again, other = (make_dataset(table, "y", ["x"], True, 50, seed) for seed in (1, 1, 2))
    assert first.X.equals(again.X)
    assert not first.X.equals(other.X)
    assert (first.X["x"] + 2).tolist() == first.row_numbers.tolist()
    assert "50 of the 200" in first.notes[0]


@settings(max_examples=25)
@given(st.integers(0, 999), st.sampled_from([None, 40]), st.booleans(), st.booleans())
def test_code_samples_choose_what_the_app_chose(seed, max_rows, classify, scale):
    random = np.random.default_rng(seed)
    labels = [["Yes", "yes ", "NO", "no", ""], ["1", "1.0", "0", "-1", "NA"]][seed % 2]
    data = csv_of(
        label=[*random.choice(labels, 79), "7"],
        town=random.choice(["Oslo", "Rome", "None", ""], 80),
        size=random.choice(["1.5", "2", "35%", "", "9"], 80),
        floor=random.choice(["1", "2", "10", ""], 80),
        price=random.normal(size=80),
    )
    table = read_table(data, "homes.csv")

    rows = complete_rows(table, ["size", "price"], "label", max_rows, seed)
    script = run_lines(table, data, reading.rows_lines(rows))
    assert script["X"].to_numpy().tolist() == rows.values.tolist()
    assert script["y"].tolist() == rows.classes.labels.tolist()

    target, features = "label" if classify else "size", ["town", "floor", "price"]
    dataset = make_dataset(table, target, features, classify, max_rows, seed, 3)
    script = run_lines(
        table,
        data,
        reading.dataset_lines(dataset),
        reading.preprocessor_lines(dataset, scale=scale),
    )
    assert script["y"].tolist() == dataset.y.tolist()
    assert "7" not in dataset.y.tolist()
    expected = preprocessor(dataset, scale=scale).fit_transform(dataset.X)
    np.testing.assert_array_equal(script["prepare"].fit_transform(script["X"]), expected)


def test_too_many_classes_are_counted_in_the_column_that_is_named():
    rows = "".join(
        f"{'yes' if n % 2 else 'no'},{n + 0.5},a{n % 30},b{n % 30}\n" for n in range(300)
    )
    table = read("label,score,first,second\n" + rows)
    with pytest.raises(TableError, match="“score” has 300 different values"):
        label_pair(table, "label", "score")
    with pytest.raises(TableError, match="“first” and “second” have 60 classes between them"):
        label_pair(table, "first", "second")
