"""The penalised polynomial over its points, and its errors against alpha."""

from typing import Any

import altair as alt
import numpy as np

from ....charts.picture import Columns, Picture, source
from ....charts.plane import axes, axis_slots, blank_note, note_rows
from ....charts.style import ACCENT, DASHED, HELD_OUT, INK, TRAINING
from ....charts.two_lines import two_lines
from ....ml.polynomials import true_curve
from ....wording import significant
from ..charts import DOT_COLOR, before_line
from .experiment import HIGHEST_POWER, LOWEST_POWER, RidgeFit, RidgeResult
from .words import CROSS_VALIDATED_MSE, TRAINING_MSE

_HEIGHT = 220
_NAMES = (TRAINING_MSE.label, CROSS_VALIDATED_MSE.label)


def curve_picture(result: RidgeResult, before: RidgeResult | None = None) -> Picture:
    sample, grid, fit = result.sweep.sample, result.sweep.grid, result.fit
    earlier = before.fit.curve if before else np.empty(0)
    return Picture(
        draw=_draw_curve,
        data={
            "dots": {"x": sample.x, "y": sample.y},
            "truth": {"x": grid, "y": true_curve(grid)},
            "curve": {"x": grid, "y": fit.curve},
            "before": {"x": grid[: len(earlier)], "y": earlier},
        },
        name="The fitted curve",
        description=f"A curve through {len(sample.x)} points, with a training MSE of "
        f"{significant(fit.training_mse)}.",
        slots=axis_slots(sample.frame, ("Time", "Water level")),
    )


def _draw_curve() -> Any:
    layers = (
        before_line(),
        source("truth").mark_line(color=INK, strokeWidth=1.3, strokeDash=DASHED),
        source("curve").mark_line(color=ACCENT, strokeWidth=3, clip=True),
        source("dots").mark_circle(color=DOT_COLOR, size=40, opacity=0.9),
    )
    return alt.layer(*(layer.encode(*axes(grid=True)) for layer in layers), height=_HEIGHT)


def _error_rows(fits: list[RidgeFit]) -> Columns:
    return {
        "power": np.repeat([fit.power for fit in fits], 2),
        "line": _NAMES * len(fits),
        "error": np.ravel([(fit.training_mse, fit.cross_validated_mse) for fit in fits]),
    }


def alphas_picture(result: RidgeResult) -> Picture:
    """Both errors up to the current alpha. The rest is for the learner to find."""
    now = result.fit
    shown = [fit for fit in result.sweep.fits if fit.power <= now.power]
    lowest = min(shown, key=lambda fit: fit.cross_validated_mse)
    return Picture(
        draw=_draw_alphas,
        data={
            "lines": _error_rows(shown),
            "now": _error_rows([now]),
            "note": note_rows("Raise alpha to\ndraw the lines", shown=len(shown) < 3),
        },
        name="Training and cross-validated error against alpha",
        description=f"The cross-validated MSE is {significant(now.cross_validated_mse)}. Up to "
        f"this alpha, it is lowest at 10 to the power {lowest.power:g}.",
    )


def _draw_alphas() -> Any:
    x = alt.X("power:Q").scale(domain=[LOWEST_POWER, HIGHEST_POWER], nice=False)
    powers = [-9, -6, -3, 0, 3]
    x = x.axis(title="Alpha", values=powers, labelExpr="'10^' + datum.value", grid=False)
    y = alt.Y("error:Q").scale(type="log", domain=[0.001, 10_000], nice=False)
    y = y.axis(title="MSE (log scale)", values=[0.01, 1, 100, 10_000], format=",~g")
    return two_lines(x, y, _NAMES, (TRAINING, HELD_OUT), _HEIGHT) + blank_note()
