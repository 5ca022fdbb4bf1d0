"""What the page shows of encoding a table."""

from dataclasses import dataclass
from uuid import uuid4

import streamlit as st

from core.course.lesson import Step
from core.lessons.one_hot_encoding.table import own_file, words
from core.lessons.one_hot_encoding.table.organisms import (
    COLUMNS,
    MAX_ROWS,
    TableSettings,
    cells_in,
    encode_organisms,
    write_cells,
)
from core.lessons.one_hot_encoding.table.scripts import file_scripts, organisms_scripts
from core.ml.one_hot import Encoding, EncodingError
from core.tables import YOUR_FILE, Table
from core.wording import counted
from ui.cache import private
from ui.controls import control_row, controls, current
from ui.encoded_table import encoded_table
from ui.layout import figure, figure_row, workbench
from ui.runtime import in_turn
from ui.tables.columns import AwaitingAnswer, choose_columns
from ui.tables.own_file import Notes, Own, use_own_file
from ui.text import download, fold, notice, prose, show_code

_TABLE = "_encoding_table"
_HEADINGS = ("species", "height (m)", "lifespan (years)")


def _new_id() -> str:
    return uuid4().hex


@dataclass
class _Table:
    """What the boxes hold. A row has an id, so a late edit finds it after others are removed."""

    rows: dict[str, list[str]]
    setting: str  # the same rows, as the link holds them
    spare_id: str  # of the empty row at the bottom, which joins the others once it is typed in


def rows_editor() -> None:
    """The editable table. Raises EncodingError if a link's rows can't be read.

    It is made of text boxes because `st.data_editor` loses what is typed quickly or with a comma.
    """
    setting, table = st.session_state["encoding_rows"], st.session_state.get(_TABLE)
    if not table or table.setting != setting:
        rows = {_new_id(): cells for cells in cells_in(setting)}
        table = st.session_state[_TABLE] = _Table(rows, setting, _new_id())
    spare = {table.spare_id: [""] * len(COLUMNS)} if len(table.rows) < MAX_ROWS else {}
    # The remove buttons come after all the boxes, so that Tab goes from one row to the next.
    with st.container(horizontal=True, wrap=False, gap=None, key="rows-editor"):
        with st.grid(len(COLUMNS), wrap=False, min_column_width=60, gap=None, key="rows-boxes"):
            for heading in _HEADINGS:
                st.caption(heading)
            for number, (row_id, cells) in enumerate((table.rows | spare).items(), start=1):
                for column, cell in enumerate(cells):
                    st.text_input(
                        f"Row {number}, {COLUMNS[column]}",
                        cell,
                        key=_key_of(row_id, column),
                        placeholder="new row" if row_id in spare and not column else None,
                        autocomplete="off",
                        label_visibility="collapsed",
                        on_change=_save_cell,
                        args=(row_id, column),
                    )
        with st.container(width=32, gap=None, key="rows-remove"):
            for number, row_id in enumerate(table.rows, start=1):
                st.button(
                    f"Remove row {number}",
                    icon=":material/close:",
                    type="tertiary",
                    key=f"remove-{row_id}",
                    on_click=_remove_row,
                    args=(row_id,),
                )


def _key_of(row_id: str, column: int) -> str:
    return f"cell-{row_id}-{column}"


def _save_cell(row_id: str, column: int) -> None:
    table = st.session_state[_TABLE]
    if row_id == table.spare_id:
        table.rows[row_id], table.spare_id = [""] * len(COLUMNS), _new_id()
    if row_id in table.rows:
        table.rows[row_id][column] = st.session_state[_key_of(row_id, column)]
        _save(table)


def _remove_row(row_id: str) -> None:
    table = st.session_state[_TABLE]
    table.rows.pop(row_id, None)
    _save(table)


def _save(table: _Table) -> None:
    if table.setting == st.session_state["encoding_rows"]:  # or Reset has just replaced the rows
        table.setting = st.session_state["encoding_rows"] = write_cells(table.rows.values())


_PREVIEW_ROWS, _PREVIEW_COLUMNS = 6, 100
_QUICK_CELLS = 10_000
_WANTED = "Load any table. Its text columns will be encoded."


def organisms_tables(settings: TableSettings) -> dict[str, str]:
    """Returns the code samples by tool, or none if there is nothing to encode."""
    # The figures and the button come first, so that a new row can't move them under a click.
    summary, tables = figure_row(), st.container(horizontal=True, key="before-and-after")
    before, after = tables.container(), tables.container()
    try:
        with before:
            rows_editor()
        result = private(encode_organisms, settings)
    except EncodingError as error:
        summary.warning(str(error))
        return {}
    with summary:
        _summary(result.encoding)
    with after:
        encoded_table(result.encoding.build(), result.encoding.columns, name="The encoded table")
    with st.container():  # so it stays below on a phone, where it would push the boxes about
        notice(words.on_table(result.encoding))
    return organisms_scripts(result)


