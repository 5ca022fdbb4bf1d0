"""The picture of a confusion matrix, for any lesson that has class names and counts."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import pandas as pd

from ..ml.matrix import OUTCOMES, Matrix, outcome_of
from ..ml.metrics import ACCURACY, place_in_fraction
from ..wording import short_name
from .picture import Picture, source
from .style import ACCENT, CLASS_COLORS, DASHED, INK, NEGATIVE, POSITIVE

_ROOMY = 6  # up to this many classes, a cell has room for a caption under its count
_LONGEST_LABEL = 16

# A band is "03 penguin" and its label drops the number. That keeps the bands in order and apart,
# whatever the classes are called.
BAND_LABEL = "slice(datum.value, 3)"


def bands(labels: Sequence[str], longest: int = _LONGEST_LABEL) -> list[str]:
    """Values for an axis of these labels. A long one keeps its end, where names often differ."""
    return [f"{place:02} {short_name(label, longest)}" for place, label in enumerate(labels)]


def matrix_picture(
    matrix: Matrix,
    *,
    positive: int | None = None,
    metric: str | None = None,
    transposed: bool = False,
    totals: bool = False,
    height: int = 300,
    name: str = "Confusion matrix",
) -> Picture:
    """A grid of counts. A cell has the colour of its actual class, deeper as it holds more of it.

    With `positive`, the place of a class, each cell is captioned with its outcome. With `metric`,
    the cells in that metric's fraction are outlined and the others fade.
    """
    if metric == ACCURACY:
        positive = None
    labels = [*matrix.classes, "Total"] if totals else list(matrix.classes)
    band = bands(labels)
    cells = pd.DataFrame(
        {"actual": band[row], "predicted": band[column], "count": f"{count:,}"}
        | _look(matrix, row, column, count, positive, metric)
        for row, column, count in matrix.cells
    )
    data = {"cells": cells, "totals": _totals(matrix, band)} if totals else {"cells": cells}
    upright = len(labels) > 4 and max(map(len, labels)) > 30 / len(labels)
    if len(matrix.classes) <= _ROOMY:  # a count and its caption need two lines
        height = max(height, 44 * len(labels) + (120 if upright else 65))
    return Picture(
        draw=_draw,
        data=data,
        name=name,
        description=_describe(matrix, positive, transposed),
        options=(transposed, totals, upright, height),
    )


def _look(
    matrix: Matrix,
    actual: int,
    predicted: int,
    count: int,
    positive: int | None,
    metric: str | None,
) -> dict[str, Any]:
    share = count / sum(matrix.counts[actual]) if count else 0
    place = place_in_fraction(metric, actual, predicted, positive or 0) if metric else ""
    if positive is None:
        color = CLASS_COLORS[actual] if len(matrix.classes) <= len(CLASS_COLORS) else ACCENT
        caption = "right" if actual == predicted else "wrong" if count else ""
    else:
        color = POSITIVE if actual == positive else NEGATIVE
        caption = outcome_of(actual, predicted, positive)
    row, column = (short_name(matrix.classes[each]) for each in (actual, predicted))
    return {
        "caption": caption if len(matrix.classes) <= _ROOMY else "",
        "place": place,
        "color": color,
        "depth": 0.04 if place == "nowhere" or not count else 0.14 + 0.46 * share,
        "ink": 0.55 if place == "nowhere" or (not count and not place) else 1.0,
        "tip": f"Actual {row}, predicted {column}: {count:,}",
    }


def _totals(matrix: Matrix, band: list[str]) -> pd.DataFrame:
    edge = len(matrix.classes)
    rows = [(place, edge, total) for place, total in enumerate(matrix.actual_totals)]
    rows += [(edge, place, total) for place, total in enumerate(matrix.predicted_totals)]
    rows += [(edge, edge, matrix.total)]
    return pd.DataFrame(
        {"actual": band[row], "predicted": band[column], "count": f"{count:,}"}
        for row, column, count in rows
    )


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


def _draw(transposed: bool, totals: bool, upright: bool, height: int) -> alt.LayerChart:
    across, down = ("actual", "predicted") if transposed else ("predicted", "actual")
    axis: dict[str, Any] = {
        "labelExpr": BAND_LABEL,
        "labelOverlap": False,
        "labelFlush": False,
        "labelOpacity": 1,
        "titleFontWeight": 600,
        "ticks": False,
        "domain": False,
        "grid": False,
    }
    x = alt.X(f"{across}:O").scale(paddingInner=0.07, paddingOuter=0.03)
    x = x.axis(
        title=f"{across.capitalize()} class",
        orient="top",
        labelAngle=-90 if upright else 0,
        labelLimit=100 if upright else alt.ExprRef("max(30, bandwidth('x'))"),
        **axis,
    )
    y = alt.Y(f"{down}:O").scale(paddingInner=0.09, paddingOuter=0.04)
    y = y.axis(title=f"{down.capitalize()} class", labelLimit=100, **axis)
    cells = source("cells").encode(x, y)

    tiles = cells.mark_rect(cornerRadius=6).encode(
        fill=alt.Fill("color:N").scale(None),
        fillOpacity=alt.FillOpacity("depth:Q").scale(None),
        tooltip="tip:N",
    )
    outline: dict[str, Any] = {"filled": False, "cornerRadius": 6, "stroke": INK}
    above = cells.mark_rect(strokeWidth=2.5, **outline).transform_filter("datum.place == 'above'")
    below = cells.mark_rect(strokeWidth=1.2, strokeDash=DASHED, **outline).transform_filter(
        "datum.place == 'below'"
    )
    words = cells.encode(opacity=alt.Opacity("ink:Q").scale(None), tooltip="tip:N")
    counts = words.mark_text(
        fontSize=_fitting(20),
        fontWeight=alt.ExprRef("datum.actual == datum.predicted ? 700 : 400"),
        dy=alt.ExprRef("datum.caption ? -min(6, bandwidth('y') / 6) : 0"),
    ).encode(text="count:N")
    captions = words.mark_text(fontSize=11, dy=alt.ExprRef("min(13, bandwidth('y') / 3.5)"))
    layers = [tiles, below, above, counts, captions.encode(text="caption:N")]
    if totals:
        sums = source("totals").mark_text(fontSize=_fitting(14), opacity=0.8)
        layers.append(sums.encode(x, y, text="count:N"))
    return alt.LayerChart(layer=layers).properties(height=height)


def _fitting(size: int) -> alt.ExprRef:
    """A font size that shrinks until a count fits its cell."""
    return alt.ExprRef(
        f"min({size}, 0.52 * bandwidth('y'), 1.7 * bandwidth('x') / length(datum.count))"
    )
