"""The pictures for scores and a threshold on twenty tumours."""

from typing import Any

import altair as alt
import numpy as np

from ....charts.picture import Picture, source
from ....charts.style import ACCENT, DASHED, INK, MUTED, NEGATIVE, POSITIVE
from ....wording import counted, decimal
from ..charts import (
    FRAME,
    PLACE,
    axes,
    cases,
    class_names,
    curve,
    expr,
    in_words,
    marks,
    scored_marks,
)
from ..cuts import Cut, NewTumour
from ..tumours import CASES, PER_CLASS, Tumours


def sorted_picture(tumours: Tumours) -> Picture:
    return Picture(
        draw=_draw_sorted,
        data={"cases": cases(tumours)},
        name="The tumours in a row, sorted by score",
        description=in_words(tumours),
    )


def _draw_sorted() -> Any:
    return alt.layer(*scored_marks(10, legend=False), height=60, **FRAME)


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

    lanes, cases = source("lanes"), source("cases").encode(PLACE)
    found = cases.transform_filter("datum.is_true_positive")
    return alt.layer(
        lanes.mark_text(x=0, y=down(7), align="left", fontWeight=600).encode(text="label:N"),
        lanes.mark_rect(x=0, x2="width", y=down(18), y2=down(48), color=MUTED, opacity=0.1),
        found.mark_rule(y=down(20), y2=down(46), color=POSITIVE, opacity=0.28).encode(
            strokeWidth=alt.value(expr(f"width / {CASES} - 2"))
        ),
        marks(cases, y=down(33)),
        height=112,
        **FRAME,
    )


_NEAR = (8.0, 22.0)  # the radii around the twenty tumours


def s_curve_picture(new: NewTumour, before: NewTumour | None = None) -> Picture:
    tumours, shown = new.tumours, [before, new] if before else [new]
    return Picture(
        draw=_draw_s_curve,
        data={
            "curve": curve(tumours, _NEAR),
            "cases": {
                "radius": tumours.radius,
                "score": tumours.score,
                "actual": class_names(tumours.malignant),
            },
            "new": {
                "radius": [each.radius for each in shown],
                "score": [each.score for each in shown],
                "label": [
                    f"score {decimal(each.score)}" if each is new else "before" for each in shown
                ],
            },
        },
        name="The S-curve that turns a radius into a score",
        description=f"A radius of {decimal(new.radius, 1)} gets a score of {decimal(new.score)}.",
    )


def _draw_s_curve() -> Any:
    curve, cases, new = (source(name).encode(*axes(_NEAR)) for name in ("curve", "cases", "new"))
    color = expr(f"datum.label === 'before' ? '{MUTED}' : '{INK}'")
    guide: dict[str, Any] = {"color": color, "strokeDash": DASHED}
    # The label goes to the side of the mark that has room for it.
    on_the_right = "(datum.radius < 11 || datum.radius < 18 && datum.score > 0.5)"
    label = new.mark_text(
        align=expr(f"{on_the_right} ? 'left' : 'right'"),
        dx=expr(f"{on_the_right} ? 7 : -7"),
        dy=expr("datum.score > 0.5 ? 17 : -15"),
    )
    return alt.layer(
        curve.mark_line(color=ACCENT, strokeWidth=2.5),
        new.mark_rule(**guide).encode(y2=alt.datum(0)),
        new.mark_rule(**guide).encode(x2=alt.datum(_NEAR[0])),
        marks(cases, legend=True, size=100),
        new.mark_point(shape="diamond", size=190, stroke=color, strokeWidth=2, opacity=1),
        label.encode(text="label:N"),
        height=240,
    )
