"""One hidden fold of cross-validation, and the error on every fold."""

import altair as alt
import numpy as np
import pandas as pd

from ....charts import marks
from ....charts.axes import axes, axis_slots, plot, y_axis
from ....charts.key import key, key_rows
from ....charts.picture import Chart, Picture, either
from ....charts.plane import dashed_level
from ....charts.style import INK
from ....ml.plane import Frame
from ....wording import significant
from .charts import NEW_COLOR, POINT_COLOR, axis_names, misses, trace
from .folds import FoldResult


def turn_picture(result: FoldResult, with_hidden: bool = True) -> Picture:
    """The model with one fold hidden from it, or else before anything is hidden."""
    sample, turn = result.sample, result.turn
    hidden = np.isin(np.arange(len(sample.x)), turn.hidden) & with_hidden
    curve, x = turn.curve if with_hidden else result.curve, sample.x[hidden]
    entries = [("Training points", POINT_COLOR, "circle")]
    description = f"A model that was trained on {sum(~hidden)} points."
    if with_hidden:
        entries.append(("Hidden points", NEW_COLOR, "triangle-up"))
        description += f" Its MSE on the {len(x)} hidden ones is {significant(turn.mse)}."
    return Picture(
        draw=_draw_turn,
        data={
            "dots": {"x": sample.x[~hidden], "y": sample.y[~hidden]},
            "hidden": {"x": x, "y": sample.y[hidden], "predicted": curve(x)},
            "curve": trace(sample, [curve]),
            "key": key_rows(entries),
        },
        name="A model and the points hidden from it",
        description=description,
        slots=axis_slots(Frame(sample.frame.x, (-1.4, 1.4)), axis_names(sample)),
    )


def _draw_turn() -> Chart:
    dots = marks.dots("dots", color=POINT_COLOR, size=45)
    return plot(axes(grid=True), marks.line("curve", clip=True), dots, *misses("hidden"), *key())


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
        marks.bars("bars", tooltip, color=NEW_COLOR, opacity=opacity, cornerRadiusEnd=3),
        dashed_level("average", label="Average of all folds", color=INK),
    )
