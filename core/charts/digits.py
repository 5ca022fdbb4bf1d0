"""Pictures of 8 x 8 handwritten digits, with a caption under each."""

import math
from collections.abc import Sequence
from typing import Any

import altair as alt
import numpy as np
from numpy.typing import ArrayLike

from . import marks
from .packing import packed, unpacked
from .picture import Chart, Picture, column, expr, source
from .style import INK, MUTED, Font

_SIDE = 8  # pixels along one edge of a digit
_FULL_INK = 16  # the darkest value in scikit-learn's digits
_USUAL_PIXEL = 7  # in pixels of the screen, unless the chart is given a box to fill


def digits_picture(
    images: ArrayLike, captions: Sequence[str], *, name: str, description: str, per_row: int = 6
) -> Picture:
    """A grid of digits. Each image is 64 values from 0 to 16, and a caption may have several lines.

    The digits grow or shrink to keep `per_row` in a row. On a phone, six leave room for about
    eight letters in a line.
    """
    ink = np.clip(np.asarray(images, dtype=float).reshape(-1, _SIDE * _SIDE), 0, _FULL_INK)
    places = np.arange(len(ink))
    grid = {"column": places % per_row, "row": places // per_row}
    lines = max((caption.count("\n") + 1 for caption in captions), default=1)
    return Picture(
        draw=_draw,
        data={
            "tiles": {**grid, "caption": list(captions)},
            "pixels": {**grid, "ink": [packed(image) for image in ink]},
        },
        options=(per_row, max(1, math.ceil(len(ink) / per_row)), lines),
        name=name,
        description=description,
    )


def _draw(per_row: int, rows: int, lines: int) -> Chart:
    # Positions are worked out in the browser, so that pixels stay square in any box.
    words = lines * Font.LINE_HEIGHT + 12  # the height that a row needs beside its digits
    room = f"min(width / {per_row} - 6, height / {rows} - {words})"
    pixel = f"max(1, {room} / {_SIDE})"
    left = f"(datum.column + 0.5) * width / {per_row} - {_SIDE / 2} * {pixel}"
    top = f"height / 2 + (datum.row - {rows / 2}) * ({_SIDE} * {pixel} + {words}) + 4"

    def square(x: str, y: str, side: str) -> dict[str, Any]:
        edges = {"x": x, "x2": f"{x} + {side}", "y": y, "y2": f"{y} + {side}"}
        # On whole pixels of the screen, neighbouring squares meet without a seam.
        return {edge: expr(f"round({place})") for edge, place in edges.items()}

    paper = square(left, top, f"{_SIDE} * {pixel}")
    dab = square(f"{left} + datum.across * {pixel}", f"{top} + datum.down * {pixel}", pixel)
    inked = (
        unpacked(source("pixels"), "ink")
        .transform_filter("datum.ink > 0")  # blank pixels need no mark
        .transform_calculate(across=f"datum.index % {_SIDE}", down=f"floor(datum.index / {_SIDE})")
    )
    x, y = expr(f"{left} + {_SIDE / 2} * {pixel}"), expr(f"{top} + {_SIDE} * {pixel} + 4")
    below = {"x": x, "y": y, "baseline": "top", "limit": expr(f"width / {per_row}")}
    height = rows * (_SIDE * _USUAL_PIXEL + words)
    return alt.layer(
        marks.box("tiles", color=MUTED, opacity=0.14, cornerRadius=3, **paper),
        # A browser paints a see-through fill much faster than a see-through mark.
        marks.box(inked, color=INK, fillOpacity=expr(f"datum.ink / {_FULL_INK}"), **dab),
        marks.label("tiles", column("caption"), lineBreak="\n", **below),
    ).properties(height=height, padding=0, autosize=alt.AutoSizeParams(type="none"))
