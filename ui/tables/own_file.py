"""The one way in which a lesson works on a learner's file.

def fit_one_column(table: Table) -> tuple[Rows, Notes]:
    x = choose_column("Feature", table.numeric_columns, key="fit-x", help="...")
    rows = private(complete_rows, table, (x,))
    return rows, rows.notes

if own := use_own_file("Bring a table with a column of numbers.", fit_one_column):
    show(picture(own.result))
    stage.code("fit.py", script, own.result, own.file, reads=own.file)
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.examples.reading import DataFile, data_file
from core.tables import Table
from ui.cache import private
from ui.tables import handed_out, state
from ui.tables.columns import show_notes
from ui.tables.picker import pick_table
from ui.tables.questions import asking

Result = TypeVar("Result")
Notes = Iterable[str]  # which rows were left out, what was merged or sampled


@dataclass(frozen=True)
class Own(Generic[Result]):
    """What came of a learner's table, and the file from which a script gets the same."""

    result: Result
    file: DataFile


def use_own_file(wanted: str, work: Callable[[Table], tuple[Result, Notes]]) -> Own[Result] | None:
    """Draw the picker, then `work`'s selectors, then its notes. None until there is a result.

    `wanted` says what kind of table to bring. `work` stops at a `TableError`, which is shown,
    or at an open question. Call this at most once in a run.
    """
    table, file = pick_table(wanted), state.loaded()
    if table is None or file is None:
        return None
    with asking():
        result, notes = work(table)
        show_notes(notes)
        is_at_hand = file.name != state.PASTED and not handed_out.is_in_use()
        return Own(result, private(data_file, table, file.name, is_at_hand))
    return None
