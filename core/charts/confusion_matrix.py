"""The confusion matrix: a picture of any counts, and a grid of four cells for a lesson to fill."""

from collections.abc import Collection, Sequence
from typing import Any

import altair as alt
import pandas as pd

from ..ml.matrix import OUTCOMES, Matrix, outcome_of
from ..ml.metrics import ACCURACY, place_in_fraction
from ..wording import short_name
from . import marks
from .axes import plot
from .picture import Chart, Picture, column, either, expr, source, where
from .style import ACCENT, CLASS_COLORS, DASHED, NEGATIVE, POSITIVE, Font, Stroke

_ROOMY = 6  # up to this many classes, a cell has room for a caption under its count
_LONGEST_LABEL = 16

# A band is "03 penguin" and its label drops the number. That keeps the bands in order and apart,
# whatever the classes are called.
BAND_LABELS: dict[str, Any] = {"labelExpr": "slice(datum.value, 3)", "labelOverlap": False}
_CORNER = 5
_COUNT_SIZE = "clamp(0.4 * bandwidth('y'), 13, 34)"
ROW_GAP = 0.065  # between the rows of `four_cells`, as a share of a row


def bands(labels: Sequence[str], longest: int = _LONGEST_LABEL) -> list[str]:
    """Values for an axis of these labels. A long one keeps its end, where names often differ."""
    return [f"{place:02} {short_name(label, longest)}" for place, label in enumerate(labels)]


def matrix_picture(
    matrix: Matrix,
    *,
    positive: int | None = None,
    metric: str | None = None,
    outlined: Collection[str] = (),
    transposed: bool = False,
    totals: bool = False,
    height: int | None = None,
    name: str = "Confusion matrix",
) -> Picture:
    """A grid of counts. A cell has the colour of its actual class, deeper as it holds more of it.

    With `positive`, the place of a class, each cell is captioned with its outcome. With `metric`,
    the cells in that metric's fraction are outlined and the others fade. `outlined` does the same
    for some outcomes, such as "TP". Without a `height`, the grid fills its box.
    """
    if metric == ACCURACY:
        positive = None
    labels = [*matrix.classes, "Total"] if totals else list(matrix.classes)
    band = bands(labels)
    rows = []
    for actual, predicted, count in matrix.cells:
        place = place_in_fraction(metric, actual, predicted, positive or 0) if metric else ""
        if outlined and positive is not None:
            place = "above" if outcome_of(actual, predicted, positive) in outlined else "nowhere"
        cell = actual, predicted, count
        rows.append(_cell(band, *cell) | _look(matrix, *cell, positive, place))
    cells = pd.DataFrame(rows)
    data = {"cells": cells, "totals": _totals(matrix, band)} if totals else {"cells": cells}
    upright = len(labels) > 4 and max(map(len, labels)) > 30 / len(labels)
    return Picture(
        draw=_draw,
        data=data,
        name=name,
        description=_describe(matrix, positive, transposed),
        options=(transposed, totals, upright, height),
    )


def _cell(band: list[str], actual: int, predicted: int, count: int) -> dict[str, Any]:
    return {"actual": band[actual], "predicted": band[predicted], "count": f"{count:,}"}


def _look(
    matrix: Matrix, actual: int, predicted: int, count: int, positive: int | None, place: str
) -> dict[str, Any]:
    share = count / sum(matrix.counts[actual]) if count else 0
    if positive is None:
        color = CLASS_COLORS[actual] if len(matrix.classes) <= len(CLASS_COLORS) else ACCENT
        caption = "right" if actual == predicted else "wrong" if count else ""
    else:
        color = POSITIVE if actual == positive else NEGATIVE
        caption = outcome_of(actual, predicted, positive)
    actual_name, predicted_name = (short_name(matrix.classes[each]) for each in (actual, predicted))
    return {
        "caption": caption if len(matrix.classes) <= _ROOMY else "",
        "place": place,
        "color": color,
        "depth": 0.04 if place == "nowhere" or not count else 0.14 + 0.46 * share,
        "ink": 0.7 if place == "nowhere" or (not count and not place) else 1.0,
        "tip": f"Actual {actual_name}, predicted {predicted_name}: {count:,}",
    }


def _totals(matrix: Matrix, band: list[str]) -> pd.DataFrame:
    edge = len(matrix.classes)
    rows = [(place, edge, total) for place, total in enumerate(matrix.actual_totals)]
    rows += [(edge, place, total) for place, total in enumerate(matrix.predicted_totals)]
    rows += [(edge, edge, matrix.total)]
    return pd.DataFrame(_cell(band, *row) for row in rows)


