"""The project's charts, as the page draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ...charts import legends, marks
from ...charts.axes import axis_slots, plot, x_axis, y_axis
from ...charts.confusion_matrix import BAND_LABELS, bands, matrix_picture
from ...charts.key import key, key_rows
from ...charts.picture import Chart, Picture, column, expr, slot, where
from ...charts.style import ACCENT, DASHED, INK, MUTED, NEGATIVE, POSITIVE, Font, Stroke
from ...ml.bootstrap import Interval
from ...ml.counts import Counts
from ...ml.matrix import Matrix
from ...ml.plane import Frame
from ...wording import LONGEST_NAME, decimal, exact, listed
from .analysis.looking import Groups
from .analysis.luck import wilson_interval
from .analysis.settings import FEATURES
from .analysis.splitting import Split
from .analysis.stages import Scored
from .plots import Bars, Cloud, Strips, distribution_bars, jitter, score_strips, split_bars

Look = tuple[str, str, str]  # what a mark stands for, its colour and its shape
SEXES = (("male", NEGATIVE, "circle"), ("female", POSITIVE, "triangle-up"))
HIDDEN = ("hidden", MUTED, "square")
UNSEEN_Y = alt.Y("y:Q", axis=None).scale(domain=[0, 1], reverse=True)  # 0 is the top
_DOT_SIZE = "clamp(width * height / 2200, 36, 110)"


@dataclass(frozen=True)
class Share:
    """A bar that can reach 1."""

    words: str
    value: float
    color: str = ACCENT
    interval: Interval | None = None


def looks_of(looks: Sequence[Look]) -> dict[str, list[str]]:
    return {"color": [each[1] for each in looks], "shape": [each[2] for each in looks]}


def split_picture(rows: Split, is_aside: bool = True, is_hidden: bool = False) -> Picture:
    """A mark for each penguin. A learner's table can have too many rows for that."""
    if not rows.problem.is_penguins:
        return bars_picture(split_bars(rows))
    training, test = (
        [SEXES[int(each)] for each in part["female"]] for part in (rows.training, rows.test)
    )
    blocks = {f"{len(training + test)} penguins": training + test}
    if is_aside:
        test = [HIDDEN] * len(test) if is_hidden else test
        blocks = {f"Training: {len(training)}": training, f"Test: {len(test)}": test}
    return crowd_picture(blocks, 15, "The training penguins and the test penguins")


def crowd_picture(blocks: Mapping[str, Sequence[Look]], rows: int, name: str) -> Picture:
    """Blocks of marks side by side, each with its words under it."""
    across, down, middles, start = [], [], [], 0.0
    for looks in blocks.values():
        columns, places = np.divmod(np.arange(len(looks)), rows)
        across.append(start + columns + 0.5)
        down.append((places + 0.5) / rows)
        middles.append(start + (columns[-1] + 1) / 2)
        start += columns[-1] + 2.5
    span, every = start - 1.5, [look for looks in blocks.values() for look in looks]
    crowd = {"x": np.concatenate(across) / span, "y": np.concatenate(down)}
    cell = {"columns": [span] * len(every), "rows": [rows] * len(every)}
    return Picture(
        draw=_draw_crowd,
        data={
            "crowd": crowd | cell | looks_of(every),
            "words": {"x": np.array(middles) / span, "words": list(blocks)},
            "key": key_rows(sorted(set(every) - {HIDDEN})),
        },
        name=name,
        description=f"{'. '.join(blocks)}.",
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
        options=(bool(bars.series),),
        slots={"axis": bars.axis, "series": bars.series or [""], "colors": bars.colors},
        name=bars.name,
        description=f"{bars.axis}. {'; '.join(told)}",
    )


