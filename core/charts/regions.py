"""A classifier's decision regions, with the points over them."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..ml.arrays import Flags, Floats
from ..ml.plane import Frame
from ..ml.regions import Regions
from ..wording import short_name, short_names
from . import marks
from .axes import axes, axis_slots, plot
from .picture import Chart, Picture, either, expr, slot
from .plane import group_slots, places
from .regions_image import PIXELS, regions_image
from .style import MUTED, Stroke

POINT_KINDS = ("Training", "Held-out")
_LONGEST_NAME, _LONGEST_TITLE = 15, 35  # characters


def regions_picture(
    regions: Regions,
    points: Floats,
    labels: NDArray[Any],
    *,
    description: str,
    held_out: Flags | None = None,
    class_names: Sequence[str] | None = None,
    axis_titles: tuple[str, str] = ("Feature 1", "Feature 2"),
    name: str = "Decision regions",
    pixels: int | None = PIXELS,
) -> Picture:
    """Each spot in the colour of its predicted class, deeper where the model is surer.

    `points` has two columns, and `labels` holds one of `regions.classes` for each point. The points
    that `held_out` marks are hollow. There are colours for eight classes. `pixels` is the width of
    the regions' image. With None there is no image: the points stand alone.
    """
    names = short_names(list(class_names or map(str, regions.classes)), _LONGEST_NAME)
    across, up = (short_name(title, _LONGEST_TITLE) for title in axis_titles)
    name_of = dict(zip(regions.classes, names, strict=True))
    dots = places(
        points,
        label=pd.array([name_of[label] for label in labels.tolist()], dtype=str),
        kind=np.take(POINT_KINDS, 0 if held_out is None else held_out),
        share=np.float32(1 / max(len(points), 1)),  # of the room, so a few points are large
    )
    (left, right), (bottom, top) = regions.x_span, regions.y_span
    url = regions_image(regions, pixels=pixels) if pixels else ""
    image = {"url": url, "x": left, "x2": right, "y": bottom, "y2": top}
    return Picture(
        draw=_draw,
        data={"regions": pd.DataFrame([image])[: 1 if pixels else 0], "points": dots},
        name=name,
        description=description,
        options=(held_out is not None, *_legend_layout(names)),
        slots=axis_slots(Frame(regions.x_span, regions.y_span), (across, up)) | group_slots(names),
    )


def _legend_layout(names: list[str]) -> tuple[int, str]:
    """The classes' columns, and the side for the kinds of point. Vega lets a legend run off."""
    is_short = all(name.isascii() and len(name) <= 9 for name in names)
    return 3 if is_short else 2, "top" if is_short and len(names) == 2 else "bottom"


def _draw(*legend: Any) -> Chart:
    image = marks.mark("image", "regions", alt.Url("url:N"), x2="x2:Q", y2="y2:Q", aspect=False)
    return plot(axes(), image, class_points(*legend))


def class_points(with_held_out: bool = True, columns: int = 3, side: str = "top") -> Chart:
    """The layer that draws the source "points" of a `regions_picture`."""
    classes = alt.Legend(columns=columns, columnPadding=6, labelLimit=104, symbolSize=70)
    colors = alt.Scale(domain=slot("groups"), range=slot("colors"))
    shapes = alt.Scale(domain=slot("groups"), range=slot("shapes"))
    size = expr("clamp(0.2 * width * height * datum.share, 26, 60 + 600 * datum.share)")
    return marks.rings("points", clip=True, size=size).encode(
        alt.Fill("label:N", legend=classes, scale=colors),
        alt.Stroke("label:N", legend=classes, scale=colors),
        alt.Shape("label:N", legend=classes, scale=shapes),
        *hollow_if_held_out(side if with_held_out else None),
    )


def hollow_if_held_out(side: Any = "top") -> list[Chart]:
    """Encodings for points whose "kind" field holds one of POINT_KINDS, with a legend at `side`."""
    # Vega-Lite draws no legend for a fill's opacity, so an opacity that never varies carries it.
    legend = side and alt.Legend(
        orient=side,
        symbolSize=60,
        symbolFillColor=either("datum.index", "transparent", MUTED),
        symbolStrokeColor=MUTED,
        symbolStrokeWidth=Stroke.THIN,
    )
    filled = {"test": f"datum.kind === '{POINT_KINDS[0]}'", "value": 1}
    return [
        alt.FillOpacityValue(0, condition=filled),
        alt.Opacity("kind:O", legend=legend).scale(domain=POINT_KINDS, range=[1, 1]),
    ]
