"""Downloads hold data, never formulas."""

import csv
import io
import re

import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from core.tables.export import cleaned_csv, safe_csv
from tests.table_files import cells, read


def written(frame):
    return list(csv.reader(io.StringIO(safe_csv(frame).decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\tx", "=a\nb"])
@pytest.mark.parametrize("dtype", ["str", "object", "category"])
def test_formulas_become_text_in_cells_and_headers(text, dtype):
    assert written(pd.DataFrame({text: [text]}, dtype=dtype)) == [[f"'{text}"], [f"'{text}"]]


def test_everything_else_is_left_alone():
    frame = pd.DataFrame([[-3.5, "-3.5", "-", "Größe, a=b"], [2, None, "007", ">50K"]])
    frame.columns = ["a", "a", "-1", "b"]
    before = frame.copy()
    assert written(frame) == [
        ["a", "a", "-1", "b"],
        ["-3.5", "-3.5", "-", "Größe, a=b"],
        ["2.0", "", "007", ">50K"],
    ]
    assert frame.equals(before)


def test_codes_stay_text_under_a_name_that_looks_like_a_formula():
    assert cells(read("+code,n\n007,1\n012,2\n"))["+code"] == ["007", "012"]


def test_a_cleaned_copy_has_no_formula_and_a_script_gets_the_text_back():
    table = read("=a,n\n=1+1,(4)\n'=1+1,35%\n-5 to 0,n.d.\nit's,1\n'tis,2\n")  # runs the script
    assert cells(table)["=a"] == ["=1+1", "'=1+1", "-5 to 0", "it's", "'tis"]
    assert list(csv.reader(io.StringIO(cleaned_csv(table).decode("utf-8-sig")))) == [
        ["'=a", "n"],
        ["'=1+1", "-4"],
        ["''=1+1", "0.35"],
        ["'-5 to 0", ""],
        ["it's", "1"],
        ["''tis", "2"],
    ]


@given(st.lists(st.text("a1 ,;\t\n\r\"'=+-@", max_size=8).map("x{}x".format), min_size=2))
@example(["Table 4;=1+1;", 'a;\t"=1', "a\n@b", "a;'=1", "a;'"])
def test_no_cell_is_a_formula_however_a_spreadsheet_splits_the_file(texts):
    frame = pd.DataFrame({"n": 1, "a;=b": texts})
    table = read(frame.to_csv(index=False, quoting=csv.QUOTE_ALL))  # a script gets the text back
    for data in (safe_csv(frame), cleaned_csv(table)):
        for separator in ",;\t":
            rows = csv.reader(io.StringIO(data.decode(), newline=""), delimiter=separator)
            assert not [cell for row in rows for cell in row if re.match(" *[-+=@]", cell)]
