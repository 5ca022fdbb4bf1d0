"""The playground's matrix and its two curves."""

from typing import Any

import numpy as np

from ....charts import marks
from ....charts.confusion_matrix import four_cells, tinted
from ....charts.curves import ROC, CurveAxes
from ....charts.picture import Chart, Picture, either, expr
from ....charts.style import DASHED, MUTED, STAR, Font, Stroke
from ....ml.counts import Counts
from ....ml.curves import Curves
from ....wording import decimal
from ..curve_charts import line_of, title_of
from ..live_charts import handle_rows, handles, live, live_data, notes
from ..stops import Stops

_CELLS = ["True negatives", "False positives", "False negatives", "True positives"]
_RATES = {
    "Accuracy": "(now.tp + scene.negatives - now.fp) / (scene.positives + scene.negatives)",
    "specificity": "(scene.negatives - now.fp) / scene.negatives",
    "F1": "2 * now.tp / (now.tp + now.fp + scene.positives)",
}
_STAR_SIZE = 300
_NONE_PREDICTED = "now.tp + now.fp === 0"


def matrix_picture(stops: Stops, with_rates: bool = False) -> Picture:
    """`with_rates` adds a line of the rates that have no figure of their own."""
    now = stops.now
    cells = {"name": _CELLS, "row": [0, 0, 1, 1], "column": [0, 1, 0, 1]}
    counts = zip(_CELLS, (now.tn, now.fp, now.fn, now.tp), strict=True)
    return Picture(
        draw=_draw_matrix,
        options=(with_rates,),
        data=live_data(stops, {}) | {"cells": cells},
        name="Confusion matrix",
        description=" ".join(f"{name}: {count:,}." for name, count in counts),
        is_live=True,
    )


def _draw_matrix(with_rates: bool) -> Chart:
    """Like a bar, a cell has its actual class's colour: pale if right, strong if wrong."""
    whole, called = (
        "(datum.row ? scene.positives : scene.negatives)",
        "now[datum.row ? 'tp' : 'fp']",
    )
    count = f"(datum.column ? {called} : {whole} - {called})"
    # A cell fills up with the share of its class that it holds.
    floor = "scale('y', datum.row) + bandwidth('y')"
    level = {"y": expr(f"{floor} * (1 - {count} / {whole})"), "y2": expr(floor)}
    strength = either("datum.row === datum.column", 0.22, 0.55)
    size = f"clamp(min(bandwidth('x') / 5, bandwidth('y') / 4), {Font.TITLE + 2}, 44)"
    name = expr("bandwidth('x') < 105 ? split(datum.name, ' ') : datum.name")
    rates = " + ', ' + ".join(f"'{name} ' + format({it}, '.3f')" for name, it in _RATES.items())
    return live(
        four_cells(
            ("Negative", "Positive"),
            tinted("cells", aria=True, description=expr(f"datum.name + ': ' + {count}")),
            tinted("cells", fillOpacity=strength, strokeWidth=0, **level),
            marks.label(
                "cells",
                expr(f"format({count}, ',')"),
                baseline="bottom",
                size=expr(size),
                bold=True,
            ),
            marks.label("cells", name, dy=3, baseline="top"),
            *([marks.label("scene", expr(rates), x=0, y=-7, align="left")] * with_rates),
            title="Confusion matrix",
        )
    )


def curve_picture(
    kind: CurveAxes, curves: Curves, stops: Stops, before: tuple[Curves, Counts] | None = None
) -> Picture:
    """A curve, with a star at the threshold. `before` is how both were before a prediction."""
    line, (x, y) = line_of(kind, curves), _star_at(kind, curves, stops.counts)
    ghost, earlier = np.zeros((2, 0)), np.zeros((2, 0))
    if before:
        earlier = np.reshape(_star_at(kind, *before), (2, 1))
        if not np.array_equal(line_of(kind, before[0]), line):
            ghost = line_of(kind, before[0])
    data = live_data(stops, {"first": line[1, 0]})
    for name, (across, up) in {"line": line, "ghost": ghost, "before": earlier}.items():
        data[name] = {"x": across, "y": up, "order": np.arange(len(up), dtype=np.int16)}
    now = stops.now
    other = (
        f"FPR is {decimal(now.fpr)}" if kind == ROC else f"precision is {decimal(now.precision)}"
    )
    return Picture(
        draw=_draw_curve,
        options=(kind,),
        data=data | {"handles": handle_rows(x, y)},
        name=kind.name,
        description=f"At the star, recall is {decimal(now.recall)} and {other}.",
        is_live=True,
    )


def _star_at(kind: CurveAxes, curves: Curves, counts: Any) -> tuple[Any, Any]:
    """Where precision is undefined, the star waits at the start of its curve."""
    if kind == ROC:
        return counts.fpr, counts.recall
    return counts.recall, np.nan_to_num(counts.precision, nan=curves.precision_recall[1, 0])


def _draw_curve(kind: CurveAxes) -> Chart:
    # The word goes towards the middle of the view, where there is room.
    beside = {"dx": either("datum.x < 0.5", 26, -26), "dy": either("datum.y > 0.3", 16, -16)}
    return live(
        kind.frame(
            kind.line("ghost", color=MUTED, width=Stroke.BROAD, opacity=0.45),
            kind.line("line"),
            marks.rings("before", shape=STAR, size=_STAR_SIZE, color=MUTED),
            notes("before", "before", "'before'", fontStyle="italic", **beside),
            *(_on_roc() if kind == ROC else _on_precision_recall()),
            handles(),
            # Unseen stars in two corners keep room for the real one, or the title would jump.
            *(_star(corner, corner, opacity=0) for corner in "01"),
            title=title_of(kind),
        )
    )


def _star(across: str, up: str, **style: Any) -> Chart:
    x, y = expr(f"width * {across}"), expr(f"height * (1 - {up})")
    return marks.star("scene", x=x, y=y, size=_STAR_SIZE, **style)


def _on_roc() -> list[Chart]:
    under = {"x": expr("0.4 * width + 4"), "y": expr("0.6 * height + 12"), "align": "left"}
    return [
        marks.rule("scene", x=0, y="height", x2="width", y2=0, color=MUTED, strokeDash=DASHED),
        marks.label("scene", "guessing", opacity=0.75, **under),
        _star("now.fp / scene.negatives", "now.tp / scene.positives"),
    ]


def _on_precision_recall() -> list[Chart]:
    share = "(scene.positives / (scene.positives + scene.negatives))"
    guess, is_high = f"height * (1 - {share})", f"{share} > 0.45"
    precision = f"({_NONE_PREDICTED} ? scene.first : now.tp / (now.tp + now.fp))"
    why = ["No case is predicted", "positive, so precision", "is 0/0: undefined."]
    # The note keeps clear of the line for guessing, and of its name.
    note = {"y": expr(f"{is_high} ? height - 42 : {guess} - 62"), "align": "left"}
    name = {"y": expr(f"{guess} + ({share} > 0.9 ? 10 : -9)"), "align": "left"}
    return [
        marks.level("scene", y=expr(guess), color=MUTED, strokeDash=DASHED),
        marks.label("scene", "guessing", x=14, opacity=0.75, **name),
        _star("now.tp / scene.positives", precision, fillOpacity=either(_NONE_PREDICTED, 0, 1)),
        notes("undefined", "scene", f"{_NONE_PREDICTED} ? {why} : ''", x=8, **note),
    ]
