"""The project's charts, as the page draws them."""

import math
from dataclasses import replace
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ...charts.confusion_matrix import BAND_LABEL, bands, matrix_picture
from ...charts.picture import Picture, slot, source
from ...charts.style import ACCENT, CLASS_SHAPES, DASHED, INK, NEGATIVE, POSITIVE
from ...ml.counts import Counts
from ...ml.matrix import Matrix
from ...wording import LONGEST_NAME, decimal, exact, listed
from .analysis.splitting import Split
from .analysis.stages import Scored
from .plots import Bars, Cloud, Strips, jitter, score_strips

_SEXES = ("male", "female")
_LEGEND_COLUMNS = 3


def split_picture(split: Split) -> Picture:
    rows = split.training
    averages = rows.groupby(["species", "sex"])["body_mass_g"].mean().rename("mass").reset_index()
    words = [f"{sex} {name} {decimal(mass, 0)} g" for name, sex, mass in averages.to_numpy()]
    lane = (jitter(len(rows)) + rows["female"]) / 2
    return Picture(
        draw=_draw_split,
        data={"penguins": rows[["species", "sex"]].assign(x=rows["body_mass_g"], lane=lane)},
        name="Body mass of the training penguins, by species and sex",
        description=f"The averages are: {listed(words)}.",
    )


def scores_picture(scored: Scored, threshold: float | None = None) -> Picture:
    description = f"The ROC AUC is {decimal(scored.sweep.roc_auc)}."
    if threshold is not None:
        description = f"Rows that score {exact(threshold)} or more are predicted positive."
    return replace(strips_picture(score_strips(scored, threshold)), description=description)


def bars_picture(bars: Bars) -> Picture:
    rows, parts = bars.values.shape
    labels, ends = bands(bars.labels, LONGEST_NAME), bars.values.cumsum(axis=1)
    pieces = {
        "label": np.repeat(labels, parts),
        "series": np.tile(bars.series or [""], rows),
        "start": (ends - bars.values).ravel(),
        "end": ends.ravel(),
    }
    words = {"label": labels, "end": ends[:, -1].clip(0), "words": bars.words}
    told = [f"{label}: {_in_words(bars, row)}" for row, label in enumerate(bars.labels)]
    return Picture(
        draw=_draw_bars,
        data={"pieces": pieces, "words": words},
        options=(math.ceil(len(bars.series) / _LEGEND_COLUMNS), rows),
        slots={"axis": bars.axis, "series": bars.series or [""], "colors": bars.colors},
        name=bars.name,
        description=f"{bars.axis}. {'; '.join(told)}",
    )


def _in_words(bars: Bars, row: int) -> str:
    parts = zip(bars.series, bars.values[row], strict=False)
    return listed([f"{name} {decimal(value, 0)}" for name, value in parts]) or bars.words[row]


def strips_picture(strips: Strips) -> Picture:
    labels, sizes = bands(strips.labels, LONGEST_NAME), [len(each) for each in strips.values]
    marks = {
        "label": np.repeat(labels, sizes),
        "x": np.concatenate(strips.values),
        "spread": jitter(sum(sizes)),
        "color": np.repeat(strips.colors, sizes),
    }
    data: dict[str, Any] = {"marks": marks}
    if strips.means:
        means = [each.mean() for each in strips.values]
        data["means"] = {"label": labels, "x": means, "words": strips.means}
    if strips.line is not None:
        data["line"] = {"x": [strips.line], "end": [1.0]}
    told = (f"{label}: {mean}" for label, mean in zip(strips.labels, strips.means, strict=False))
    return Picture(
        draw=_draw_strips,
        data=data,
        options=(len(labels), bool(strips.means), strips.line is not None),
        slots={"axis": strips.axis, "span": [strips.ticks[0], strips.ticks[-1]]},
        name=strips.name,
        description=f"{strips.axis}. {'; '.join(told)}",
    )


def cloud_picture(cloud: Cloud) -> Picture:
    across, up = ([ticks[0], ticks[-1]] for ticks in (cloud.x_ticks, cloud.y_ticks))
    return Picture(
        draw=_draw_cloud,
        data={"marks": {"x": cloud.x, "y": cloud.y}, "line": {"x": across, "y": list(cloud.line)}},
        slots={"x_axis": cloud.x_axis, "y_axis": cloud.y_axis, "across": across, "up": up},
        name=cloud.name,
        description=f"{cloud.y_axis} against {cloud.x_axis}, for {len(cloud.x):,} rows.",
    )


def auc_picture(aucs: dict[str, float]) -> Picture:
    words = [f"{features}: {decimal(auc)}" for features, auc in aucs.items()]
    return Picture(
        draw=_draw_aucs,
        data={
            "bars": pd.DataFrame({"auc": aucs.values(), "words": words}),
            "guessing": pd.DataFrame({"auc": [0.5]}),
        },
        name="The AUC of each choice of features",
        description=f"{listed(words)}.",
    )


