"""The playground's first view: both classes, and the threshold that cuts them."""

from collections.abc import Collection
from typing import Any

import numpy as np

from ....charts import marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.picture import Chart, Columns, Picture, either, expr, slot, source, where
from ....charts.style import DASHED, INK, MUTED, NEGATIVE, POSITIVE, Font, Stroke
from ....ml.cases import Cases
from ....wording import counted, exact, figures_to_tell_apart, short_names
from ..histograms import Hill, boundaries, positives_are_on_the_right
from ..live_charts import SCORE_LABELS, handle_rows, handles, live, live_data, notes
from ..stops import Stops
from .words import ALARMS, ILL, LINE, MISSES, S_CURVE

_TALLEST_BAR = 0.44  # of the plot's height, so that the two histograms never touch
_COLOR = either("datum.positive", POSITIVE, NEGATIVE)
# Three decimals at least, and all of a threshold that has a few more.
_THRESHOLD = (
    "format(now.threshold, toNumber(format(now.threshold, '.3f')) === now.threshold"
    " && abs(now.threshold) < 1e12 ? ',.3f' : scene.format)"
)


def histograms_picture(
    cases: Cases, hills: tuple[Hill, Hill], stops: Stops, gains: Collection[str]
) -> Picture:
    """The negatives, and whichever of the positives, the line, the mistakes and the S-curve."""
    axis, thresholds = cases.axis, stops.thresholds
    cuts = boundaries(cases, thresholds)
    # Along a curve the stops are thousandths, and only a typed one just under 1 needs more figures.
    closest = thresholds[-2:] if cases.curve else thresholds
    scene = {
        "has_line": LINE in gains,
        "rising": positives_are_on_the_right(cases),
        "relation": "≤" if cases.lower_is_positive else "≥",
        "format": f",.{figures_to_tell_apart(closest.tolist(), 7)}~g",
    }
    # Beside nothing else, true heights show how rare a class is.
    zooms = _zooms(hills) if S_CURVE in gains else (1, 1)
    curve = cases.curve if S_CURVE in gains else None
    data = live_data(stops, scene, threshold=thresholds, cut=cuts)
    data["bars"] = _bar_rows(hills, zooms, gains, positives_hang=curve is not None)
    data["classes"] = _class_rows(cases, hills, zooms, gains)
    if curve:
        x = np.linspace(axis.low, axis.high, 121)
        data["curve"] = {"x": x, "y": curve.score(x)}
        data["handles"] = handle_rows(np.full(len(cuts), axis.low), thresholds)
    else:
        data["handles"] = handle_rows(cuts.clip(axis.low, axis.high), np.zeros(len(cuts)))
    now = stops.now
    return Picture(
        draw=_draw,
        options=(curve is not None,),
        data=data,
        slots={"x_title": axis.title, "x_span": [axis.low, axis.high]},
        name="Histograms of the two classes",
        description=f"The threshold {exact(thresholds[stops.place])} misses "
        f"{counted(now.fn, 'positive')} and raises {counted(now.fp, 'false alarm')}.",
        is_live=True,
    )


def _zooms(hills: tuple[Hill, Hill]) -> tuple[int, ...]:
    """A rare class is drawn taller, and labelled so, or its mistakes would be too small to see."""
    tallest = max(hill.count.max() for hill in hills)
    factors = (1, 5, 20, 100, 1000, 10_000)
    return tuple(
        max(zoom for zoom in factors if zoom == 1 or zoom * hill.count.max() <= 0.8 * tallest)
        for hill in hills
    )


def _bar_rows(
    hills: tuple[Hill, Hill],
    zooms: tuple[int, ...],
    gains: Collection[str],
    *,
    positives_hang: bool,
) -> Columns:
    """Negatives stand on the floor. Positives stand above them, or hang from a score of 1."""
    per_case = _TALLEST_BAR / max(hill.count.max() for hill in hills)
    names = ("left", "right", "lowest", "highest", "count")
    bars = {name: np.concatenate([getattr(hill, name) for hill in hills]) for name in names}
    positive = np.repeat([False, True], [len(hill.count) for hill in hills])
    heights = bars.pop("count") * np.where(positive, zooms[1], zooms[0]) * per_case
    heights = np.maximum(heights, 0.006)  # a single case stays visible
    base = positive * (1.0 if positives_hang else 0.5)
    bars |= {"positive": positive, "base": base, "tip": base + np.where(base == 1, -1, 1) * heights}
    bars["marked"] = np.where(positive, MISSES in gains, ALARMS in gains)
    return {name: values[~positive | (ILL in gains)] for name, values in bars.items()}


