"""The pictures for integer codes and kinds of column."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, slot, source
from ....charts.style import ACCENT, CLASS_COLORS, CLASS_SHAPES, DASHED, INK, MUTED
from ....wording import counted, decimal, listed
from . import experiment
from .experiment import ColumnFit, KindFit, OrderedFit

_PREDICTION, _AVERAGE = "Prediction", "Average"
_BAR = "M-2,-.14H2V.14H-2Z"


def penguins_picture(result: OrderedFit, before: OrderedFit | None = None) -> Picture:
    """The penguins and the model's predictions, with the line of an earlier fit if there is one."""
    picture = _ordered_picture(result, experiment.SPECIES, "Species", "Body mass (g)", (2500, 6500))
    return _with_earlier_line(picture, before.fit) if before else picture


def sizes_picture(result: OrderedFit) -> Picture:
    return _ordered_picture(
        result, tuple(experiment.CHESTS), "T-shirt size", "Chest (cm)", (80, 130)
    )


def _ordered_picture(
    result: OrderedFit, classes: tuple[str, ...], x: str, y: str, y_range: tuple[int, int]
) -> Picture:
    fit, count = result.fit, len(result.levels)
    codes = np.eye(count, dtype=int) if fit.one_hot else np.arange(count).reshape(-1, 1)
    labels = {
        place: f"{level}\n{' '.join(map(str, codes[place]))}"
        for place, level in enumerate(result.levels)
    }
    groups = fit.rows["x"].map(lambda place: classes.index(result.levels[place]))
    values = [
        f"{level} averages {decimal(average, 0)} and is predicted at {decimal(prediction, 0)}"
        for level, (average, prediction) in zip(result.levels, fit.by_value.to_numpy(), strict=True)
    ]
    return Picture(
        draw=_draw_fit,
        data=_fit_data(fit, labels, groups, spread=0.22, averages=True),
        options=(True,),
        slots=_axes(f"{x}, and its encoding", y, (-0.5, count - 0.5), y_range),
        name=f"{y} against {x}, with a linear model's predictions",
        description=f"{listed(values)}. R² is {decimal(fit.r2)}.",
    )


def kind_picture(result: KindFit, before: KindFit | None = None) -> Picture:
    """The held-out rows and their predictions, with the line of an earlier fit if there is one."""
    fit = result.fit
    if result.settings.kind_column == experiment.POSTCODE:
        ticks, spread = list(experiment.RENTS), 170
        axes = _axes("Postcode", "Monthly rent", (500, 7300), (300, 1800))
    else:
        ticks, spread = list(range(10, 91, 10)), 0
        axes = _axes("Age of the tree (years)", "Height (m)", (5, 95), (0, 42))
    labels = {tick: str(tick) for tick in ticks}
    picture = Picture(
        draw=_draw_fit,
        data=_fit_data(fit, labels, CLASS_COLORS.index(MUTED), spread=spread, averages=False),
        options=(False,),
        slots=axes,
        name="Held-out rows, with a linear model's predictions",
        description=f"{axes['y']} against {axes['x']}. The model was given "
        f"{counted(fit.columns, 'column')}, and its held-out R² is {decimal(fit.r2)}.",
    )
    return _with_earlier_line(picture, before.fit) if before else picture


def _with_earlier_line(picture: Picture, fit: ColumnFit) -> Picture:
    return replace(picture, data={**picture.data, "earlier": _line(fit)})


def _line(fit: ColumnFit) -> pd.DataFrame:
    """The points of the model's straight line. One-hot encoding gives no line."""
    line = fit.by_value.reset_index()[["x", "prediction"]].rename(columns={"prediction": "y"})
    return line.iloc[:0] if fit.one_hot else line


def _axes(x: str, y: str, x_range: tuple[float, float], y_range: tuple[int, int]) -> dict[str, Any]:
    return {"x": x, "y": y, "x_range": x_range, "y_range": y_range}


def _fit_data(
    fit: ColumnFit, labels: Mapping[int, str], groups: Any, *, spread: float, averages: bool
) -> dict[str, pd.DataFrame]:
    # Rows that share an x are spread sideways, so that they don't hide each other.
    sideways = np.random.default_rng(0).uniform(-spread, spread, len(fit.rows))
    by_value = fit.by_value.reset_index()
    marks = by_value.rename(columns={"target": _AVERAGE, "prediction": _PREDICTION}).melt(
        "x", [_AVERAGE, _PREDICTION] if averages else [_PREDICTION], "kind", "y"
    )
    return {
        "rows": pd.DataFrame(
            {"x": fit.rows["x"] + sideways, "y": fit.rows["target"], "group": groups}
        ),
        "marks": marks.assign(size=70 if len(by_value) > 10 else 190),
        "line": _line(fit),
        "earlier": _line(fit).iloc[:0],
        "labels": pd.DataFrame({"x": list(labels), "text": list(labels.values())}),
    }


