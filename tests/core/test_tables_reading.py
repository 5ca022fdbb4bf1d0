"""Files as people have them. `read` also checks that each one's code sample reads it the same."""

import codecs
from datetime import date

import pytest

from core.tables import ReadOptions, TableError, read_table
from core.tables.options import ENCODINGS
from core.tables.preview import first_lines
from tests.table_files import cells, file_of, read, said, workbook

CLEAN = {"kind": ["cat", "dog", "dog", "cat"], "größe": [0.5, 12.25, -3.0, 7.0]}
TEXT = "kind,größe\ncat,0.5\ndog,12.25\ndog,-3\ncat,7\n"
BODY = TEXT.partition("\n")[2]
GERMAN = TEXT.replace(",", ";").replace(".", ",")

SAME_TABLE = {
    "clean": TEXT,
    "tabs": TEXT.replace(",", "\t"),
    "bars": TEXT.replace(",", "|"),
    "spaces": TEXT.replace(",", "   "),
    "decimal commas": GERMAN,
    "quoted decimal commas": 'kind,größe\ncat,"0,5"\ndog,"12,25"\ndog,-3\ncat,7',
    "byte order mark": codecs.BOM_UTF8 + TEXT.encode(),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": TEXT.encode("utf-16-be"),
    "windows-1252": TEXT.encode("cp1252"),
    "old Mac line ends": TEXT.replace("\n", "\r"),
    "doubled returns": TEXT.replace("\n", "\r\r\n"),
    "sep line": "sep=;\n" + GERMAN,
    "title": "Pets, by size\n" + GERMAN,
    "padded title": "Pets;\n;\n" + GERMAN + ";\n",
    "details above": "Exported:,2024-05-01\nRows:,4\n\n" + TEXT,
    "comments": "# made by a script, version 2\n# do not edit\n" + TEXT,
    "empty rows": "\n\n" + TEXT.replace("-3\n", "-3\n\n,\n  \n"),
    "empty columns": "".join(f",{line},,\n" for line in TEXT.splitlines()),
    "separators after rows": "kind,größe\n" + BODY.replace("\n", ",\n"),
    "stray spaces": TEXT.replace(",", " , ").replace("\n", "\u00a0\n"),
    "spaces before quotes": TEXT.replace("cat,7", 'cat, "7"'),
    "units": "kind,größe\n,[kg]\n" + BODY,
    "a dash for no unit": "kind,größe\n,-\n" + BODY,
    "total": TEXT + "Total,16.75\n",
    "footnote": TEXT + "\nWeighed in May\n",
    "joined files": TEXT.replace("dog,-3", "kind,größe\ndog,-3"),
    "markdown": "".join(
        f"| {line} |\n" for line in ["kind,größe", "---,---:", *BODY.split()]
    ).replace(",", " | "),
}


@pytest.mark.parametrize("content", SAME_TABLE.values(), ids=SAME_TABLE)
def test_every_dialect_gives_the_same_table(content):
    table = read(content)
    assert cells(table) == CLEAN
    assert not table.questions


@pytest.mark.parametrize(
    ("dialect", "words"),
    [
        ("windows-1252", "Windows-1252"),
        ("title", "1 row above the table: “Pets, by size”"),
        ("empty rows", "3 empty rows"),
        ("empty columns", "3 empty columns"),
        ("stray spaces", "Spaces"),
        ("decimal commas", "the comma is the decimal mark"),
        ("units", "row 2 as part of the header: “[kg]”"),
        ("total", "row 6 as a total"),
        ("joined files", "recurs: row 4"),
    ],
)
def test_nothing_is_dropped_or_changed_in_silence(dialect, words):
    assert words in said(read(SAME_TABLE[dialect]))


def test_a_clean_file_needs_no_notes_and_one_line_of_pandas():
    table = read_table(TEXT.encode(), "pets.csv")
    assert table.notes == ()
    assert file_of(table).lines == "df = pd.read_csv('pets.csv')"


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (SAME_TABLE["title"], {"sep": ";", "decimal": ",", "skiprows": 1}),
        (SAME_TABLE["windows-1252"], {"encoding": "cp1252"}),
        ("code,n\n007,1\n012,2\n", {"dtype": {"code": "str"}}),
        ("a,n\nx,?\ny,2\nz,3\n", {"keep_default_na": False, "na_values": ["?"]}),
        (",n\n0,5\n1,7\n", {"header": 0, "names": ["Saved index", "n"]}),
        (workbook(Pets=[["kind", "n"], ["cat", 1.5], ["dog", 2]]), {}),
        (workbook(Pets=[["born", "n"], [date(2024, 5, 1), 1], [date(2024, 5, 2), 2]]), None),
        (SAME_TABLE["total"], None),
        ("a,n\nx,35%\ny,5%\n", None),
    ],
    ids=range(9),
)
def test_a_script_reads_the_file_itself_only_where_one_call_does_as_we_did(content, options):
    assert read(content).pandas_options == options


