"""Where in its first rows a table starts, and whether it starts with names."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, zip_longest

import pandas as pd

from .columns import MISSING_WORDS
from .dialect import Dialect
from .limits import MAX_COLUMNS, TableError, check_size
from .numerals import is_number
from .options import ReadOptions

_MAX_TITLE_ROWS = 50

Cells = list[list[str]]


@dataclass(frozen=True)
class Layout:
    """The top of a table."""

    first_row: int  # counting from 1
    has_header: bool
    header_is_certain: bool
    header: tuple[str, ...]  # as typed; empty strings where there is no name
    lacks_index_name: bool  # R's write.table gives its row labels no header cell
    titles: tuple[str, ...]  # the text of the rows above
    is_comment: bool = False  # the header starts with a # that is no part of a name


def find_layout(dialect: Dialect, options: ReadOptions) -> Layout:
    """The table's first row and its names: as `options` say, and otherwise as guessed."""
    rows = [[cell.strip() for cell in row] for row in dialect.sample]
    if dialect.declares_separator:
        rows[0] = []
    if not any(map(any, rows)):
        raise TableError("There is no table here: the first rows are all empty.")
    check_size(columns=max(map(_reach, rows)) - 1)  # one more may be an unnamed index
    if max(map(len, rows)) > 2 * MAX_COLUMNS:
        raise TableError(
            f"This table has more than {2 * MAX_COLUMNS:,} columns, most of them empty. Copy the "
            "filled ones to a new sheet."
        )
    start = _guess_start(rows) if options.first_row is None else options.first_row - 1
    start = next((place for place in range(max(start, 0), len(rows)) if any(rows[place])), -1)
    if start < 0:
        raise TableError(f"No table starts at row {options.first_row}. Choose an earlier row.")
    first, body = rows[start], [row for row in rows[start + 1 :] if any(row)]
    in_comment = None if options.has_header is False else _names_in_comment(first, body)
    first = in_comment or first
    lacks_index_name = options.has_header is not False and _lacks_index_name(first, body)
    has_header, is_certain = (True, True) if lacks_index_name else _guess_header(first, body)
    if options.has_header is not None:
        has_header, is_certain = options.has_header, True
    if has_header:
        typed = in_comment or dialect.sample[start]
        header = ("", *typed) if lacks_index_name else tuple(typed)
        for row in rows[start + 1 : (options.data_row or 1) - 1]:  # a name may be one row down
            header = tuple(a or b for a, b in zip_longest(header, row[: len(header)], fillvalue=""))
    else:
        header = ("",) * max(len(first), _usual([len(row) for row in body]))
    titles = tuple(" ".join(filter(None, row)) for row in rows[:start] if any(row))
    is_comment = has_header and bool(in_comment)
    return Layout(start + 1, has_header, is_certain, header, lacks_index_name, titles, is_comment)


def _names_in_comment(row: list[str], body: Cells) -> list[str] | None:
    """The names in “# label score”, as NumPy saves them. “#” and “# of rooms” can be names too."""
    if not body or not re.match(r"#(?! ?of )", row[0]):
        return None
    names = [name.rstrip(",") for name in (row[0].lstrip("# "), *row[1:])]
    names = names if names[0] else names[1:]
    fits = len(names) == max(map(len, body))
    is_all_numbers = len(numeric_places(body, len(names))) == len(names)
    return names if fits and (len(names) < len(row) or is_all_numbers) else None


def _reach(row: list[str]) -> int:
    """How many cells a row has, up to its last filled one."""
    return max((place + 1 for place, cell in enumerate(row) if cell), default=0)


def _usual(counts: list[int]) -> int:
    """The commonest count, and the larger of equally common ones."""
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count), default=0)


