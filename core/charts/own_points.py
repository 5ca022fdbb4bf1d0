"""Marks a learner's own points on any `plot` of the fields x and y."""

from collections.abc import Hashable
from dataclasses import replace

import pandas as pd

from ..ml.own_points import Plane
from . import marks
from .picture import Chart, Drawing, Picture, column, expr
from .plane import places
from .style import Font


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


def _draw(draw: Drawing, *options: Hashable) -> Chart:
    middle = {"x": expr("width / 2"), "y": expr("height / 2")}
    invitation = marks.label("invitation", column("text"), size=Font.TITLE, opacity=0.75, **middle)
    return draw(*options) + marks.rings("own", size=190, opacity=0.9, clip=True) + invitation
