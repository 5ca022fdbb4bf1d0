"""The parts of a scatter plot that many charts share: axes, dots and polygons."""

from collections.abc import Iterable, Sequence
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ..ml.arrays import Floats
from ..ml.plane import Frame
from .picture import slot, source
from .style import CLASS_COLORS, CLASS_SHAPES, DASHED, MUTED

MOST_DOTS = 1000  # drawn from a learner's file; the figures use more
COLOR = alt.Color("color:N", scale=None)
SHAPE = alt.Shape("shape:N", scale=None)


def axes(x_field: str = "x", y_field: str = "y", *, grid: bool = False) -> tuple[alt.X, alt.Y]:
    """Two fields, on axes that `axis_slots` fixes and names."""
    x = alt.X(f"{x_field}:Q").scale(domain=slot("x_span"), nice=False, zero=False)
    y = alt.Y(f"{y_field}:Q").scale(domain=slot("y_span"), nice=False, zero=False)
    return x.axis(title=slot("x_title"), grid=False), y.axis(title=slot("y_title"), grid=grid)


def axis_slots(frame: Frame, names: tuple[str, str]) -> dict[str, Any]:
    """The ranges and titles that `axes` leaves blank."""
    return {"x_span": frame.x, "y_span": frame.y, "x_title": names[0], "y_title": names[1]}


def places(points: Floats) -> pd.DataFrame:
    """The points' first two columns, as the fields x and y."""
    return pd.DataFrame({"x": points[:, 0], "y": points[:, 1]})


def drawn_rows(count: int) -> Any:
    """All the rows, or an even spread of them if they are too many to draw."""
    return np.linspace(0, count - 1, min(count, MOST_DOTS)).round().astype(int)


def looks(groups: Iterable[int]) -> dict[str, list[str]]:
    """A colour and a shape for each group. When the colours come round again, the shapes shift."""
    colors, shapes = [], []
    for group in groups:
        lap, place = divmod(group, len(CLASS_COLORS))
        colors.append(CLASS_COLORS[place])
        shapes.append(CLASS_SHAPES[(place + lap) % len(CLASS_SHAPES)])
    return {"color": colors, "shape": shapes}


def named_groups(*, with_legend: bool = True) -> tuple[alt.Color, alt.Shape]:
    """Colour and shape by the field `group`. It needs `group_slots`."""
    narrow: dict[str, Any] = {"columns": 3, "labelLimit": 80, "columnPadding": 6, "symbolSize": 70}
    legend = alt.Legend(title=None, symbolOpacity=1, **narrow) if with_legend else None
    return (
        alt.Color("group:N", legend=legend).scale(domain=slot("groups"), range=slot("colors")),
        alt.Shape("group:N", legend=legend).scale(domain=slot("groups"), range=slot("shapes")),
    )


def group_slots(names: Sequence[str], first_look: int = 0) -> dict[str, Any]:
    """The names, colours and shapes that `named_groups` leaves blank."""
    look = looks(range(first_look, first_look + len(names)))
    return {"groups": list(names), "colors": look["color"], "shapes": look["shape"]}


def dashed_level(name: str, y: alt.Y, *, label: str, color: str) -> Any:
    """A layer with a dashed line across the chart, at the height that the source `name` holds."""
    legend = alt.Legend(title=None, symbolType="stroke", symbolSize=300, symbolDash=DASHED)
    stroke = alt.Stroke("label:N", legend=legend).scale(domain=[label], range=[color])
    rule = source(name).transform_calculate(label=repr(label))
    return rule.mark_rule(strokeDash=DASHED, strokeWidth=1.5).encode(y, stroke)


def blank_note() -> Any:
    """The layer that says, in the part of a chart that is still blank, how to fill it."""
    note = source("note").mark_text(
        align="right", baseline="top", lineBreak="\n", lineHeight=16, opacity=0.75, dx=-4, dy=8
    )
    return note.encode(x=alt.value("width"), y=alt.value(0), text="text:N")


def note_rows(text: str, *, shown: bool) -> pd.DataFrame:
    """The source "note" for `blank_note`."""
    return pd.DataFrame({"text": [text if shown else ""]})


def polygons() -> Any:
    """The layer that tints the source "polygons", a frame made by `polygon_corners`."""
    outline = source("polygons").mark_line(
        interpolate="linear-closed", fillOpacity=0.13, stroke=MUTED, strokeWidth=0.6, clip=True
    )
    fill = alt.Fill("color:N", scale=None)
    return outline.encode(*axes(), fill, detail="polygon:N", order="corner:Q")


def polygon_corners(regions: Sequence[Floats], groups: Iterable[int]) -> pd.DataFrame:
    """A row for each corner of each region, in the colour of the region's group."""
    sizes = [len(region) for region in regions]
    x, y = np.vstack([np.empty((0, 2)), *regions]).T
    polygon = np.repeat(np.arange(len(regions)), sizes)
    corner = np.array([place for size in sizes for place in range(size)], int)
    color = np.array(looks(groups)["color"], str)[polygon]
    return pd.DataFrame({"x": x, "y": y, "polygon": polygon, "corner": corner, "color": color})
