"""The folded part of the picker: what was read, what was guessed, and the way to correct it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import streamlit as st

from core.tables import ReadOptions, Table
from core.tables.limits import LIMITS
from core.tables.options import DECIMAL_MARKS, ENCODINGS, SEPARATORS, Question, quoted
from core.tables.preview import doubtful_words, first_lines, preview, shown_decimal, top_rows
from core.tables.workbook import is_workbook
from core.wording import literal
from ui.tables import state as table_state
from ui.tables.state import Loaded
from ui.widgets import mirror

_TOP_ROWS = range(1, 201)
_HELP = {
    "Separator": "The character between one cell and the next.",
    "Encoding": "How letters are stored. Try another if accents look wrong in the table above.",
    "Column names": "The row that names the columns. Rows above it are skipped.",
    "Data starts": "The first row that is a case. Rows between the names and it are skipped.",
    "Decimal mark": "Decides whether 1,234 is a little over one or over a thousand.",
}


def details(file: Loaded) -> None:
    table = file.table
    if table is not None:
        _preview(table)
        if notes := [note.text for note in table.notes if not note.attention]:
            st.caption("\n".join(f"- {literal(note)}" for note in notes))
    elif lines := first_lines(file.data, file.options):
        st.code(lines, language=None, line_numbers=True)
    elif file.options == ReadOptions() and not file.sheets:
        return  # it is neither text nor a workbook, so no correction can help
    with st.container(horizontal=True, vertical_alignment="bottom", key="table-options"):
        _layout_controls(file)
    if table is not None:
        _column_controls(table)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(LIMITS, width="stretch")
        as_guessed = ReadOptions(sheet=file.options.sheet)
        if file.options != as_guessed:
            st.button("Undo my changes", on_click=table_state.read_again, args=(as_guessed,))


def has_legacy_encoding(file: Loaded) -> bool:
    """Whether it was read as something older than Unicode, which is easy to get wrong."""
    return file.table is not None and not file.table.source.encoding.startswith("utf")


def encoding_menu(file: Loaded) -> None:
    """For the line that is always in view."""
    afresh = replace(file.options, numeric=(), missing=())
    _menu(
        "Encoding",
        {code: f"Encoding: {name}" for code, name in ENCODINGS.items()},
        file.table.source.encoding if file.table else None,
        lambda code: replace(afresh, encoding=code),
        label_visibility="collapsed",
        width=240,
    )


def sheet_menu(file: Loaded) -> None:
    _menu(
        "Sheet",
        {name: f"Sheet: {name}" for name in file.sheets or ()},
        file.table.source.sheet if file.table else file.options.sheet,
        lambda name: ReadOptions(sheet=name),
        label_visibility="collapsed",
        width=190,
    )


def show_top_rows(question: Question[Any]) -> None:
    """The rows that a question is about, as they are in the file."""
    st.caption("For another answer, turn on **Check or change**.")
    frame = top_rows(question)
    narrow = {name: st.column_config.TextColumn(width="small") for name in frame.columns[:1]}
    st.dataframe(frame, column_config=narrow, placeholder="", alt="The first rows of the file")


def _preview(table: Table) -> None:
    frame, names = preview(table)
    headings = {
        key: st.column_config.NumberColumn(name, format="%.15g")  # "plain" can add a stray digit
        if name in table.numeric_columns
        else st.column_config.TextColumn(name)
        for key, name in names.items()
    }
    st.dataframe(frame, column_config=headings, placeholder="missing", alt="The first rows")


def _layout_controls(file: Loaded) -> None:
    """Each shows what was used. Changing one forgets what was said about the old columns."""
    options, table = file.options, file.table
    used: Any = options if table is None else table.source
    afresh = replace(options, numeric=(), missing=())
    if not is_workbook(file.data):
        _menu("Separator", SEPARATORS, used.separator, lambda it: replace(afresh, separator=it))
    if not is_workbook(file.data) and not has_legacy_encoding(file):
        _menu("Encoding", ENCODINGS, used.encoding, lambda it: replace(afresh, encoding=it))
    _row_menus(afresh, used)
    decimal = options.decimal if table is None else shown_decimal(table)
    _menu("Decimal mark", DECIMAL_MARKS, decimal, lambda it: replace(options, decimal=it))


def _row_menus(options: ReadOptions, used: Any) -> None:
    names = 0 if used.has_header is False else used.first_row  # 0 stands for no names
    start = used.data_row

    def with_names(row: int) -> ReadOptions:
        if not row:
            return replace(options, first_row=names, has_header=False, data_row=None)
        kept = options.data_row if row < (options.data_row or 0) else None
        return replace(options, first_row=row, has_header=True, data_row=kept)

    def with_start(row: int) -> ReadOptions:
        if names == 0:
            return replace(options, first_row=row, has_header=False, data_row=None)
        return replace(options, first_row=names, has_header=True, data_row=row)

    rows = {row: f"In row {row}" for row in _TOP_ROWS}
    _menu("Column names", {0: "None", **rows}, names, with_names)
    below = {row: text for row, text in rows.items() if row > (names or 0)}
    _menu("Data starts", below, start, with_start)


def _column_controls(table: Table) -> None:
    # Streamlit keeps every callback for the whole visit, so none may hold on to the table.
    options, before = table.options, table.numeric_columns

    def retype(numeric: list[str]) -> ReadOptions:
        changed = {name: name in numeric for name in {*numeric} ^ {*before}}
        return replace(options, numeric=tuple((dict(options.numeric) | changed).items()))

    st.multiselect(
        "Columns of numbers",
        table.columns,
        help="The others are read as text. In a column of numbers, any word counts as missing.",
        **_bound("numeric", list(table.numeric_columns), retype),
    )
    if words := doubtful_words(table):
        st.multiselect(
            "Values that mean missing",
            words,
            format_func=lambda place: f"{quoted(place[1])} in {place[0]}",
            placeholder="Only empty cells",
            help="NA can mean “not available” or North America. An empty cell is always missing.",
            **_bound(
                "missing",
                [place for place, is_missing in words.items() if is_missing],
                lambda chosen: replace(options, missing=tuple((*it, it in chosen) for it in words)),
            ),
        )
    if table.source.has_extra_rows:
        st.toggle(
            "Keep rows that look like units, a summary or a footnote",
            **_bound(
                "extra-rows",
                bool(options.keep_extra_rows),
                lambda it: replace(options, keep_extra_rows=it),
            ),
        )


def _menu(
    label: str,
    names: Mapping[Any, str],
    value: Any,
    change: Callable[[Any], ReadOptions],
    **look: Any,
) -> None:
    name = label.lower().replace(" ", "-") + ("-in-view" if look else "")
    st.selectbox(
        label,
        [*names, *([] if value is None or value in names else [value])],
        index=None if value is None else 0,
        format_func=lambda option: names.get(option, str(option)),
        placeholder="Guess",
        help=_HELP.get(label),
        filter_mode=None,
        **look,
        **_bound(name, value, change),
    )


def _bound(name: str, value: Any, change: Callable[[Any], ReadOptions]) -> dict[str, Any]:
    """Widget options that show `value`, and read the file again when the learner changes it."""
    return mirror(f"table-{name}", value, lambda new: table_state.read_again(change(new)))
