"""Encodes a learner's own table."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from ....ml.one_hot import MAX_CELLS, Encoding, EncodingError
from ....tables import Table
from ....tables.classes import NUMBER_AS_NAME
from ....tables.options import named
from .organisms import TableSettings, plan_for


@dataclass(frozen=True)
class EncodedFile:
    declared: tuple[str, ...]  # columns of whole numbers that are treated as categorical
    encoding: Encoding


def integer_columns(table: Table) -> tuple[str, ...]:
    """The columns of whole numbers, which may be amounts or may be codes."""
    return tuple(name for name, column in table.by_name.items() if column.is_whole)


def notes_on_ids(table: Table, left_out: Sequence[str]) -> list[str]:
    """In plain text, which columns look like IDs and what became of them."""
    notes = []
    if names := [name for name in table.id_columns if name in left_out]:
        notes.append(f"Left out for looking like an ID: {named(names)}.")
    if names := [name for name in table.id_columns if name not in left_out]:
        notes.append(f"Kept, though it looks like an ID: {named(names)}.")
    why = "An ID names a row instead of describing it, so a model can only memorise it."
    return [*notes, why] if notes else []


def encode_file(
    settings: TableSettings, table: Table, left_out: Sequence[str], declared: Sequence[str]
) -> EncodedFile:
    """The plan that encodes the text columns and the `declared` ones, and copies the others."""
    used = [name for name in table.columns if name not in left_out]
    if not used:
        raise EncodingError("Every column is left out. Put at least one back.")
    if len(table) * len(used) > MAX_CELLS:
        raise EncodingError(
            f"These columns have {len(table) * len(used):,} cells before any is encoded, and the "
            f"limit is {MAX_CELLS:,}. Leave some columns out."
        )
    declared = tuple(name for name in used if name in declared)
    columns = {name: table.values(name) for name in used}
    columns |= {name: _as_names(columns[name]) for name in declared}
    texts = {*table.text_columns, *declared}
    categorical = [name for name in used if name in texts]
    encoding = plan_for(settings, pd.DataFrame(columns, copy=False), categorical, declared)
    return EncodedFile(declared, encoding)


def _as_names(numbers: pd.Series) -> pd.Series:
    names = {number: NUMBER_AS_NAME.format(number) for number in numbers.dropna().unique()}
    return numbers.map(names).astype("str")
