"""The frame of a scatter plot, and the exact polygons that straight boundaries cut it into.

For a model whose boundaries may curve, see regions.py.
"""

from dataclasses import dataclass

import numpy as np

from .arrays import Floats
from .regions import Span


@dataclass(frozen=True)
class Frame:
    """The ranges of a plot's two axes."""

    x: Span
    y: Span


def winning_regions(weights: Floats, offsets: Floats, frame: Frame) -> list[Floats]:
    """For each i, the corners of the region where `point @ weights[i] + offsets[i]` is highest."""
    (left, right), (bottom, top) = frame.x, frame.y
    regions = []
    for mine in range(len(weights)):
        corners = np.array([(left, bottom), (right, bottom), (right, top), (left, top)], float)
        for rival in range(len(weights)):
            lead = corners @ (weights[mine] - weights[rival]) + offsets[mine] - offsets[rival]
            corners = _part_in_the_lead(corners, lead)
        regions.append(corners)
    return regions


def nearest_regions(centres: Floats, frame: Frame) -> list[Floats]:
    """For each centre, the corners of the region that is nearer to it than to any other."""
    weights, offsets = nearness_scores(centres)
    return winning_regions(weights, offsets, frame)


def nearness_scores(centres: Floats) -> tuple[Floats, Floats]:
    """The weights and offsets that give a point's nearest centre the highest score."""
    # The squared distance is |p|² - 2 p·c + |c|², and |p|² is the same for every centre.
    return 2 * centres, -(centres**2).sum(axis=1)


def _part_in_the_lead(corners: Floats, lead: Floats) -> Floats:
    """Cut a polygon along the straight line where `lead`, given at each corner, crosses zero."""
    kept = []
    for here in range(len(corners)):
        following = (here + 1) % len(corners)
        if lead[here] >= 0:
            kept.append(corners[here])
        edge_crosses_zero = lead[here] * lead[following] < 0
        if edge_crosses_zero:
            share = lead[here] / (lead[here] - lead[following])
            kept.append(corners[here] + share * (corners[following] - corners[here]))
    return np.array(kept).reshape(-1, 2)
