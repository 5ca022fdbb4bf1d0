"""The map from questions to a family of methods, and that family at work on the penguins."""

from functools import partial

import altair as alt
import numpy as np
import pandas as pd

from ....charts import legends, marks
from ....charts.axes import axes, axis_slots, plot, x_axis, y_axis
from ....charts.picture import Chart, Picture, column, either, source
from ....charts.regions import POINT_KINDS, hollow_if_held_out, regions_picture
from ....charts.style import ACCENT, MUTED, Font, Stroke
from ....ml.plane import Frame
from ....ml.regions import Span
from ..charts import lit_if
from .experiment import BILL_SPANS, CLASSIFICATION, CLUSTERING, FAMILIES, REGRESSION, Method

_BILL = ("Bill length (mm)", "Bill depth (mm)")


def route_picture(method: Method) -> Picture:
    """Every way through the first two questions, with the way to this method lit."""
    family, start = method.settings.family, f"start with {method.settings.recipe.name}"
    answers = ("a category", "a quantity", "groups", "fewer columns")
    chosen = FAMILIES.index(family)
    boxes, links = [], []
    for branch, text in enumerate(("Labels", "No labels")):
        boxes.append((0, 28, 2 * branch + 0.5, text, "", chosen // 2 == branch))
    for leaf, (name, answer) in enumerate(zip(FAMILIES, answers, strict=True)):
        note = f"to {'predict' if leaf < 2 else 'get'} {answer}"
        boxes.append((40, 100, leaf, name, note, leaf == chosen))
        links.append((28, leaf // 2 * 2 + 0.5, 40, leaf, leaf == chosen))
    frame = pd.DataFrame(boxes, columns=["x", "x2", "middle", "text", "note", "lit"])
    frame["y"], frame["y2"] = frame["middle"] - 0.42, frame["middle"] + 0.42
    frame["centre"] = (frame["x"] + frame["x2"]) / 2
    return Picture(
        draw=_draw_route,
        data={
            "boxes": frame,
            "links": pd.DataFrame(links, columns=["x", "y", "x2", "y2", "lit"]),
            "start": {"x": [50], "y": [3.75], "text": [f"For these answers, {start}."]},
        },
        name="Four families of methods",
        description=f"Your answers lead to {family.lower()}, so {start}.",
    )


def _draw_route() -> Chart:
    x, y = x_axis("x", None, (-1, 101)).axis(None), y_axis("y", None, (4, -0.5)).axis(None)
    lit = {"x2": "x2:Q", "y2": "y2:Q", **lit_if("datum.lit")}
    words, shade = source("boxes").encode(x="centre:Q", y="middle:Q"), either("datum.lit", 0.18, 0)
    lift = either("datum.note", -7, 0)
    return plot(
        (x, y),
        marks.rule("links", **lit),
        marks.box("boxes", cornerRadius=8, fill=ACCENT, fillOpacity=shade, **lit),
        marks.label(words, column("text"), size=Font.LARGER, bold=True, dy=lift),
        marks.label(words, column("note"), dy=9, opacity=0.8),
        marks.label("start", column("text"), size=Font.LARGER, bold=True),
    )


def method_picture(method: Method) -> Picture:
    family = method.settings.family
    description = f"{family} of {len(method.points)} penguins by {method.settings.recipe.name}."
    if family == CLASSIFICATION:
        assert method.regions is not None
        assert method.labels is not None
        return regions_picture(
            method.regions,
            method.points,
            method.labels,
            held_out=method.held_out,
            axis_titles=_BILL,
            description=description,
        )
    dots = pd.DataFrame(method.points, columns=["x", "y"])
    data = {"points": dots}
    spans: tuple[Span, Span]
    if family == REGRESSION:
        titles, spans = ("Flipper length (mm)", "Body mass (g)"), ((168, 235), (2400, 6600))
        dots["kind"] = np.take(POINT_KINDS, np.asarray(method.held_out))
        dots["look"] = "grey"
        data["line"] = pd.DataFrame(method.line, columns=["x", "y"])
    elif family == CLUSTERING:
        titles, spans = _BILL, BILL_SPANS
        dots["kind"] = [f"Group {label + 1}" for label in np.asarray(method.labels)]
    else:
        titles, spans = ("New column 1", "New column 2"), ((-5, 5), (-3, 3))
    return Picture(
        draw=_draw_points,
        data=data,
        name="The first estimator, fitted to the penguins",
        description=description,
        options=(family,),
        slots=axis_slots(Frame(*spans), titles),
    )


def _draw_points(family: str) -> Chart:
    dots = partial(marks.dots, "points", size=45, opacity=0.8, color=MUTED)
    if family == REGRESSION:
        # A fixed fill would also fill the legend's hollow symbol.
        grey = alt.Fill("look:N", legend=None).scale(range=[MUTED])
        hollow = dots(grey, *hollow_if_held_out(), stroke=MUTED, strokeWidth=Stroke.THIN)
        return plot(axes(grid=True), hollow, marks.line("line", clip=True))
    groups = legends.color_and_shape("kind", alt.Undefined) if family == CLUSTERING else ()
    return plot(axes(grid=True), dots(*groups))
