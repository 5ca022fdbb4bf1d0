"""Files for the tests of reading tables, written as other programs would write them."""

import contextlib
import io
import tempfile
from pathlib import Path

import openpyxl
import pandas as pd

from core.examples.reading import data_file
from core.tables import ReadOptions, read_table


def read(content, **options):
    """The table in some text or bytes, once the scripts' two ways to read it are seen to agree."""
    data = content.encode() if isinstance(content, str) else content
    table = read_table(data, "my 'data'.csv", ReadOptions(**options))
    expected = pd.DataFrame({name: table.values(name) for name in table.columns})
    for is_at_hand in {table.pandas_options is not None, False}:
        frame = run_lines(table, data, is_at_hand=is_at_hand)["df"]
        pd.testing.assert_frame_equal(frame, expected, check_dtype=False, check_exact=True)
    return table


def run_lines(table, data, *snippets, is_at_hand=True):
    """Run the reading lines and some more beside the file, and return the names they define."""
    names, file = {"pd": pd}, data_file(table, table.name, is_at_hand)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path(file.name).write_bytes(file.make() if file.make else data)
        exec("\n".join([file.lines, *snippets]), names)
    return names


def file_of(table, folder=None):
    """What a script reads for this table. A cleaned copy is saved in `folder`."""
    file = data_file(table, table.name)
    if file.make:
        (folder / file.name).write_bytes(file.make())
    return file


def cells(table):
    """{column: values}, with None for missing."""
    return {
        name: [None if pd.isna(value) else value for value in table.values(name)]
        for name in table.columns
    }


def said(table, *, attention=None):
    return " ".join(note.text for note in table.notes if attention in (None, note.attention))


def workbook(**sheets):
    """An .xlsx file. A sheet is a list of rows, or {address: value}."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in sheets.items():
        sheet = book.create_sheet(name)
        if isinstance(content, dict):
            for address, value in content.items():
                sheet[address] = value
        else:
            for row in content:
                sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
