"""The chart of "Choose by purpose": the cost, or the metric to make best, at every threshold."""

import altair as alt
import pandas as pd

from ....charts import marks
from ....charts.axes import plot, x_axis
from ....charts.picture import Chart, Picture, column, either, expr, slot, source
from ....charts.style import ACCENT, DASHED, MUTED, Stroke
from ....wording import exact
from ..views.charts.parts import SCORE_LABELS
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
    lines = [("Your threshold", threshold)]
    if is_cost and not hide_best and result.in_theory and low <= result.in_theory <= high:
        lines.append(("In theory", result.in_theory))
    if before and before.chosen:
        lines.append(("Best before", before.chosen.threshold))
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
            "marks": pd.DataFrame(lines, columns=["mark", "x"]).assign(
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


def _draw(is_cost: bool, sign: int) -> Chart:
    return merit_plot(is_cost, sign, is_live=False).properties(height=270)


def merit_plot(is_cost: bool, sign: int, *, is_live: bool) -> Chart:
    """In a live chart, the browser moves the learner's threshold."""
    x = x_axis("x", "Threshold", slot("x"), {"clamp": True}, labelExpr=SCORE_LABELS)
    scale = alt.Scale(zero=True) if is_cost else alt.Scale(domain=[0, 1])
    # A score's matrix holds from that score back to the next looser one.
    steps = "step-before" if sign == 1 else "step-after"
    return plot(
        (x, alt.Y("y:Q", scale=scale).axis(title=slot("merit"), format=",~r")),
        marks.box("band", x2="x2:Q", y=0, y2="height", color=ACCENT, opacity=0.15),
        marks.line("curve", color=MUTED, width=Stroke.HAIR, interpolate=steps),
        marks.line("curve", y="allowed:Q", interpolate=steps, invalid="break-paths-show-domains"),
        *_named_lines(is_live),
        marks.dots("best", size=150),
        marks.label("best", "best", dy=-16 if is_cost else 16, bold=True),
    )


def _named_lines(is_live: bool) -> list[Chart]:
    """Upright lines. Each has its name at its own height, on the side that has more room."""
    lines, is_yours = source("marks"), "datum.mark === 'Your threshold'"
    if is_live:
        cost = "format(datum.cost_fp * now.fp + datum.cost_fn * now.fn, ',.2~f')"
        lines = lines.transform_calculate(
            x=f"{is_yours} ? now.threshold : datum.x",
            text=f"{is_yours} && datum.shows_cost ? 'Your cost: ' + {cost} : datum.mark",
        )
    is_left = "datum.x < datum.middle"
    side = {"align": either(is_left, "left", "right"), "dx": either(is_left, 5, -5)}
    y = expr(f"{is_yours} ? 8 : datum.mark === 'In theory' ? 24 : 40")
    return [
        marks.upright(lines.transform_filter(is_yours), width=Stroke.MEDIUM),
        marks.upright(lines.transform_filter(f"!({is_yours})"), strokeDash=DASHED),
        marks.label(lines, column("text" if is_live else "mark"), y=y, **side),
    ]
