"""The pictures for the two curves, traced case by case beside the row of tumours."""

from collections.abc import Collection
from typing import Any

import altair as alt
import numpy as np

from ....charts import marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.curves import PRECISION_RECALL, ROC, CurveAxes
from ....charts.picture import Chart, Columns, Picture, column, columns_of, either, expr
from ....charts.style import ACCENT, DASHED, MUTED, Stroke
from ....ml.arrays import Floats
from ....wording import decimal
from ..charts import STAR_SIZE, in_order, in_words, tumour_marks
from ..cuts import Cut, boxes_under_roc
from ..tumours import CASES, PER_CLASS
from .words import AREA, GUESSING, RIVAL, WHOLE

_ROC = CurveAxes(
    ROC.name, ("False alarms (false positive rate)", "Cancers found (recall)"), "linear"
)


def roc_picture(cut: Cut, gains: Collection[str], before: int | None) -> Picture:
    """The curve so far, or the whole of it. `before` is how many cases were passed earlier."""
    counts, rival = cut.tumours.sweep.counts, cut.tumours.by_smoothness.counts
    rows, columns = np.nonzero(boxes_under_roc(cut.tumours) & cut.finished & (AREA in gains))
    moves = ", ".join(np.where(cut.passed_classes, "up", "right")) or "none"
    data = _traced(counts.fpr, counts.recall, cut, before, is_whole=WHOLE in gains)
    data["shaded"] = _boxes(columns, rows / PER_CLASS, (rows + 1) / PER_CLASS)
    description = f"The moves so far, on a grid of {PER_CLASS} by {PER_CLASS} boxes: {moves}."
    notes = [(0.02, 0.95, "Perfect")] if WHOLE in gains else []
    if GUESSING in gains:
        data["guessing"] = {"x": [0.0, 1.0], "y": [0.0, 1.0]}
        notes.append((0.42, 0.35, "Guessing"))
    if RIVAL in gains:
        data["rival"] = {"x": rival.fpr, "y": rival.recall, "order": np.arange(len(rival.fpr))}
        notes += [(0.02, 0.88, "Model A"), (0.52, 0.7, "Model B")]
        description += " That is model A. Model B's curve stays nearer to the diagonal."
    data["notes"] = columns_of(notes, "x", "y", "text")
    return _picture(_ROC, cut, data, description)


def precision_recall_picture(cut: Cut, gains: Collection[str], before: int | None) -> Picture:
    """The curve so far. Its area is a column for each malignant tumour."""
    counts = cut.tumours.sweep.counts
    precision = counts.precision
    precision[0] = precision[1]  # undefined at first, so the curve starts level with its first step
    heights = precision[1:][cut.passed_classes] if cut.finished and AREA in gains else np.array([])
    so_far = ", ".join(decimal(each, 2) for each in precision[1 : cut.passed + 1]) or "none yet"
    data = _traced(counts.recall, precision, cut, before)
    data["shaded"] = _boxes(np.arange(len(heights)), 0 * heights, heights)
    data["star"] = {**data["star"], "hollow": [cut.passed == 0]}
    description = f"The precision after each tumour that has been passed: {so_far}."
    return _picture(PRECISION_RECALL, cut, data, description)


def _picture(kind: CurveAxes, cut: Cut, data: dict[str, Columns], description: str) -> Picture:
    nothing: Columns = {"x": [], "y": []}
    return Picture(
        draw=_draw,
        options=(kind,),
        data=dict.fromkeys(("guessing", "rival", "notes"), nothing) | data,
        name=f"The sorted row of tumours, and their {kind.name}",
        description=f"{in_words(cut.tumours)} {description}",
    )


def _boxes(columns: Any, bottoms: Floats, tops: Floats) -> Columns:
    return {"x": columns / PER_CLASS, "x2": (columns + 1) / PER_CLASS, "y": bottoms, "y2": tops}


