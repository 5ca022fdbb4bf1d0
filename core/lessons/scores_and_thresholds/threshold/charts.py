"""The pictures for scores and a threshold on twenty tumours."""

from collections.abc import Collection
from typing import Any

import numpy as np

from ....charts import marks
from ....charts.axes import plot, x_axis
from ....charts.key import key, key_rows
from ....charts.picture import Chart, Picture, column, columns_of, either, expr, where
from ....charts.style import ACCENT, DASHED, INK, MUTED, Stroke
from ....wording import decimal
from .. import charts
from ..cuts import Cut, NewTumour, cut_at_threshold
from ..settings import CutSettings, RadiusSettings
from ..tumours import CASES, Tumours
from .words import ALARMS, FOR_PRECISION, FOR_RECALL, HITS, MISSES, RADII, SCORES

_START, _END = -1.3, CASES + 0.3  # of both rows, in places
_GAP = 0.4  # how far the tumours step back from the threshold, so that it touches none


def rows_picture(new: NewTumour, values: str) -> Picture:
    """A row of tumours for each class, with their RADII, their SCORES or nothing by them."""
    tumours = new.tumours
    names = [
        f"{name}, each with {values}" if values else name
        for name in (charts.BENIGN, charts.MALIGNANT)
    ]
    cells = [(row, _START, _END, False, name) for row, name in enumerate(names)]
    return _rows(tumours, values, cells, charts.in_words(tumours))


def cut_picture(cut: Cut, gains: Collection[str], before: CutSettings | None) -> Picture:
    """The threshold cuts both rows in two. That makes the four cells of a confusion matrix."""
    at, counts = cut.first_positive - 0.5, cut.counts
    outcomes = [
        (HITS, f"True negatives: {counts.tn}"),
        (ALARMS, f"False positives: {counts.fp}"),
        (MISSES, f"False negatives: {counts.fn}"),
        (HITS, f"True positives: {counts.tp}"),
    ]
    texts = [text if name in gains else "" for name, text in outcomes]
    frames = []
    if FOR_PRECISION in gains:
        frames.append((at, 0, False))
        texts[1] = "Solid frame: precision"
    if FOR_RECALL in gains:
        frames.append((_START, 1, True))
        texts[2] = "Dashed frame: recall"
    if not frames and HITS not in gains:
        texts[0], texts[3] = "Really benign", "Really malignant"
    cells = [
        (0, _START, at, False, texts[0]),
        (0, at, _END, ALARMS in gains, texts[1]),
        (1, _START, at, MISSES in gains, texts[2]),
        (1, at, _END, False, texts[3]),
    ]
    lines = [(at, f"Threshold {decimal(cut.threshold, 2)}", False)]
    if before:
        was = cut_at_threshold(before, cut.tumours).first_positive - 0.5
        lines.append((was + _GAP * np.sign(was - at), "before", True))
    description = f"{charts.in_words(cut.tumours)} {'. '.join(text for _, text in outcomes)}."
    return _rows(cut.tumours, SCORES, cells, description, lines, frames)


def _rows(
    tumours: Tumours, values: str, cells: Any, description: str, lines: Any = (), frames: Any = ()
) -> Picture:
    numbers = {SCORES: (tumours.score, 2), RADII: (tumours.radius, 1)}.get(values)
    texts = [decimal(each, numbers[1]) for each in numbers[0]] if numbers else [""] * CASES
    order = np.arange(CASES)
    places = order + _GAP * np.sign(order - lines[0][0] if lines else 0)
    return Picture(
        draw=_draw_rows,
        data={
            "cases": {**charts.in_order(tumours), "place": places, "text": texts},
            "cells": columns_of(cells, "malignant", "place", "end", "is_mistake", "text"),
            "lines": columns_of(lines, "place", "text", "is_before"),
            "frames": columns_of(frames, "place", "malignant", "is_dashed"),
        },
        name="The benign and the malignant tumours, in order of score",
        description=description,
    )


_HEADING = 19  # pixels, for a line of words
_ROW = f"((height - {4 * _HEADING}) / 2)"  # the height of a row
# Where the marks would touch, they take turns to stand higher and lower, and so can be larger.
_TURN = "(width > 680 ? 0 : round(datum.place) % 2 ? 1 : -1)"
_MARK = f"min(width / 14, ({_ROW} - 32) / 2, 30)"  # the width of a mark


