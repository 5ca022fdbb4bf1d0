"""One-hot encoding of the editable table and of a learner's file."""

import csv
import io
import re
import tracemalloc
from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.preprocessing import OneHotEncoder

from core.lessons.one_hot_encoding.table import words
from core.lessons.one_hot_encoding.table.exercises import ENCODE_A_TABLE_QUIZ
from core.lessons.one_hot_encoding.table.organisms import (
    LEAVE_OUT,
    MAX_ROWS,
    STARTING_ROWS,
    TableSettings,
    encode_organisms,
    read_rows,
    write_cells,
)
from core.lessons.one_hot_encoding.table.own_file import encode_file, integer_columns, notes_on_ids
from core.lessons.one_hot_encoding.table.scripts import file_scripts, organisms_scripts
from core.ml.one_hot import MAX_COLUMNS, EncodingError, plan_encoding
from core.tables import read_table
from tests.support import assert_healthy, metric, open_page, page_text, run_script
from tests.table_files import file_of

PATH = "one_hot_encoding"
PLAIN = TableSettings()
OPTIONS = [
    PLAIN,
    TableSettings(encoding_drop=True),
    TableSettings(encoding_missing=LEAVE_OUT),
    TableSettings(encoding_min_rows=2),
    TableSettings(encoding_drop=True, encoding_missing=LEAVE_OUT, encoding_min_rows=2),
]
FILES = {
    "regions": "area,shed,sold\nEU,None,1\nNA,Brick,2\nAPAC,None,3\nNA,,4\n",
    "codes": "part,stock\n001,3\n01,5\n1,2\n",
    "collision": "x,x_y,x_w\ny_z,z,1.5\nw,v,2.5\n",
    "awkward": "pay.band,m [g],x:y\n>9K,0.5,*b*\n<=9K,1.5,=2+2\n-,-7.5,<i>z</i>\n",
    "months": "sold,shop\n10,b\n2,a\n2,b\n-1,a\n,a\n10,b\n1,a\n",
    "taken": "kind;n\nother;1,5\nother;2\nmissing;3\nmissing;\nrare;5\n;6\n",
}


def encoded_file(text, settings=PLAIN, left_out=(), declared=()):
    return encode_file(settings, read_table(text.encode(), "mine.csv"), left_out, declared)


def downloaded(encoding):
    return list(csv.reader(io.StringIO(encoding.as_csv().decode("utf-8-sig"))))


def test_the_starting_table():
    header, *rows = downloaded(encode_organisms(PLAIN).encoding)
    levels = ["alien", "human", "octopus", "penguin"]
    assert header == [*(f"species_{level}" for level in levels), "height", "lifespan"]
    assert len(rows) == 8
    assert rows[0] == ["0", "1", "0", "0", "1.7", "85"]
    assert [sum(int(row[place]) for row in rows) for place in range(4)] == [2, 3, 2, 1]


CELLS = st.sampled_from(["b", "c", "b_c", "c_2", "other", "missing", "É", None])


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=12), st.integers(1, 3))
def test_each_one_is_where_its_column_says(rows, min_rows):
    table = pd.DataFrame(rows, columns=["a", "a_b"], dtype="str").assign(a_c=1.5)
    encoding = plan_encoding(table, ["a", "a_b"], min_rows=min_rows)
    built = encoding.build()
    assert built.columns.is_unique
    assert (built["a_c"] == 1.5).all()
    for place, source in enumerate(encoding.sources):
        cells = [row[place] for row in rows]
        levels = [
            source.missing_level
            if cell is None
            else (cell if cells.count(cell) >= min_rows else source.rare_level)
            for cell in cells
        ]
        assert not {source.missing_level, source.rare_level} & (set(cells) - {None})
        columns = [column for column in encoding.columns if column.source == source.name]
        assert [column.level for column in columns] == sorted(set(levels))
        for column in columns:
            assert built[column.name].tolist() == [int(each == column.level) for each in levels]


def test_rare_levels_are_grouped_as_scikit_learn_groups_them():
    table = pd.DataFrame({"x": list("aaabbcde")})
    theirs = OneHotEncoder(min_frequency=2, sparse_output=False).fit_transform(table)
    assert plan_encoding(table, ["x"], min_rows=2).build().to_numpy().tolist() == theirs.tolist()


NUMBERS = st.none() | st.integers(-(10**6), 10**6).map(lambda number: number / 100)
NAMES = st.none() | st.text('ab ,"=<\\é', min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.tuples(NAMES, NUMBERS, NUMBERS).filter(any), max_size=5))
def test_rows_survive_being_kept_as_text(rows):
    typed = [["" if cell is None else str(cell) for cell in row] for row in rows]
    table = read_rows(write_cells(typed))
    assert [tuple(None if pd.isna(cell) else cell for cell in row) for row in table.values] == rows


