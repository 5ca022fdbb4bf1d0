"""Polynomials over their points, and their errors against degree."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import axes, axis_slots, counting_axis, plot, y_axis
from ....charts.picture import Chart, Picture, column, either, expr, slot
from ....charts.plane import blank_note, drawn_rows, note_rows
from ....charts.style import ACCENT, CLASS_COLORS, DASHED, HELD_OUT, INK, SOLID, TRAINING, Stroke
from ....ml.arrays import Floats
from ....ml.polynomials import MAX_DEGREE, Sample, Sweep, true_curve
from ....wording import counted, significant
from .fits import FitResult
from .refits import Family

HEIGHT = 255
POINT_COLOR = CLASS_COLORS[0]
_BEFORE_COLOR = f"{CLASS_COLORS[1]}66"  # the last two digits make it faint
_NAME = "The fitted curve"
_MODEL, _TRUTH = "Model", "True curve"
_TRAINING, _CROSS_VALIDATED = "Training MSE", "Cross-validated MSE"
_MORE = "Higher degrees\nappear when you\nchoose them"


def axis_names(sample: Sample) -> tuple[str, str]:
    """The lesson tells of the simulated points as the water level in a harbour."""
    return ("Time (the feature)", "Water level (the target)") if sample.simulated else sample.names


def fit_picture(result: FitResult, before: FitResult | None = None) -> Picture:
    """The points and their fitted curve, and faintly the curve from `before` a change."""
    sample = result.sweep.sample
    picture = family_picture(sample, Family(result.fit, ()), name=_NAME)
    if before is None:
        return picture
    same_points = len(before.sweep.sample.x) == len(sample.x)
    was = f"degree {before.fit.degree}" if same_points else f"{len(before.sweep.sample.x)} points"
    label = f"Before: {was}"
    if sample.plane:
        label, was = "Before", "the made-up points alone"
    # It is sent for every degree, and so wide a line needs fewer points to look smooth.
    earlier = trace(sample, [before.fit.curve], [label], points=150)
    curves = pd.concat([earlier, pd.DataFrame(picture.data["curves"])])  # the first is underneath
    return replace(
        picture,
        data={**picture.data, "curves": curves},
        description=f"{picture.description} A faint curve shows the model before, with {was}.",
        slots={**picture.slots, "curves": [*picture.slots["curves"], label]},
    )


def family_picture(sample: Sample, family: Family, *, name: str, height: int = HEIGHT) -> Picture:
    """A sample with its fitted curve, and faintly the curves fitted to other samples."""
    fit = family.fit
    description = (
        f"A curve of degree {fit.degree} through {len(sample.x):,} points, with a training MSE "
        f"of {significant(fit.training_mse)}."
    )
    if family.refits:
        description += (
            f" It is drawn with {counted(len(family.refits), 'refit')}. The curves differ from "
            f"each other by about {significant(family.wobble, 2)}."
        )
    return _sample_picture(sample, family, name, description, height)


def unfitted_picture(sample: Sample) -> Picture:
    """The same chart with the points alone, while they are too few to train on."""
    description = f"{counted(len(sample.x), 'point')}, and no curve yet."
    return _sample_picture(sample, None, _NAME, description, HEIGHT)


def _sample_picture(
    sample: Sample, family: Family | None, name: str, description: str, height: int
) -> Picture:
    rows = drawn_rows(len(sample.x))
    names = [_MODEL, _TRUTH] if sample.simulated else [_MODEL]
    curves: dict[str, Callable[[Floats], Any]] = {_MODEL: family.fit.curve} if family else {}
    if sample.simulated:
        curves[_TRUTH] = true_curve
    refits, degree = (family.refits, family.fit.degree) if family else ((), 1)
    numbers = [str(number) for number in range(len(refits))]
    return Picture(
        draw=_draw_fit,
        data={
            "dots": pd.DataFrame({"x": sample.x[rows], "y": sample.y[rows]}),
            "curves": trace(sample, list(curves.values()), list(curves)),
            "refits": trace(sample, refits, numbers, points=8 * degree),
        },
        name=name,
        description=description,
        options=(height, len(rows) > 100),
        slots=axis_slots(sample.frame, axis_names(sample)) | {"curves": names},
    )


def trace(
    sample: Sample,
    curves: Sequence[Callable[[Floats], Any]],
    names: Sequence[str],
    points: int = 300,
) -> pd.DataFrame:
    """Curves as rows to draw, across the sample's frame."""
    x = np.linspace(*sample.frame.x, points)
    bottom, top = sample.frame.y
    far = 50 * (top - bottom)  # browsers draw badly to places millions of pixels away
    heights = np.clip([curve(x) for curve in curves], bottom - far, top + far)
    name = np.repeat(np.array(names, str), len(x))
    return pd.DataFrame({"x": np.tile(x, len(curves)), "y": heights.ravel(), "name": name})


def _draw_fit(height: int, crowded: bool) -> Chart:
    refits = marks.line("refits", alt.Detail("name:N"), width=Stroke.HAIR, opacity=0.35, clip=True)
    # The curves are the model, then the true curve, then the model before a prediction.
    colors, dashes = (ACCENT, INK, _BEFORE_COLOR), (SOLID, DASHED, SOLID)
    names = legends.color_and_dash(
        "name", slot("curves"), colors, dashes, symbolStrokeWidth=Stroke.THICK
    )
    wide = Stroke.BROAD + Stroke.THICK  # since the true curve can lie right on top of the last one
    widths = {_MODEL: Stroke.THICK, _TRUTH: Stroke.THIN}
    curves = marks.line("curves", *names, width=expr(f"{widths}[datum.name] || {wide}"), clip=True)
    size, opacity = (16, 0.5) if crowded else (45, 0.9)
    dots = marks.dots("dots", color=POINT_COLOR, size=size, opacity=opacity, clip=True)
    # A crowd of dots would bury the curve, and a curve would hide a few dots.
    layers = [dots, curves] if crowded else [curves, dots]
    return plot(axes(grid=True), refits, *layers, height=height)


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
        height=HEIGHT,
    )
