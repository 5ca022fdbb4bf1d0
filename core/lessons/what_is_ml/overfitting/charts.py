"""Polynomials over their points, and their errors against degree."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import axes, axis_slots, counting_axis, plot, y_axis
from ....charts.key import DASHES, LINE, key, key_rows
from ....charts.picture import Chart, Columns, Picture, column, either, slot
from ....charts.plane import blank_note, drawn_rows, note_rows
from ....charts.style import (
    ACCENT,
    CLASS_COLORS,
    DASHED,
    HELD_OUT,
    MUTED,
    SOLID,
    TRAINING,
    Stroke,
)
from ....ml.arrays import Floats
from ....ml.polynomials import MAX_DEGREE, Fit, Sample, Sweep, true_curve
from ....wording import counted, significant
from .fits import FitResult
from .refits import Family

POINT_COLOR, NEW_COLOR = CLASS_COLORS[:2]
_NAME = "The fitted curve"
_TRAINING, _CROSS_VALIDATED = "Training MSE", "Cross-validated MSE"
_MORE = "Higher degrees\nappear when you\nchoose them"


def axis_names(sample: Sample) -> tuple[str, str]:
    """The lesson tells of the simulated points as the water level in a harbour."""
    return (
        ("Time, from morning to evening", "Water level (m)") if sample.simulated else sample.names
    )


def fit_picture(
    result: FitResult,
    before: FitResult | None = None,
    *,
    with_truth: bool = True,
    with_new_points: bool = False,
) -> Picture:
    """The points and their fitted curve, and faintly the curve from `before` a change."""
    sample, fit = result.sweep.sample, result.fit
    data: dict[str, Any] = {"curve": trace(sample, [fit.curve])}
    entries, description = [("Model", ACCENT, LINE)], _describe(sample, fit)
    if with_new_points and sample.simulated:
        x, y = result.new_points
        data["new"] = {"x": x, "y": y, "predicted": _within_reach(sample, fit.curve(x))}
        entries += [("Old points", POINT_COLOR, "circle"), ("New points", NEW_COLOR, "triangle-up")]
        description += f" It misses {len(x)} new points by {result.new_miss:,.0f} cm on average."
    if before:
        same_points = len(before.sweep.sample.x) == len(sample.x)
        was = (
            f"degree {before.fit.degree}" if same_points else f"{len(before.sweep.sample.x)} points"
        )
        was = "no changes" if sample.plane else was
        # It is sent for every degree, and so wide a line needs fewer points to look smooth.
        data["before"] = trace(sample, [before.fit.curve], points=150)
        entries.append((f"Before: {was}", MUTED, LINE))
        description += f" A faint curve shows the model before, with {was}."
    return _sample_picture(sample, _NAME, description, data, entries, with_truth=with_truth)


def family_picture(sample: Sample, family: Family) -> Picture:
    """A sample with its fitted curve, and faintly the curves fitted to other samples."""
    fit, name = family.fit, f"Degree {family.fit.degree}"
    description = (
        f"{_describe(sample, fit)} It is drawn with {counted(len(family.refits), 'refit')}. The "
        f"curves differ from each other by about {significant(family.wobble, 2)}."
    )
    refits = trace(sample, family.refits, points=8 * fit.degree)
    data = {"curve": trace(sample, [fit.curve]), "refits": refits}
    description = description if family.refits else _describe(sample, fit)
    return _sample_picture(sample, name, description, data, [(name, ACCENT, LINE)])


def unfitted_picture(sample: Sample) -> Picture:
    """The same chart with the points alone, while they are too few to train on."""
    description = f"{counted(len(sample.x), 'point')}, and no curve yet."
    return _sample_picture(sample, _NAME, description, {}, [])


def _describe(sample: Sample, fit: Fit) -> str:
    return (
        f"A curve of degree {fit.degree} through {len(sample.x):,} points, with a training MSE "
        f"of {significant(fit.training_mse)}."
    )


def _sample_picture(
    sample: Sample,
    name: str,
    description: str,
    data: dict[str, Any],
    entries: list[tuple[str, str, str]],
    *,
    with_truth: bool = True,
) -> Picture:
    rows, nothing = drawn_rows(len(sample.x)), trace(sample, [])
    layers = dict.fromkeys(("curve", "truth", "before", "refits", "new"), nothing) | data
    if with_truth and sample.simulated:
        layers["truth"] = trace(sample, [true_curve])
        entries = [*entries, ("True curve", MUTED, DASHES)]
    dots = {"x": sample.x[rows], "y": sample.y[rows]}
    return Picture(
        draw=_draw_fit,
        data={**layers, "dots": dots, "key": key_rows(entries)},
        name=name,
        description=description,
        options=(len(rows) > 100,),
        slots=axis_slots(sample.frame, axis_names(sample)),
    )


def trace(sample: Sample, curves: Sequence[Callable[[Floats], Any]], points: int = 300) -> Columns:
    """Curves as rows to draw, across the sample's frame."""
    x = np.linspace(*sample.frame.x, points)
    heights = _within_reach(sample, np.ravel([curve(x) for curve in curves]))
    number = np.repeat(np.arange(len(curves), dtype=np.int8), len(x))
    return {"x": np.tile(x, len(curves)), "y": heights, "number": number}


