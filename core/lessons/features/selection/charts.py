"""Which columns look useful, what the noise costs, and what a leak claims."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.picture import Chart, Picture, column, either, expr, source
from ....charts.style import ACCENT, DASHED, MUTED, Font
from ....ml.arrays import Floats
from ....wording import counted, decimal, percent
from ..charts import share_axis
from ..rows import examples_from
from .leakage import BEFORE, CHANCE, LeakResult
from .noise import SelectionResult

_KINDS = ("Real column", "Noise column")


def f_score_picture(result: SelectionResult) -> Picture:
    real, scores = len(result.names), result.f_scores
    place = np.arange(len(scores))
    noise_names = [f"noise {number}" for number in range(1, len(scores) - real + 1)]
    columns = pd.DataFrame(
        {
            "name": [*result.names, *noise_names],
            "kind": np.where(place < real, *_KINDS),
            "score": scores,
            "ink": np.where(result.kept, 0.9, 0.4),
            # Steps of the golden ratio spread any number of dots evenly over their band.
            "height": np.where(place < real, 1.15, 0.15) + 0.7 * (place * 0.618034 % 1),
        }
    )
    cut = (
        [] if result.kept.all() else [(scores[result.kept].min() + scores[~result.kept].max()) / 2]
    )
    return Picture(
        draw=_draw_f_scores,
        data={"columns": columns, "cut": pd.DataFrame({"score": cut}, dtype=float)},
        name="The F-score of each column",
        description=f"The real columns score from {decimal(scores[:real].min(), 1)} to "
        f"{decimal(scores[:real].max(), 1)}. The model gets {result.real_kept} of them and "
        f"{counted(result.noise_kept, 'noise column')}.",
    )


def _draw_f_scores() -> Chart:
    title, ticks = "F-score (higher looks more useful)", [0, 1, 3, 10, 30, 100, 300]
    every_tick = {"values": ticks, "tickCount": 2 * len(ticks)}
    x = x_axis("score", title, (0, ticks[-1]), {"type": "symlog"}, **every_tick)
    colors, shapes = (ACCENT, MUTED), ("diamond", "circle")
    kinds = legends.color_and_shape("kind", _KINDS, colors, shapes, symbolOpacity=1)
    score = alt.Tooltip("score:Q", title="F-score", format=".1f")
    tips = [alt.Tooltip("name:N", title="Column"), score]
    size = either(f"datum.kind === '{_KINDS[0]}'", 220, 70)
    return plot(
        (x, y_axis("height", None, (0, 2.2)).axis(None)),
        marks.dots("columns", *kinds, size=size, opacity=column("ink")).encode(tooltip=tips),
        marks.upright("cut", strokeDash=DASHED),
        marks.label("cut", "dropped", y=0, baseline="top", align="right", dx=-5),
        marks.label("cut", "kept", y=0, baseline="top", align="left", dx=5),
    )


def stages_picture(
    clean: SelectionResult, noisy: SelectionResult, selected: SelectionResult
) -> Picture:
    """The same model's accuracy before the noise, with it, and after selection."""
    stages = {
        f"The {len(clean.names)} real columns": clean,
        f"With {counted(noisy.settings.noise_columns, 'noise column')}": noisy,
    }
    if selected.settings.select_on:
        stages[f"With the best {selected.kept.sum()} of those {len(selected.kept)}"] = selected
    rows = {f"{name}:": np.array([stage.accuracy]) for name, stage in stages.items()}
    return _accuracies(rows, examples_from(None).commonest_share, "Accuracy on the wines")


def leak_picture(honest: LeakResult, chosen: LeakResult) -> Picture:
    """One dot for each table. When `chosen` leaks, it is drawn below the honest scores."""
    rows = {"Selected inside the pipeline: average": honest.scores}
    if chosen.settings.leak_when == BEFORE:
        rows["Selected before splitting: average"] = chosen.scores
        rows["The same columns, on new rows: average"] = chosen.fresh_scores
    return _accuracies(rows, CHANCE, "Accuracy on tables of pure noise")


def _accuracies(rows: dict[str, Floats], guessing: float, name: str) -> Picture:
    """A bar for the mean of each row's scores, and a dot for each score if it has several."""
    means = [scores.mean() for scores in rows.values()]
    words = [f"{start} {percent(mean)}" for start, mean in zip(rows, means, strict=True)]
    dots = [
        (score, row, (place + 1) / (len(scores) + 1))  # at its own height, so that none is hidden
        for row, scores in enumerate(rows.values())
        for place, score in enumerate(scores if len(scores) > 1 else [])
    ]
    bars = {"accuracy": means, "words": words, "row": range(len(rows)), "guessing": guessing}
    return Picture(
        draw=_draw_accuracies,
        data={
            "bars": pd.DataFrame(bars),
            "dots": pd.DataFrame(dots, columns=["accuracy", "row", "down"], dtype=float),
        },
        name=name,
        description=". ".join(words) + f". Guessing scores {percent(guessing, 0)}.",
        options=(len(rows), bool(dots)),
    )


def _draw_accuracies(rows: int, with_dots: bool) -> Chart:
    room = f"height / {rows}"
    thickness = f"({room} - 26)" if with_dots else f"min({room} - 26, 0.45 * {room})"

    def down(share: float | str) -> Any:
        """A place within a row's bar, which has its words above it."""
        return expr(f"(datum.row + 0.5) * {room} + 7 + ({share} - 0.5) * {thickness}")

    band = {"y": down(0), "y2": down(1)}
    guessing = source("bars").transform_calculate(accuracy="datum.guessing")
    words = {"x": 0, "y": down(0), "dy": -9, "align": "left", "size": Font.LARGER}
    return plot(
        (share_axis("accuracy", "Accuracy (the dashed line is guessing)", grid=False),),
        marks.box("bars", color=MUTED, opacity=0.1, x=0, x2="width", **band),
        marks.box("bars", color=ACCENT, opacity=0.2 if with_dots else 1, x2=0, **band),
        marks.rule(guessing, strokeDash=DASHED, **band),
        marks.dots("dots", y=down("datum.down"), size=expr(f"clamp({room}, 50, 170)")),
        marks.label("bars", column("words"), bold=True, **words),
    )