@pytest.mark.parametrize("typed", ["1.5", "1,5", " 1,50 "])
def test_a_decimal_comma_is_read_as_a_point(typed):
    assert read_rows(f'a,"{typed}",2')["height"].tolist() == [1.5]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (TableSettings(encoding_rows=""), "no rows"),
        (TableSettings(encoding_rows="a,1,2\nb,tall,2"), "Row 2"),
        (TableSettings(encoding_rows="a,inf,2"), "Row 1"),
        (TableSettings(encoding_rows="a,1"), "Row 1"),
        (TableSettings(encoding_rows='a,1,"1,500"'), "Row 1 has “1.+500” where a number"),
        (TableSettings(encoding_rows="a,1,2\n" * (MAX_ROWS + 1)), f"{MAX_ROWS} rows"),
        (TableSettings(encoding_rows=",1,2", encoding_missing=LEAVE_OUT), "leaves nothing"),
    ],
)
def test_a_table_that_cannot_be_encoded_says_why(settings, cause):
    with pytest.raises(EncodingError, match=cause):
        encode_organisms(settings)


def test_na_and_none_can_be_levels_and_only_the_empty_cell_is_missing():
    sums = encoded_file(FILES["regions"]).encoding.build().drop(columns="sold").sum().to_dict()
    areas = {"area_APAC": 1, "area_EU": 1, "area_NA": 2}
    assert sums == areas | {"shed_Brick": 1, "shed_None": 2, "shed_missing": 1}


def test_codes_keep_their_zeros():
    header = downloaded(encoded_file(FILES["codes"]).encoding)[0]
    assert header == ["part_001", "part_01", "part_1", "stock"]


def test_colliding_names_are_told_apart_and_reported():
    encoding = encoded_file(FILES["collision"]).encoding
    assert downloaded(encoding)[0] == ["x_w_2", "x_y_z", "x_y_v", "x_y_z_2", "x_w"]
    assert words.on_table(encoding).count("was taken") == 2


def test_a_download_holds_text_as_typed_and_no_formula():
    header, *rows = downloaded(encoded_file(FILES["awkward"]).encoding)
    assert {"pay.band_>9K", "pay.band_-", "x:y_=2+2", "x:y_<i>z</i>", "m [g]"} <= set(header)
    assert rows[2][-1] == "-7.5"
    assert downloaded(encoded_file("=A1,n\nb,1\nc,2\n").encoding)[0][0] == "'=A1_b"


def test_integers_can_be_declared_categorical():
    text = "zip,size\n2100,1.5\n8000,2\n,3\n2100,4\n"
    result = encoded_file(text, declared=("zip",))
    assert integer_columns(read_table(text.encode(), "mine.csv")) == ("zip",)
    sums = result.encoding.build().sum().to_dict()
    assert sums == {"zip_2100": 2, "zip_8000": 1, "zip_missing": 1, "size": 10.5}


def test_integers_declared_categorical_are_in_order_of_size():
    header = downloaded(encoded_file(FILES["months"], declared=("sold",)).encoding)[0]
    assert header[:5] == ["sold_-1", "sold_1", "sold_2", "sold_10", "sold_missing"]


def test_ids_are_flagged_whether_kept_or_not():
    table = read_table(b"order_id,shop\nA1,x\nA2,y\nA3,x\n", "orders.csv")
    assert (
        notes_on_ids(table, table.id_columns)[0] == "Left out for looking like an ID: “order_id”."
    )
    assert notes_on_ids(table, ())[0].startswith("Kept")


