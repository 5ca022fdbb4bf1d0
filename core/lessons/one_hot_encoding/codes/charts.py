"""The pictures for integer codes and kinds of column."""

from collections.abc import Mapping
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import axes, axis_slots, plot, x_axis
from ....charts.key import DASHES, key, key_rows
from ....charts.picture import Chart, Picture, column, either, expr, nth, slot, where
from ....charts.style import ACCENT, CLASS_COLORS, CLASS_SHAPES, INK, MUTED, Font, Stroke
from ....ml.plane import Frame
from ....wording import counted, decimal, listed
from . import experiment
from .experiment import ColumnFit, KindFit, OrderedFit

_BAR = "M-2,-.12H2V.12H-2Z"
# Each column of levels: its name, its levels, its target and that target's range.
_SPECIES = ("Species", experiment.SPECIES, "Body mass (g)", (2500, 7000))
_SIZES = ("T-shirt size", tuple(experiment.CHESTS), "Chest (cm)", (80, 135))


def ordered_picture(result: OrderedFit, before: OrderedFit | None, predicts: bool) -> Picture:
    """The penguins or the customers at their codes, and the line from `before` a change."""
    fit, count = result.fit, len(result.levels)
    x, classes, y, span = _SPECIES if result.levels[0] in experiment.SPECIES else _SIZES
    codes = np.eye(count, dtype=int) if fit.one_hot else np.arange(count).reshape(-1, 1)
    labels = {
        place: f"{level}\n{', '.join(map(str, codes[place]))}"
        for place, level in enumerate(result.levels)
    }
    groups = fit.rows["x"].map(lambda place: classes.index(result.levels[place]))
    values = [
        f"{level} averages {decimal(average, 0)}"
        + (f" and is predicted at {decimal(prediction, 0)}" if predicts else "")
        for level, (average, prediction) in zip(result.levels, fit.by_value.to_numpy(), strict=True)
    ]
    data = _fit_data(fit, before.fit if before else None, labels, predicts, averages=True)
    return Picture(
        draw=_draw_fit,
        data=data | {"rows": _spread(fit, 0.22).assign(group=groups)},
        options=(True,),
        slots=axis_slots(Frame((-0.5, count - 0.5), span), (f"{x}, and its encoding", y)),
        name=f"{y} against {x}",
        description=f"{listed(values)}.",
    )


def kind_picture(result: KindFit, before: KindFit | None, predicts: bool) -> Picture:
    """The held-out rows and their predictions, and the line from `before` a change."""
    fit = result.fit
    if result.settings.kind_column == experiment.POSTCODE:
        ticks, spread = list(experiment.RENTS), 170
        titles, frame = ("Postcode", "Monthly rent"), Frame((500, 7300), (300, 1800))
    else:
        ticks, spread = list(range(10, 91, 10)), 0
        titles, frame = ("Age of the tree (years)", "Height (m)"), Frame((5, 95), (0, 42))
    data = _fit_data(
        fit, before.fit if before else None, {tick: str(tick) for tick in ticks}, predicts
    )
    return Picture(
        draw=_draw_fit,
        data=data | {"rows": _spread(fit, spread)},
        options=(False,),
        slots=axis_slots(frame, titles),
        name="Held-out rows, with a linear model's predictions",
        description=f"{titles[1]} against {titles[0]}. The model was given "
        f"{counted(fit.columns, 'column')}, and its held-out R² is {decimal(fit.r2)}.",
    )


def _spread(fit: ColumnFit, spread: float) -> pd.DataFrame:
    """Rows that share an x are spread sideways, so that they don't hide each other."""
    sideways = np.random.default_rng(0).uniform(-spread, spread, len(fit.rows))
    return pd.DataFrame({"x": fit.rows["x"] + sideways, "y": fit.rows["target"]})


def _at_each_x(fit: ColumnFit, name: str, shown: bool) -> pd.DataFrame:
    return fit.by_value[name].reset_index(name="y").iloc[: None if shown else 0]


def _fit_data(
    fit: ColumnFit,
    before: ColumnFit | None,
    labels: Mapping[int, str],
    predicts: bool,
    averages: bool = False,
) -> dict[str, Any]:
    had_line = before is not None and not before.one_hot
    entries = {
        ("Average", INK, _BAR): averages,
        ("Prediction", ACCENT, "diamond"): predicts,
        ("Line before", MUTED, DASHES): had_line,
    }
    size = 70 if len(fit.by_value) > 10 else 300
    return {
        "averages": _at_each_x(fit, "target", averages),
        "predictions": _at_each_x(fit, "prediction", predicts).assign(size=size),
        "line": _at_each_x(fit, "prediction", predicts and not fit.one_hot),
        "earlier": _at_each_x(before or fit, "prediction", had_line),
        "labels": {"x": list(labels), "text": list(labels.values())},
        "key": key_rows(entry for entry, shown in entries.items() if shown),
    }


def _draw_fit(named: bool) -> Chart:
    """With `named`, each x is a level that has a name, a colour and a shape of its own."""
    x, y = axes(grid=True)
    # The x labels are marks, not an axis, so that a new order is new data and not a new chart.
    x = x.axis(title=slot("x_title"), labels=False, grid=False, titlePadding=42 if named else 28)
    below: dict[str, Any] = {"y": "height", "baseline": "top", "dy": 8, "lineBreak": "\n"}
    size = expr("max(36, width / 9)")
    by_level = {"color": nth(CLASS_COLORS, "group"), "shape": nth(CLASS_SHAPES, "group")}
    return plot(
        (x, y),
        marks.dots("rows", size=size, opacity=0.45, **by_level if named else {"color": MUTED}),
        marks.dashed_line("earlier", color=MUTED, width=Stroke.MEDIUM),
        marks.dots("averages", color=INK, shape=_BAR, size=800),
        marks.line("line"),
        marks.dots("predictions", shape="diamond", size=column("size")),
        marks.label("labels", column("text"), size=Font.LARGER, **below),
        *key(at_left=True),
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
    is_one_hot = f"datum.encoding == '{experiment.ONE_HOT}'"
    beside = {"dx": either(is_one_hot, 13, -13), "align": either(is_one_hot, "left", "right")}
    return plot(
        (x_axis("r2", "Training R²", (-0.25, 1), values=[0, 0.5, 1]), y),
        marks.line("scores", alt.Detail("order:N"), color=MUTED, width=Stroke.MEDIUM, opacity=0.4),
        marks.dots("scores", *kinds, size=130),
        marks.rings(where("scores", "datum.chosen"), size=380, opacity=0.7),
        marks.label("scores", expr("format(datum.r2, '.3f')"), **beside),
    )
