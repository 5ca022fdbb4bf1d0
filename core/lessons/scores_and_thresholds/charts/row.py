"""The tumours in a row, sorted by score, and the ways in which a threshold groups them."""

from typing import Any

import altair as alt
import numpy as np

from ....charts.picture import Columns, Picture, source
from ....charts.style import ACCENT, DASHED, INK, MUTED, NEGATIVE, POSITIVE
from ....scores_and_thresholds.cuts import Cut
from ....scores_and_thresholds.tumours import CASES, PER_CLASS, Tumours
from ....wording import counted, decimal
from .marks import class_names, expr, marks, star

_PLACE = alt.X("place:Q").scale(domain=[-0.5, CASES - 0.5], nice=False).axis(None)
_TOP, _MIDDLE, _BOTTOM = 22, 42, 56  # of the band that holds the marks, in pixels
_NARROW = "width < 500"  # too narrow for twenty scores side by side, so they are turned upright
_FRAME: dict[str, Any] = {"padding": {"left": 8, "right": 8, "top": 2, "bottom": 2}}


def _cases(tumours: Tumours) -> Columns:
    return {
        "place": np.arange(CASES),
        "actual": class_names(tumours.malignant),
        "score": [decimal(score, 2) for score in tumours.score],
    }


def _in_words(tumours: Tumours) -> str:
    classes = np.where(tumours.malignant, "malignant", "benign")
    cases = (
        f"{decimal(score, 2)} {name}" for score, name in zip(tumours.score, classes, strict=True)
    )
    return f"From the lowest score to the highest: {', '.join(cases)}."


def sorted_picture(tumours: Tumours) -> Picture:
    return Picture(
        draw=_draw_sorted,
        data={"cases": _cases(tumours)},
        name="The tumours in a row, sorted by score",
        description=_in_words(tumours),
    )


def _scored_marks(y: int, *, legend: bool) -> list[Any]:
    cases = source("cases").encode(_PLACE)
    scores = cases.mark_text(
        y=y + 18,
        fontSize=11,
        angle=expr(f"{_NARROW} ? 270 : 0"),
        align=expr(f"{_NARROW} ? 'right' : 'center'"),
        baseline=expr(f"{_NARROW} ? 'middle' : 'top'"),
    )
    return [marks(cases, legend=legend, y=y), scores.encode(text="score:N")]


def _draw_sorted() -> Any:
    return alt.layer(*_scored_marks(10, legend=False), height=60, **_FRAME)


