"""What the page shows of encoding a table."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import streamlit as st

from core.examples.reading import DataFile
from core.lessons.one_hot_encoding.table import organisms, own_file, scripts, words
from core.lessons.one_hot_encoding.table.organisms import COLUMNS, EncodedOrganisms, TableSettings
from core.ml.one_hot import Encoding, EncodingError
from core.tables import YOUR_FILE, Table
from core.wording import counted
from ui.cache import private
from ui.controls import control_row, current
from ui.encoded_table import encoded_table
from ui.lessons.one_hot_encoding.common import species_table
from ui.runtime import in_turn
from ui.stage.parts import Stage
from ui.tables.columns import AwaitingAnswer, choose_columns
from ui.tables.own_file import Notes, use_own_file
from ui.text import download

_TABLE = "_encoding_table"
_HEADINGS = ("species", "height (m)", "lifespan (years)")
_PREVIEW_ROWS, _PREVIEW_COLUMNS = 6, 100
_QUICK_CELLS = 10_000


def encode_a_table(stage: Stage) -> None:
    more = ("encoding_drop", "encoding_min_rows", "encoding_missing")
    stage.controls("encoding_data", more=more)
    stage.fold("Dropped levels, empty cells, rare levels and spelling", str, words.ABOUT_CHOICES)
    if stage.settings.encoding_data != YOUR_FILE:
        _organisms(stage)
    elif own := use_own_file("Load any table. Its text columns will be encoded.", _encode_columns):
        encoding = own.result.encoding
        stage.picture(words.TABLE, _first_rows, encoding, fills=False)
        if encoding.sources:
            stage.picture("prices", _prices, encoding, fills=False)
        by_tool = private(scripts.file_scripts, own.result, own.file) if encoding.sources else {}
        _summary(stage, own.result, by_tool, own.file)


def _organisms(stage: Stage) -> None:
    try:
        result = private(organisms.encode_organisms, stage.settings)
    except EncodingError as error:
        stage.picture(words.TABLE, _edit_and_encode, str(error), fills=False)
        return
    if stage.is_exploring:
        caption = "The second table is the first one, encoded. Change a species to “cat”."
        stage.picture(words.TABLE, _edit_and_encode, result.encoding, caption=caption, fills=False)
    else:
        table = result.table(stage.shows(words.ENCODED))
        stage.picture(words.TABLE, species_table, table, fills=False)
    _summary(stage, result, scripts.organisms_scripts(result))


def _summary(
    stage: Stage,
    result: EncodedOrganisms | own_file.EncodedFile,
    by_tool: dict[str, str],
    file: DataFile | None = None,
) -> None:
    encoding = result.encoding
    stage.figure("Rows", f"{len(encoding.table):,}")
    stage.figure("Columns before", f"{encoding.table.shape[1]:,}")
    stage.figure(words.NEW_COLUMNS.label, words.NEW_COLUMNS.text(result))
    stage.figure("Columns after", f"{len(encoding.columns):,}")
    if stage.is_exploring:
        button = "Download encoded table", lambda: in_turn(encoding.as_csv), "encoded.csv"
        stage.control("download", download, *button)
    stage.remark(words.on_table, encoding)
    for tool, script in by_tool.items():
        name = f"encode_with_{tool.replace('-', '_')}.py"
        stage.code(name, str, script, reads=file, label=f"Show the code with {tool}")


def _first_rows(encoding: Encoding) -> None:
    first_rows = private(Encoding.build, encoding, _PREVIEW_ROWS).iloc[:, :_PREVIEW_COLUMNS]
    encoded_table(first_rows, encoding.columns[:_PREVIEW_COLUMNS], name="The encoded table")
    if first_rows.shape != (len(encoding.table), len(encoding.columns)):
        rows, columns = counted(len(first_rows), "row"), counted(first_rows.shape[1], "column")
        st.caption(f"This shows the first {rows} and {columns}. The download has them all.")


def _prices(encoding: Encoding) -> None:
    encoded_table(encoding.prices(), name="What each categorical column costs")


def _encode_columns(table: Table) -> tuple[own_file.EncodedFile, Notes]:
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


def _edit_and_encode(outcome: Encoding | str) -> None:
    """The editor, beside the encoded table or the reason why there is none."""
    with st.container(horizontal=True, key="before-and-after"):
        with st.container(), suppress(EncodingError):  # `outcome` says what is wrong with the link
            _rows_editor()
        with st.container():
            if isinstance(outcome, str):
                st.warning(outcome)
            else:
                encoded_table(outcome.build(), outcome.columns, name="The encoded table")


@dataclass
class _Boxes:
    """What the boxes hold. A row has an id, so a late edit finds it after others are removed."""

    rows: dict[str, list[str]]
    setting: str  # the same rows, as the link holds them
    spare_id: str  # of the empty row at the bottom, which joins the others once it is typed in


def _rows_editor() -> None:
    """Text boxes, because `st.data_editor` loses what is typed quickly or with a comma."""
    setting, boxes = st.session_state["encoding_rows"], st.session_state.get(_TABLE)
    if not boxes or boxes.setting != setting:
        rows = {uuid4().hex: cells for cells in organisms.cells_in(setting)}
        boxes = st.session_state[_TABLE] = _Boxes(rows, setting, uuid4().hex)
    spare = {boxes.spare_id: [""] * len(COLUMNS)} if len(boxes.rows) < organisms.MAX_ROWS else {}
    # The remove buttons come after all the boxes, so that Tab goes from one row to the next.
    with st.container(horizontal=True, wrap=False, gap=None):
        with st.grid(len(COLUMNS), wrap=False, min_column_width=60, gap=None, key="rows-boxes"):
            for heading in _HEADINGS:
                st.caption(heading)
            for number, (row_id, cells) in enumerate((boxes.rows | spare).items(), start=1):
                for column, cell in enumerate(cells):
                    st.text_input(
                        f"Row {number}, {COLUMNS[column]}",
                        cell,
                        max_chars=organisms.MAX_CHARACTERS,
                        key=f"cell-{row_id}-{column}",
                        placeholder="new row" if row_id in spare and not column else None,
                        autocomplete="off",
                        label_visibility="collapsed",
                        on_change=_save_cell,
                        args=(row_id, column),
                    )
        with st.container(width=32, gap=None, key="rows-remove"):
            for number, row_id in enumerate(boxes.rows, start=1):
                removal: dict[str, Any] = {"on_click": _remove_row, "args": (row_id,)}
                st.button(f"Remove row {number}", f"remove-{row_id}", type="tertiary", **removal)


def _save_cell(row_id: str, column: int) -> None:
    # A newer run can end this one at any use of the session's state. So no row is touched until
    # everything has been read.
    boxes, typed = st.session_state[_TABLE], st.session_state[f"cell-{row_id}-{column}"]
    if row_id == boxes.spare_id and typed:  # after a run that was cut short, no text is news too
        boxes.rows[row_id], boxes.spare_id = [""] * len(COLUMNS), uuid4().hex
    if row_id in boxes.rows:
        boxes.rows[row_id][column] = typed
        _save(boxes)


def _remove_row(row_id: str) -> None:
    boxes = st.session_state[_TABLE]
    boxes.rows.pop(row_id, None)
    _save(boxes)


def _save(boxes: _Boxes) -> None:
    if boxes.setting == st.session_state["encoding_rows"]:  # or Reset has just replaced the rows
        setting = organisms.write_cells(boxes.rows.values())
        st.session_state["encoding_rows"] = boxes.setting = setting