def test_a_long_file_is_compared_and_copied_to_its_last_block(monkeypatch):
    monkeypatch.setattr("core.tables.for_pandas._BLOCK_CELLS", 6)
    monkeypatch.setattr("core.tables.export._BLOCK_CELLS", 6)
    rows = "a,n\n" + "x,1\n" * 10
    assert read(rows + "y,2\n").pandas_options == {}
    assert read(rows + "y,2%\n").pandas_options is None


def test_two_ways_to_store_an_accent_are_one_value():
    assert cells(read("place,n\ncaf\u00e9,1\ncafe\u0301,2\n"))["place"] == ["caf\u00e9"] * 2


def test_rows_keep_the_numbers_that_a_spreadsheet_shows():
    table = read('Title\n\na,b\n1,"two\nlines"\n\n2,x\n')
    assert table.row_numbers.tolist() == [4, 6]


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        (["1,234.5", "12", "1,000,000"], [1234.5, 12, 1e6]),
        (["1.234,5", "12", "1.000.000"], [1234.5, 12, 1e6]),
        (["1 234,5", "12\u202f000"], [1234.5, 12000]),
        (["1'234.5", "12,34,567"], [1234.5, 1234567]),
        (["12.3%", "7 %", "0.5"], [0.123, 0.07, 0.5]),
        (["$1,200.50", "-$3", "$-4", "($5.25)"], [1200.5, -3, -4, -5.25]),
        (["9,99 €", "1.200,00 €"], [9.99, 1200]),
        (["−2.5", "+3", "4-", ".5", "1E-3"], [-2.5, 3, -4, 0.5, 0.001]),
        (["1,5e3", "0,125"], [1500, 0.125]),
        (["1", "NA", "?", "-", "#N/A", "2"], [1, None, None, None, None, 2]),
    ],
)
def test_numbers_as_people_write_them(typed, numbers):
    table = read("name\tamount\n" + "".join(f"x\t{each}\n" for each in typed))
    assert cells(table)["amount"] == numbers
    assert not table.questions
    assert not said(table, attention=True)


@pytest.mark.parametrize(
    ("content", "assumed", "other"),
    [
        ('a,b\nx,"1,234"\ny,12\n', 1234, 1.234),
        ("a;b\nx;1,234\ny;12\n", 1.234, 1234),
        ("a;b\nx;1.234\ny;12\n", 1234, 1.234),
        ("a\tb\nx\t1.234\ny\t12\n", 1.234, 1234),
    ],
)
def test_a_number_that_reads_two_ways_is_asked_about(content, assumed, other):
    table = read(content)
    (question,) = table.questions
    assert cells(table)["b"][0] == assumed
    for (label, options), value in zip(question.answers, (assumed, other), strict=True):
        answered = read(content, **vars(options))
        assert label.startswith(f"{value} ")
        assert (cells(answered)["b"][0], answered.questions) == (value, ())


def test_other_columns_settle_the_decimal_mark():
    table = read("a;b\n0.5;1.234\n2;12\n")
    assert (cells(table)["b"], table.questions) == ([1.234, 12], ())


@pytest.mark.parametrize(("first", "second"), [("35%", "35"), ("$5", "€5")])
def test_mixed_units_are_pointed_out(first, second):
    assert "“b” mixes" in said(read(f"a,b\nx,{first}\ny,{second}\n"), attention=True)


@pytest.mark.parametrize("first", ["-,-,-", "-,-,1"])
def test_a_first_row_of_negative_results_is_data(first):
    assert len(read(f"test,truth,age\n{first}\n+,-,2\n+,+,3\n-,+,4\n")) == 4


def test_the_first_lines_of_a_long_file_keep_their_letters():
    for shift in range(3):  # one of these cuts a letter in half
        data = ("x" * shift + "名前\n" + "猫" * 10_000).encode()
        assert first_lines(data, ReadOptions()).startswith("x" * shift + "名前")


