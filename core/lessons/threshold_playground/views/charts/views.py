"""The playground's matrix, its two curves and its metrics."""

import math
from collections.abc import Sequence
from typing import Any

import altair as alt

from .....charts import marks
from .....charts.confusion_matrix import ROW_GAP, four_cells, tinted
from .....charts.curves import PRECISION_RECALL, ROC, CurveAxes
from .....charts.picture import Chart, column, either, expr, named, source
from .....charts.style import ACCENT, DASHED, MUTED, STAR, Font, Stroke
from .parts import MARGIN, each, handles, heading, how_to_read, line_of, text_at

_CELLS = [
    {"name": "True negatives", "count": "tn", "row": 0, "column": 0},
    {"name": "False positives", "count": "fp", "row": 0, "column": 1},
    {"name": "False negatives", "count": "fn", "row": 1, "column": 0},
    {"name": "True positives", "count": "tp", "row": 1, "column": 1},
]
# A rate's words, and the two numbers in `now` or in `scene` that it divides. They replace #.
_METRICS = {
    "Recall": ("Found: # positives", "tp", "positives"),
    "Precision": ("Right: # predicted positives", "tp", "predicted_positive"),
    "FPR": ("False alarms: # negatives", "fp", "negatives"),
    "Accuracy": ("Right: # cases", "right", "cases"),
    "Specificity": ("Right: # negatives", "tn", "negatives"),
    "F1": ("High if precision and recall are both high", "", ""),
}
_STAR_SIZE = 300
_GAP = 26  # between two columns of metrics
_READ_MATRIX = "Each case is counted in one cell. The two cells with an outline are the mistakes."
_READ_CURVE = "Each point is one threshold. The star is your threshold. Nearer the {} is better."
_NONE_PREDICTED = "now.predicted_positive === 0"


def matrix(width: int, height: int) -> Chart:
    """Like a bar, a cell has its actual class's colour: pale if right, strong if wrong."""
    cells, count = each(_CELLS), "now[datum.count]"
    # A cell fills up with the share of its class that it holds.
    share = f"{count} / (datum.row ? scene.positives : scene.negatives)"
    floor, inside = f"{height / 2} * (datum.row + 1 - {ROW_GAP / 2})", height / 2 * (1 - ROW_GAP)
    level = {"y": expr(f"{floor} - {inside} * {share}"), "y2": expr(floor)}
    strength = either("datum.row === datum.column", 0.22, 0.55)
    return four_cells(
        ("Negative", "Positive"),
        tinted(cells, aria=True, description=expr(f"datum.name + ': ' + {count}")),
        tinted(cells, fillOpacity=strength, strokeWidth=0, **level),
        marks.label(cells, expr(f"format({count}, ',')"), dy=-7, size=Font.COUNT, bold=True),
        marks.label(cells, column("name"), dy=14),
        heading("Confusion matrix"),
        how_to_read(_READ_MATRIX, width, height),
        width=width,
        height=height,
    )


def roc(width: int, height: int) -> Chart:
    # Diagonal strips: FPR and recall only ever grow together, so their sum marks a place.
    along, back = "min(2 * datum.at, 1)", "max(2 * datum.at - 1, 0)"
    start = {"x": expr(f"{width} * {along}"), "y": expr(f"{height} * (1 - {back})")}
    end = {"x2": expr(f"{width} * {back}"), "y2": expr(f"{height} * (1 - {along})")}
    return ROC.frame(
        marks.rule("scene", x=0, y=height, x2=width, y2=0, color=MUTED, strokeDash=DASHED),
        text_at("guessing", 0.34 * width, 0.66 * height + 12, opacity=0.75),
        *_curves(ROC, "roc"),
        *_before("fpr", "recall", height),
        _star("now.fpr", "now.recall", width, height),
        heading(ROC.name),
        how_to_read(_READ_CURVE.format("top left"), width, height),
        handles("roc", **start, **end, cursor="grab", width=width / 50, strokeCap="square"),
        width=width,
        height=height,
    )


