"""Whatever the dialect the table is the same, and whatever the bytes the error is ours."""

import contextlib
import csv
import io

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from core.tables import ReadOptions, TableError, complete_rows, label_pair, make_dataset, read_table
from core.tables.options import SEPARATORS
from core.tables.preview import first_lines, preview
from tests.table_files import cells, read

WORDS = ["red", "Größe", "a, b", "x;y", "p|q", 'say "hi"', "=1+1", "<b>", "two words", "it's"]
NAMES = ["age", "Höhe", "p [kg]", "a.b", "x, y", "mass (g)", "{n}"]


@st.composite
def tables(draw):
    """{name: values}. The first two columns are full, and the second holds numbers."""
    rows = draw(st.integers(3, 8))
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=5, unique=True))
    words, cents = st.sampled_from(WORDS), st.integers(-(10**9), 10**9).map(lambda n: n / 100)
    table = {}
    for place, name in enumerate(names):
        kind = cents if place == 1 else draw(st.sampled_from([words, cents]))
        rest = kind if place < 2 else kind | st.none()
        table[name] = [draw(kind), *draw(st.lists(rest, min_size=rows - 1, max_size=rows - 1))]
    return table


@st.composite
def files(draw):
    table = draw(tables())
    decimal, group = draw(
        st.sampled_from([(".", ""), (".", ","), (",", ""), (",", "."), (",", " ")])
    )
    money, pad = draw(st.sampled_from(["{}", "${}", "{} €"])), draw(st.sampled_from(["{}", " {} "]))

    def write(value):
        if isinstance(value, float):
            marks = str.maketrans({",": group, ".": decimal})
            value = money.format(f"{value:,.2f}".translate(marks))
        return pad.format(value or "")

    rows = [[write(value) for value in row] for row in [table, *zip(*table.values(), strict=True)]]
    blank = draw(st.sampled_from([[], [""] * len(table)]))
    if draw(st.booleans()):
        rows.insert(draw(st.integers(2, len(rows))), blank)
    rows = draw(st.sampled_from([[], [["A title", *blank[1:]]], [["A title"], blank]])) + rows
    left, right = draw(st.sampled_from([([], []), ([""], []), ([], [""])]))
    text = io.StringIO()
    csv.writer(
        text,
        delimiter=draw(st.sampled_from(",;\t|")),
        lineterminator=draw(st.sampled_from(["\n", "\r\n", "\r"])),
        quoting=draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])),
    ).writerows(left + row + right for row in rows)
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    return table, text.getvalue().encode(encoding)


@settings(max_examples=120)
@given(files())
def test_a_table_reads_back_the_same_in_any_dialect(file):
    table, data = file
    found = read(data)
    assume(not any("far from" in it.why or "sum" in it.why for it in found.questions))
    assert cells(found) == table


PIECES = [*',;\t|"\n\n\n\r -%$', "a", "b", "1", "0", "2.5", "1,000", "NA", "é", "1e999", "sep="]
JUMBLES = st.lists(st.sampled_from(PIECES), max_size=40).map(lambda each: "".join(each).encode())


def is_read(data, separator):
    """Whether some bytes give a table. If they do, lessons can use it or say why they can't."""
    options = ReadOptions(separator=separator)
    assert len(first_lines(data, options)) <= len(data)
    try:
        table = read_table(data, "any.csv", options)
    except TableError:
        return False
    assert len(table.values(table.columns[0])) == len(table) >= len(preview(table)[0]) > 0
    first, last = table.columns[0], table.columns[-1]
    for choose in (complete_rows, make_dataset, label_pair):
        arguments = {complete_rows: ([last], first), make_dataset: (first, [last])}
        with contextlib.suppress(TableError):
            choose(table, *arguments.get(choose, (first, last)))
    return True


def test_any_bytes_give_a_usable_table_or_our_own_error():
    outcomes = []

    @settings(max_examples=200, derandomize=True)
    @given(JUMBLES | st.binary(max_size=60), st.sampled_from([None, None, None, *SEPARATORS]))
    def try_to_read(data, separator):
        outcomes.append(is_read(data, separator))

    try_to_read()
    # Refusing everything would also raise no error but ours.
    assert outcomes.count(True) >= 20
    assert outcomes.count(False) >= 20


@settings(max_examples=40)
@given(JUMBLES)
def test_any_text_in_a_quoted_cell_is_read_and_leaves_the_other_cells_alone(jumble):
    data = b'n,note\n1,a\n2,"x' + jumble.replace(b'"', b'""') + b'"\n3,b\n'
    assert is_read(data, ",")
    table = read_table(data, "any.csv", ReadOptions(separator=",", first_row=1))
    assert cells(table)["n"] == [1, 2, 3]


CELLS = ["", "", " ", "1", "2.5", "3,5", "007", "NA", "None", "-", "x", "TRUE", "5%", " y", "inf"]


def test_the_code_sample_reads_untidy_cells_as_the_app_does():
    compared = []

    @settings(max_examples=150)
    @given(
        st.lists(st.lists(st.sampled_from(CELLS), max_size=3), min_size=1, max_size=7),
        st.sampled_from(["a;b;c\n", "a;a;\n", "a\n", ""]),
    )
    def compare(rows, header):
        with contextlib.suppress(TableError):
            compared.append(read(header + "\n".join(map(";".join, rows))))  # which compares the two

    compare()
    assert len(compared) >= 50


@settings(max_examples=25)
@given(
    start=st.sampled_from(["", "1", "a", "2020-01-01 "]),
    repeated=st.text(st.sampled_from('1., a;"-$\t'), min_size=1, max_size=3),
    place=st.integers(0, 2),
)
@example(start="", repeated="1", place=0)
@example(start="2020-01-01 ", repeated="1.", place=2)
def test_a_very_long_cell_is_read_and_changes_no_other(start, repeated, place):
    """A pattern or a parser that took quadratic time would need many minutes for one of these."""
    rows = [["ab"[n % 2], f"{n}.5 km", f"2020-01-{n + 1:02} 10:00"] for n in range(30)]
    rows[-1][place] = start + repeated * (300_000 // len(repeated)) + "!"
    file = io.StringIO()
    csv.writer(file).writerows([["kind", "far", "when"], *rows])
    table = read(file.getvalue(), separator=",")
    dataset = make_dataset(table, "kind", ["far", "when"])
    assert list(dataset.X["far"][:29]) == [n + 0.5 for n in range(29)]
    assert dataset.X["when (weekday)"][0] == "Wed"
    assert dataset.classes.positive in ("a", "b", rows[-1][0].strip())


def test_a_pile_of_accents_is_refused():
    with pytest.raises(TableError, match="accents on one letter"):
        read("name,n\nZoe\u0308,1\na" + "\u0301\u0316" * 150_000 + ",2\n")
