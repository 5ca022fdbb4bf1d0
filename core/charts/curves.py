"""The frame and the line of a ROC curve or a precision-recall curve."""

from dataclasses import dataclass
from typing import Any

import altair as alt

from . import marks
from .axes import plot, x_axis, y_axis
from .picture import Chart
from .style import Stroke


@dataclass(frozen=True)
class CurveAxes:
    name: str
    titles: tuple[str, str]
    interpolate: str  # how one point is joined to the next

    def frame(self, *layers: Chart, ticks: Any = (0, 0.5, 1), **properties: Any) -> Chart:
        """A `plot` of the fields x and y. With `ticks=None`, the browser chooses them."""
        axis = {"values": ticks, "format": "~g"} if ticks else {}
        x = x_axis("x", self.titles[0], (0, 1), **axis)
        y = y_axis("y", self.titles[1], (0, 1), **axis)
        return plot((x, y), *layers, **properties)

    def line(self, on: marks.On, *encodings: Any, **style: Any) -> Chart:
        """The curve through rows that the field "order" numbers."""
        look: dict[str, Any] = {"width": Stroke.MEDIUM, "interpolate": self.interpolate} | style
        return marks.line(on, alt.Order("order:Q"), *encodings, strokeJoin="round", **look)


ROC = CurveAxes("ROC curve", ("False positive rate (FPR)", "Recall"), "linear")
PRECISION_RECALL = CurveAxes("Precision-recall curve", ("Recall", "Precision"), "step-before")
