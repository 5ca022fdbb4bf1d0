"""Comments and extra header rows. `read` also checks that the code sample reads the same."""

import pytest

from core.tables import TableError
from tests.table_files import cells, read, said, workbook

TREES = {"height": [4, 5, 6, 7, 8, 9, 10, 11], "kind": ["ash", "fir"] * 4}
ROWS = "".join(f"{height},{kind}\n" for height, kind in zip(*TREES.values(), strict=True))
ANSWERS = "".join(f"{50 + n},{'Yes' if n % 2 else 'No'},{'AB'[n % 3 > 0]}\n" for n in range(9))
MARKS = "".join(f"{700 + n},{10 - n % 3},{20 - n % 4},{5 - n % 2}\n" for n in range(8))
WORDS = "Ann,yes,east\nBo,no,west\nCy,no,east\nDi,yes,west\nEd,no,east\nFay,yes,east\n"


@pytest.mark.parametrize(
    ("top", "names", "start"),
    [
        ("height,kind\nHow tall is it?,What is it?\n", 1, 3),
        ('height,kind\nHow tall?,What?\n"{""id"":""a""}","{""id"":""b""}"\n', 1, 4),
        ("height,kind\nc,d\n,class\n", 1, 4),
        ('height,kind\nHow tall?,"What\nis it?"\n', 1, 3),
        ("Tree,Tree\nheight,kind\n", 2, 3),
        ("Trees of the park\n\nheight,kind\nnumber,text\n\n", 3, 6),
        ("height,kind\n[m],\nnumber,text\n", 1, 4),
    ],
)
def test_extra_header_rows_are_asked_about_and_the_likely_answer_is_right(top, names, start):
    (question,) = read(top + ROWS).questions
    label, likely = question.answers[0]
    assert label == f"Names in row {names}, data from row {start}"
    assert (names, "Names", ("height", "kind")) in question.rows
    assert (start, "Data", ("4", "ash")) in question.rows
    table = read(top + ROWS, **vars(likely))
    assert (cells(table), table.questions) == (TREES, ())


@pytest.mark.parametrize(
    ("content", "columns", "rows"),
    [
        ("id,Cycles?,Team\n,Response,Response\n" + ANSWERS, ("id", "Cycles?", "Team"), 9),
        ("id,Ill?\n,Response\n" + "".join(f"{n},no\n" for n in range(6)), ("id", "Ill?"), 6),
        ("n,Pets\nNumber,Cat\n1,Cat\n2,\n3,Cat\n", ("n", "Pets"), 3),
        ("id,Q1,Q2\nYour number?,Do you cycle?,2024\n" + ANSWERS, ("id", "Q1", "Q2"), 9),
        ("a,b,c\nAge?,Height?,1\n" + "30,170,5\n41,165,4\n28,181,5\n", ("a", "b", "c"), 3),
        ("ID,a,b,c\n,10,20,5\n" + MARKS, ("ID", "a", "b", "c"), 8),
        ("ID,a,b,c\nPoints possible,10,20,5\n" + MARKS, ("ID", "a", "b", "c"), 8),
        ("Who,,Where\nname,ill,ward\n" + WORDS, ("name", "ill", "ward"), 6),
        ("Who,,Size\nname,ill,kg\nAnn,yes,61\nBo,no,80\n", ("name", "ill", "kg"), 2),
        (workbook(A=[["a", "b"], ["Age?", "Pet?"], [3, "cat"], [4, "dog"]]), ("a", "b"), 2),
    ],
    ids=[
        "answer types",
        "no ID",
        "tick box",
        "a year",
        "a point on a scale",
        "numbers with no ID",
        "numbers with words for an ID",
        "groups above words",
        "groups above numbers",
        "workbook",
    ],
)
def test_other_shapes_of_header(content, columns, rows):
    table = read(content)
    assert (table.columns, len(table), bool(table.questions[0].rows)) == (columns, rows, True)


def test_the_other_answer_keeps_the_odd_row_as_data():
    content = "height,kind\nunknown,oak\n" + ROWS
    table = read(content, **vars(read(content).questions[0].answers[1][1]))
    assert (cells(table)["kind"], table.questions) == (["oak", *TREES["kind"]], ())


