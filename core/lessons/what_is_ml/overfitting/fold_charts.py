"""One hidden fold of cross-validation, and the error on every fold."""

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import axes, axis_slots, plot, y_axis
from ....charts.picture import Chart, Picture, either
from ....charts.plane import dashed_level
from ....charts.style import CLASS_COLORS, INK, Stroke
from ....ml.plane import Frame
from ....wording import significant
from .charts import HEIGHT, POINT_COLOR, axis_names, trace
from .folds import FoldResult

_KINDS = ["Training point", "Hidden point"]
_HIDDEN_COLOR = CLASS_COLORS[1]


def turn_picture(result: FoldResult) -> Picture:
    sample, turn = result.sample, result.turn
    dots = pd.DataFrame({"x": sample.x, "y": sample.y})
    dots["kind"] = np.where(dots.index.isin(turn.hidden), _KINDS[1], _KINDS[0])
    misses = dots.loc[turn.hidden, ["x", "y"]].assign(predicted=turn.curve(sample.x[turn.hidden]))
    return Picture(
        draw=_draw_turn,
        data={"dots": dots, "misses": misses, "curve": trace(sample, [turn.curve], ["Model"])},
        name="A model and the points hidden from it",
        description=f"Fold {result.settings.hidden_fold} is hidden. The model was trained on "
        f"{len(dots) - len(misses)} points, and its MSE on the {len(misses)} hidden ones is "
        f"{significant(turn.mse)}.",
        slots=axis_slots(Frame(sample.frame.x, (-1.4, 1.4)), axis_names(sample)),
    )


def _draw_turn() -> Chart:
    colors, shapes = (POINT_COLOR, _HIDDEN_COLOR), ("circle", "diamond")
    kinds = legends.color_and_shape("kind", _KINDS, colors, shapes, symbolOpacity=1)
    size = either(f"datum.kind === '{_KINDS[1]}'", 150, 45)
    return plot(
        axes(grid=True),
        marks.line("curve", clip=True),
        marks.rule("misses", y2="predicted:Q", color=_HIDDEN_COLOR, width=Stroke.MEDIUM),
        marks.dots("dots", *kinds, size=size, opacity=0.95),
        height=HEIGHT,
    )


def turns_picture(result: FoldResult) -> Picture:
    errors = [turn.mse for turn in result.turns]
    bars = pd.DataFrame({"turn": range(1, len(errors) + 1), "error": errors})
    bars["now"] = bars["turn"] == result.settings.hidden_fold
    average = result.cross_validated_mse
    return Picture(
        draw=_draw_turns,
        data={"bars": bars, "average": pd.DataFrame({"error": [average]})},
        name="The MSE of each fold",
        description=f"The folds' MSEs run from {significant(min(errors))} to "
        f"{significant(max(errors))}. Their average is {significant(average)}.",
    )


def _draw_turns() -> Chart:
    x = alt.X("turn:O").axis(title="Hidden fold", labelAngle=0)
    tooltip = alt.Tooltip("error:Q", title="MSE", format=".3r")
    opacity = either("datum.now", 1, 0.3)
    return plot(
        (x, y_axis("error", "Mean squared error (MSE)", (0, 0.6))),
        marks.bars("bars", tooltip, color=_HIDDEN_COLOR, opacity=opacity, cornerRadiusEnd=3),
        dashed_level("average", label="Average of all folds", color=INK),
        height=HEIGHT,
    )
