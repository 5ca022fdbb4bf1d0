"""Reads a learner's file into a table."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..wording import counted
from .columns import Survey, looks_like_id, survey
from .dialect import Dialect, find_dialect
from .extra_rows import count_footer_rows, count_odd_rows, repeated_headers, starts_with_units
from .for_pandas import find_pandas_options
from .grid import Grid, read_grid
from .layout import Layout, find_layout
from .limits import MAX_BYTES, MEGABYTE, TableError, check_size
from .meaning import Report, interpret
from .options import ENCODINGS, Question, ReadOptions, named, quoted, some_of
from .summaries import summary_rows
from .table import Column, Positions, Source, Table
from .workbook import is_workbook, read_sheet

_SAVED_INDEX = "Saved index"
_NAMES_OF_AN_INDEX = ("", "Unnamed: 0", "...1")  # as pandas and R save one


def read_table(
    data: bytes,
    name: str,
    options: ReadOptions | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> Table:
    """The table in a CSV, TSV or Excel file, or a `TableError` that says why there is none.

    The format is told from the bytes, not from `name`. `progress` is given shares from 0 to 1.
    """
    if len(data) > MAX_BYTES:
        raise TableError(
            f"This file is larger than {MAX_BYTES // MEGABYTE} MB, which is the limit. "
            "Save a copy with fewer rows or columns."
        )
    if not data or data.isspace():
        raise TableError("This file is empty.")
    try:
        return _read(data, name, options or ReadOptions(), progress)
    finally:
        pa.default_memory_pool().release_unused()


def _read(
    data: bytes, name: str, options: ReadOptions, progress: Callable[[float], object]
) -> Table:
    report, sheet, text_options, is_plain = Report(options), None, options, True
    if is_workbook(data):
        data, sheet, others, is_plain = read_sheet(data, options.sheet)
        text_options = replace(options, encoding="utf-8", separator=",")
        if others and options.sheet is None:
            report.say(f"This is the sheet {quoted(sheet)}. The workbook also has {named(others)}.")
    dialect = find_dialect(data, text_options)
    if not (options.encoding or dialect.encoding.startswith("utf")):
        _describe_encoding(dialect, report)
    top = _ask_about_top(dialect, report)
    layout = find_layout(dialect, top)
    _describe_top(layout, dialect.sample[layout.first_row - 1], report)
    grid = read_grid(data, dialect, layout, lambda share: progress(0.7 * share))
    _describe_grid(grid, report, is_text=sheet is None)
    has_extra_rows = _drop_rows(grid, layout, top.data_row, report)
    surveys, saved_index = _survey_columns(grid, layout, report)
    progress(0.9)
    separator = None if sheet else dialect.separator
    columns, has_summaries = _interpret_cases(surveys, separator, grid, report)
    ids = _find_ids(columns, saved_index, report)
    source = Source(
        sheet=sheet,
        encoding=dialect.encoding,
        separator=dialect.separator,
        first_row=layout.first_row,
        has_header=layout.has_header,
        data_row=int(grid.row_numbers[0]),
        padded=grid.padded,
        has_extra_rows=has_extra_rows or has_summaries,
    )
    by_name = {each.name: each for each in columns}
    notes, questions = tuple(report.notes), tuple(report.questions)
    table = Table(name, by_name, grid.row_numbers, ids, notes, questions, options, source)
    # pandas reads a sheet of numbers and text as it reads the sheet's CSV. Only the CSV is safe to
    # try in this process.
    if not is_plain:
        return table
    found = find_pandas_options(table, data, layout.header, lambda: progress(0.95))
    return replace(table, pandas_options=found)


def _interpret_cases(
    surveys: list[Survey], separator: str | None, grid: Grid, report: Report
) -> tuple[list[Column], bool]:
    """The columns without the rows that sum up others, and whether there were any."""
    trial = Report(report.options, [*report.notes], [*report.questions])
    columns = interpret(surveys, separator, grid.row_numbers, trial)
    places, options = summary_rows(columns), report.options
    rows = _rows(grid.row_numbers[places])
    if not places or options.keep_extra_rows:
        report.notes, report.questions = trial.notes, trial.questions
        if places:
            report.say(f"Kept {rows}, with the sum, the mean or the maximum of other rows.")
        return columns, bool(places)
    if options.keep_extra_rows is None:
        cells = filter(None, (each.spellings[each.codes[places[0]]] for each in surveys))
        report.ask(
            f"{'Is' if len(places) == 1 else 'Are'} {rows} part of the data?",
            "The numbers there look like the sum, the mean or the maximum of other rows. Row "
            f"{grid.row_numbers[places[0]]:,} has {named(cells)}.",
            ("No, leave out", replace(options, keep_extra_rows=False)),
            ("Yes, keep", replace(options, keep_extra_rows=True)),
        )
    report.say(f"Skipped {rows} as a summary of other rows.", attention=True)
    grid.row_numbers = np.delete(grid.row_numbers, places)
    surveys = [
        survey(it.name, pa.chunked_array(pa.array(it.spellings).take(np.delete(it.codes, places))))
        for it in surveys
    ]
    return interpret(surveys, separator, grid.row_numbers, report), True


def _find_ids(columns: list[Column], saved_index: str | None, report: Report) -> tuple[str, ...]:
    ids = [each for each in columns if each.name == saved_index or looks_like_id(each)]
    if names := [each.name for each in ids if not (each.is_date or each.is_free_text)]:
        what = "an ID" if len(names) == 1 else "IDs"
        report.say(f"Probably {what}, so not used at first: {named(names)}.")
    return tuple(each.name for each in ids)


def _describe_encoding(dialect: Dialect, report: Report) -> None:
    cell = next((cell for row in dialect.sample for cell in row if not cell.isascii()), None)
    example = f", so one cell says {quoted(cell)}" if cell else ""
    report.say(
        f"The text is read as {ENCODINGS[dialect.encoding]}{example}. If letters look wrong, "
        "choose another encoding.",
        attention=True,
    )


def _ask_about_top(dialect: Dialect, report: Report) -> ReadOptions:
    """Ask if the header may run over several rows. Returns the options to read with for now."""
    options, layout = report.options, find_layout(dialect, report.options)
    if options.data_row or not layout.has_header:
        return options
    first, width = layout.first_row, len(layout.header)
    rows = {
        number: [cell.strip() for cell in row] + [""] * (width - len(row))
        for number, row in enumerate(dialect.sample, start=1)
        if number >= first and "".join(row).strip()
    }
    numbers, (header, *below) = list(rows), rows.values()
    if not (odd := count_odd_rows(header, below)):
        return options
    # A row of groups or of types has gaps or repeats, so the names are in the most varied row.
    filled = {number: list(filter(None, rows[number])) for number in numbers[: odd + 1]}
    variety = {
        it: (bool(rows[it][0]), len(set(row)) == len(row), len(set(row)))
        for it, row in filled.items()
    }
    names = first if options.first_row else max(variety, key=variety.__getitem__)
    start = numbers[odd + 1]
    likely = replace(options, first_row=names, has_header=True, data_row=start)
    plain = replace(likely, first_row=first, data_row=numbers[1])
    why = f"{_rows(np.array(numbers[1 : odd + 1])).capitalize()} {'looks' if odd == 1 else 'look'}"
    text = "Which row holds the column names, and where does the data start?"
    answers = tuple(
        (f"Names in row {it.first_row}, data from row {it.data_row}", it) for it in (likely, plain)
    )
    shown = tuple(
        (it, "Names" if it == names else "Skipped" if it < start else "Data", tuple(rows[it]))
        for it in numbers[: odd + 3]
    )
    report.questions.append(Question(text, answers, f"{why} unlike the rows below.", rows=shown))
    return likely


def _describe_top(layout: Layout, first: list[str], report: Report) -> None:
    if layout.titles:
        skipped = counted(len(layout.titles), "row")
        report.say(f"Skipped {skipped} above the table: {named(layout.titles)}.")
    if layout.is_comment:
        report.say("The # in front of the column names is left out.")
    if not layout.has_header:
        report.say("The table has no header, so its columns are numbered.")
    if not layout.header_is_certain:
        report.ask(
            f"What is in row {layout.first_row}?",
            f"It has {named(map(str.strip, first))}. That could be a case, or the columns' names.",
            ("Data", replace(report.options, has_header=False)),
            ("Column names", replace(report.options, has_header=True)),
            second_is_used=layout.has_header,
        )


def _describe_grid(grid: Grid, report: Report, *, is_text: bool) -> None:
    if grid.empty_rows:
        report.say(f"Skipped {counted(grid.empty_rows, 'empty row')}.")
    if grid.padded:
        report.say("Spaces at the start and end of cells are removed.")
    if is_text and len(grid.suspect_rows):
        report.say(
            f"A cell runs over several lines in {_rows(grid.suspect_rows)}. If it shouldn't, a "
            "stray quotation mark has swallowed the rows below it.",
            attention=True,
        )


def _drop_rows(grid: Grid, layout: Layout, data_row: int | None, report: Report) -> bool:
    """Take out rows that aren't data. Returns whether any was a guess."""
    unwanted = repeated_headers(grid, layout)
    if unwanted.any():
        report.say(f"Skipped the header where it recurs: {_rows(grid.row_numbers[unwanted])}.")
    if (above := grid.row_numbers < (data_row or 0)).any():
        report.say(f"Skipped {_rows(grid.row_numbers[above])}, above the first row of data.")
        unwanted |= above
    end = len(unwanted)
    has_units = layout.has_header and not data_row and starts_with_units(grid)
    guesses = {
        "part of the header": range(1 if has_units else 0),
        "a total or a footnote": range(end - count_footer_rows(grid), end),
    }
    for kind, places in guesses.items():
        if places and not report.options.keep_extra_rows:
            unwanted[places] = True
            rows, cells = _rows(grid.row_numbers[places]), named(filter(None, grid.row(places[0])))
            report.say(f"Skipped {rows} as {kind}: {cells}.", attention=True)
    if unwanted.any():
        grid.keep(~unwanted)
    if not len(grid.row_numbers):
        where = (
            f"from row {data_row} on" if data_row else f"below the names in row {layout.first_row}"
        )
        raise TableError(f"There are no rows of data {where}.")
    check_size(rows=len(grid.row_numbers))
    return any(guesses.values())