def counts_picture(counts: Counts, name: str, classes: tuple[str, ...] = _SEXES) -> Picture:
    matrix = Matrix(classes, ((counts.tn, counts.fp), (counts.fn, counts.tp)))
    return matrix_picture(matrix, positive=1, height=240, name=name)


def _labels() -> alt.Y:
    axis = alt.Axis(
        title=None,
        grid=False,
        labelExpr=BAND_LABEL,
        labelLimit=150,
        labelPadding=8,
        labelOverlap=False,
    )
    return alt.Y("label:O", axis=axis)


def _draw_split() -> Any:
    legend = alt.Legend(title=None)
    points = source("penguins").mark_point(filled=True, size=46, opacity=0.7)
    return points.properties(height=250).encode(
        alt.X("x:Q").scale(domain=[2500, 6500]).axis(title="Body mass (g)", grid=True),
        alt.Y("species:N").scale(paddingInner=0.2).axis(title=None, grid=False),
        alt.YOffset("lane:Q").scale(domain=[0, 1]),
        alt.Color("sex:N", legend=legend).scale(domain=_SEXES, range=[NEGATIVE, POSITIVE]),
        alt.Shape("sex:N", legend=legend).scale(domain=_SEXES, range=CLASS_SHAPES[:2]),
    )


def _draw_aucs() -> Any:
    x = alt.X("auc:Q").scale(domain=[0, 1]).axis(title="Out-of-fold ROC AUC", values=[0, 0.5, 1])
    rows = source("bars").encode(alt.Y("words:N", sort=None, axis=None))
    bars = rows.mark_bar(color=ACCENT, height=18, yOffset=8, cornerRadiusEnd=3).encode(x)
    words = rows.mark_text(x=0, dy=-12, align="left", fontSize=13).encode(text="words:N")
    line = source("guessing").mark_rule(color=INK, strokeDash=DASHED, opacity=0.6).encode(x)
    return alt.layer(bars, line, words).properties(height=230)


def _draw_bars(legend_rows: int, rows: int) -> Any:
    x = alt.X("end:Q").axis(title=slot("axis"), grid=True, tickCount=4)
    y = _labels().scale(paddingInner=0.25)
    # Below the bars, in room of its own, so that they line up with those of a chart beside them.
    legend = alt.Legend(title=None, orient="bottom", columns=_LEGEND_COLUMNS, labelLimit=90)
    legend_height = 14 * legend_rows + 5 if legend_rows else 0
    color = alt.Color("series:N", legend=legend if legend_rows else None)
    color = color.scale(domain=slot("series"), range=slot("colors"))
    pieces = source("pieces").mark_bar().encode(x, y, color, x2="start:Q")
    words = source("words").mark_text(align="left", dx=4).encode(x, y, text="words:N")
    return alt.layer(pieces, words).properties(height=max(24 * rows, 70) + 60 + legend_height)


def _draw_strips(rows: int, has_means: bool, has_line: bool) -> Any:
    x = alt.X("x:Q").scale(domain=slot("span")).axis(title=slot("axis"), grid=True, tickCount=5)
    marks = source("marks").mark_point(filled=True, size=46, opacity=0.7)
    spread = alt.YOffset("spread:Q").scale(domain=[0, 1])
    y = _labels().scale(paddingInner=0.5 if has_means else 0.1, paddingOuter=0.15)
    layers = [marks.encode(x, y, spread, alt.Color("color:N").scale(None))]
    line = source("line").encode(x)
    if has_means:
        means = source("means").encode(y)
        layers += [
            line.mark_rule(color=INK, strokeDash=DASHED, opacity=0.6),
            means.mark_tick(color=INK, thickness=2.5, size=22, opacity=1).encode(x),
            means.mark_text(x="width", align="left", dx=8, fontWeight=600).encode(text="words:N"),
        ]
    elif has_line:
        words = source("line").mark_text(align="right", dy=-9, text="Predicted positive")
        layers += [
            line.mark_rect(color=ACCENT, opacity=0.1).encode(x2="end:Q"),
            line.mark_rule(color=ACCENT, strokeWidth=2.5),
            words.encode(x=alt.value("width"), y=alt.value(0)),
        ]
    return alt.layer(*layers).properties(height=34 * rows + 70 if has_means else 240)


def _draw_cloud() -> Any:
    x = alt.X("x:Q").scale(domain=slot("across")).axis(title=slot("x_axis"), tickCount=4)
    y = alt.Y("y:Q").scale(domain=slot("up")).axis(title=slot("y_axis"))
    marks = source("marks").mark_point(filled=True, size=36, opacity=0.55, color=ACCENT)
    line = source("line").mark_line(color=INK, strokeDash=DASHED, opacity=0.6, strokeWidth=1.5)
    return alt.layer(marks.encode(x, y), line.encode(x, y)).properties(height=280)
