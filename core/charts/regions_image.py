"""Decision regions as one small image. As rectangles they would be thousands of marks."""

import base64
import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..ml.arrays import Flags
from ..ml.regions import Regions
from .style import CLASS_COLORS

PIXELS = 480
# How opaque a class's colour is, from barely preferred to certain. The last shade draws borders.
_SHADES = (26, 40, 54, 68, 82, 96, 110, 235)


def regions_image(regions: Regions, *, pixels: int = PIXELS) -> str:
    """The regions as a see-through PNG, in an address that an image mark can show."""
    # Blending between neighbouring spots turns the grid's staircase into a smooth border.
    spots, count = len(regions.support), len(regions.classes)
    centres = (np.arange(pixels) + 0.5) / pixels * (spots - 1)
    blend = np.maximum(0, 1 - abs(centres[:, np.newaxis] - np.arange(spots))).astype(np.float32)
    from_the_top = blend[::-1]  # an image's first row is its highest, and the grid's is its lowest
    layers = [from_the_top @ regions.support[:, :, each] @ blend.T for each in range(count)]

    winner, best = np.zeros((pixels, pixels), np.uint8), layers[0]
    for each in range(1, count):
        winner[layers[each] > best + 1e-6] = each  # a tie goes to the first class, as in `predict`
        best = np.maximum(best, layers[each])
    sureness = (best - 1 / count) / (1 - 1 / count)
    shade = (sureness * (len(_SHADES) - 1.01)).clip(0).astype(np.uint8)
    shade[_borders(winner)] = len(_SHADES) - 1
    return _png(winner * len(_SHADES) + shade, CLASS_COLORS[:count])


def _borders(winner: NDArray[np.uint8]) -> Flags:
    border = np.zeros(winner.shape, bool)
    for marks, view in ((border, winner), (border.T, winner.T)):
        changes = view[1:] != view[:-1]
        marks[1:] |= changes
        marks[:-1] |= changes
    return border


def _png(palette_numbers: NDArray[Any], colors: Sequence[str]) -> str:
    """A PNG whose palette holds each colour in each of the shades."""
    image = Image.fromarray(palette_numbers.astype(np.uint8))
    image.putpalette(b"".join(bytes.fromhex(color[1:]) * len(_SHADES) for color in colors))
    png = io.BytesIO()
    image.save(png, "PNG", transparency=bytes(_SHADES) * len(colors))
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
