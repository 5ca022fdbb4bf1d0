"""Which columns look useful, what the noise costs, and what a leak claims."""

from collections.abc import Sequence

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import plot, x_axis, y_axis
from ....charts.picture import Chart, Picture, column, either, source
from ....charts.style import ACCENT, DASHED, HELD_OUT, MUTED, TRAINING, Font
from ....ml.arrays import Floats
from ....wording import counted, decimal, percent
from ..charts import share_axis
from .leakage import BEFORE, CHANCE, LeakResult
from .noise import SelectionResult

_HEIGHT = 220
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
    return plot(
        (x, y_axis("height", None, (0, 2.2)).axis(None)),
        marks.dots("columns", *kinds, size=70, opacity=column("ink")).encode(tooltip=tips),
        marks.upright("cut", strokeDash=DASHED),
        marks.label("cut", "dropped", y=0, baseline="top", align="right", dx=-5),
        marks.label("cut", "kept", y=0, baseline="top", align="left", dx=5),
        height=_HEIGHT,
    )


def stages_picture(
    clean: SelectionResult, noisy: SelectionResult, selected: SelectionResult
) -> Picture:
    """The same model's accuracy before the noise, with it, and after selection."""
    stages = {
        f"The {len(clean.names)} real columns": clean.accuracy,
        f"With {counted(noisy.settings.noise_columns, 'noise column')}": noisy.accuracy,
    }
    if selected.settings.select_on:
        stages[f"With the best {selected.kept.sum()} of those {len(selected.kept)}"] = (
            selected.accuracy
        )
    words = [f"{stage}: {percent(accuracy)}" for stage, accuracy in stages.items()]
    bars = pd.DataFrame({"row": range(len(stages)), "accuracy": stages.values(), "words": words})
    return Picture(
        draw=_draw_stages,
        data={"bars": bars},
        name="Accuracy with and without noise",
        description=". ".join(words) + ".",
    )


def _draw_stages() -> Chart:
    x = share_axis("accuracy", "Cross-validated accuracy")
    y = alt.Y("row:O", axis=None).scale(domain=[0, 1, 2])
    return plot((x, y), *marks.bars_under_words("bars"), height=_HEIGHT)


def leak_picture(honest: LeakResult, chosen: LeakResult) -> Picture:
    """One dot for each table. When `chosen` leaks, it is drawn below the honest scores."""
    rows = {"Selected inside the pipeline": honest.scores}
    if chosen.settings.leak_when == BEFORE:
        rows["Selected before splitting"] = chosen.scores
        rows["The same columns, on new rows"] = chosen.fresh_scores
    words = [f"{name}: average {percent(float(scores.mean()))}" for name, scores in rows.items()]
    dots = [
        pd.DataFrame({"accuracy": scores, "row": row, "lift": _stack(scores)})
        for row, scores in enumerate(rows.values())
    ]
    return Picture(
        draw=_draw_leak,
        data={
            "dots": pd.concat(dots, ignore_index=True),
            "rows": pd.DataFrame({"row": range(len(rows)), "words": words}),
            "chance": pd.DataFrame({"accuracy": [CHANCE]}),
        },
        name="Accuracy on tables of pure noise",
        description=". ".join(words) + f". Guessing scores {percent(CHANCE, 0)}.",
        options=(len(rows),),
    )


def _stack(scores: Floats) -> Sequence[float]:
    """A height from 0 to 1 for each score, so that equal ones pile up instead of hiding."""
    below = pd.Series(scores).groupby(scores.round(9)).cumcount()
    return list(below / max(below.max(), 4))


def _draw_leak(rows: int) -> Chart:
    def down_from(top: float) -> Chart:
        return source("rows").transform_calculate(y=f"datum.row + {top}", y2="datum.row + 0.96")

    x = share_axis("accuracy", "Accuracy (one dot for each table)", grid=False)
    dots = source("dots").transform_calculate(y="datum.row + 0.85 - 0.47 * datum.lift")
    # The line at chance is broken, so that it never runs through a row's words.
    dashes = down_from(0.3).transform_calculate(accuracy=str(CHANCE))
    words = down_from(0.18)
    band = {"x": 0, "x2": "width", "y2": "y2:Q", "cornerRadius": 4}
    return plot(
        (x, y_axis("y", None, (rows, 0)).axis(None)),
        marks.box(down_from(0.02), color=MUTED, opacity=0.1, **band),
        marks.rule(dashes, y2="y2:Q", strokeDash=DASHED, opacity=0.6),
        marks.label("chance", "guessing", y=0, baseline="bottom", dy=-2),
        marks.dots(dots, size=75, opacity=0.9, color=either("datum.row == 1", TRAINING, HELD_OUT)),
        marks.label(words, column("words"), x=8, align="left", size=Font.LARGER, bold=True),
        height=270 if rows > 1 else 180,
    )
