"""Reads an example file in `# %%` cells, and fills it in with what the learner has chosen."""

import ast
import math
import re
import textwrap
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

LESSONS_FOLDER = Path(__file__).parent.parent / "lessons"
_WIDTH = 88
_AS_IN = ": as in "  # the title "Data, Model: as in threshold.py" borrows two cells of that example
_Assignments = dict[str, ast.Assign | ast.AnnAssign]


class _Cell(NamedTuple):
    lines: str
    without_imports: str
    imports: list[tuple[str, str]]  # each imported name, and a line that imports only that
    names_read: set[str]


@cache
def example_path(name: str) -> Path:
    """Where the example "lesson/file" is kept: with its topic, or with the lesson."""
    lesson, file = name.split("/")
    (path,) = LESSONS_FOLDER.glob(f"{lesson}/**/examples/{file}.py")
    return path


def split_cells(text: str) -> tuple[str, list[tuple[str, str]]]:
    """What stands above the first cell, and then the title and the lines of each cell."""
    top, *parts = re.split(r"^# %%(.*)\n", text, flags=re.MULTILINE)
    return top, list(zip(map(str.strip, parts[::2]), parts[1::2], strict=True))


def fill_example(name: str, swap: Mapping[str, str] | None = None, /, **settings: object) -> str:
    """The example "lesson/file", with these values in its cell "Settings".

    `swap` has other lines for some cells, by title, and "" leaves a cell out. The lines may bring
    imports, which move to the top. Imports and settings that a swap leaves unused are dropped.
    """
    top, original, assignments = _read(example_path(name))
    swap = swap or {}
    if unknown := (swap.keys() - original.keys()) | (settings.keys() - assignments.keys()):
        raise ValueError(f"The example {name} has no cell or setting called {sorted(unknown)}.")
    parsed = original | {title: _parse(lines) for title, lines in swap.items()}
    cells = {title: cell.without_imports if swap else cell.lines for title, cell in parsed.items()}
    if swap:
        cells["Imports"] = _import_block(parsed.values())
    if assignments:
        lines = parsed["Settings"].without_imports
        places = _assignments(lines) if "Settings" in swap else assignments
        cells["Settings"] = _filled(lines, places, settings, _names_read(parsed.values()))
    for title, cell in original.items():  # the formatter wants two empty lines around a function
        gap = cell.lines[len(cell.lines.rstrip()) :]
        cells[title] = f"# %% {title}\n{cells[title].rstrip()}{gap}" if cells[title] else ""
    return top + "".join(cells.values()).rstrip() + "\n"


def _import_block(cells: Collection[_Cell]) -> str:
    """The imports that these cells have and use: sorted, and with one line for each module."""
    used = _names_read(cells)
    plain: set[str] = set()
    names: dict[str, set[str]] = defaultdict(set)
    for line in (line for cell in cells for name, line in cell.imports if name in used):
        if line.startswith("from "):
            module, name = line.split(" import ")
            names[module].add(name)
        else:
            plain.add(line)
    joined = [f"{module} import {', '.join(sorted(names[module]))}" for module in sorted(names)]
    return "\n".join([*sorted(plain), *joined])


@cache  # parsing takes most of the time. Swapped lines may be a learner's, and are never kept.
def _read(path: Path) -> tuple[str, dict[str, _Cell], _Assignments]:
    top, listed = split_cells(path.read_text(encoding="utf-8"))
    cells: dict[str, _Cell] = {}
    for title, lines in listed:
        titles, _, lender = title.partition(_AS_IN)
        if lender:
            lesson = path.relative_to(LESSONS_FOLDER).parts[0]
            _borrow(cells, titles.split(", "), example_path(f"{lesson}/{Path(lender).stem}"))
        else:
            cells[title] = _parse(lines)
    if any(_AS_IN in title for title, _ in listed):
        cells["Imports"] = _parse(_import_block(cells.values()) + "\n\n")
    return top, cells, _assignments(cells.get("Settings", _parse("")).without_imports)


