"""The pictures for scores and a threshold on twenty tumours."""

from typing import Any

import numpy as np

from ....charts import marks
from ....charts.axes import plot
from ....charts.confusion_matrix import four_cells, tinted
from ....charts.picture import Chart, Picture, column, either, expr, where
from ....charts.style import DASHED, INK, MUTED, POSITIVE, Font, Stroke
from ....wording import counted, decimal
from ..charts import (
    cases,
    class_names,
    curve,
    in_a_row,
    in_words,
    radius_axes,
    scored_marks,
    tumour_marks,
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


def _draw_sorted() -> Chart:
    return in_a_row(*scored_marks(10, legend=False), height=60)


_OUTCOMES = ("True negatives", "False positives", "False negatives", "True positives")


def matrix_picture(cut: Cut) -> Picture:
    """The confusion matrix, with each tumour's mark in its cell."""
    rows, columns = np.divmod(np.arange(4), 2)
    counts = [cut.counts.tn, cut.counts.fp, cut.counts.fn, cut.counts.tp]
    labels = [f"{name}: {count}" for name, count in zip(_OUTCOMES, counts, strict=True)]
    # In cells from the top left corner. A cell's marks are centred in it.
    across = np.concatenate([np.arange(count) - (count - 1) / 2 for count in counts])
    x = np.repeat(columns, counts) + 0.5 + across / (PER_CLASS + 1)
    actual = np.repeat(rows, counts)
    return Picture(
        draw=_draw_matrix,
        data={
            "cells": {"row": rows, "column": columns, "label": labels},
            "cases": {"x": x, "y": actual + 0.68, "actual": class_names(actual == 1)},
        },
        name="The confusion matrix, with a mark for each tumour",
        description=". ".join(labels) + ".",
    )


def _draw_matrix() -> Chart:
    return four_cells(
        ("Benign", "Malignant"),
        tinted("cells"),
        marks.label("cells", column("label"), dy=expr("-height / 10"), size=Font.LARGER, bold=True),
        tumour_marks("cases", x=expr("datum.x * width / 2"), y=expr("datum.y * height / 2")),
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


def _draw_shares() -> Chart:
    def down(pixels: int) -> Any:
        return expr(f"58 * datum.lane + {pixels}")

    found, width = where("cases", "datum.is_true_positive"), expr(f"width / {CASES} - 2")
    return in_a_row(
        marks.label("lanes", column("label"), x=0, y=down(7), align="left", bold=True),
        marks.box("lanes", x=0, x2="width", y=down(18), y2=down(48), color=MUTED, opacity=0.1),
        marks.rule(found, y=down(20), y2=down(46), color=POSITIVE, opacity=0.28, width=width),
        tumour_marks("cases", y=down(33)),
        height=112,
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


def _draw_s_curve() -> Chart:
    color = either("datum.label === 'before'", MUTED, INK)
    # The label goes to the side of the mark that has room for it.
    on_the_right = "(datum.radius < 11 || datum.radius < 18 && datum.score > 0.5)"
    side = {"align": either(on_the_right, "left", "right"), "dx": either(on_the_right, 7, -7)}
    return plot(
        radius_axes(_NEAR),
        marks.line("curve"),
        marks.rule("new", y2="height", color=color, strokeDash=DASHED),
        marks.rule("new", x2=0, color=color, strokeDash=DASHED),
        tumour_marks("cases", legend=True, size=100),
        marks.rings("new", shape="diamond", size=190, color=color, strokeWidth=Stroke.MEDIUM),
        marks.label("new", column("label"), dy=either("datum.score > 0.5", 17, -15), **side),
        height=240,
    )