def test_stray_words_among_numbers_are_named():
    table = read("a,b\nx,1\nx,n.d.\nx,3\nx,inf\nx,5\n")
    assert cells(table)["b"] == [1, None, 3, None, 5]
    assert "“n.d.” in row 3 and “inf” in row 5" in said(table, attention=True)


def test_many_stray_words_are_counted():
    table = read("a;b\n" + "x;1,5\n" * 200 + "".join(f"x;1.2.{n}\n" for n in range(15)))
    assert "15 other cells" in said(table)
    assert table.values("b").count() == 200


def test_a_column_with_many_words_stays_text_until_told_otherwise():
    content = "a,rooms\n" + "x,1\nx,2\nx,3+\n" * 5
    assert "“rooms” is read as text, since it has “3+” in row 4" in said(read(content))
    assert cells(read(content, numeric=(("rooms", True),)))["rooms"][:3] == [1, 2, None]


@pytest.mark.parametrize("codes", [["007", "07", "7"], ["12345678901234567", "12345678901234568"]])
def test_codes_keep_every_digit(codes):
    assert cells(read("code,n\n" + "".join(f"{code},1\n" for code in codes)))["code"] == codes


def test_two_spellings_of_a_number_are_one_value():
    assert read("size,n\n1.50,1\n1.5,2\n,3\n").distinct("size") == 1


def test_na_can_be_a_place_and_none_a_kind():
    content = "zone,porch,n\nEU,None,1\nNA,Open,2\nLATAM,,3\n"
    table = read(content)
    assert cells(table)["zone"] == ["EU", "NA", "LATAM"]
    assert cells(table)["porch"] == ["None", "Open", None]
    missing = dict(table.questions[0].answers)["Missing"]
    assert cells(read(content, **vars(missing)))["zone"] == ["EU", None, "LATAM"]


def test_na_is_missing_in_text_where_it_is_among_numbers():
    table = read("sex,zone,mass\nMALE,EU,1\nNA,NA,NA\nFEMALE,US,3\n")
    assert cells(table)["sex"] == ["MALE", None, "FEMALE"]
    assert cells(table)["zone"] == ["EU", "NA", "US"]


@pytest.mark.parametrize(
    ("content", "columns", "rows", "asks"),
    [
        (BODY, ("Column 1", "Column 2"), 4, False),
        ("0,0.1\n1,0.9\n1,0.8\n", ("Column 1", "Column 2"), 3, False),
        ("0,1\n1,1\n0,0\n", ("Column 1", "Column 2"), 3, False),
        ("yes,no\nno,no\nyes,yes\n", ("Column 1", "Column 2"), 3, True),
        ("Ann,31\nBo,45\nCy,28\n", ("Column 1", "Column 2"), 3, True),
        ("0,1\n0.5,2.5\n0.1,3.5\n", ("0", "1"), 2, True),
        ("land,2019,2020\nPeru,5,6\nChad,7,8\n", ("land", "2019", "2020"), 2, True),
        ("actual,predicted\nno,no\nno,no\n", ("actual", "predicted"), 2, False),
        ("39, Clerk, a\n50, Cook, a\n38, Vet, b\n", ("Column 1", "Column 2", "Column 3"), 3, False),
        ("x,y\nWidth,Height\n1,2\n3,4\n", ("x", "y"), 2, True),
        ("a;b;c\n1\n;;1\n", ("a", "c"), 2, False),
        ('x, y;n;z\nred;0,5;a\nred;0,5;"say ""hi"""\n', ("x, y", "n", "z"), 2, False),
        ("a\n1;\n", ("a",), 1, False),
        ("a,,c\n1,2,3\n4,5,6\n", ("a", "Column 2", "c"), 2, False),
        ("a,b,\n1,2,3\n4,5,6\n", ("a", "b", "Column 3"), 2, False),
        ("a,a,a (2)\n1,2,3\n", ("a", "a (3)", "a (2)"), 1, False),
        ("a,b,c\n1,2\n3,4\n5,6,7\n", ("a", "b", "c"), 3, False),
        ("a,b\nx,\ny,\nz,1\n", ("a", "b"), 3, False),
        ("y.1,p [kg],a:b\n>50K,1.5,*x*\n", ("y.1", "p [kg]", "a:b"), 1, False),
        ("score\n0,1\n0,25\n", ("score",), 2, False),
        ("town\nNew York\nOslo\nRio, RJ\nLos Angeles\n", ("town",), 4, False),
    ],
)
def test_headers(content, columns, rows, asks):
    table = read(content)
    assert (table.columns, len(table), bool(table.questions)) == (columns, rows, asks)


