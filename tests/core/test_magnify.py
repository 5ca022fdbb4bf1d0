"""What `template` enlarges, and what it leaves alone."""

import json

import pytest

from core.charts import marks
from core.charts.axes import plot, x_axis, y_axis
from core.charts.magnify import magnified
from core.charts.picture import template


def draw():
    place = x_axis("x", "width", (0, 10), {"padding": 8}, tickCount=4), y_axis("y", None, (0, 1))
    dots = marks.dots("dots", size=30, opacity=0.5)
    return plot(place, dots, marks.rule("dots", y=5, y2="height", strokeDash=(5, 4)), height=100)


def test_lengths_grow_with_the_scale_and_areas_with_its_square():
    spec = json.loads(template(draw, (), 2))
    dots, rule = spec["layer"]
    assert (spec["height"], spec["padding"]) == (
        200,
        {"top": 4, "left": 4, "bottom": 10, "right": 4},
    )
    assert (dots["mark"]["size"], dots["mark"]["opacity"]) == (120, 0.5)
    assert (rule["mark"]["strokeWidth"], rule["mark"]["strokeDash"]) == (2, [10, 8])
    assert rule["encoding"] == {"y": {"value": 10}, "y2": {"value": "height"}}
    x = spec["encoding"]["x"]
    assert (x["scale"]["domain"], x["scale"]["padding"]) == ([0, 10], 16)
    assert x["axis"] == {"title": "width", "tickCount": 4}
    assert spec["config"]["axis"]["labelFontSize"] == 24


@pytest.mark.parametrize(
    ("name", "usual", "large"),
    [
        ("dx", "width - 12", "2 * ((width / 2) - 12)"),
        ("size", "datum.size", "4 * (datum.size)"),
        ("angle", "width < 500 ? 270 : 0", "(width / 2) < 500 ? 270 : 0"),
        ("dy", "min(6, bandwidth('y'))", "2 * (min(6, (bandwidth('y') / 2)))"),
        ("y", "scale('y', datum.height)", "2 * ((scale('y', datum.height) / 2))"),
        ("text", "'height: ' + datum.height + \"'s width\"", None),
    ],
)
def test_an_expression_is_worked_out_at_the_usual_size(name, usual, large):
    assert magnified({name: {"expr": usual}}, 2) == {name: {"expr": large or usual}}
