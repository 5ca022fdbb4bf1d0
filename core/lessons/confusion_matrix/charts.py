"""A confusion matrix in which every case is one mark, so that the cases can be counted by eye."""

import math
from collections.abc import Collection, Mapping

import altair as alt

from ...charts import marks
from ...charts.axes import plot
from ...charts.confusion_matrix import cells_along
from ...charts.picture import Chart, Columns, Picture, column, expr, nth, source, where
from ...charts.stops import BATCHES
from ...charts.style import CLASS_COLORS, CLASS_SHAPES, Font
from ...ml.matrix import Matrix

Cell = tuple[int, int]  # its row and its column
_BATCH = 20  # marks that are redrawn together
_CROWD = 100  # marks in one cell that are too many to count by eye


def cases_picture(
    matrix: Matrix,
    titles: tuple[str, str],
    outlined: Collection[Cell],
    captions: Mapping[Cell, str] | None = None,
) -> Picture:
    """`titles` are those of the rows and the columns. A caption follows its cell's count."""
    rows, columns, _ = zip(*matrix.cells, strict=True)
    cells: Columns = {  # not a DataFrame, since a live slider makes a hundred of these pictures
        "row": rows,
        "column": columns,
        "text": [f"{n:,} {(captions or {}).get((row, at), '')}" for row, at, n in matrix.cells],
        "outlined": [cell in outlined for cell in zip(rows, columns, strict=True)],
    }
    sentences = (
        f"{titles[0]} {matrix.classes[row]}, {titles[1].lower()} {matrix.classes[place]}: {n:,}."
        for row, place, n in matrix.cells
    )
    return Picture(
        draw=_draw_cases,
        data={"cells": cells, BATCHES: _batches(matrix)},
        name="Confusion matrix, with a mark for each case",
        description=" ".join(sentences),
        options=(matrix.classes, titles, bool(captions)),
    )


def _batches(matrix: Matrix) -> Columns:
    """Each cell's cases, in batches, so that a live slider has to redraw only the last batch."""
    batches = [
        (row, at, first, min(first + _BATCH, count), _places(count))
        for row, at, count in matrix.cells
        for first in range(0, max(count, 1), _BATCH)
    ]
    names = ("row", "column", "first", "end", "places")
    return dict(zip(names, zip(*batches, strict=True), strict=True))


def _places(count: int) -> int:
    """A crowd has places for a round number, so its marks stay put when one more comes."""
    return count if count < _CROWD else _CROWD * math.ceil(count / _CROWD)


def _draw_cases(classes: tuple[str, ...], titles: tuple[str, str], has_captions: bool) -> Chart:
    axis = {"labelExpr": f"{list(classes)}[datum.value]", "labelOpacity": 1, "titlePadding": 7}
    axis |= {"labelFontSize": Font.LARGER, "titleFontWeight": Font.BOLD, "labelOverlap": False}
    side = {"orient": "top", "labelAngle": 0}
    x = cells_along(alt.X, "column", 0.04, len(classes), title=titles[1], **side, **axis)
    y = cells_along(alt.Y, "row", 0.06, len(classes), title=titles[0], **axis)
    left, top = "scale('x', datum.column)", "scale('y', datum.row)"
    # The marks stand in lines under the count, as large as they can be. A few don't fill a cell.
    head, room = (36, "max(datum.places, 8)") if has_captions else (20, "4")
    wide, high = "(bandwidth('x') - 10)", f"max(bandwidth('y') - {head + 3}, 1)"
    across = f"ceil(sqrt({room} * {wide} / {high}))"
    pitch = f"min({wide} / {across}, {high} / ceil({room} / {across}))"
    sideways = f"(datum.case % {across} - (min(datum.places, {across}) - 1) / 2)"
    down = f"(floor(datum.case / {across}) - (ceil(datum.places / {across}) - 1) / 2)"
    cases = source(BATCHES).transform_calculate(cases="sequence(datum.first, datum.end)")
    color = nth(CLASS_COLORS, "row")
    corner = {"x": expr(f"{left} + 7"), "y": expr(f"{top} + 6"), "align": "left", "baseline": "top"}
    return plot(
        (x, y),
        marks.box("cells", fill=color, fillOpacity=0.1, cornerRadius=5),
        marks.outline(where("cells", "datum.outlined"), cornerRadius=5),
        marks.label("cells", column("text"), size=Font.LARGER, bold=True, lineBreak="\n", **corner),
        marks.dots(
            cases.transform_flatten(["cases"], ["case"]),
            x=expr(f"{left} + bandwidth('x') / 2 + {sideways} * {pitch}"),
            y=expr(f"{top} + {head} + {high} / 2 + {down} * {pitch}"),
            size=expr(f"pow(0.8 * {pitch}, 2)"),
            color=color,
            shape=nth(CLASS_SHAPES, "row"),
        ),
    )
