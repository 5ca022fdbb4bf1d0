"""One hidden fold of cross-validation, and the error on every fold."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, source
from ....charts.plane import axes, axis_slots, dashed_level
from ....charts.style import ACCENT, CLASS_COLORS, INK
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


def _draw_turn() -> Any:
    place, legend = axes(grid=True), alt.Legend(title=None, symbolOpacity=1)
    curve = source("curve").mark_line(color=ACCENT, strokeWidth=3, clip=True).encode(*place)
    misses = source("misses").mark_rule(color=_HIDDEN_COLOR, strokeWidth=2)
    dots = source("dots").mark_point(filled=True, opacity=0.95)
    dots = dots.encode(
        *place,
        alt.Color("kind:N", legend=legend).scale(domain=_KINDS, range=[POINT_COLOR, _HIDDEN_COLOR]),
        alt.Shape("kind:N", legend=legend).scale(domain=_KINDS, range=["circle", "diamond"]),
        size=alt.when(alt.datum.kind == _KINDS[1]).then(alt.value(150)).otherwise(alt.value(45)),
    )
    return alt.layer(curve, misses.encode(*place, y2="predicted"), dots, height=HEIGHT)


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


def _draw_turns() -> Any:
    y = alt.Y("error:Q").scale(domain=[0, 0.6]).axis(title="Mean squared error (MSE)")
    bars = source("bars").mark_bar(color=_HIDDEN_COLOR, cornerRadiusEnd=3)
    bars = bars.encode(
        alt.X("turn:O").axis(title="Hidden fold", labelAngle=0),
        y,
        opacity=alt.when("datum.now").then(alt.value(1)).otherwise(alt.value(0.3)),
        tooltip=[alt.Tooltip("error:Q", title="MSE", format=".3r")],
    )
    average = dashed_level("average", y, label="Average of all folds", color=INK)
    return alt.layer(bars, average, height=HEIGHT)
