"""The penalised polynomial over its points, and its errors against alpha."""

import numpy as np

from ....charts import marks
from ....charts.axes import axes, axis_slots, plot, x_axis, y_axis
from ....charts.key import DASHES, LINE, key, key_rows
from ....charts.picture import Chart, Columns, Picture
from ....charts.plane import blank_note, note_rows, two_lines
from ....charts.style import ACCENT, HELD_OUT, MUTED, TRAINING
from ....ml.polynomials import true_curve
from ....wording import significant
from ..charts import DOT_COLOR
from .experiment import HIGHEST_POWER, LOWEST_POWER, RidgeFit, RidgeResult, RidgeSettings
from .words import CROSS_VALIDATED_MSE, TRAINING_MSE

_NAMES = (TRAINING_MSE.label, CROSS_VALIDATED_MSE.label)


def curve_picture(result: RidgeResult, before: RidgeSettings | None) -> Picture:
    sample, grid, fit = result.sweep.sample, result.sweep.grid, result.fit
    earlier = RidgeResult(before, result.sweep).fit.curve if before else np.empty(0)
    entries = [("Model", ACCENT, LINE), ("True curve", MUTED, DASHES), ("Before", MUTED, LINE)]
    return Picture(
        draw=_draw_curve,
        data={
            "dots": {"x": sample.x, "y": sample.y},
            "truth": {"x": grid, "y": true_curve(grid)},
            "curve": {"x": grid, "y": fit.curve},
            "before": {"x": grid[: len(earlier)], "y": earlier},
            "key": key_rows(entries if before else entries[:2]),
        },
        name="The fitted curve",
        description=f"A curve through {len(sample.x)} points, with a training MSE of "
        f"{significant(fit.training_mse)}.",
        slots=axis_slots(sample.frame, ("Time, from morning to evening", "Water level (m)")),
    )


def _draw_curve() -> Chart:
    return plot(
        axes(grid=True),
        marks.faint_line("before", clip=True),
        marks.dashed_line("truth"),
        marks.line("curve", clip=True),
        marks.dots("dots", color=DOT_COLOR, size=40, opacity=0.9),
        *key(),
    )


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


def _draw_alphas() -> Chart:
    powers = {"values": [-9, -6, -3, 0, 3], "labelExpr": "'10^' + datum.value", "grid": False}
    x = x_axis("power", "Alpha", (LOWEST_POWER, HIGHEST_POWER), **powers)
    ticks = {"values": [0.01, 1, 100, 10_000], "format": ",~g"}
    y = y_axis("error", "MSE (log scale)", (0.001, 10_000), {"type": "log"}, **ticks)
    return two_lines(x, y, _NAMES, (TRAINING, HELD_OUT)) + blank_note()