@pytest.mark.parametrize(
    "content",
    [
        "height,kind\n3,oak\n" + ROWS,
        "height,kind\n,oak\n" + ROWS,
        "height,kind\nn.d.,fir\n" + ROWS,
        "height,kind\nNA,NA\n" + ROWS,
        "height,width\nn.d.,0.5\n4,0.3\n5,0.4\n6,0.6\n",
        "height,kind\nheight,kind\n" + ROWS,
        "ID,a,b,c\n699,10,20,5\n" + MARKS,
        "ID,a,b,c\n,10,20,5\n" + MARKS + ",9,18,4\n",
        "name,ill,ward\nGus,,\n" + WORDS,
        "name,ill,ward\nGus,maybe,north\n" + WORDS,
        "actual,predicted\nbird,bird\n" + "cat,cat\ndog,cat\ndog,dog\n" * 4,
    ],
)
def test_an_unusual_first_case_is_not_asked_about(content):
    assert not [question for question in read(content).questions if question.rows]


def test_the_learner_can_choose_both_rows():
    content = "a,b\nheight,kind\n0,old\n1,old\n" + ROWS
    table = read(content, first_row=2, has_header=True, data_row=5)
    assert cells(table) == TREES
    assert "Skipped rows 3 and 4" in said(table)
    with pytest.raises(TableError, match="no rows of data from row 90 on"):
        read(content, first_row=2, has_header=True, data_row=90)


@pytest.mark.parametrize("gap", [" ", ",", "\t", ";"])
@pytest.mark.parametrize(
    "top", ["# y{0}p\n", "#y{0}p\n", "#{0}y{0}p\n", "# Made in May, by a script\n#\n# y{0}p\n"]
)
def test_names_in_a_comment(top, gap):
    table = read((top + "1.0e+00{0}9.0e-01\n0.0e+00{0}2.5e-01\n1.0e+00{0}5.0e-01\n").format(gap))
    assert cells(table) == {"y": [1, 0, 1], "p": [0.9, 0.25, 0.5]}


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("# y, p\n1 0.9\n0 0.2\n", ("y", "p")),
        ("# p\n0.9\n0.2\n", ("p",)),
        ("# Scores of the third run\n1 0.9\n0 0.2\n", ("Column 1", "Column 2")),
        ("# a remark\ny p\n1 0.9\n0 0.2\n", ("y", "p")),
        ("# y p\n1 1 0.9\n2 0 0.2\n", ("#", "y", "p")),
        ("#,name\n1,Ann\n2,Bo\n", ("#", "name")),
        ("# of rooms,price\n1,90\n2,120\n", ("# of rooms", "price")),
        ("#tag,n\n#cats,9\n#dogs,2\n", ("#tag", "n")),
    ],
)
def test_a_hash_is_told_from_a_name(content, columns):
    table = read(content)
    assert (table.columns, len(table)) == (columns, 2)


@pytest.mark.parametrize(
    "content",
    [
        '1.5  4\t"old van"\n12.0 6\t"new car"\n3.5  8\t"bus"\n',
        '1.5\t4\t"old van"\n12.0\t\t6\t"new car"\n3.5\t8\t\tbus\n',
        '1.5\t4\t"old van"\n12.0 6 "new car"\n3.5\t8 bus\n',
    ],
)
def test_columns_lined_up_with_spaces_and_tabs(content):
    columns = [[1.5, 12, 3.5], [4, 6, 8], ["old van", "new car", "bus"]]
    assert list(cells(read(content)).values()) == columns


@pytest.mark.parametrize("cell", ["Room 12", "555 0100", "1 234.5", "2.5 kg"])
def test_a_space_inside_a_cell_between_tabs_splits_nothing(cell):
    assert read("two words\tn\n" + f"{cell}\t1\n" * 3).columns == ("two words", "n")


def test_an_arff_file_is_refused_by_name_however_long_its_comments():
    with pytest.raises(TableError, match=r"ARFF.*save it as CSV"):
        read("% Trees, by height\n" * 200 + "\n@RELATION trees\n@data\n" + ROWS)
    assert read("% done,n\n5,1\n").columns == ("% done", "n")


def test_a_lone_pound_sign_is_western():
    assert cells(read("n,cost\n1,£2.50\n0,£8\n".encode("cp1252")))["cost"] == [2.5, 8]