def _class_rows(
    cases: Cases, hills: tuple[Hill, Hill], zooms: tuple[int, ...], gains: Collection[str]
) -> Columns:
    """Each class's label, which stands on the side that is away from its histogram."""
    middle = (cases.axis.low + cases.axis.high) / 2
    names = zip(short_names(cases.names, 18), hills, strict=True)
    rows: dict[str, list[Any]] = {
        "positive": [False, True],
        "at_left": [np.average(hill.left, weights=hill.count) > middle for hill in hills],
        "name": [f"{name}: {hill.count.sum():,}" for name, hill in names],
        "mistake": ["false alarms" * (ALARMS in gains), "missed" * (MISSES in gains)],
        "zoom": [f"drawn {zoom}× taller" * (zoom > 1) for zoom in zooms],
    }
    return {name: values[: 1 + (ILL in gains)] for name, values in rows.items()}


def _draw(has_curve: bool) -> Chart:
    """With the S-curve, the threshold is a height on it. Without, it is a place on the axis."""
    x = x_axis("x", slot("x_title"), slot("x_span"), grid=False, labelExpr=SCORE_LABELS)
    scores = {"values": [0, 0.5, 1], "format": "~g", "titlePadding": 4}
    title, ticks = ("Score", scores) if has_curve else ("How many", {"labels": False})
    line, place = where("scene", "datum.has_line"), "scale('x', now.cut)"
    cut, in_view = f"clamp({place}, 0, width)", either(f"inrange({place}, [0, width])", 1, 0)
    if has_curve:
        level = expr("height * (1 - now.threshold)")
        threshold = [
            marks.upright(line, x=expr(cut), strokeDash=DASHED, opacity=in_view),
            marks.line("curve"),
            marks.level(line, y=level, width=Stroke.MEDIUM),
            marks.dots(line, x=expr(cut), y=level, size=70, color=INK, opacity=in_view),
        ]
    else:
        edge = "scene.rising ? width : 0"
        room = f"abs(({edge}) - {cut}) > 110"
        side = {
            "align": either("scene.rising", "right", "left"),
            "dx": either("scene.rising", -5, 5),
        }
        threshold = [
            marks.level(
                "classes", y=expr("height / (1 + datum.positive)"), color=MUTED, opacity=0.5
            ),
            marks.box(
                line, x=expr(cut), x2=expr(edge), y=0, y2="height", color=MUTED, opacity=0.09
            ),
            marks.label(line, either(room, "predicted positive", ""), x=expr(edge), y=11, **side),
            marks.upright(line, x=expr(cut), width=Stroke.MEDIUM),
        ]
    rule = f"'Predict positive when score ' + scene.relation + ' ' + {_THRESHOLD}"
    # Without its line the heading is only unseen, so that the plot keeps its size.
    heading = {"x": 0, "y": -12, "align": "left", "opacity": either("datum.has_line", 1, 0)}
    return live(
        plot(
            (x, y_axis("y", title, (0, 1), grid=False, **ticks)),
            *_bars(),
            *threshold,
            *_class_labels(has_curve),
            marks.label("scene", expr(rule), size=Font.TITLE, bold=True, **heading),
            handles(),
        )
    )


def _bars() -> list[Chart]:
    """Every bar pale, and over it in full colour the part that is predicted wrongly."""
    bars = source("bars").encode(y="base:Q", y2="tip:Q")
    all_right_of_cut = "(scene.rising ? datum.lowest >= now.cut : datum.lowest > now.cut)"
    all_left_of_cut = "(scene.rising ? datum.highest < now.cut : datum.highest <= now.cut)"
    inside = "clamp(now.cut, datum.left, datum.right)"
    wrong_on_the_left = "datum.positive === scene.rising"
    wrong = bars.transform_filter("datum.marked").transform_calculate(
        split=f"{all_right_of_cut} ? datum.left : {all_left_of_cut} ? datum.right : {inside}",
        start=f"{wrong_on_the_left} ? datum.left : datum.split",
        end=f"{wrong_on_the_left} ? datum.split : datum.right",
    )
    gap = {"x2Offset": expr("-min(1.5, width / 500)"), "color": _COLOR}
    return [
        marks.box(bars, x="left:Q", x2="right:Q", opacity=0.4, **gap),
        marks.box(
            wrong.transform_filter("datum.end > datum.start"), x="start:Q", x2="end:Q", **gap
        ),
    ]


def _class_labels(has_curve: bool) -> list[Chart]:
    """The name and size of each class, the colour of its mistakes, and any zoom."""
    top = "datum.positive ? 12 : height - 48"
    top = top if has_curve else "height / (1 + datum.positive) - 44"

    def at(line: int, indent: int = 0) -> dict[str, Any]:
        x = f"datum.at_left ? {6 + indent} : width - {4 + indent}"
        return {"x": expr(x), "y": expr(f"({top}) + {16 * line}")}

    align = either("datum.at_left", "left", "right")
    marked = where("classes", "datum.mistake")
    return [
        notes("name", "classes", "datum.name", **at(0), align=align, bold=True),
        marks.dots(marked, **at(1, 5), shape="square", size=110, color=_COLOR),
        notes("mistake", marked, "datum.mistake", **at(1, 14), align=align),
        notes("zoom", "classes", "datum.zoom", **at(2), align=align, fontStyle="italic"),
    ]