def _draw_fit(named: bool) -> Any:
    """With `named`, each x is a level that has a name, a shape and an average of its own."""
    # The x labels are marks, not an axis, so that a new order is new data and not a new chart.
    x = (
        alt.X("x:Q")
        .scale(domain=slot("x_range"), nice=False, zero=False)
        .axis(
            title=slot("x"),
            labels=False,
            ticks=False,
            grid=False,
            titlePadding=44 if named else 28,
        )
    )
    y = alt.Y("y:Q").scale(domain=slot("y_range"), nice=False, zero=False).axis(title=slot("y"))
    groups = list(range(len(CLASS_COLORS)))
    shapes = CLASS_SHAPES if named else ["circle"]
    rows = (
        source("rows")
        .mark_point(filled=True, size=34, opacity=0.5 if named else 0.75, clip=True)
        .encode(
            x,
            y,
            alt.Color("group:N").scale(domain=groups, range=CLASS_COLORS).legend(None),
            alt.Shape("group:N").scale(domain=groups, range=shapes).legend(None),
        )
    )
    kinds = [_PREDICTION, _AVERAGE][: 1 + named]
    legend = alt.Legend(title=None, symbolSize=130, columnPadding=18, labelOffset=8)
    marks = (
        source("marks")
        .mark_point(filled=True, opacity=1)
        .encode(
            x,
            y,
            alt.Color("kind:N", legend=legend).scale(domain=kinds, range=[ACCENT, INK]),
            alt.Shape("kind:N", legend=legend).scale(domain=kinds, range=["diamond", _BAR]),
            alt.Size("size:Q").scale(None),
        )
    )
    line = source("line").mark_line(color=ACCENT, strokeWidth=2.5).encode(x, y)
    earlier = source("earlier").mark_line(color=MUTED, strokeDash=DASHED).encode(x, y)
    earlier_label = (
        earlier.transform_window(place="rank()", sort=[alt.SortField("x", "descending")])
        .transform_filter("datum.place == 1")
        .mark_text(text="Line before", align="right", dy=-12 if named else -26)
    )
    labels = (
        source("labels")
        .mark_text(baseline="top", dy=8, lineBreak="\n", fontSize=13, lineHeight=16)
        .encode(x, y=alt.value("height"), text="text:N")
    )
    chart = alt.layer(rows, earlier, earlier_label, line, marks, labels)
    return chart.resolve_scale(color="independent", shape="independent").properties(height=270)


def orders_picture(scores: pd.DataFrame, settings: experiment.PenguinSettings) -> Picture:
    ranges = [
        f"{encoding}: from {decimal(each.min())} to {decimal(each.max())}"
        for encoding, each in scores.groupby("encoding")["r2"]
    ]
    chosen = scores["order"].eq(settings.species_order)
    chosen &= scores["encoding"].eq(settings.species_encoding)
    scores = scores.assign(order=scores["order"].str.replace("-", ", "), chosen=chosen)
    return Picture(
        draw=_draw_orders,
        data={"scores": scores},
        name="R² of both encodings in each of the six orders",
        description=". ".join(ranges) + ".",
    )


def _draw_orders() -> Any:
    base = source("scores").encode(
        alt.X("r2:Q").scale(domain=[0, 1]).axis(title="Training R²"),
        alt.Y("order:N").axis(title=None, labelLimit=200),
    )
    encodings = [experiment.INTEGER_CODES, experiment.ONE_HOT]
    points = base.mark_point(filled=True, size=130, opacity=1).encode(
        alt.Color("encoding:N").scale(domain=encodings, range=[MUTED, ACCENT]).title(None),
        alt.Shape("encoding:N").scale(domain=encodings, range=["circle", "diamond"]).title(None),
    )
    gaps = base.mark_line(color=MUTED, opacity=0.4).encode(detail="order:N")
    ring = base.mark_point(size=380, color=INK, strokeWidth=1.5).transform_filter("datum.chosen")
    apart = alt.ExprRef(f"datum.encoding == '{experiment.ONE_HOT}' ? 16 : 0")
    values = base.mark_text(dy=-18, dx=apart).encode(alt.Text("r2:Q").format(".3f"))
    return alt.layer(gaps, points, ring, values).properties(height=310)
