"""The charts that several of this lesson's topics share."""

from typing import Any

import altair as alt
import numpy as np

from ...charts.picture import Columns, Picture, source
from ...charts.style import ACCENT, CLASS_COLORS, CLASS_SHAPES, DASHED, INK, MUTED, STAR
from ...ml.arrays import Flags
from ...wording import decimal
from .cuts import Cut
from .tumours import CASES, Tumours

_CLASSES = ["Benign (negative)", "Malignant (positive)"]


def class_names(malignant: Flags) -> list[str]:
    """The column "actual", from which `marks` takes each colour and shape."""
    return [_CLASSES[is_malignant] for is_malignant in np.asarray(malignant, dtype=int)]


def marks(layer: alt.Chart, *, legend: bool = False, **style: Any) -> Any:
    """One mark for each tumour in the layer's data."""
    key = (
        alt.Legend(title=None, symbolSize=110, symbolOpacity=1, symbolStrokeWidth=0)
        if legend
        else None
    )
    look: dict[str, Any] = {"filled": True, "size": 130, "opacity": 1}
    return layer.mark_point(**look | style).encode(
        alt.Color("actual:N", legend=key).scale(domain=_CLASSES, range=CLASS_COLORS[:2]),
        alt.Shape("actual:N", legend=key).scale(domain=_CLASSES, range=CLASS_SHAPES[:2]),
    )


def star(layer: alt.Chart, **style: Any) -> Any:
    """The threshold, as the playground marks it."""
    look: dict[str, Any] = {"size": 230, "fill": INK, "stroke": INK, "opacity": 1}
    return layer.mark_point(shape=STAR, strokeWidth=1, **look | style)


def expr(code: str) -> Any:
    """A value that the browser works out from the `datum`, or from the chart's `width`."""
    return alt.ExprRef(expr=code)


ROC_AXES, PRECISION_RECALL_AXES = ("False positive rate", "Recall"), ("Recall", "Precision")


def unit_axes(x_title: str, y_title: str) -> tuple[Any, Any]:
    """Two axes from 0 to 1, for the columns "x" and "y"."""
    style: dict[str, Any] = {"values": [0, 0.5, 1], "format": "~g", "grid": False}
    return (
        alt.X("x:Q").scale(domain=[0, 1]).axis(title=x_title, titlePadding=4, **style),
        alt.Y("y:Q")
        .scale(domain=[0, 1])
        .axis(title=y_title, titlePadding=4, labelPadding=9, **style),
    )


PLACE = alt.X("place:Q").scale(domain=[-0.5, CASES - 0.5], nice=False).axis(None)
_TOP, _MIDDLE, _BOTTOM = 22, 42, 56  # of the band that holds the marks, in pixels
_NARROW = "width < 500"  # too narrow for twenty scores side by side, so they are turned upright
FRAME: dict[str, Any] = {"padding": {"left": 8, "right": 8, "top": 2, "bottom": 2}}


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


def scored_marks(y: int, *, legend: bool) -> list[Any]:
    cases = source("cases").encode(PLACE)
    scores = cases.mark_text(
        y=y + 18,
        fontSize=11,
        angle=expr(f"{_NARROW} ? 270 : 0"),
        align=expr(f"{_NARROW} ? 'right' : 'center'"),
        baseline=expr(f"{_NARROW} ? 'middle' : 'top'"),
    )
    return [marks(cases, legend=legend, y=y), scores.encode(text="score:N")]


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


def _draw_row(legend: bool) -> Any:
    cut, before, lit = (source(name).encode(PLACE) for name in ("cut", "before", "lit"))
    band: dict[str, Any] = {"y": _TOP, "y2": _BOTTOM}
    side: dict[str, Any] = {"y": 5, "fontWeight": 600}
    return alt.layer(
        cut.mark_rect(**band, color=ACCENT, opacity=0.16).encode(x2="end:Q"),
        before.mark_rule(y=_TOP + 7, y2=_BOTTOM, color=MUTED, strokeWidth=2, strokeDash=DASHED),
        before.mark_text(text="before", y=_TOP, fontSize=11, opacity=0.8),
        lit.mark_circle(y=_MIDDLE, size=560, color=ACCENT, opacity=0.45),
        *scored_marks(_MIDDLE, legend=legend),
        cut.mark_rule(**band, color=INK, strokeWidth=2),
        star(cut, y=_TOP),
        source("cut").mark_text(x=0, align="left", **side).encode(text="left:N"),
        source("cut").mark_text(x="width", align="right", **side).encode(text="right:N"),
        height=114 if legend else 92,
        **FRAME,
    )


def axes(radii: tuple[float, float]) -> tuple[Any, Any]:
    x = alt.X("radius:Q").scale(domain=list(radii), nice=False, zero=False)
    y = alt.Y("score:Q").scale(domain=[0, 1])
    return (
        x.axis(title="Radius", grid=False, titlePadding=4),
        y.axis(title="Score", values=[0, 0.5, 1], format="~g", grid=False),
    )


def curve(tumours: Tumours, radii: tuple[float, float]) -> Columns:
    radius = np.linspace(*radii, 120)
    return {"radius": radius, "score": tumours.curve.score(radius)}