def precision_recall(width: int, height: int) -> Chart:
    guess = f"{height} * (1 - scene.share)"
    precision = f"({_NONE_PREDICTED} ? scene.first_precision : now.precision)"
    why = ["No case is predicted", "positive, so precision", "is 0/0: undefined."]
    strip = expr(f"{width} * datum.at")
    return PRECISION_RECALL.frame(
        marks.level("scene", y="share:Q", color=MUTED, strokeDash=DASHED),
        text_at("guessing", 16, expr(f"{guess} + (scene.share < 0.15 ? -9 : 9)"), opacity=0.75),
        *_curves(PRECISION_RECALL, "pr"),
        *_before("recall", "precision", height),
        _star("now.recall", precision, width, height, fillOpacity=either(_NONE_PREDICTED, 0, 1)),
        named("pr_notes", text_at(either(_NONE_PREDICTED, why, ""), 14, 0.62 * height, bold=True)),
        heading(PRECISION_RECALL.name),
        how_to_read(_READ_CURVE.format("top right"), width, height),
        handles("pr", x=strip, y=0, y2=height, cursor="grab", width=width / 80 + 1),
        width=width,
        height=height,
    )


def _curves(kind: CurveAxes, name: str) -> list[Chart]:
    ghost = kind.line(line_of(f"{name} ghost"), color=MUTED, width=Stroke.BROAD, opacity=0.45)
    return [ghost, kind.line(line_of(name))]


def _star(across: str, up: str, width: int, height: int, **style: Any) -> Chart:
    x, y = expr(f"{width} * {across}"), expr(f"{height} * (1 - {up})")
    return marks.star("scene", x=x, y=y, size=_STAR_SIZE, **style)


def _before(across: str, up: str, height: int) -> list[Chart]:
    """A hollow star where the star stood before a prediction, and the word "before" beside it."""
    earlier = source("before").encode(x=f"{across}:Q", y=f"{up}:Q")
    # The word goes towards the middle of the view, where there is room.
    dx = either(f"datum.{across} < 0.5", 8, -42)
    dy = either(f"datum.{up} > {30 / height}", 16, -16)
    faint: dict[str, Any] = {"fontStyle": "italic", "opacity": 0.85}
    word = marks.label(earlier, "before", align="left", dx=dx, dy=dy, **faint)
    return [marks.rings(earlier, shape=STAR, size=_STAR_SIZE, color=MUTED), word]


def metrics(
    width: int,
    height: int,
    *,
    names: Sequence[str] = tuple(_METRICS),
    columns: int = 1,
    title: str = "At this threshold",
) -> Chart:
    """Each metric's value, as a number and as a bar, and in words what it divides."""
    across, down = (width + _GAP) / columns, height / math.ceil(len(names) / columns)
    table = []
    for place, name in enumerate(names):
        x, y = place % columns * across - MARGIN, 6 + place // columns * down
        words, part, whole = _METRICS[name]
        table.append({"name": name, "x": x, "y": y, "words": words, "part": part, "whole": whole})
    rows, length, left, top = each(table), across - _GAP, column("x"), column("y")
    hidden = "indexof(split(scene.hidden, '|'), datum.name) >= 0"
    undefined = f"datum.name === 'Precision' && {_NONE_PREDICTED}"
    rate = "now[lower(datum.name)]"
    value = f"({hidden} ? '?' : {undefined} ? 'undefined' : format({rate}, '.3f'))"
    divisor = "(isValid(now[datum.whole]) ? now : scene)[datum.whole]"
    fraction = f"format(now[datum.part], ',') + ' of ' + format({divisor}, ',')"
    working = f"{hidden} ? '' : replace(datum.words, '#', datum.part ? {fraction} : '')"
    bar = {"x": left, "y": expr("datum.y + 9"), "y2": expr("datum.y + 13"), "cornerRadius": 2}
    filled = expr(f"datum.x + ({hidden} || {undefined} ? 0 : {length} * {rate})")
    right = expr(f"datum.x + {length}")
    spoken = {"aria": True, "description": expr(f"datum.name + ': ' + {value}")}
    figure: dict[str, Any] = {"align": "right", "size": Font.TITLE, "bold": True}
    return alt.layer(
        marks.box(rows, **bar, x2=right, color=MUTED, opacity=0.22),
        marks.box(rows, **bar, x2=filled, color=ACCENT),
        text_at(column("name"), left, top, on=rows, size=Font.LARGER),
        text_at(expr(working), left, top, on=rows, dy=23, opacity=0.8),
        marks.label(rows, expr(value), x=right, y=top, **figure | spoken),
        heading(title),
        width=width - MARGIN,
        height=height,
    )