def row_picture(cut: Cut, before: Cut | None = None, *, tracing: bool = False) -> Picture:
    """The row and its threshold. While `tracing`, the tumour that was passed last is lit."""
    return Picture(
        draw=_draw_row,
        options=(not tracing,),  # no legend then, so that the curve fits on the same screen
        data={
            "cases": _cases(cut.tumours),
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
        description=f"{_in_words(cut.tumours)} {_the_last(cut.passed)} predicted malignant.",
    )


def _the_last(count: int) -> str:
    return {0: "None is", 1: "The last one is"}.get(count, f"The last {count} are")


def _draw_row(legend: bool) -> Any:
    cut, before, lit = (source(name).encode(_PLACE) for name in ("cut", "before", "lit"))
    band: dict[str, Any] = {"y": _TOP, "y2": _BOTTOM}
    side: dict[str, Any] = {"y": 5, "fontWeight": 600}
    return alt.layer(
        cut.mark_rect(**band, color=ACCENT, opacity=0.16).encode(x2="end:Q"),
        before.mark_rule(y=_TOP + 7, y2=_BOTTOM, color=MUTED, strokeWidth=2, strokeDash=DASHED),
        before.mark_text(text="before", y=_TOP, fontSize=11, opacity=0.8),
        lit.mark_circle(y=_MIDDLE, size=560, color=ACCENT, opacity=0.45),
        *_scored_marks(_MIDDLE, legend=legend),
        cut.mark_rule(**band, color=INK, strokeWidth=2),
        star(cut, y=_TOP),
        source("cut").mark_text(x=0, align="left", **side).encode(text="left:N"),
        source("cut").mark_text(x="width", align="right", **side).encode(text="right:N"),
        height=114 if legend else 92,
        **_FRAME,
    )


_OUTCOMES = (("True negatives", "False positives"), ("False negatives", "True positives"))


def matrix_picture(cut: Cut) -> Picture:
    """The confusion matrix, with each tumour's mark in its cell."""
    cells: list[dict[str, Any]] = []
    cases: list[dict[str, Any]] = []
    for row, column in np.ndindex(2, 2):
        count = int(np.sum((cut.tumours.malignant == row) & (cut.predicted == column)))
        label = f"{_OUTCOMES[row][column]}: {count}"
        cells.append({"row": row, "column": column, "label": label})
        across = (np.arange(count) - (count - 1) / 2) / (PER_CLASS + 1)
        cases += [{"x": column + 0.5 + each, "y": row + 0.68, "row": row} for each in across]
    return Picture(
        draw=_draw_matrix,
        data={
            "cells": {name: [cell[name] for cell in cells] for name in cells[0]},
            "cases": {name: [case[name] for case in cases] for name in ("x", "y")}
            | {"actual": class_names(np.array([case["row"] for case in cases]))},
        },
        name="The confusion matrix, with a mark for each tumour",
        description=". ".join(cell["label"] for cell in cells) + ".",
    )


def _draw_matrix() -> Any:
    names: dict[str, Any] = {
        "values": [0.5, 1.5],
        "labelExpr": "datum.value < 1 ? 'Benign' : 'Malignant'",
        "grid": False,
        "ticks": False,
        "domain": False,
        "titlePadding": 4,
    }
    x = alt.X("x:Q").scale(domain=[0, 2]).axis(title="Predicted", **names)
    y = alt.Y("y:Q").scale(domain=[2, 0])
    y = y.axis(title="Actual", labelAngle=270, labelAlign="center", labelBaseline="bottom", **names)
    cells, color = source("cells").encode(x, y), expr(f"datum.row ? '{POSITIVE}' : '{NEGATIVE}'")
    boxes = cells.transform_calculate(
        x="datum.column + 0.01",
        x2="datum.column + 0.99",
        y="datum.row + 0.04",
        y2="datum.row + 0.96",
    ).mark_rect(
        fill=color,
        fillOpacity=0.08,
        stroke=color,
        strokeWidth=expr("datum.row === datum.column ? 0 : 2"),
        cornerRadius=4,
    )
    labels = cells.transform_calculate(x="datum.column + 0.5", y="datum.row + 0.3")
    return alt.layer(
        boxes.encode(x2="x2:Q", y2="y2:Q"),
        labels.mark_text(fontSize=13, fontWeight=600).encode(text="label:N"),
        marks(source("cases").encode(x, y)),
        height=175,
    )


def shares_picture(cut: Cut) -> Picture:
    """Under the row, the marks that precision divides by and those that recall divides by."""
    malignant = cut.tumours.malignant
    lanes = np.flatnonzero(cut.predicted), np.flatnonzero(malignant)
    places, counts = np.concatenate(lanes), cut.counts
    return Picture(
        draw=_draw_shares,
        data={
            "cases": {
                "place": places,
                "lane": np.repeat([0, 1], [len(lane) for lane in lanes]),
                "actual": class_names(malignant[places]),
                "is_true_positive": (malignant & cut.predicted)[places],
            },
            "lanes": {
                "lane": [0, 1],
                "label": [
                    "Precision looks at the tumours predicted malignant",
                    "Recall looks at the tumours that really are malignant",
                ],
            },
        },
        name="The tumours that precision and recall count",
        description=f"The model predicts malignant for "
        f"{counted(counts.predicted_positive, 'tumour')}, and {PER_CLASS} really are malignant. "
        f"The two groups share {counted(counts.tp, 'true positive')}.",
    )


def _draw_shares() -> Any:
    def down(pixels: int) -> Any:
        return expr(f"58 * datum.lane + {pixels}")

    lanes, cases = source("lanes"), source("cases").encode(_PLACE)
    found = cases.transform_filter("datum.is_true_positive")
    return alt.layer(
        lanes.mark_text(x=0, y=down(7), align="left", fontWeight=600).encode(text="label:N"),
        lanes.mark_rect(x=0, x2="width", y=down(18), y2=down(48), color=MUTED, opacity=0.1),
        found.mark_rule(y=down(20), y2=down(46), color=POSITIVE, opacity=0.28).encode(
            strokeWidth=alt.value(expr(f"width / {CASES} - 2"))
        ),
        marks(cases, y=down(33)),
        height=112,
        **_FRAME,
    )