def _rows(numbers: Positions) -> str:
    shown = some_of((f"{number:,}" for number in numbers), len(numbers))
    return f"{'row' if len(numbers) == 1 else 'rows'} {shown}"


def _survey_columns(grid: Grid, layout: Layout, report: Report) -> tuple[list[Survey], str | None]:
    """The columns that hold anything, and the saved index if any."""
    typed = [" ".join(name.split("\n")).strip() for name in layout.header]
    places = [
        place for place, cells in enumerate(grid.columns) if pc.any(pc.not_equal(cells, "")).as_py()
    ]
    check_size(columns=len(places))
    filled = set(places)
    if empty := [name for place, name in enumerate(typed) if place not in filled]:
        those = f": {named(filter(None, empty))}" if all(empty) else ""
        report.say(f"Skipped {counted(len(empty), 'empty column')}{those}.")
    first = grid.columns[places[0]]
    first_is_unnamed = layout.has_header and typed[places[0]] in _NAMES_OF_AN_INDEX
    is_at_the_edge = layout.lacks_index_name or places[0] == 0
    has_index = (
        first_is_unnamed
        and len(places) > 1
        and (is_at_the_edge or pc.count_distinct(first).as_py() == len(first))
    )
    wanted = [typed[place] or f"Column {number}" for number, place in enumerate(places, start=1)]
    if has_index:
        wanted[0] = typed[places[0]] or _SAVED_INDEX
    names = _distinct_names(wanted)
    if renamed := [name for name, before in zip(names, wanted, strict=True) if name != before]:
        report.say(f"Repeated column names are numbered: {named(renamed)}.")
    surveys = [survey(name, grid.columns[place]) for place, name in zip(places, names, strict=True)]
    grid.columns.clear()
    return surveys, names[0] if has_index else None


def _distinct_names(wanted: list[str]) -> list[str]:
    """a, a becomes a, a (2), unless another column already has that name."""
    names: dict[str, None] = {}
    taken = set(wanted)
    for name in wanted:
        free, number = name, 1
        while free in names or (number > 1 and free in taken):
            number += 1
            free = f"{name} ({number})"
        names[free] = None
    return list(names)
