"""What only a browser shows: geometry that is worked out from the size of the chart."""

import math

import pytest

from tests.browser.harness import LAPTOP, PHONE


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_an_axis_is_drawn_at_its_true_angle(visit, viewport):
    page = visit("/features?axis_angle=30", viewport=viewport)
    axis = page.locator(".stVegaLiteChart .mark-rule.role-mark line[stroke='#8471f0']")
    across, down = (float(axis.get_attribute(end)) for end in ("x2", "y2"))
    assert math.degrees(math.atan2(-down, across)) == pytest.approx(30, abs=0.3)


def test_ten_square_digits_fill_the_width_of_a_phone(visit):
    page = visit("/features?features_step=Digits&beat=1", viewport=PHONE)
    papers = page.locator(".stVegaLiteChart .mark-rect").first.locator("path")
    boxes = [paper.bounding_box() for paper in papers.all()]
    assert len(boxes) == 10
    assert all(60 < box["width"] == pytest.approx(box["height"], rel=0.03) for box in boxes)
    edges = [edge for box in boxes[:5] for edge in (box["x"], box["x"] + box["width"])]
    assert [0, *edges, PHONE["width"]] == sorted([0, *edges, PHONE["width"]])
