"""The chart of "Choose by purpose": the cost, or the metric to make best, at every threshold."""

from typing import Any

import altair as alt
import pandas as pd

from ....charts.picture import Picture, slot, source
from ....charts.style import ACCENT, INK, MUTED
from ....wording import exact
from ..views.charts.parts import SCORE_LABELS, expr
from . import experiment
from .experiment import Purpose

_BUNCHED = 0.02  # scores that span less than this get an axis of their own
_MERITS = {
    experiment.LOWEST_COST: "Total cost",
    experiment.BEST_F1: "F1",
    experiment.REQUIRED_RECALL: "Precision",
    experiment.REQUIRED_PRECISION: "Recall",
    experiment.CAPPED_FPR: "Recall",
}


def merit_picture(
    result: Purpose,
    threshold: float,
    *,
    before: Purpose | None = None,
    hide_best: bool = False,
    hide_cost: bool = False,
) -> Picture:
    """The chart by itself. `before` adds a line where the best threshold was earlier."""
    name, chosen = _MERITS[result.settings.purpose], result.chosen
    is_cost = result.settings.purpose == experiment.LOWEST_COST
    low, high = _threshold_axis(result)
    marks = [("Your threshold", threshold)]
    if is_cost and not hide_best and result.in_theory and low <= result.in_theory <= high:
        marks.append(("In theory", result.in_theory))
    if before and before.chosen:
        marks.append(("Best before", before.chosen.threshold))
    best, description = [], "No threshold meets the requirement."
    if chosen:
        merit = (
            result.cost_at(chosen.threshold) if is_cost else getattr(chosen.counts, name.lower())
        )
        best = [(chosen.threshold, merit)]
        description = f"{name} is best at {'the dot' if hide_best else exact(chosen.threshold)}."
    return Picture(
        draw=_draw,
        data={
            "curve": _merit_curve(result, low, high),
            "band": pd.DataFrame([result.band] if result.band else [], columns=["x", "x2"]),
            "marks": pd.DataFrame(marks, columns=["mark", "x"]).assign(
                middle=(low + high) / 2,
                shows_cost=is_cost and not hide_cost,
                cost_fp=result.settings.cost_fp,
                cost_fn=result.settings.cost_fn,
            ),
            "best": pd.DataFrame(best, columns=["x", "y"]),
        },
        options=(is_cost, result.sweep.sign),
        slots={"merit": name, "x": [low, high]},
        name=f"{name} against the threshold",
        description=description,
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


def _draw(is_cost: bool, sign: int) -> Any:
    return alt.layer(*merit_layers(is_cost, sign, is_live=False)).properties(height=270)


def merit_layers(is_cost: bool, sign: int, *, is_live: bool) -> list[Any]:
    """The chart's layers. In a live chart, the browser moves the learner's threshold."""
    x = alt.X("x:Q").scale(domain=slot("x"), nice=False, clamp=True)
    x = x.axis(title="Threshold", labelExpr=SCORE_LABELS, labelOverlap=True)
    scale = alt.Scale(zero=True) if is_cost else alt.Scale(domain=[0, 1])
    y = alt.Y("y:Q", scale=scale).axis(title=slot("merit"), format=",~r")
    # A score's matrix holds from that score back to the next looser one.
    steps: Any = "step-before" if sign == 1 else "step-after"
    curve, best = source("curve").encode(x, y), source("best").encode(x, y)
    return [
        source("band").mark_rect(color=ACCENT, opacity=0.15).encode(x, x2="x2:Q"),
        curve.mark_line(color=MUTED, strokeWidth=1.2, interpolate=steps),
        curve.mark_line(
            color=ACCENT, strokeWidth=2.5, interpolate=steps, invalid="break-paths-show-domains"
        ).encode(y="allowed:Q"),
        *_named_lines(x, is_live),
        best.mark_point(color=ACCENT, filled=True, size=150, opacity=1),
        best.mark_text(text="best", dy=-16 if is_cost else 16, fontWeight=600),
    ]


def _named_lines(x: Any, is_live: bool) -> list[Any]:
    """Upright lines. Each has its name at its own height, on the side that has more room."""
    is_yours = "datum.mark === 'Your threshold'"
    marks = source("marks").encode(x)
    if is_live:
        cost = "format(datum.cost_fp * now.fp + datum.cost_fn * now.fn, ',.2~f')"
        marks = marks.transform_calculate(
            x=f"{is_yours} ? now.threshold : datum.x",
            text=f"{is_yours} && datum.shows_cost ? 'Your cost: ' + {cost} : datum.mark",
        )
    is_left = "datum.x < datum.middle"
    return [
        marks.mark_rule(
            color=INK,
            strokeWidth=expr(f"{is_yours} ? 2 : 1"),
            strokeDash=expr(f"{is_yours} ? [1, 0] : [5, 4]"),
        ),
        marks.mark_text(
            y=expr(f"{is_yours} ? 8 : datum.mark === 'In theory' ? 24 : 40"),
            align=expr(f"{is_left} ? 'left' : 'right'"),
            dx=expr(f"{is_left} ? 5 : -5"),
        ).encode(text="text:N" if is_live else "mark:N"),
    ]