def sizes_picture(groups: Groups) -> Picture:
    return bars_picture(distribution_bars(groups))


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
    data["line"] = {"x": np.array([] if strips.line is None else [strips.line], dtype=float)}
    told = (f"{label}: {mean}" for label, mean in zip(strips.labels, strips.means, strict=False))
    return Picture(
        draw=_draw_strips,
        data=data,
        options=(bool(strips.means),),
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
    """A choice of features that is not in `aucs` is still to be revealed."""
    written = {name: decimal(auc) for name, auc in aucs.items()}
    shares = [Share(f"{name}: {written.get(name, '?')}", aucs.get(name, 0)) for name in FEATURES]
    return shares_picture(shares, "Out-of-fold ROC AUC (guessing gets 0.5)", 0.5, "~g")


def species_picture(scored: Scored) -> Picture:
    """How many of each species' females a threshold of 0.5 finds, out of fold."""
    found = pd.Series(scored.scores >= 0.5, scored.rows.index)[scored.y]
    shares = [
        Share(
            f"{name}: {it.sum()} of {len(it)}", it.mean(), interval=wilson_interval(it.to_numpy())
        )
        for name, it in found.groupby(scored.rows["species"])
    ]
    return shares_picture(shares, "Females found, with a 95% interval")


def shares_picture(
    shares: Sequence[Share], axis: str, line: float = np.nan, format: str = "%"
) -> Picture:
    """Bars under their words, and a dashed `line` to compare them with."""
    top, high = np.arange(len(shares)) / len(shares), 1 / len(shares)
    ends = np.array([astuple(it.interval) if it.interval else (np.nan, np.nan) for it in shares])
    bars = {
        "x": [it.value for it in shares],
        "words": [it.words for it in shares],
        "color": [it.color for it in shares],
        "y": top + 0.48 * high,
        "middle": top + 0.7 * high,
        "bottom": top + 0.92 * high,
        "low": ends[:, 0],
        "high": ends[:, 1],
        "line": np.full(len(shares), line),
    }
    return Picture(
        draw=_draw_shares,
        data={"bars": bars},
        slots={"axis": axis, "format": format},
        name=axis,
        description=f"{listed([it.words for it in shares])}.",
    )


def counts_picture(counts: Counts, classes: tuple[str, ...]) -> Picture:
    matrix = Matrix(classes, ((counts.tn, counts.fp), (counts.fn, counts.tp)))
    return matrix_picture(matrix, positive=1, name="Out-of-fold confusion matrix")


def _labels() -> alt.Y:
    return alt.Y("label:O").axis(title=None, labelLimit=150, labelPadding=8, **BAND_LABELS)


def _draw_crowd() -> Chart:
    x = alt.X("x:Q", axis=None).scale(domain=[0, 1])
    y = UNSEEN_Y.scale(domain=[0, 1], range=[38, expr("height - 28")])
    size = expr("0.62 * pow(min(width / datum.columns, (height - 66) / datum.rows), 2)")
    return plot(
        (x, y),
        marks.dots("crowd", color=column("color"), shape=column("shape"), size=size),
        marks.label("words", column("words"), y=expr("height - 10"), size=16, bold=True),
        *key(at_left=True),
    )


def _draw_shares() -> Chart:
    x = x_axis("x", slot("axis"), (0, 1), values=[0, 0.5, 1], format=slot("format"), grid=False)
    lucky, ruled = (where("bars", f"isValid(datum.{name})") for name in ("low", "line"))
    return plot(
        (x, UNSEEN_Y),
        marks.box("bars", x2=0, y2="bottom:Q", color=column("color"), cornerRadius=3),
        marks.rule(ruled, x="line:Q", y2="bottom:Q", width=Stroke.THIN, strokeDash=DASHED),
        marks.rule(lucky, x="low:Q", x2="high:Q", y="middle:Q", width=Stroke.THICK),
        marks.label("bars", column("words"), x=0, dy=-11, align="left", size=Font.TITLE),
    )


def _draw_bars(has_series: bool) -> Chart:
    x = alt.X("end:Q").axis(title=slot("axis"), tickCount=4)
    key = {"orient": "bottom", "columns": 3, "labelLimit": 90}
    color = legends.color("series", slot("series"), slot("colors"), shown=has_series, **key)
    return plot(
        (x, _labels().scale(paddingInner=0.25)),
        marks.bars("pieces", color, x2="start:Q"),
        marks.label("words", column("words"), align="left", dx=4),
    )


def _draw_strips(has_means: bool) -> Chart:
    x = x_axis("x", slot("axis"), slot("span"), tickCount=5)
    y = _labels().scale(paddingInner=0.5 if has_means else 0.1, paddingOuter=0.15)
    spread = alt.YOffset("spread:Q").scale(domain=[0, 1])
    layers = [marks.dots("marks", spread, color=column("color"), size=expr(_DOT_SIZE), opacity=0.7)]
    if has_means:
        layers += [
            marks.upright("line", strokeDash=DASHED, opacity=0.6),
            marks.box("means", color=INK, width=Stroke.THICK, height=22),
            marks.label("means", column("words"), x="width", align="left", dx=8, bold=True),
        ]
    else:
        layers += [
            marks.box("line", x2="width", y=0, y2="height", color=ACCENT, opacity=0.1),
            marks.upright("line", color=ACCENT, width=Stroke.THICK),
            marks.label("line", "Predicted positive", x="width", y=8, align="right", dx=-4),
        ]
    return plot((x, y), *layers)


def _draw_cloud() -> Chart:
    x = x_axis("x", slot("x_title"), slot("x_span"), tickCount=4)
    y = y_axis("y", slot("y_title"), slot("y_span"))
    dots = marks.dots("marks", size=36, opacity=0.55)
    return plot((x, y), dots, marks.dashed_line("line", opacity=0.6))
