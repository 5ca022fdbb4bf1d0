"""The chart of "Choose by purpose": the cost, or the metric to make best, at every threshold."""

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, x_axis
from ....charts.picture import Chart, Picture, slot, source
from ....charts.style import ACCENT, CLASS_COLORS, DASHED, INK, MUTED, SOLID, Stroke
from ....wording import exact
from ..live_charts import SCORE_LABELS, handle_rows, handles, live, live_data, notes
from ..stops import Stops
from . import experiment
from .experiment import Purpose

_YOURS, _IN_THEORY, _BEFORE = "Your threshold", "In theory", "Best before"
_LOOKS = {_YOURS: (INK, SOLID), _IN_THEORY: (CLASS_COLORS[3], DASHED), _BEFORE: (MUTED, DASHED)}
_BUNCHED = 0.02  # scores that span less than this get an axis of their own
_MERITS = {
    experiment.LOWEST_COST: "Total cost",
    experiment.BEST_F1: "F1",
    experiment.REQUIRED_RECALL: "Precision",
    experiment.REQUIRED_PRECISION: "Recall",
    experiment.CAPPED_FPR: "Recall",
}


def merit_picture(
    result: Purpose, stops: Stops, before: Purpose | None = None, *, with_theory: bool = True
) -> Picture:
    """`before` adds a line where the best threshold was earlier."""
    name, chosen = _MERITS[result.settings.purpose], result.chosen
    is_cost = result.settings.purpose == experiment.LOWEST_COST
    low, high = _threshold_axis(result)
    lines = {_YOURS: 0.0}  # the browser moves it
    if is_cost and with_theory and result.in_theory and low <= result.in_theory <= high:
        lines[_IN_THEORY] = result.in_theory
    if before and before.chosen:
        lines[_BEFORE] = before.chosen.threshold
    best, description = [], "No threshold meets the requirement."
    if chosen:
        merit = (
            result.cost_at(chosen.threshold) if is_cost else getattr(chosen.counts, name.lower())
        )
        best = [(chosen.threshold, merit)]
        description = f"{name} is best at {exact(chosen.threshold)}."
    thresholds = stops.thresholds
    return Picture(
        draw=_draw,
        data={
            **live_data(stops, {}, threshold=thresholds),
            "curve": _merit_curve(result, low, high),
            "band": pd.DataFrame([result.band] if result.band else [], columns=["x", "x2"]),
            "lines": {"name": list(lines), "at": list(lines.values())},
            "best": pd.DataFrame(best, columns=["x", "y"]),
            "handles": handle_rows(thresholds.clip(low, high), np.zeros(len(thresholds))),
        },
        options=(is_cost, result.sweep.sign),
        slots={"merit": name, "x": [low, high], "names": [*lines]},
        name=f"{name} against the threshold",
        description=description,
        is_live=True,
    )


def _threshold_axis(result: Purpose) -> tuple[float, float]:
    """0 to 1 for probabilities, unless they are so bunched up that nothing would be seen."""
    lowest, highest = result.sweep.score_range
    if result.sweep.looks_like_probabilities and not 0 < highest - lowest < _BUNCHED:
        return 0.0, 1.0
    return float(result.sweep.thresholds.min()), float(result.sweep.thresholds.max())


def _merit_curve(result: Purpose, low: float, high: float) -> pd.DataFrame:
    """The curve, drawn on to the ends of the axis: beyond the scores, nothing changes."""
    rows = list(zip(result.thresholds, result.merit, result.allowed, strict=True))
    strictest, loosest = rows[0], rows[-1]
    if result.sweep.sign == 1:  # otherwise the axis ends where the scores do
        rows.append((low, *loosest[1:]))
        if strictest[0] == result.sweep.thresholds[0]:  # precision is undefined out there
            rows.insert(0, (max(high, strictest[0]), *strictest[1:]))
    return pd.DataFrame(rows, columns=["x", "y", "allowed"])


def _draw(is_cost: bool, sign: int) -> Chart:
    x = x_axis("x", "Threshold", slot("x"), {"clamp": True}, labelExpr=SCORE_LABELS)
    scale = alt.Scale(zero=True) if is_cost else alt.Scale(domain=[0, 1])
    # A score's matrix holds from that score back to the next looser one.
    steps = "step-before" if sign == 1 else "step-after"
    # The lines are named above the plot, where neither can cross the other's name.
    colors, dashes = zip(*_LOOKS.values(), strict=True)
    names = legends.color_and_dash("name", [*_LOOKS], colors, dashes, values=slot("names"))
    place = f"datum.name === '{_YOURS}' ? now.threshold : datum.at"
    return live(
        plot(
            (x, alt.Y("y:Q", scale=scale).axis(title=slot("merit"), format=",~r")),
            marks.box("band", x2="x2:Q", y=0, y2="height", color=ACCENT, opacity=0.15),
            marks.line("curve", color=MUTED, width=Stroke.HAIR, interpolate=steps),
            marks.line(
                "curve", y="allowed:Q", interpolate=steps, invalid="break-paths-show-domains"
            ),
            marks.upright(
                source("lines").transform_calculate(x=place).encode(*names), width=Stroke.MEDIUM
            ),
            marks.dots("best", size=150),
            notes("best", "best", "'best'", dy=-16 if is_cost else 16, bold=True),
            handles(),
        )
    )
