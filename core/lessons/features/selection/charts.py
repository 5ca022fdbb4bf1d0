"""Which columns look useful, what the noise costs, and what a leak claims."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, source
from ....charts.style import ACCENT, DASHED, HELD_OUT, INK, MUTED, TRAINING
from ....ml.arrays import Floats
from ....wording import counted, decimal, percent
from ..charts import share_axis
from .leakage import BEFORE, CHANCE, LeakResult
from .noise import SelectionResult

_HEIGHT = 220
_KINDS = ("Real column", "Noise column")
_TOP_SCORE = 300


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


def _draw_f_scores() -> Any:
    x = alt.X("score:Q").scale(type="symlog", domain=[0, _TOP_SCORE], nice=False)
    ticks = [0, 1, 3, 10, 30, 100, 300]
    x = x.axis(title="F-score (higher looks more useful)", values=ticks, tickCount=2 * len(ticks))
    key = alt.Legend(title=None, symbolOpacity=1)
    dots = source("columns").mark_point(filled=True, size=70)
    dots = dots.encode(
        x,
        alt.Y("height:Q", axis=None).scale(domain=[0, 2.2], nice=False),
        alt.Color("kind:N", legend=key).scale(domain=_KINDS, range=[ACCENT, MUTED]),
        alt.Shape("kind:N", legend=key).scale(domain=_KINDS, range=["diamond", "circle"]),
        alt.Opacity("ink:Q").scale(None),
        tooltip=[
            alt.Tooltip("name:N", title="Column"),
            alt.Tooltip("score:Q", title="F-score", format=".1f"),
        ],
    )
    cut = source("cut").encode(x)
    words: dict[str, Any] = {"y": 0, "baseline": "top"}
    return alt.layer(
        dots,
        cut.mark_rule(color=INK, strokeDash=DASHED),
        cut.mark_text(text="dropped", align="right", dx=-5, **words),
        cut.mark_text(text="kept", align="left", dx=5, **words),
    ).properties(height=_HEIGHT)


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


def _draw_stages() -> Any:
    rows = source("bars").encode(alt.Y("row:O", axis=None).scale(domain=[0, 1, 2]))
    bars = rows.mark_bar(color=HELD_OUT, height=20, yOffset=8, cornerRadiusEnd=3)
    words = rows.mark_text(x=0, dy=-13, align="left", fontSize=13).encode(text="words:N")
    accuracy = share_axis("accuracy", "Cross-validated accuracy")
    return alt.layer(bars.encode(accuracy), words).properties(height=_HEIGHT)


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


def _draw_leak(rows: int) -> Any:
    x = share_axis("accuracy", "Accuracy (one dot for each table)")
    y = alt.Y("y:Q", axis=None).scale(domain=[rows, 0], nice=False)
    dots = source("dots").transform_calculate(y="datum.row + 0.85 - 0.47 * datum.lift")
    leaky = alt.ExprRef(f"datum.row == 1 ? '{TRAINING}' : '{HELD_OUT}'")
    dots = dots.mark_circle(size=75, opacity=0.9, color=leaky).encode(x, y)
    bands = source("rows").transform_calculate(y="datum.row + 0.02", y2="datum.row + 0.96")
    bands = bands.mark_rect(color=MUTED, opacity=0.1, cornerRadius=4).encode(y, y2="y2:Q")
    words = source("rows").transform_calculate(y="datum.row + 0.18")
    words = words.mark_text(x=8, align="left", fontSize=13, fontWeight=600)
    # The line at chance is broken, so that it never runs through a row's words.
    dashes = source("rows").transform_calculate(y="datum.row + 0.3", y2="datum.row + 0.96")
    dashes = dashes.mark_rule(color=INK, strokeDash=DASHED, opacity=0.6)
    chance = source("chance").encode(x)
    return alt.layer(
        bands,
        dashes.encode(alt.XDatum(CHANCE), y, y2="y2:Q"),
        chance.mark_text(text="guessing", y=0, baseline="bottom", dy=-2),
        dots,
        words.encode(y, text="words:N"),
    ).properties(height=270 if rows > 1 else 180)