def _down(pixels: str) -> Any:
    """From the top of the row of the class "malignant"."""
    return expr(f"{2 * _HEADING} + datum.malignant * ({_ROW} + {_HEADING}) + {pixels}")


def _draw_rows() -> Chart:
    heading = {"text": column("text"), "y": _down("-9"), "bold": True}
    now, before = where("lines", "!datum.is_before"), where("lines", "datum.is_before")
    frame = {"x2": "width", "y": _down("0"), "y2": expr(f"height - {_HEADING}")}
    middle = f"{_ROW} / 2 + {_TURN} * {_MARK} / 2"
    beside = expr(f"({_TURN} || 1) * ({_MARK} / 2 + 8)")
    opacity = either("datum.is_mistake", 0.3, 0.09)
    row = {"y": _down("0"), "y2": _down(_ROW)}
    cells = where("cells", "true").transform_calculate(is_first=f"datum.place == {_START}")
    return plot(
        [x_axis("place", None, (_START, _END)).axis(None)],
        marks.box("cells", x2="end:Q", color=charts.CLASS_COLOR, opacity=opacity, **row),
        marks.label(cells.transform_filter("datum.is_first"), x=0, align="left", **heading),
        marks.label(cells.transform_filter("!datum.is_first"), x="width", align="right", **heading),
        marks.outline(
            "frames",
            strokeDash=either("datum.is_dashed", [5, 4], [1, 0]),
            width=Stroke.MEDIUM,
            **frame,
        ),
        *_cuts(before, color=MUTED, strokeDash=DASHED, width=Stroke.MEDIUM),
        *_cuts(now, color=ACCENT, width=Stroke.THICK),
        marks.label(now, "← Predicted benign", x=0, y=8, align="left"),
        marks.label(now, "Predicted malignant →", x="width", y=8, align="right"),
        marks.label(
            now,
            column("text"),
            x=expr("clamp(scale('x', datum.place), 45, width - 45)"),
            y=expr("height - 7"),
            bold=True,
        ),
        marks.label(before, "before", y=expr("height - 7"), dx=-8, align="left", opacity=0.8),
        charts.tumour_marks("cases", y=_down(middle), size=expr(f"pow({_MARK}, 2)")),
        marks.label("cases", column("text"), y=_down(middle), dy=beside),
    )


def _cuts(on: marks.On, **style: Any) -> list[Chart]:
    """A line through each row, which leaves the words between them clear."""
    tops = (f"{2 * _HEADING}", f"{3 * _HEADING} + {_ROW}")
    return [marks.rule(on, y=expr(top), y2=expr(f"{top} + {_ROW} + 3"), **style) for top in tops]


_NEAR = (8.0, 22.0)  # the radii around the twenty tumours


def s_curve_picture(new: NewTumour, before: RadiusSettings | None) -> Picture:
    tumours, score = new.tumours, decimal(new.score)
    radii = np.array([new.radius, before.tumour_radius] if before else [new.radius])
    labels = ["", "before"][: len(radii)]
    return Picture(
        draw=_draw_s_curve,
        data={
            "curve": charts.s_curve(tumours, _NEAR),
            "cases": {**charts.in_order(tumours), "radius": tumours.radius, "score": tumours.score},
            "new": {"radius": radii, "score": tumours.curve.score(radii), "label": labels},
            "key": key_rows([*charts.CLASSES_KEY, ("New tumour", INK, "diamond")]),
        },
        name="The S-curve that turns a radius into a score",
        description=f"A radius of {decimal(new.radius, 1)} gets a score of {score}.",
    )


def _draw_s_curve() -> Chart:
    color = either("datum.label === 'before'", MUTED, INK)
    return plot(
        charts.radius_axes(_NEAR),
        marks.line("curve"),
        marks.rule("new", y2="height", color=color, strokeDash=DASHED),
        charts.tumour_marks("cases", size=expr("clamp(width / 2.4, 130, 260)")),
        marks.dots("new", shape="diamond", size=260, color=color),
        marks.label("new", column("label"), align="left", dx=9, dy=17, bold=True),
        *key(at_left=True),
    )