@pytest.mark.parametrize(
    "content",
    [
        ",x,y\n0,5,a\n1,6,b\n2,7,a\n",
        "Unnamed: 0,x,y\n0,5,a\n1,6,b\n2,7,a\n",
        '"","x","y"\n"1",5,"a"\n"2",6,"b"\n"3",7,"a"\n',
        '"x" "y"\n"1" 5 "a"\n"2" 6 "b"\n"3" 7 "a"\n',
        "x\ty\nFiat\t5\ta\nSaab\t6\tb\nKia\t7\ta\n",
    ],
)
def test_a_saved_index_is_flagged(content):
    table = read(content)
    assert table.id_columns == table.columns[:1]
    assert table.without_ids(table.columns) == ("x", "y")
    assert cells(table)["x"] == [5, 6, 7]


def test_ids_are_told_from_measurements_and_categories():
    rows = "".join(f"{n + 1},{7 * n},p{n},{n * n},{n % 3},{n % 2}\n" for n in range(30))
    table = read("n,userId,name,paid,store_id,valid\n" + rows)
    assert table.id_columns == ("n", "userId", "name")


@pytest.mark.parametrize(
    ("encoding", "names", "cell"),
    [
        ("cp1251", "город,цена", "Москва"),
        ("cp932", "名前,ポイント", "さくら"),
        ("gb18030", "姓名,年龄", "北京"),
        ("cp949", "이름,나이", "서울"),
        # One odd byte, which other encodings can read too.
        *(("cp1252", "name,n", cell) for cell in ("España", "sí", "Århus", "Äpfel", "m²", "€ x")),
    ],
)
@pytest.mark.parametrize("rows", [2, 60])
def test_a_legacy_encoding_is_found_and_named_in_view(encoding, names, cell, rows):
    table = read((f"{names}\n" + f"{cell},1\n" * rows).encode(encoding))
    assert (",".join(table.columns), table.values(table.columns[0])[0]) == (names, cell)
    assert f"read as {ENCODINGS[encoding]}, so one cell says" in said(table, attention=True)


def test_one_accent_at_the_end_of_a_long_file_decides_its_encoding():
    table = read(("name,n\n" + "plain,1\n" * 40_000 + "Zoë,2\n").encode("cp1252"))
    assert table.values("name").iloc[-1] == "Zoë"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("cell", ["plain", "Zoë", "東京"])
def test_unicode_needs_no_note(encoding, cell):
    table = read(f"name,n\n{cell},1\nx,2\n".encode(encoding))
    assert (cells(table), said(table)) == ({"name": [cell, "x"], "n": [1, 2]}, "")


def test_every_guess_can_be_corrected():
    assert read("a;b,c\n1;2,3\n", separator=",").columns == ("a;b", "c")
    assert read("a,b\nc,d\n1,2\n", first_row=2).columns == ("c", "d")
    assert len(read(TEXT, has_header=False)) == 5
    assert read("имя,б\n1,2\n".encode("cp1251"), encoding="cp1251").columns == ("имя", "б")
    assert len(read(SAME_TABLE["total"], keep_extra_rows=True)) == 5
    assert read(TEXT, numeric=(("größe", False),)).numeric_columns == ()


def test_a_stray_quote_that_swallows_rows_is_pointed_out():
    assert "row 2" in said(read('a,b\n1,"x\n2,y\n3,z"\n4,w\n'), attention=True)
    assert not said(read('a,b\n1,"two\nlines"\n4,w\n'), attention=True)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b",,\n,,\n", "empty"),
        (b"a,b\n", "no rows of data"),
        (b"a,b\n1,2\n3,4,5\n6,7\n", "Row 3 has more than the 2 cells"),
        (b"label,score\n0,0,1\n1,0,8\n1,0,7\n", "Row 2 has more"),
        (b"a,b\n" + b"1,2\n" * 500 + b"1,2,3,4,5\n", "Row 502 has more"),
        (b'a,b\n1,2\n3,"4\n5,6\n', "row 3 is never closed"),
        (b"%PDF-1.7 ...", "PDF"),
        (b'[{"a": 1}]', "JSON"),
        (b"\x1f\x8b\x08", "compressed"),
        (b"\x28\xb5\x2f\xfd", "compressed"),
        (b"a,b\n1,\0\n", "other than text"),
        (codecs.BOM_UTF16_LE + b"abc", "isn't UTF-16"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(content, words):
    with pytest.raises(TableError, match=words):
        read(content)
