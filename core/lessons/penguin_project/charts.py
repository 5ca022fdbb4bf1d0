"""The project's charts, as the page draws them."""

import math
from dataclasses import replace
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ...charts import legends, marks
from ...charts.axes import axis_slots, plot, x_axis, y_axis
from ...charts.confusion_matrix import BAND_LABELS, bands, matrix_picture
from ...charts.picture import Chart, Picture, column, slot
from ...charts.style import ACCENT, DASHED, INK, Stroke
from ...ml.counts import Counts
from ...ml.matrix import Matrix
from ...ml.plane import Frame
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
    points = {
        "label": np.repeat(labels, sizes),
        "x": np.concatenate(strips.values),
        "spread": jitter(sum(sizes)),
        "color": np.repeat(strips.colors, sizes),
    }
    data: dict[str, Any] = {"marks": points}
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
    across, up = ((ticks[0], ticks[-1]) for ticks in (cloud.x_ticks, cloud.y_ticks))
    return Picture(
        draw=_draw_cloud,
        data={"marks": {"x": cloud.x, "y": cloud.y}, "line": {"x": across, "y": list(cloud.line)}},
        slots=axis_slots(Frame(across, up), (cloud.x_axis, cloud.y_axis)),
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
    return alt.Y("label:O").axis(title=None, labelLimit=150, labelPadding=8, **BAND_LABELS)


def _draw_split() -> Chart:
    y = alt.Y("species:N", title=None).scale(paddingInner=0.2)
    lanes = alt.YOffset("lane:Q").scale(domain=[0, 1])
    dots = marks.dots("penguins", *legends.color_and_shape("sex", _SEXES), size=46, opacity=0.7)
    return plot((x_axis("x", "Body mass (g)", (2500, 6500)), y, lanes), dots, height=250)


def _draw_aucs() -> Chart:
    x = x_axis("auc", "Out-of-fold ROC AUC", (0, 1), values=[0, 0.5, 1])
    bars, words = marks.bars_under_words("bars")
    guessing = marks.upright("guessing", strokeDash=DASHED, opacity=0.6)
    return plot((x, alt.Y("words:N", sort=None, axis=None)), bars, guessing, words, height=230)


def _draw_bars(legend_rows: int, rows: int) -> Chart:
    x = alt.X("end:Q").axis(title=slot("axis"), tickCount=4)
    # Below the bars, in room of its own, so that they line up with those of a chart beside them.
    key = {"orient": "bottom", "columns": _LEGEND_COLUMNS, "labelLimit": 90}
    legend_height = 14 * legend_rows + 5 if legend_rows else 0
    color = legends.color("series", slot("series"), slot("colors"), shown=legend_rows > 0, **key)
    return plot(
        (x, _labels().scale(paddingInner=0.25)),
        marks.bars("pieces", color, x2="start:Q"),
        marks.label("words", column("words"), align="left", dx=4),
        height=max(24 * rows, 70) + 60 + legend_height,
    )


def _draw_strips(rows: int, has_means: bool, has_line: bool) -> Chart:
    x = x_axis("x", slot("axis"), slot("span"), tickCount=5)
    y = _labels().scale(paddingInner=0.5 if has_means else 0.1, paddingOuter=0.15)
    spread = alt.YOffset("spread:Q").scale(domain=[0, 1])
    layers = [marks.dots("marks", spread, color=column("color"), size=46, opacity=0.7)]
    if has_means:
        layers += [
            marks.upright("line", strokeDash=DASHED, opacity=0.6),
            marks.box("means", color=INK, width=Stroke.THICK, height=22),
            marks.label("means", column("words"), x="width", align="left", dx=8, bold=True),
        ]
    elif has_line:
        layers += [
            marks.box("line", x2="end:Q", y=0, y2="height", color=ACCENT, opacity=0.1),
            marks.upright("line", color=ACCENT, width=Stroke.THICK),
            marks.label("line", "Predicted positive", x="width", y=0, align="right", dy=-9),
        ]
    return plot((x, y), *layers, height=34 * rows + 70 if has_means else 240)


def _draw_cloud() -> Chart:
    x = x_axis("x", slot("x_title"), slot("x_span"), tickCount=4)
    y = y_axis("y", slot("y_title"), slot("y_span"))
    dots = marks.dots("marks", size=36, opacity=0.55)
    return plot((x, y), dots, marks.dashed_line("line", opacity=0.6), height=280)