def _describe(matrix: Matrix, positive: int | None, transposed: bool) -> str:
    rows = "predicted" if transposed else "actual"
    sentences = [f"Rows are {rows} classes. {matrix.right:,} of {matrix.total:,} cases are right."]
    names = [short_name(name) for name in matrix.classes]
    for actual, row in zip(names, matrix.counts, strict=True):
        guesses = [f"{n:,} as {name}" for name, n in zip(names, row, strict=True) if n]
        sentences.append(f"Actual {actual}, predicted: {', '.join(guesses) or 'no cases'}.")
    if positive is not None:
        outcomes = matrix.outcomes(positive).items()
        sentences += [f"{OUTCOMES[name].capitalize()}s: {count:,}." for name, count in outcomes]
    return " ".join(sentences)


def cells_along(channel: Any, field: str, gap: float, count: int = 0, /, **axis: Any) -> Any:
    """The columns or the rows of a matrix. The `gap` between two is a share of a cell.

    Without their `count`, the scale follows the data, and any change places every mark again.
    """
    fixed = {"domain": list(range(count))} if count else {}
    cells = channel(f"{field}:O").scale(paddingInner=gap, paddingOuter=gap / 2, **fixed)
    return cells.axis(labelFlush=False, **axis)


def _draw(transposed: bool, totals: bool, upright: bool, height: int | None) -> Chart:
    across, down = ("actual", "predicted") if transposed else ("predicted", "actual")
    axis = {**BAND_LABELS, "labelOpacity": 1, "titleFontWeight": Font.BOLD}
    level = {"labelAngle": 0, "labelLimit": expr("max(30, bandwidth('x'))")}
    top = axis | {"orient": "top"} | ({"labelAngle": -90} if upright else level)
    x = cells_along(alt.X, across, 0.07, title=f"{across.capitalize()} class", **top)
    y = cells_along(alt.Y, down, 0.09, title=f"{down.capitalize()} class", **axis)
    cells, ink = source("cells").encode(tooltip="tip:N"), column("ink")
    above, below = (where("cells", f"datum.place == '{place}'") for place in ("above", "below"))
    weight = either("datum.actual == datum.predicted", Font.BOLD, "normal")
    has_caption = "datum.caption && bandwidth('y') > 33"
    lift, drop = expr(f"{has_caption} ? -7 : 0"), expr(f"0.5 * {_COUNT_SIZE} + 2")
    layers = [
        marks.box(cells, fill=column("color"), fillOpacity=column("depth"), cornerRadius=_CORNER),
        marks.outline(below, width=Stroke.THIN, strokeDash=DASHED, cornerRadius=_CORNER),
        marks.outline(above, cornerRadius=_CORNER),
        _counts(cells, _COUNT_SIZE, fontWeight=weight, dy=lift, opacity=ink),
        marks.label(cells, expr(f"{has_caption} ? datum.caption : ''"), dy=drop, opacity=ink),
    ]
    if totals:
        layers.append(_counts("totals", f"max({Font.NORMAL}, 0.7 * {_COUNT_SIZE})", opacity=0.8))
    return plot((x, y), *layers, **{"height": height} if height else {})


def _counts(on: marks.On, size: str, **style: Any) -> Chart:
    """Type that shrinks until a count fits its cell. Counts that ran together would mislead."""
    fitting = f"min({size}, 0.85 * bandwidth('y'), 1.7 * bandwidth('x') / length(datum.count))"
    return marks.label(on, column("count"), size=expr(fitting), **style)


def four_cells(classes: tuple[str, str], *layers: Chart, **properties: Any) -> Chart:
    """A `plot` for two classes. The fields "row" and "column" are 1 for the positive class."""
    axis = {"labelExpr": f"{list(classes)}[datum.value]", "titlePadding": 4}
    side = {"labelAngle": 270, "labelAlign": "center", "labelBaseline": "bottom"}
    x = cells_along(alt.X, "column", 0.025, title="Predicted", labelAngle=0, **axis)
    y = cells_along(alt.Y, "row", ROW_GAP, title="Actual", **side, **axis)
    return plot((x, y), *layers, **properties)


def tinted(cells: marks.On, **style: Any) -> Chart:
    """Each of `four_cells` in the colour of its actual class. The mistakes have an outline."""
    color = either("datum.row", POSITIVE, NEGATIVE)
    edge = {"stroke": color, "strokeWidth": either("datum.row === datum.column", 0, Stroke.MEDIUM)}
    look = {"fill": color, "fillOpacity": 0.08, "cornerRadius": _CORNER}
    return marks.box(cells, **look | edge | style)