@pytest.mark.parametrize(("rows", "levels"), [(MAX_COLUMNS + 1, MAX_COLUMNS + 1), (30_000, 1_000)])
def test_too_large_a_table_is_refused_before_it_is_built(rows, levels):
    table = pd.DataFrame({"note": [f"n{row % levels}" for row in range(rows)]})
    tracemalloc.start()
    with pytest.raises(EncodingError, match=rf"note\*\* has the most levels, {levels:,}"):
        plan_encoding(table, ["note"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < rows * levels / 4
    assert len(plan_encoding(table, ["note"], min_rows=100).columns) == 1


def test_everything_left_out_or_filled_in_is_reported():
    kept = words.on_table(encoded_file(FILES["taken"], OPTIONS[3]).encoding)
    assert "<b>other\\_2</b> stands for 1 rare level" in kept
    assert "<b>missing\\_2</b> stands for 1 empty cell" in kept
    assert "still have 1 empty cell" in kept
    dropped = words.on_table(encoded_file(FILES["taken"], OPTIONS[2]).encoding)
    assert "left out 1 row with an empty categorical cell" in dropped


def assert_scripts_agree(scripts, encoding, folder="."):
    built = encoding.build()
    assert list(scripts) == ["pandas", "scikit-learn"]
    for script in scripts.values():
        has_ones = built.shape[1] > len(encoding.numeric)
        printed = run_script(f"{script}\nprint('Names:', list(encoded))", folder, draw=has_ones)
        assert printed["Names"] == str(list(built))
        assert (int(printed["Rows"]), int(printed["Columns"])) == built.shape
        ones = built.drop(columns=encoding.numeric).sum().tolist()
        assert printed["Ones in each new column"] == str(ones)


@pytest.mark.parametrize("rows", [STARTING_ROWS, 'a,1,\n,2,3\n"""it\'s",1,1\na,,', "a,1,2"])
@pytest.mark.parametrize("settings", OPTIONS)
def test_the_scripts_encode_the_edited_table_as_the_page_does(settings, rows):
    result = encode_organisms(replace(settings, encoding_rows=rows))
    assert_scripts_agree(organisms_scripts(result), result.encoding)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("settings", OPTIONS)
def test_the_scripts_encode_a_file_as_the_page_does(settings, name, tmp_path):
    (tmp_path / "mine.csv").write_text(FILES[name], encoding="utf-8")
    result = encoded_file(FILES[name], settings, declared=("sold",))
    file = file_of(read_table(FILES[name].encode(), "mine.csv"), tmp_path)
    assert_scripts_agree(file_scripts(result, file), result.encoding, tmp_path)


def with_file(text, **query):
    app = open_page(PATH, encoding_data="Your file", **query)
    return assert_healthy(app.file_uploader[0].upload("mine.csv", text.encode()).run())


def chooser(app, label):
    return next(each for each in app.multiselect if each.label == label)


def test_a_link_holds_the_edited_table():
    app = open_page(PATH, encoding_rows="cat,0.3,15\n<b>dog,0.5,12\n,1,1")
    assert (metric(app, "Rows"), metric(app, "Columns after")) == (3, 5)
    assert "</small>&lt;b&gt;dog</th>" in page_text(app)


def test_a_broken_link_is_explained_and_reset_mends_it():
    app = open_page(PATH, encoding_rows="cat,small")
    assert "Row 1" in app.warning[0].value
    assert metric(app.button(key="reset-TableSettings").click().run(), "Columns after") == 6


def test_ids_are_left_out_at_first_and_integers_can_be_declared():
    app = with_file("order_id,shop,zip\nA1,x,2100\nA2,y,8000\nA3,x,5000\n")
    assert chooser(app, "Columns to leave out").value == ["order_id"]
    assert metric(app, "Columns after") == 3
    chooser(app, "Integers that are categories").select("zip").run()
    assert metric(app, "Columns after") == 5
    chooser(app, "Columns to leave out").unselect("order_id").run()
    assert metric(assert_healthy(app), "Columns after") == 8


def test_a_table_of_numbers_and_a_table_with_no_columns_left():
    app = with_file("a,b\n1,2.5\n3,4.5\n")
    assert "nothing to encode" in page_text(app)
    assert_healthy(chooser(app, "Columns to leave out").set_value(["a", "b"]).run())
    assert "Every column is left out" in app.warning[0].value


def test_too_wide_a_result_is_refused_until_rare_levels_are_grouped():
    app = with_file("town,n\n" + "".join(f"t{row % 2500},1\n" for row in range(7500)))
    assert "2,501 columns" in app.warning[0].value
    assert (
        metric(app.number_input(key="encoding_min_rows").set_value(4).run(), "Columns after") == 2
    )


def test_a_file_is_shown_in_no_table_that_has_a_download_of_its_own():
    app = with_file(FILES["awkward"])
    assert "Rows in the rarest" in page_text(app)
    assert not app.get_by_key("stage-picture").dataframe
    assert not app.get_by_key("stage-others").dataframe


def test_an_empty_row_is_no_row_and_keeps_its_number():
    assert encode_organisms(TableSettings(encoding_rows="a,1,2\n, ,")).encoding.new == ["species_a"]
    with pytest.raises(EncodingError, match="Row 2"):
        read_rows(",,\na,tall,2")


def test_the_number_of_columns():
    for problem in map(ENCODE_A_TABLE_QUIZ[0].problem, range(12)):
        orders = re.search(r"holds:\s+(.+?)\.", problem.facts)[1].split(", ")
        assert problem.answer == pd.get_dummies(orders).shape[1]
