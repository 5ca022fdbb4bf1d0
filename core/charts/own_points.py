"""Marks a learner's own points on any scatter plot that uses `plane.axes`."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import altair as alt
import pandas as pd

from ..ml.own_points import Plane
from .picture import Drawing, Picture, source
from .plane import axes, places
from .style import INK


def with_own_points(picture: Picture, plane: Plane) -> Picture:
    """The picture with a ring around each added point, or an invitation if it has no points."""
    # On an empty plane every point is the learner's, so rings would say nothing.
    ringed = plane.own[: 0 if plane.edits.empty else None]
    invitation = "" if len(plane.points) else "Click or tap here to add a point"
    return replace(
        picture,
        draw=_draw,
        options=(picture.draw, *picture.options),
        data={
            **picture.data,
            "own": places(ringed),
            "invitation": pd.DataFrame({"text": [invitation]}),
        },
    )


def _draw(draw: Drawing, *options: Hashable) -> Any:
    rings = source("own").mark_point(color=INK, size=190, strokeWidth=1.5, opacity=0.9, clip=True)
    middle: dict[str, Any] = {"x": alt.expr("width / 2"), "y": alt.expr("height / 2")}
    invitation = source("invitation").mark_text(fontSize=14, opacity=0.75, **middle)
    x, y = axes()
    y["axis"] = alt.Undefined  # whether there are grid lines is up to the chart
    return draw(*options) + rings.encode(x, y) + invitation.encode(text="text:N")
