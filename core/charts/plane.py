"""The parts that many plots share: groups of dots, polygons, a pair of lines and a note."""

from collections.abc import Iterable, Sequence
from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from ..ml.arrays import Floats
from . import legends, marks
from .axes import plot
from .picture import Chart, column, either, slot, source
from .style import CLASS_COLORS, CLASS_SHAPES, DASHED, MUTED, SOLID, Stroke

MOST_DOTS = 1000  # drawn from a learner's file; the figures use more


def places(points: Floats, **fields: Any) -> pd.DataFrame:
    """The points' first two columns, as the fields x and y. `assign` would be far slower."""
    return pd.DataFrame({"x": points[:, 0], "y": points[:, 1], **fields})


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


def named_groups(**legend: Any) -> tuple[alt.Color, alt.Shape]:
    """Colour and shape by the field `group`. It needs `group_slots`."""
    narrow = {"columns": 3, "labelLimit": 80, "columnPadding": 6, "symbolSize": 70}
    groups = slot("groups"), slot("colors"), slot("shapes")
    return legends.color_and_shape("group", *groups, symbolOpacity=1, **narrow | legend)


def group_slots(names: Sequence[str], first_look: int = 0) -> dict[str, Any]:
    """The names, colours and shapes that `named_groups` leaves blank."""
    look = looks(range(first_look, first_look + len(names)))
    return {"groups": list(names), "colors": look["color"], "shapes": look["shape"]}


def dashed_level(name: str, *, label: str, color: str) -> Chart:
    """A dashed line across the plot, at the height that the source `name` holds, with a legend."""
    look = legends.color_and_dash("label", [label], [color], [DASHED])
    return marks.level(
        source(name).transform_calculate(label=repr(label)), *look, width=Stroke.THIN
    )


def two_lines(x: alt.X, y: alt.Y, names: Sequence[str], colors: Sequence[str]) -> Chart:
    """A dashed line and a solid one against a setting, with a dot on each where it stands.

    It draws the sources "lines" and "now". Their field `line` holds one of the two names.
    """
    look = legends.color_and_dash("line", names, colors, (DASHED, SOLID), symbolSize=400)
    return plot(
        (x, y),
        marks.upright("now", opacity=0.2),
        marks.line("lines", *look),
        marks.dots("now", color=either(f"datum.line === '{names[0]}'", *colors), size=120),
    )


def blank_note() -> Chart:
    """The layer that says, in the part of a chart that is still blank, how to fill it."""
    return marks.note("note", opacity=0.75, dx=-4, dy=8)


def note_rows(text: str, *, shown: bool) -> pd.DataFrame:
    """The source "note" for `blank_note`."""
    return pd.DataFrame({"text": [text if shown else ""]})


def polygons() -> Chart:
    """The layer that tints the source "polygons", a frame made by `polygon_corners`."""
    return closed_lines("polygons", "polygon", fill=column("color"), fillOpacity=0.13)


def closed_lines(name: str, by: str, **style: Any) -> Chart:
    """A shape for each value of the field `by`, through rows that the field "corner" numbers."""
    look: dict[str, Any] = {"color": MUTED, "width": Stroke.HAIR, "clip": True} | style
    shapes = marks.line(name, interpolate="linear-closed", **look)
    return shapes.encode(detail=f"{by}:N", order="corner:Q")


def polygon_corners(regions: Sequence[Floats], groups: Iterable[int]) -> pd.DataFrame:
    """A row for each corner of each region, in the colour of the region's group."""
    sizes = [len(region) for region in regions]
    x, y = np.vstack([np.empty((0, 2)), *regions]).T
    polygon = np.repeat(np.arange(len(regions)), sizes)
    corner = np.array([place for size in sizes for place in range(size)], int)
    color = np.array(looks(groups)["color"], str)[polygon]
    return pd.DataFrame({"x": x, "y": y, "polygon": polygon, "corner": corner, "color": color})
