"""The pictures for a thousand cases."""

from typing import Any

import numpy as np
import pandas as pd

from ....charts import marks
from ....charts.axes import plot
from ....charts.curves import ROC, CurveAxes
from ....charts.picture import Chart, Picture, column, expr
from ....charts.style import DASHED, MUTED, Stroke
from ....ml.curves import curves_of
from ....wording import counted, decimal
from ..charts import CLASS_COLOR, STAR_SIZE, radius_axes, s_curve, tumour_marks
from .experiment import Crowd


def whole_curve_picture(crowd: Crowd, kind: CurveAxes) -> Picture:
    """A finished curve and its star, as the playground draws them."""
    is_roc, whole, counts = kind == ROC, curves_of(crowd.tumours.sweep), crowd.counts
    points = whole.roc if is_roc else whole.precision_recall
    at = (counts.fpr, counts.recall) if is_roc else (counts.recall, counts.precision)
    # Half of the cases are positive, so guessing has a precision of one half.
    guessing = {"x": [0.0, 1.0], "y": [0.0, 1.0] if is_roc else [0.5, 0.5]}
    return Picture(
        draw=_draw_whole,
        options=(kind,),
        data={
            "curve": {"x": points[0], "y": points[1], "order": np.arange(points.shape[1])},
            "star": {"x": [at[0]], "y": [at[1]]},
            "guessing": guessing,
        },
        name="The ROC curve" if is_roc else "The precision-recall curve",
        description=f"The star is at {decimal(at[0], 2)} across and {decimal(at[1], 2)} up.",
    )


def _draw_whole(kind: CurveAxes) -> Chart:
    middle = {"x": expr("width / 2"), "y": expr("height / 2 + 12")}
    return kind.frame(
        marks.dashed_line("guessing", color=MUTED, width=Stroke.HAIR),
        marks.label("star", "guessing", align="left", **middle),
        kind.line("curve"),
        marks.star("star", size=STAR_SIZE),
        marks.label("star", kind.name, x="width", y="height", dy=-10, align="right", bold=True),
    )


_FAR = (5.0, 28.0)  # the radii of all the cases. A bar is 1 wide.
_TALLEST_BAR, _TALLEST_CASE = 0.46, 0.08  # as shares of the chart's height
_MOST_MARKS = 100


def histograms_picture(crowd: Crowd, with_cut: bool) -> Picture:
    """As in the playground, negatives stand on the floor and positives hang from the ceiling."""
    radius, malignant, counts = crowd.tumours.radius, crowd.tumours.malignant, crowd.counts
    cases = pd.DataFrame({"radius": radius, "malignant": malignant, "left": np.floor(radius)})
    piles = cases.groupby(["malignant", "left"]).radius
    per_case = min(_TALLEST_BAR / piles.size().max(), _TALLEST_CASE)
    cases["score"] = _from_own_edge(cases, (piles.cumcount() + 0.5) * per_case)
    bars = _bars(piles.agg(["size", "min", "max"]).reset_index(), per_case, crowd.boundary)
    missed, alarms = counted(counts.fn, "false negative"), counted(counts.fp, "false positive")
    cut = {"radius": crowd.boundary, "score": crowd.threshold, "missed": missed, "alarms": alarms}
    return Picture(
        draw=_draw_histograms,
        data={
            "bars": bars,
            "wrong": bars if with_cut else bars.head(0),
            "cases": cases.assign(size=per_case) if crowd.size <= _MOST_MARKS else cases.head(0),
            "names": {"text": ["Malignant", "Benign"], "score": [0.92, 0.04]},
            "curve": s_curve(crowd.tumours, _FAR),
            "cut": pd.DataFrame([cut]).head(int(with_cut)),
        },
        name="A histogram of each class, with the S-curve and the threshold",
        description=f"Among {crowd.size:,} cases: {missed} and {alarms}.",
    )


def _from_own_edge(rows: pd.DataFrame, height: Any) -> Any:
    return np.where(rows.malignant, 1 - height, height)


def _bars(piles: pd.DataFrame, per_case: float, boundary: float) -> pd.DataFrame:
    """Each bar, and its wrongly predicted part. It is split only if it has cases on both sides."""
    left, right = piles.left, piles.left + 1
    split = np.select([piles["min"] >= boundary, piles["max"] < boundary], [left, right], boundary)
    return piles[["malignant"]].assign(
        radius=left,
        right=right,
        score=_from_own_edge(piles, 0.0),
        tip=_from_own_edge(piles, piles["size"] * per_case),
        wrong_from=np.where(piles.malignant, left, split),
        wrong_to=np.where(piles.malignant, split, right),
    )


def _draw_histograms() -> Chart:
    bars = {"y2": "tip:Q", "color": CLASS_COLOR}
    edged = {"stroke": "white", "strokeWidth": Stroke.HAIR}
    # Each count keeps to its own corner, and steps aside when the threshold's line comes near.
    top = expr("height * (datum.score > 0.7 ? 0.4 : 0.19)")
    bottom = expr("height * (datum.score < 0.3 ? 0.6 : 0.81)")
    return plot(
        radius_axes(_FAR, "Score on the S-curve"),
        marks.box("bars", x2="right:Q", opacity=0.28, **bars),
        marks.box("wrong", x="wrong_from:Q", x2="wrong_to:Q", opacity=0.7, **bars),
        marks.line("curve"),
        tumour_marks(
            "cases", size=expr("clamp(pow(datum.size * height, 2) / 2, 25, 250)"), **edged
        ),
        marks.label("names", column("text"), x="width", align="right"),
        marks.level("cut", width=Stroke.MEDIUM),
        marks.upright("cut", strokeDash=DASHED),
        marks.star("cut", size=STAR_SIZE),
        marks.label("cut", column("missed"), x=4, y=top, align="left", bold=True),
        marks.label("cut", column("alarms"), x="width", y=bottom, align="right", bold=True),
    )
