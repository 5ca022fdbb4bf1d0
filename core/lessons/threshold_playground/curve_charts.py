"""Several ROC or precision-recall curves on one pair of axes."""

from collections.abc import Mapping
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ...charts.picture import Picture, slot, source
from ...charts.style import ACCENT, CLASS_COLORS, MUTED
from ...ml.curves import Curves
from ...wording import decimal

# The first curve is the playground's own. The second is a broad grey line behind it.
_COLORS = [ACCENT, MUTED, CLASS_COLORS[3]]
_DASHES = [[1, 0], [1, 0], [5, 3]]


def roc_picture(curves: Mapping[str, Curves], *, hide_areas: bool = False) -> Picture:
    """Up to three ROC curves, by name."""
    areas = ", ".join(f"{name} {decimal(each.roc_auc)}" for name, each in curves.items())
    lines = {name: each.roc for name, each in curves.items()}
    return _picture(
        lines, True, "ROC curves", f"The areas under them: {'?' if hide_areas else areas}."
    )


def precision_recall_picture(curves: Mapping[str, Curves], *, hide_areas: bool = False) -> Picture:
    """Up to three precision-recall curves, by name."""
    areas = ", ".join(f"{name} {decimal(each.average_precision)}" for name, each in curves.items())
    lines = {name: each.precision_recall for name, each in curves.items()}
    description = f"Average precision: {'?' if hide_areas else areas}."
    return _picture(lines, False, "Precision-recall curves", description)


def _picture(lines: Mapping[str, Any], is_roc: bool, name: str, description: str) -> Picture:
    x, y = np.concatenate(list(lines.values()), axis=1)
    names = np.repeat(list(lines), [line.shape[1] for line in lines.values()])
    points = {"x": x, "y": y, "order": np.arange(len(x))}
    return Picture(
        draw=_draw,
        data={
            "lines": pd.DataFrame(
                points | {"curve": names, "is_behind": np.isin(names, list(lines)[1:2])}
            )
        },
        options=(is_roc,),
        slots={"names": list(lines)},
        name=name,
        description=description,
    )


def _draw(is_roc: bool) -> Any:
    x_title, y_title = (
        ("False positive rate (FPR)", "Recall") if is_roc else ("Recall", "Precision")
    )
    legend = alt.Legend(title=None, symbolSize=300, symbolStrokeWidth=3, symbolOpacity=1, columns=2)
    lines = source("lines").encode(
        alt.X("x:Q").scale(domain=[0, 1]).axis(title=x_title),
        alt.Y("y:Q").scale(domain=[0, 1]).axis(title=y_title),
        alt.Stroke("curve:N", legend=legend).scale(domain=slot("names"), range=_COLORS),
        alt.StrokeDash("curve:N", legend=legend).scale(domain=slot("names"), range=_DASHES),
        order="order:Q",
    )
    style: dict[str, Any] = {
        "interpolate": "linear" if is_roc else "step-before",
        "strokeJoin": "round",
    }
    return alt.layer(
        lines.transform_filter("datum.is_behind").mark_line(strokeWidth=6, opacity=0.45, **style),
        lines.transform_filter("!datum.is_behind").mark_line(strokeWidth=2.2, **style),
    ).properties(height=270, title="ROC curves" if is_roc else "Precision-recall curves")
