"""A learner's changes to made-up points, and their text in a link."""

from dataclasses import replace
from urllib.parse import quote

import numpy as np
import pytest

from core.ml.own_points import ADD_B, MOST_CHANGES, Change, Edits, Plane, own_points, read_edits
from core.ml.plane import Frame

MADE_UP = np.array([(0.12345, 0.5), (0.9, -0.87654), (0.9, -0.87654)])
PLANE = Plane(MADE_UP, Frame((-0.004, 1.006), (-1, 1)), "", "Moons")
NEAR = (0.05, 0.05)


def after(edits):
    return replace(PLANE, text=edits.text)


def test_changes_survive_a_link_that_needs_no_escapes():
    plane = after(after(PLANE.adding(0.333, -0.001, ADD_B)).removing(0.1, 0.5, NEAR))
    assert plane.text == quote(plane.text) == "on~Moons_0.33~0~B_0.123~0.5~out"
    assert plane.points.tolist() == [*MADE_UP[1:].tolist(), [0.33, 0]]
    assert plane.own_classes.tolist() == [1]
    assert plane.in_effect.summary == "1 point added and 1 point removed"


def test_points_on_one_spot_are_removed_one_at_a_time_and_an_added_one_leaves_no_trace():
    plane = after(PLANE.adding(0.5, 0.5))
    assert plane.removing(0.51, 0.5, NEAR).text == ""
    for left in (3, 2):
        plane = after(plane.removing(0.9, -0.9, NEAR))
        assert len(plane.points) == left
    with pytest.raises(ValueError, match="no point there"):
        plane.removing(0.9, -0.9, NEAR)


@pytest.mark.parametrize("x", [-0.004, 1.006])
def test_rounding_never_puts_a_point_off_the_chart(x):
    assert after(PLANE.adding(x, 1)).own.tolist() == [[round(x), 1]]


def test_a_new_sample_keeps_the_added_points_and_other_data_has_none():
    plane = after(after(PLANE.adding(0.5, 0.5)).removing(0.1, 0.5, NEAR))
    resampled, other = replace(plane, made_up=MADE_UP / 2), replace(plane, data="Rings")
    assert (len(resampled.points), resampled.in_effect.summary) == (4, "1 point added")
    assert not other.in_effect
    assert "belong to the data “Moons”" in other.notes[0]


@pytest.mark.parametrize("bad", ["0.5~", "nan~1", "1e9~0", "٣~1", "<b>", "1~1~C", "on~*a*", "7~0"])
def test_a_bad_word_is_reported_and_costs_no_other_point(bad):
    plane = replace(PLANE, text=f"0.1~0.2_{bad}_0.3~0.4")
    assert plane.own.tolist() == [[0.1, 0.2], [0.3, 0.4]]
    assert "left out" in plane.notes[0]


def test_the_limit_holds_for_clicks_and_for_links():
    control = own_points().metadata["control"]
    longest = Edits((Change(-12.345, -12.345, "out"),) * MOST_CHANGES, True, "Stretched")
    assert read_edits(control.parse(longest.text)) == longest
    plane = replace(PLANE, text=control.parse("0.5~0.5_" * 100_000))
    assert len(plane.own) == MOST_CHANGES
    assert "too many points" in plane.notes[0]
    with pytest.raises(ValueError, match="most that a link keeps"):
        plane.adding(0, 0)
    assert len(plane.removing(0.5, 0.5, NEAR).changes) == MOST_CHANGES - 1