def _within_reach(sample: Sample, heights: Any) -> Floats:
    """Browsers draw badly to places millions of pixels away."""
    bottom, top = sample.frame.y
    far = 50 * (top - bottom)
    return np.asarray(np.clip(heights, bottom - far, top + far))


def _draw_fit(crowded: bool) -> Chart:
    size, opacity = (16, 0.5) if crowded else (45, 0.9)
    dots = marks.dots("dots", color=POINT_COLOR, size=size, opacity=opacity, clip=True)
    curve = marks.line("curve", clip=True)
    return plot(
        axes(grid=True),
        marks.line("refits", alt.Detail("number:N"), width=Stroke.HAIR, opacity=0.35, clip=True),
        marks.faint_line("before", clip=True),
        marks.dashed_line("truth", clip=True),
        # A crowd of dots would bury the curve, and a curve would hide a few dots.
        *((dots, curve) if crowded else (curve, dots)),
        *misses("new"),
        *key(),
    )


def misses(on: str) -> list[Any]:
    """Points that the model has not seen, each with a line to what it predicted."""
    return [
        marks.rule(on, y2="predicted:Q", color=NEW_COLOR, width=Stroke.MEDIUM, clip=True),
        marks.dots(on, color=NEW_COLOR, shape="triangle-up", size=80, clip=True),
    ]


def errors_picture(result: FitResult) -> Picture:
    """Both errors against degree: up to the current degree, or for all of them."""
    sweep, now = result.sweep, result.fit
    shown = sweep.fits if result.settings.fit_all_degrees else sweep.fits[: now.degree]
    low, high = _error_span(sweep)
    rows = [
        {
            "degree": fit.degree,
            "kind": kind,
            "error": min(max(error, low), high),
            "text": significant(error),
            "shape": _shape(error, low, high),
            "size": (130 if fit is now else 30) * (1 if low <= error <= high else 2),
        }
        for fit in shown
        for kind, error in (
            (_TRAINING, fit.training_mse),
            (_CROSS_VALIDATED, fit.cross_validated_mse),
        )
    ]
    lowest = min(shown, key=lambda fit: fit.cross_validated_mse)
    powers = range(round(math.log10(low)), round(math.log10(high)) + 1)
    return Picture(
        draw=_draw_errors,
        data={
            "errors": pd.DataFrame(rows),
            "now": pd.DataFrame({"degree": [now.degree]}),
            "note": note_rows(_MORE, shown=len(shown) < min(len(sweep.fits), MAX_DEGREE // 2)),
        },
        name="Training and cross-validated error against degree",
        description=f"Up to degree {shown[-1].degree}, the cross-validated MSE is lowest at degree "
        f"{lowest.degree}. At degree {now.degree} it is {significant(now.cross_validated_mse)}, "
        f"and the training MSE is {significant(now.training_mse)}.",
        slots={"span": [low, high], "ticks": [10.0**power for power in powers]},
    )


def _shape(error: float, low: float, high: float) -> str:
    if low <= error <= high:
        return "circle"
    return "triangle-up" if error > high else "triangle-down"


def _error_span(sweep: Sweep) -> tuple[float, float]:
    """Whole powers of ten. Errors beyond them are drawn as arrowheads at the edge."""
    if sweep.sample.simulated or sweep.sample.plane:
        return 0.001, 100.0
    guessing = math.log10(np.var(sweep.sample.y))  # the error of always predicting the mean
    lowest = max(sweep.fits[-1].training_mse, 10 ** (guessing - 5))
    worst = max(10**guessing, *(fit.cross_validated_mse for fit in sweep.fits))
    bottom = math.floor(math.log10(lowest))
    top = math.ceil(min(math.log10(worst), guessing + 2))
    return 10.0**bottom, 10.0 ** max(top, bottom + 1)


def _draw_errors() -> Chart:
    x = counting_axis("degree", "Degree", MAX_DEGREE, [1, 5, 10, MAX_DEGREE])
    ticks = {"values": slot("ticks"), "format": ",~g"}
    y = y_axis("error", "MSE (log scale)", slot("span"), {"type": "log"}, **ticks)
    names, colors = (_TRAINING, _CROSS_VALIDATED), (TRAINING, HELD_OUT)
    kinds = legends.color_and_dash(
        "kind", names, colors, (DASHED, SOLID), symbolStrokeWidth=Stroke.THICK
    )
    color = either(f"datum.kind === '{_TRAINING}'", *colors)
    dots = marks.dots("errors", color=color, shape=column("shape"), size=column("size"))
    tooltip = [alt.Tooltip("degree:Q", title="Degree"), alt.Tooltip("text:N", title="MSE")]
    return plot(
        (x, y),
        marks.highlight("now"),
        marks.line("errors", *kinds, width=Stroke.MEDIUM),
        dots.encode(tooltip=tooltip),
        blank_note(),
    )
