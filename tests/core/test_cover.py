"""The home page's picture shows a real fit."""

from xml.etree import ElementTree

import numpy as np

from core.lessons.cover.fit import descend
from core.lessons.cover.picture import cover_svg


def test_every_step_misses_the_dots_by_less():
    descent = descend()
    errors = ((descent.predictions - descent.y) ** 2).mean(axis=1)
    assert (np.diff(errors) < 0).all()
    assert errors[-1] < errors[0] / 10
    on_curve = np.interp(descent.x, descent.grid, descent.curves[-1])
    np.testing.assert_allclose(on_curve, descent.predictions[-1], atol=0.01)


def test_the_moving_line_starts_flat_and_ends_as_the_still_one():
    *_, still, moving, _ = ElementTree.fromstring(cover_svg())
    first, *_, last = moving[0].get("values").split(";")
    assert len({point.split(",")[1] for point in first.split()}) == 1
    assert last == still.get("d")
