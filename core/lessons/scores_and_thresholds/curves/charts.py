"""The pictures for the two curves, traced case by case."""

from typing import Any

import numpy as np

from ....charts import marks
from ....charts.curves import CurveAxes
from ....charts.picture import Chart, Columns, Picture, column, either, source
from ....charts.style import ACCENT, MUTED, Stroke
from ....ml.arrays import Floats
from ....wording import decimal
from ..charts import PRECISION_RECALL_AXES, ROC_AXES, class_names, tumour_marks
from ..cuts import Cut, squares_under_roc
from ..tumours import PER_CLASS

_SIDE = 240  # in pixels, both ways, so that the squares are square


def roc_picture(cut: Cut, before: Cut | None = None) -> Picture:
    """The curve so far. Once it is finished, the squares under it are shaded."""
    counts = cut.tumours.sweep.counts
    rows, columns = np.nonzero(squares_under_roc(cut.tumours) & cut.finished)
    moves = ", ".join(np.where(cut.passed_classes, "up", "right")) or "none"
    return Picture(
        draw=_draw,
        options=(ROC_AXES,),
        data=_traced(counts.fpr, counts.recall, cut, before)
        | {"shaded": _boxes(columns, rows / PER_CLASS, (rows + 1) / PER_CLASS)},
        name="The ROC curve",
        description=f"The moves so far, on a grid of {PER_CLASS} by {PER_CLASS} squares: {moves}.",
    )


def precision_recall_picture(cut: Cut, before: Cut | None = None) -> Picture:
    """The curve so far. Once it is finished, a column is shaded for each malignant tumour."""
    counts = cut.tumours.sweep.counts
    precision = counts.precision
    precision[0] = precision[1]  # undefined at first, so the curve starts level with its first step
    heights = precision[1:][cut.passed_classes] if cut.finished else np.array([])
    so_far = ", ".join(decimal(each, 2) for each in precision[1 : cut.passed + 1]) or "none yet"
    return Picture(
        draw=_draw,
        options=(PRECISION_RECALL_AXES,),
        data=_traced(counts.recall, precision, cut, before, hollow=cut.passed == 0)
        | {"shaded": _boxes(np.arange(len(heights)), 0 * heights, heights)},
        name="The precision-recall curve",
        description=f"The precision after each tumour that has been passed: {so_far}.",
    )


def _boxes(columns: Any, bottoms: Floats, tops: Floats) -> Columns:
    return {"x": columns / PER_CLASS, "x2": (columns + 1) / PER_CLASS, "y": bottoms, "y2": tops}


def _traced(
    x: Floats, y: Floats, cut: Cut, before: Cut | None, *, hollow: bool = False
) -> dict[str, Columns]:
    """The part of a whole curve that has been traced. Point n comes after n tumours."""

    def points(entries: list[int]) -> dict[str, Any]:
        return {"x": x[entries], "y": y[entries], "order": np.array(entries, dtype=int)}

    # A tumour's mark sits in the middle of its move: of the level part, if the move has one.
    starts, ends = np.arange(cut.passed), np.arange(cut.passed) + 1
    middle = {
        "x": (x[starts] + x[ends]) / 2,
        "y": np.where(x[starts] == x[ends], (y[starts] + y[ends]) / 2, y[ends]),
    }
    return {
        "curve": points(list(range(cut.passed + 1))),
        "move": points([cut.passed - 1, cut.passed] if cut.passed else []),
        "cases": middle | {"actual": class_names(cut.passed_classes)},
        "star": points([cut.passed]) | {"hollow": [hollow]},
        "before": points([before.passed] if before else []),
    }


def _draw(kind: CurveAxes) -> Chart:
    # Any source with one row will do for what never changes.
    ticks = source("star").transform_calculate(at=f"sequence(0, {_SIDE + 1}, {_SIDE / PER_CLASS})")
    grid, at = ticks.transform_flatten(["at"]), column("at")
    return kind.frame(
        # An unseen margin, so that the grid stands still when the star reaches its edge.
        marks.box("star", x=0, x2=_SIDE + 12, y=-12, y2=0, opacity=0),
        marks.box("shaded", x2="x2:Q", y2="y2:Q", color=ACCENT, opacity=0.22),
        marks.upright(grid, x=at, color=MUTED, opacity=0.55),
        marks.level(grid, y=at, color=MUTED, opacity=0.55),
        kind.line("move", width=22, strokeCap="round", opacity=0.4),
        kind.line("curve", width=Stroke.THICK),
        marks.star("before", color=MUTED, opacity=0.7, size=170),
        marks.label("before", "before", align="left", dx=8, dy=13),
        tumour_marks("cases", size=110),
        marks.star("star", size=190, fillOpacity=either("datum.hollow", 0, 1)),
        width=_SIDE,
        height=_SIDE,
        autosize="pad",
        padding={"left": 2, "right": 2, "top": 2, "bottom": 2},
    )
