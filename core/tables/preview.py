"""Small views of a file or a table, for a learner who is checking how it was read."""

import io

import pandas as pd

from .columns import is_word_for_missing
from .dialect import find_encoding, open_text
from .limits import TableError
from .options import Question, ReadOptions
from .table import Table

_ROWS, _COLUMNS, _CHARACTERS = 5, 50, 120


def preview(table: Table) -> tuple[pd.DataFrame, dict[str, str]]:
    """The top left corner under plain keys, indexed by row number, and each key's real name."""
    names = {f"c{place}": name for place, name in enumerate(table.columns[:_COLUMNS])}
    columns = {key: table.values(name, slice(_ROWS)) for key, name in names.items()}
    frame = pd.DataFrame(
        {key: it if it.dtype == float else it.str[:_CHARACTERS] for key, it in columns.items()}
    )
    return frame.set_axis(pd.Index(table.row_numbers[:_ROWS], name="Row")), names


def top_rows(question: Question[ReadOptions]) -> pd.DataFrame:
    """The rows that a question is about, indexed by row number, with how each would be read."""
    numbers, readings, rows = zip(*question.rows, strict=True)
    frame = pd.DataFrame([[cell[:_CHARACTERS] for cell in row[:_COLUMNS]] for row in rows])
    frame.columns = [f"Column {place + 1}" for place in range(frame.shape[1])]
    frame.insert(0, "Our guess", readings)
    return frame.set_axis(pd.Index(numbers, name="Row"))


def first_lines(data: bytes, options: ReadOptions) -> str:
    """How a text file starts, or nothing if it isn't text."""
    try:
        text = open_text(io.BytesIO(data), find_encoding(data, options.encoding)).read(20_000)
    except TableError:
        return ""
    return "\n".join(line[:_CHARACTERS] for line in text.split("\n")[:10]).rstrip()


def shown_decimal(table: Table) -> str:
    """The decimal mark that was chosen, or else a comma if any column uses it."""
    return table.options.decimal or ("," if table.has_decimal_commas else ".")


def doubtful_words(table: Table) -> dict[tuple[str, str], bool]:
    """Each (column, word) that could mean "missing", and whether it is read that way."""
    found = {(name, word): is_missing for name, word, is_missing in table.options.missing}
    for column in map(table.column, table.text_columns):
        places = is_word_for_missing(column.spellings)
        for word, missing in zip(column.spellings[places], column.is_missing[places], strict=True):
            if word:
                found[column.name, word] = bool(missing)
    return found