def _borrow(cells: dict[str, _Cell], titles: list[str], lender: Path) -> None:
    """Add the lender's cells of these titles, with its imports and the settings that they read."""
    _, lent, assignments = _read(lender)
    if "Settings" not in titles:
        own = cells["Settings"].without_imports
        needed = _names_read(lent[title] for title in titles) - _assignments(own).keys()
        more = _filled(lent["Settings"].without_imports, assignments, {}, needed)
        cells["Settings"] = _parse(f"{own}\n{more}".strip() + "\n\n")
    cells["Imports"] = _parse(cells["Imports"].lines + lent["Imports"].lines)
    cells |= {title: lent[title] for title in titles}


def _names_read(cells: Iterable[_Cell]) -> set[str]:
    return set().union(*(cell.names_read for cell in cells))


def _parse(cell: str) -> _Cell:
    if not cell:
        return _Cell("", "", [], set())
    tree, lines, imports = ast.parse(cell), cell.split("\n"), []
    for node in reversed(tree.body):
        if isinstance(node, ast.Import | ast.ImportFrom):
            del lines[node.lineno - 1 : node.end_lineno]
            start = f"from {node.module} import" if isinstance(node, ast.ImportFrom) else "import"
            imports += [(it.asname or it.name, f"{start} {ast.unparse(it)}") for it in node.names]
    names = (it for it in ast.walk(tree) if isinstance(it, ast.Name))
    read = {it.id for it in names if isinstance(it.ctx, ast.Load)}
    return _Cell(cell, "\n".join(lines).strip(), imports, read)


def _assignments(cell: str) -> _Assignments:
    found: _Assignments = {}
    for node in ast.parse(cell).body:
        if isinstance(node, ast.Assign):
            found[ast.unparse(node.targets[0])] = node
        elif isinstance(node, ast.AnnAssign):
            found[ast.unparse(node.target)] = node
    return found


def _filled(
    cell: str, assignments: _Assignments, settings: Mapping[str, object], used: set[str]
) -> str:
    lines = cell.encode().split(b"\n")  # `ast` counts columns in bytes
    # From the bottom up, so that a change in length moves no line that is still to come.
    for name, node in reversed(assignments.items()):
        first, last = node.lineno - 1, node.end_lineno or node.lineno
        if name not in used:
            while first and lines[first - 1].startswith(b"#"):
                first -= 1
            del lines[first:last]
        elif name in settings and (old := node.value):
            before, after = lines[first][: old.col_offset], lines[last - 1][old.end_col_offset :]
            new = as_code(settings[name], room=_WIDTH - len(before))
            line = before + new.encode() + after
            if line != lines[first] and not _is_written_as(old, new):
                lines[first:last] = [line]
    return b"\n".join(lines).decode().strip()


def _is_written_as(value: ast.expr, code: str) -> bool:
    return ast.dump(ast.parse(code, mode="eval").body) == ast.dump(value)


def as_code(value: object, room: float = math.inf) -> str:
    """Python that gives this plain value. A list or a dict is wrapped if it needs more room."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, dict):
        ends, items = "{}", [f"{as_code(key)}: {as_code(each)}" for key, each in value.items()]
    elif isinstance(value, list | tuple):
        ends, items = "[]" if isinstance(value, list) else "()", [as_code(each) for each in value]
    elif isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    elif isinstance(value, str) and '"' not in value:
        return f'"{repr(value)[1:-1]}"'  # the quotes that the rest of the file has
    else:
        return repr(value)
    inside = ", ".join(items) + ("," if ends == "()" and len(items) == 1 else "")
    if len(inside) + 2 <= room:
        return ends[0] + inside + ends[1]
    rows = [f"{item}," for item in items]
    if all(isinstance(each, int | float) for each in value) and ends != "{}":
        rows = textwrap.wrap(" ".join(rows), _WIDTH - 4, break_on_hyphens=False)
    return "\n    ".join([ends[0], *rows]) + "\n" + ends[1]


def cell_of(name: str, title: str) -> str:
    """The lines of one cell of the example "lesson/file", for a swap that adds to them."""
    _, cells, _ = _read(example_path(name))
    return cells[title].lines.strip()