def _guess_start(rows: Cells) -> int:
    """The first row that isn't a title, a comment or a line such as "Exported, 3 May"."""
    filled = [place for place, row in enumerate(rows) if any(row)]
    later = [rows[place] for place in filled[len(filled) // 2 :]]
    reach = _usual([_reach(row) for row in later])  # where the table's rows end
    margin = min(next(place for place, cell in enumerate(row) if cell) for row in later)
    start = filled[0]
    for above, place in list(pairwise(filled))[:_MAX_TITLE_ROWS]:
        row = rows[above]
        below = [rows[each] for each in filled if each > place][:30]
        rest = [rows[place], *below]
        cell_count = sum(map(bool, row))
        is_r_header = _lacks_index_name(row, rest)
        is_lone_cell = cell_count == 1 and _reach(row) <= margin + 1 < reach
        if row[0].startswith("#") and _is_comment_above_numbers(row, rest):
            is_title = True
        elif is_lone_cell:
            is_title = not (is_number(row[_reach(row) - 1]) or is_r_header)
        else:
            is_short = _reach(row) < reach and not is_r_header
            is_apart = place > above + 1
            # A survey's questions leave gaps too, but they reach across the table.
            is_sparse = cell_count <= (reach - margin) / 2 and (is_short or cell_count < 3)
            is_remark = row[0].startswith("#") or row[0].endswith(":")
            stands_out = is_short or is_apart or is_sparse or is_remark
            header_follows = _heads_numbers(rows[place], below) and _reach(rows[place]) >= reach
            heads_nothing = is_short and is_apart and not _heads_numbers(row, rest)
            is_title = (stands_out and header_follows) or heads_nothing
            if not is_title and (is_short or is_remark) and not is_number(row[0]):
                continue  # it goes with the titles if a row below it turns out to be one
        if not is_title:
            break
        start = place
    return start


def _is_comment_above_numbers(row: list[str], rest: Cells) -> bool:
    """Whether a row that starts with # has no name for each of the columns of numbers below."""
    body = [each for each in rest if not each[0].startswith("#")]
    width = max(map(len, body), default=0)
    if not body or len(numeric_places(body, width)) < width:
        return False
    if rest[0][0].startswith("#"):
        return row[0] == "#" or row[0].startswith("# ")
    is_sentence = row[0] == "#" and all(row) and len(row) != width
    return is_sentence and not _names_in_comment(row, body)


def numeric_places(body: Cells, width: int) -> list[int]:
    """The columns in which most cells are numbers."""
    places = []
    for place in range(width):
        cells = [row[place] for row in body[:30] if place < len(row)]
        cells = [cell for cell in cells if cell.lower() not in MISSING_WORDS]
        if 2 * sum(map(is_number, cells)) > len(cells):
            places.append(place)
    return places


def is_word(cell: str) -> bool:
    """Whether a cell is neither a number nor missing."""
    return cell.lower() not in MISSING_WORDS and not is_number(cell)


def _heads_numbers(row: list[str], body: Cells) -> bool:
    """Whether a row has words, and no numbers, above the columns of numbers."""
    above = [row[place] for place in numeric_places(body, len(row))]
    return any(map(is_word, above)) and not any(map(is_number, above))


def _lacks_index_name(first: list[str], body: Cells) -> bool:
    """Whether each row starts with a label of its own that the header has no cell for."""
    if len(body) < 2 or not all(first) or any(map(is_number, first)):
        return False
    rows_are_one_longer = all(len(row) == len(first) + 1 for row in body)
    if not rows_are_one_longer or not any(row[-1] for row in body):
        return False
    labels = [row[0] for row in body]
    if len(first) == 1:  # unless the labels count the rows, it is a title above two columns
        return labels == [str(number) for number in range(1, len(body) + 1)]
    labels_differ = len(set(labels)) == len(labels)
    return labels_differ and not _heads_numbers(body[0], body[1:])


def _guess_header(first: list[str], body: Cells) -> tuple[bool, bool]:
    """Whether the first row holds names, and whether that is beyond doubt."""
    numeric = numeric_places(body, len(first))
    if any(is_word(first[place]) for place in numeric):
        return True, True
    recurs = [
        any(row[place].lower() == cell.lower() for row in body if place < len(row))
        for place, cell in enumerate(first)
        if is_word(cell)
    ]
    above = [first[place] for place in numeric if is_number(first[place])]
    looks_like_data = any(recurs) and (all(recurs) or bool(above))
    if looks_like_data:
        return False, bool(above)
    if any(recurs):  # "spam" can also be the name of the column that holds spam and ham
        return not all(_is_as_long(cell, place, body) for place, cell in enumerate(first)), False
    if not above:
        is_lone_row_of_data = not body and any(map(is_number, first))
        return not is_lone_row_of_data, True
    # Years, or the 0, 1, 2 that pandas gives to columns without names.
    if len(above) > 1 and all(cell.isdigit() for cell in above):
        steps = {int(after) - int(before) for before, after in pairwise(above)}
        are_years = all(1900 <= int(cell) <= 2100 for cell in above)
        counts_up = above[0] == "0" and steps == {1}
        is_like_body = all(cell in above for row in body for cell in row if cell)
        if are_years or (counts_up and not is_like_body):
            return True, False
    if len(body) >= 5 and all(_is_far_out(first[place], place, body) for place in numeric):
        return len(above) > 1, False
    return False, not recurs


def _is_as_long(cell: str, place: int, body: Cells) -> bool:
    return any(0 < len(row[place]) <= 1.5 * len(cell) for row in body if place < len(row))


def _is_far_out(cell: str, place: int, body: Cells) -> bool:
    """Whether a number is farther from the column below it than that column's ends are apart."""
    cells = pd.Series([cell, *(row[place] for row in body if place < len(row))])
    first, *_ = numbers = pd.to_numeric(cells.str.replace(",", "."), errors="coerce")
    low, high = numbers[1:].min(), numbers[1:].max()
    return bool(first < 2 * low - high or first > 2 * high - low)