def encode_own_columns(table: Table) -> tuple[own_file.EncodedFile, Notes]:
    with control_row("encoding-columns"):
        left_out = choose_columns(
            "Columns to leave out",
            table.columns,
            default=table.id_columns,
            key="encoding-left-out",
            help="Columns that look like IDs are left out at first.",
        )
        integers = [
            name for name in private(own_file.integer_columns, table) if name not in left_out
        ]
        declared: tuple[str, ...] = ()
        if integers:
            declared = choose_columns(
                "Integers that are categories",
                integers,
                default=(),
                key="encoding-declared",
                help="Choose the columns whose whole numbers are really names, such as postcodes.",
            )
    settings = current(TableSettings)
    heavy = "Counting the levels…" if len(table) * len(table.columns) > _QUICK_CELLS else ""
    try:
        result = private(own_file.encode_file, settings, table, left_out, declared, heavy=heavy)
    except EncodingError as error:
        st.warning(str(error))  # it is Markdown, and says which choice to change
        raise AwaitingAnswer from error
    return result, own_file.notes_on_ids(table, left_out)


def file_tables(own: Own[own_file.EncodedFile]) -> dict[str, str]:
    """Returns the code samples by tool, or none if there is nothing to encode."""
    encoding = own.result.encoding
    first_rows = private(Encoding.build, encoding, _PREVIEW_ROWS).iloc[:, :_PREVIEW_COLUMNS]
    encoded_table(first_rows, encoding.columns[:_PREVIEW_COLUMNS], name="The encoded table")
    if first_rows.shape != (len(encoding.table), len(encoding.columns)):
        rows, columns = first_rows.shape
        st.caption(
            f"This shows the first {counted(rows, 'row')} and {counted(columns, 'column')}. "
            "The download has them all."
        )
    with figure_row():
        _summary(encoding)
    notice(words.on_table(encoding))
    if not encoding.sources:
        return {}
    st.dataframe(encoding.prices(), hide_index=True, alt="What each categorical column costs")
    return private(file_scripts, own.result, own.file)


def _summary(encoding: Encoding) -> None:
    figure("Rows", f"{len(encoding.table):,}")
    figure("Columns before", f"{encoding.table.shape[1]:,}")
    figure("Columns after", f"{len(encoding.columns):,}")
    download("Download encoded table", lambda: in_turn(encoding.as_csv), "encoded.csv")


def encode_a_table(step: Step) -> None:
    is_own = current(TableSettings).encoding_data == YOUR_FILE
    invitation = (
        "**Load a table of your own to encode all its categorical columns.**"
        if is_own
        else "The second table below is the first one, encoded. **Change a species to “cat”, and "
        "press Enter.**"
    )
    prose(f"""
        Most [[models|model]] can only calculate with numbers, but a column of species holds names
        such as “human”. Such a column is [[categorical]], and each different name in it is a
        [[level]]. [[One-hot encoding]] gives every level its own column. A human gets a 1 in the
        human column, and a 0 in the others.

        {invitation}
    """)
    with workbench(step):
        more = ("encoding_drop", "encoding_min_rows", "encoding_missing")
        settings = controls(TableSettings, "encoding_data", more=more)
        by_tool, file = {}, None
        if not is_own:
            by_tool = organisms_tables(settings)
        elif own := use_own_file(_WANTED, encode_own_columns):
            by_tool, file = file_tables(own), own.file
    with fold("Dropped levels, empty cells, rare levels and spelling"):
        prose("""
            **Dropping a level.** In the starting table, a row with a 0 for human, octopus and
            penguin must be an alien. So you can leave one of the new columns out and lose nothing.
            Statisticians often do that, and you can try it under **More**. For making predictions,
            it is fine to keep every column.

            **Empty cells.** A missing value can be a useful clue, so here it becomes one more
            level. Under **More** you can leave such rows out instead. Take care with
            `pd.get_dummies`: by default it gives an empty cell a row of 0s, with no warning.

            **Rare levels.** Under **More**, levels with few rows can share one column. The step
            “The price” shows why you might want that.

            **Spelling.** The tool that does the encoding is called an *encoder*. To an encoder,
            *human* and *Human* are two different levels.
        """)
    for tool, script in by_tool.items():
        name = f"encode_with_{tool.replace('-', '_')}.py"
        show_code(script, name, label=f"Show the code with {tool}", reads=file)
