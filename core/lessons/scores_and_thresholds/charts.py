"""The sorted row of tumours, and the marks and axes that this lesson's charts share."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...charts import legends, marks
from ...charts.axes import plot, x_axis, y_axis
from ...charts.curves import PRECISION_RECALL, ROC
from ...charts.picture import Chart, Columns, Picture, column, either
from ...charts.style import ACCENT, DASHED, MUTED, Stroke
from ...ml.arrays import Flags
from ...wording import decimal
from .cuts import Cut
from .tumours import CASES, Tumours

_CLASSES = ["Benign (negative)", "Malignant (positive)"]
ROC_AXES = replace(ROC, titles=("False positive rate", "Recall"), plain=True)
PRECISION_RECALL_AXES = replace(PRECISION_RECALL, plain=True)
STAR_SIZE = 230


def class_names(malignant: Flags) -> list[str]:
    """The column "actual", from which `tumour_marks` takes each colour and shape."""
    return [_CLASSES[is_malignant] for is_malignant in np.asarray(malignant, dtype=int)]


def tumour_marks(on: marks.On, *, legend: bool = False, size: Any = 130, **style: Any) -> Chart:
    """One mark for each tumour in the source."""
    key = {"symbolSize": 110, "symbolStrokeWidth": 0}
    classes = legends.color_and_shape("actual", _CLASSES, shown=legend, **key)
    return marks.dots(on, *classes, size=size, **style)


_PLACE = x_axis("place", None, (-0.5, CASES - 0.5)).axis(None)
_TOP, _MIDDLE, _BOTTOM = 22, 42, 56  # of the band that holds the marks, in pixels
_NARROW = "width < 500"  # too narrow for twenty scores side by side, so they are turned upright


def in_a_row(*layers: Chart, height: int) -> Chart:
    """A `plot` of the field "place", from the lowest score to the highest."""
    padding = {"left": 8, "right": 8, "top": 2, "bottom": 2}
    return plot([_PLACE], *layers, height=height, padding=padding)


def cases(tumours: Tumours) -> Columns:
    return {
        "place": np.arange(CASES),
        "actual": class_names(tumours.malignant),
        "score": [decimal(score, 2) for score in tumours.score],
    }


def in_words(tumours: Tumours) -> str:
    classes = np.where(tumours.malignant, "malignant", "benign")
    cases = (
        f"{decimal(score, 2)} {name}" for score, name in zip(tumours.score, classes, strict=True)
    )
    return f"From the lowest score to the highest: {', '.join(cases)}."


def scored_marks(y: int, *, legend: bool) -> list[Chart]:
    turned = {
        "angle": either(_NARROW, 270, 0),
        "align": either(_NARROW, "right", "center"),
        "baseline": either(_NARROW, "middle", "top"),
    }
    scores = marks.label("cases", column("score"), y=y + 18, **turned)
    return [tumour_marks("cases", legend=legend, y=y), scores]


def row_picture(cut: Cut, before: Cut | None = None, *, tracing: bool = False) -> Picture:
    """The row and its threshold. While `tracing`, the tumour that was passed last is lit."""
    return Picture(
        draw=_draw_row,
        options=(not tracing,),  # no legend then, so that the curve fits on the same screen
        data={
            "cases": cases(cut.tumours),
            "cut": {
                "place": [cut.first_positive - 0.5],
                "end": [CASES - 0.5],
                "left": [f"Predicted benign: {CASES - cut.passed}"],
                "right": [f"Predicted malignant: {cut.passed}"],
            },
            "before": {"place": np.array([before.first_positive - 0.5] if before else [])},
            "lit": {"place": np.array([cut.first_positive] if tracing and cut.passed else [])},
        },
        name="The sorted row of tumours, cut by the threshold",
        description=f"{in_words(cut.tumours)} {_the_last(cut.passed)} predicted malignant.",
    )


def _the_last(count: int) -> str:
    return {0: "None is", 1: "The last one is"}.get(count, f"The last {count} are")


def _draw_row(legend: bool) -> Chart:
    return in_a_row(
        marks.box("cut", x2="end:Q", y=_TOP, y2=_BOTTOM, color=ACCENT, opacity=0.16),
        marks.rule(
            "before", y=_TOP + 7, y2=_BOTTOM, color=MUTED, width=Stroke.MEDIUM, strokeDash=DASHED
        ),
        marks.label("before", "before", y=_TOP, opacity=0.8),
        marks.dots("lit", y=_MIDDLE, size=560, opacity=0.45),
        *scored_marks(_MIDDLE, legend=legend),
        marks.rule("cut", y=_TOP, y2=_BOTTOM, width=Stroke.MEDIUM),
        marks.star("cut", y=_TOP, size=STAR_SIZE),
        marks.label("cut", column("left"), x=0, y=5, align="left", bold=True),
        marks.label("cut", column("right"), x="width", y=5, align="right", bold=True),
        height=114 if legend else 92,
    )


def radius_axes(radii: tuple[float, float]) -> tuple[Any, Any]:
    x = x_axis("radius", "Radius", radii, grid=False, titlePadding=4)
    return x, y_axis("score", "Score", (0, 1), values=[0, 0.5, 1], format="~g", grid=False)


def curve(tumours: Tumours, radii: tuple[float, float]) -> Columns:
    radius = np.linspace(*radii, 120)
    return {"radius": radius, "score": tumours.curve.score(radius)}
