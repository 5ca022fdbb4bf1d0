"""The pictures for integer codes and kinds of column."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import axes, axis_slots, plot, x_axis
from ....charts.picture import Chart, Picture, column, either, expr, nth, slot, source, where
from ....charts.style import ACCENT, CLASS_COLORS, CLASS_SHAPES, INK, MUTED, Font, Stroke
from ....ml.plane import Frame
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
        slots=axis_slots(Frame((-0.5, count - 0.5), y_range), (f"{x}, and its encoding", y)),
        name=f"{y} against {x}, with a linear model's predictions",
        description=f"{listed(values)}. R² is {decimal(fit.r2)}.",
    )


def kind_picture(result: KindFit, before: KindFit | None = None) -> Picture:
    """The held-out rows and their predictions, with the line of an earlier fit if there is one."""
    fit = result.fit
    if result.settings.kind_column == experiment.POSTCODE:
        ticks, spread = list(experiment.RENTS), 170
        titles, frame = ("Postcode", "Monthly rent"), Frame((500, 7300), (300, 1800))
    else:
        ticks, spread = list(range(10, 91, 10)), 0
        titles, frame = ("Age of the tree (years)", "Height (m)"), Frame((5, 95), (0, 42))
    labels = {tick: str(tick) for tick in ticks}
    picture = Picture(
        draw=_draw_fit,
        data=_fit_data(fit, labels, CLASS_COLORS.index(MUTED), spread=spread, averages=False),
        options=(False,),
        slots=axis_slots(frame, titles),
        name="Held-out rows, with a linear model's predictions",
        description=f"{titles[1]} against {titles[0]}. The model was given "
        f"{counted(fit.columns, 'column')}, and its held-out R² is {decimal(fit.r2)}.",
    )
    return _with_earlier_line(picture, before.fit) if before else picture


def _with_earlier_line(picture: Picture, fit: ColumnFit) -> Picture:
    return replace(picture, data={**picture.data, "earlier": _line(fit)})


def _line(fit: ColumnFit) -> pd.DataFrame:
    """The points of the model's straight line. One-hot encoding gives no line."""
    line = fit.by_value.reset_index()[["x", "prediction"]].rename(columns={"prediction": "y"})
    return line.iloc[:0] if fit.one_hot else line


def _fit_data(
    fit: ColumnFit, labels: Mapping[int, str], groups: Any, *, spread: float, averages: bool
) -> dict[str, pd.DataFrame]:
    # Rows that share an x are spread sideways, so that they don't hide each other.
    sideways = np.random.default_rng(0).uniform(-spread, spread, len(fit.rows))
    by_value = fit.by_value.reset_index()
    values = by_value.rename(columns={"target": _AVERAGE, "prediction": _PREDICTION}).melt(
        "x", [_AVERAGE, _PREDICTION] if averages else [_PREDICTION], "kind", "y"
    )
    return {
        "rows": pd.DataFrame(
            {"x": fit.rows["x"] + sideways, "y": fit.rows["target"], "group": groups}
        ),
        "marks": values.assign(size=70 if len(by_value) > 10 else 190),
        "line": _line(fit),
        "earlier": _line(fit).iloc[:0],
        "labels": pd.DataFrame({"x": list(labels), "text": list(labels.values())}),
    }


def _draw_fit(named: bool) -> Chart:
    """With `named`, each x is a level that has a name, a shape and an average of its own."""
    x, y = axes(grid=True)
    # The x labels are marks, not an axis, so that a new order is new data and not a new chart.
    x = x.axis(title=slot("x_title"), labels=False, grid=False, titlePadding=44 if named else 28)
    below: dict[str, Any] = {"y": "height", "baseline": "top", "dy": 8, "lineBreak": "\n"}
    shape, opacity = (nth(CLASS_SHAPES, "group"), 0.5) if named else ("circle", 0.75)
    look = {"color": nth(CLASS_COLORS, "group"), "shape": shape, "opacity": opacity}
    key = {"symbolSize": 130, "columnPadding": 18, "labelOffset": 8}
    names = [_PREDICTION, _AVERAGE][: 1 + named]
    kinds = legends.color_and_shape("kind", names, (ACCENT, INK), ("diamond", _BAR), **key)
    end = source("earlier").transform_joinaggregate(last="max(x)")
    end = end.transform_filter("datum.x == datum.last")
    return plot(
        (x, y),
        marks.dots("rows", size=34, clip=True, **look),
        marks.dashed_line("earlier", color=MUTED, width=Stroke.MEDIUM),
        marks.label(end, "Line before", align="right", dy=-12 if named else -26),
        marks.line("line"),
        marks.dots("marks", *kinds, size=column("size")),
        marks.label("labels", column("text"), size=Font.LARGER, **below),
        height=270,
    )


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


def _draw_orders() -> Chart:
    y = alt.Y("order:N").axis(title=None, labelLimit=200)
    names = (experiment.INTEGER_CODES, experiment.ONE_HOT)
    kinds = legends.color_and_shape("encoding", names, (MUTED, ACCENT), ("circle", "diamond"))
    apart = either(f"datum.encoding == '{experiment.ONE_HOT}'", 16, 0)
    return plot(
        (x_axis("r2", "Training R²", (0, 1)), y),
        marks.line("scores", alt.Detail("order:N"), color=MUTED, width=Stroke.MEDIUM, opacity=0.4),
        marks.dots("scores", *kinds, size=130),
        marks.rings(where("scores", "datum.chosen"), size=380, opacity=0.7),
        marks.label("scores", expr("format(datum.r2, '.3f')"), dy=-18, dx=apart),
        height=310,
    )