def _traced(
    x: Floats, y: Floats, cut: Cut, before: int | None, *, is_whole: bool = False
) -> dict[str, Columns]:
    """The row, and the part of a whole curve that has been traced. Point n follows n tumours."""

    def points(entries: list[int]) -> dict[str, Any]:
        order = np.array(entries, dtype=int)
        return {"x": x[order], "y": y[order], "order": order, "place": CASES - 0.5 - order}

    drawn = CASES if is_whole else cut.passed
    # A tumour's mark sits in the middle of its move: of the level part, if the move has one.
    starts, ends = np.arange(drawn), np.arange(drawn) + 1
    middle = {
        "x": (x[starts] + x[ends]) / 2,
        "y": np.where(x[starts] == x[ends], (y[starts] + y[ends]) / 2, y[ends]),
    }
    return {
        "grid": dict.fromkeys("xy", np.linspace(0, 1, PER_CLASS + 1)),
        "row": in_order(cut.tumours),
        "curve": points(list(range(drawn + 1))),
        "cases": middle | {"malignant": cut.tumours.malignant[::-1][:drawn]},
        "star": points([cut.passed]) | {"text": [f"Threshold {decimal(cut.threshold, 2)}"]},
        "before": points([] if before is None else [before]),
    }


# The row stands over the grid. In a wide box, such as a projector's, it stands beside it.
_IS_WIDE = "width > 2.1 * height"
_GRID_TOP = f"({_IS_WIDE} ? 12 : 44 + width / 22)"
_GRID_END = f"({_IS_WIDE} ? height : width - 10)"
_ROW_START = f"({_IS_WIDE} ? height + 30 : 0)"
_PLACE = f"((width - 10 - {_ROW_START}) / {CASES})"  # the room for one tumour
_ROW_MIDDLE = f"({_IS_WIDE} ? height / 2 : 24 + {_PLACE} / 2)"


def _draw(kind: CurveAxes) -> Chart:
    axis = {"values": [0, 0.5, 1], "format": "~g", "grid": False, "labelPadding": 9}
    grid: dict[str, Any] = {"color": MUTED, "opacity": 0.5}
    x = x_axis("x", kind.titles[0], (0, 1), {"range": [0, expr(_GRID_END)]}, **axis)
    upwards = {"range": [expr("height"), expr(_GRID_TOP)]}
    y = y_axis("y", kind.titles[1], (0, 1), upwards, **axis)
    return plot(
        (x, y),
        *_row(),
        marks.box("shaded", x2="x2:Q", y2="y2:Q", color=ACCENT, opacity=0.22),
        marks.rule("grid", y=expr(_GRID_TOP), y2="height", **grid),
        marks.rule("grid", x=0, x2=expr(_GRID_END), **grid),
        marks.dashed_line("guessing", color=MUTED),
        marks.line("rival", alt.Order("order:Q"), color=MUTED),
        kind.line("curve", width=Stroke.THICK),
        marks.label("notes", column("text"), align="left", bold=True),
        marks.star("before", color=MUTED, size=STAR_SIZE),
        marks.label("before", "before", align="left", dx=8, dy=13),
        tumour_marks("cases", size=expr(f"clamp(pow((height - {_GRID_TOP}) / 18, 2), 60, 260)")),
        marks.star("star", size=STAR_SIZE, fillOpacity=either("datum.hollow", 0, 1)),
    )


def _row() -> list[Chart]:
    """The tumours in order of score. Those that the threshold has passed are on a tint."""
    across = f"{_ROW_START} + (datum.place + 0.5) * {_PLACE}"
    top, bottom = (f"{_ROW_MIDDLE} {sign} ({_PLACE} / 2 + 5)" for sign in "-+")
    band = {"x": expr(across), "y": expr(top), "y2": expr(bottom)}
    words = expr(f"clamp({across}, {_ROW_START} + 45, width - 45)")
    return [
        marks.box("star", x2=expr("width - 10"), color=ACCENT, opacity=0.2, **band),
        marks.rule("before", color=MUTED, width=Stroke.MEDIUM, strokeDash=DASHED, **band),
        marks.rule("star", color=ACCENT, width=Stroke.THICK, **band),
        marks.label("star", column("text"), x=words, y=expr(f"{top} - 10"), bold=True),
        tumour_marks(
            "row", x=expr(across), y=expr(_ROW_MIDDLE), size=expr(f"pow({_PLACE} - 2, 2)")
        ),
    ]
