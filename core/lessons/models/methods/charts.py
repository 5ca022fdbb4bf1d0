"""The map from questions to a family of methods, and that family at work on the penguins."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ....charts.picture import Picture, source
from ....charts.plane import axes, axis_slots
from ....charts.regions import POINT_KINDS, hollow_if_held_out, regions_picture
from ....charts.style import ACCENT, CLASS_COLORS, CLASS_SHAPES, MUTED
from ....ml.plane import Frame
from ....ml.regions import Span
from .experiment import BILL_SPANS, CLASSIFICATION, CLUSTERING, FAMILIES, REGRESSION, Method

_HEIGHT = 280
_BILL = ("Bill length (mm)", "Bill depth (mm)")


def route_picture(family: str) -> Picture:
    """Every way through the first two questions, with the way to this family lit."""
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
    frame["y"], frame["y2"] = frame["middle"] - 0.38, frame["middle"] + 0.38
    frame["centre"] = (frame["x"] + frame["x2"]) / 2
    return Picture(
        draw=_draw_route,
        data={"boxes": frame, "links": pd.DataFrame(links, columns=["x", "y", "x2", "y2", "lit"])},
        name="Four families of methods",
        description=f"Your answers lead to {family.lower()}.",
    )


def _draw_route() -> Any:
    x = alt.X("x:Q", axis=None).scale(domain=[-1, 101], nice=False)
    y = alt.Y("y:Q", axis=None).scale(domain=[3.5, -0.5], nice=False)
    lit = alt.when("datum.lit")
    outline = {
        "stroke": lit.then(alt.value(ACCENT)).otherwise(alt.value(MUTED)),
        "strokeWidth": lit.then(alt.value(3)).otherwise(alt.value(0.7)),
    }
    links = source("links").mark_rule().encode(x, y, x2="x2", y2="y2", **outline)
    boxes = source("boxes").mark_rect(cornerRadius=8, fill=ACCENT)
    shade = lit.then(alt.value(0.18)).otherwise(alt.value(0))
    boxes = boxes.encode(x, y, x2="x2", y2="y2", fillOpacity=shade, **outline)
    words = source("boxes").encode(x="centre:Q", y="middle:Q")
    names = words.mark_text(fontWeight=600, fontSize=13, dy=alt.expr("datum.note ? -8 : 0"))
    notes = words.mark_text(dy=10, opacity=0.8).encode(text="note:N")
    return alt.layer(links, boxes, names.encode(text="text:N"), notes).properties(height=250)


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
            height=_HEIGHT,
        )
    dots = pd.DataFrame(method.points, columns=["x", "y"])
    data = {"points": dots}
    spans: tuple[Span, Span]
    if family == REGRESSION:
        titles, spans = ("Flipper length (mm)", "Body mass (g)"), ((168, 235), (2400, 6600))
        dots["kind"] = np.take(POINT_KINDS, np.asarray(method.held_out))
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


def _draw_points(family: str) -> Any:
    x, y = axes(grid=True)
    dots = source("points").mark_point(filled=True, size=45, opacity=0.8, color=MUTED).encode(x, y)
    if family == CLUSTERING:
        dots = dots.encode(
            alt.Color("kind:N", title=None).scale(range=CLASS_COLORS[:3]),
            alt.Shape("kind:N", title=None).scale(range=CLASS_SHAPES[:3]),
        )
    if family != REGRESSION:
        return dots.properties(height=_HEIGHT)
    dots = dots.encode(*hollow_if_held_out(), stroke=alt.value(MUTED), strokeWidth=alt.value(1.3))
    line = source("line").mark_line(color=ACCENT, strokeWidth=3, clip=True).encode(x, y)
    return alt.layer(dots, line).properties(height=_HEIGHT)
