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
from .picture import Chart, Picture, either, slot
from .plane import group_slots, places
from .regions_image import PIXELS, regions_image
from .style import MUTED, Stroke

POINT_KINDS = ("Training point", "Held-out point")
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
    height: int = 380,
    pixels: int | None = PIXELS,
) -> Picture:
    """Each spot in the colour of its predicted class, deeper where the model is surer.

    `points` has two columns, and `labels` holds one of `regions.classes` for each point. The points
    that `held_out` marks are hollow. There are colours for eight classes. `pixels` is the width of
    the regions' image. With None there is no image, for a caller that draws the regions itself.
    """
    names = short_names(list(class_names or map(str, regions.classes)), _LONGEST_NAME)
    across, up = (short_name(title, _LONGEST_TITLE) for title in axis_titles)
    name_of = dict(zip(regions.classes, names, strict=True))
    dots = places(points)
    dots["label"] = pd.Series([name_of[label] for label in labels.tolist()], dtype=str)
    dots["kind"] = np.take(POINT_KINDS, 0 if held_out is None else held_out)
    (left, right), (bottom, top) = regions.x_span, regions.y_span
    url = regions_image(regions, pixels=pixels) if pixels else None
    image = {"url": url, "x": left, "x2": right, "y": bottom, "y2": top}
    return Picture(
        draw=_draw,
        data={"regions": pd.DataFrame([image]), "points": dots},
        name=name,
        description=description,
        options=(height, held_out is not None, _legend_columns(names)),
        slots=axis_slots(Frame(regions.x_span, regions.y_span), (across, up)) | group_slots(names),
    )


def _legend_columns(names: list[str]) -> int:
    """As many as fit above a narrow chart. Vega would let the rest fall off its edge."""
    is_short = all(name.isascii() and len(name) <= 9 for name in names)
    return 3 if is_short else 2


def _draw(height: int, with_held_out: bool, legend_columns: int) -> Chart:
    image = marks.mark("image", "regions", alt.Url("url:N"), x2="x2:Q", y2="y2:Q", aspect=False)
    return plot(axes(), image, class_points(with_held_out, legend_columns), height=height)


def class_points(with_held_out: bool = True, legend_columns: int = 3) -> Chart:
    """The layer that draws the source "points" of a `regions_picture`."""
    classes = alt.Legend(columns=legend_columns, columnPadding=6, labelLimit=104, symbolSize=70)
    colors = alt.Scale(domain=slot("groups"), range=slot("colors"))
    shapes = alt.Scale(domain=slot("groups"), range=slot("shapes"))
    return marks.rings("points", clip=True).encode(
        alt.Fill("label:N", legend=classes, scale=colors),
        alt.Stroke("label:N", legend=classes, scale=colors),
        alt.Shape("label:N", legend=classes, scale=shapes),
        *hollow_if_held_out(with_legend=with_held_out),
    )


def hollow_if_held_out(*, with_legend: bool = True) -> list[Chart]:
    """Encodings for points whose "kind" field holds one of POINT_KINDS."""
    # Vega-Lite draws no legend for a fill's opacity, so a size that never varies carries it.
    fill = either("datum.index", "transparent", MUTED)
    legend = alt.Legend(
        orient="bottom",
        symbolFillColor=fill,
        symbolStrokeColor=MUTED,
        symbolStrokeWidth=Stroke.THIN,
    )
    size = alt.Size("kind:O", legend=legend if with_legend else None)
    filled = {"test": f"datum.kind === '{POINT_KINDS[0]}'", "value": 1}
    return [
        alt.FillOpacityValue(0, condition=filled),
        size.scale(domain=POINT_KINDS, range=[44, 44]),
    ]
