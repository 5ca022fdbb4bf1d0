"""A picture for every stop holds exactly the pictures that it was made from."""

from dataclasses import replace

import altair as alt
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.charts.picture import Picture, source, template
from core.charts.picture import fill as fill_template
from core.charts.stops import at_every_stop, follow_the_stop
from core.settings import Slider

ROWS = st.lists(st.tuples(st.sampled_from([0.5, 2.0]), st.sampled_from("ab")), max_size=4)


def draw():
    return alt.layer(*(source(name).mark_point() for name in ("moving", "still")))


def picture_of(rows):
    moving = {"x": [x for x, _ in rows], "text": [text for _, text in rows]}
    data = {"moving": moving, "still": pd.DataFrame({"x": [1, 2]})}
    return Picture(draw=draw, data=data, name="Dots", description="")


@given(st.lists(ROWS, min_size=1, max_size=6))
def test_each_stop_has_its_own_rows_in_their_own_order(stops):
    picture = at_every_stop([picture_of(rows) for rows in stops])
    assert ("first_stop" in picture.data["moving"]) == any(each != stops[0] for each in stops)
    table = pd.DataFrame(picture.data["moving"])
    for stop, rows in enumerate(stops):
        shown = (
            table.query(f"first_stop <= {stop} <= last_stop") if "first_stop" in table else table
        )
        assert list(zip(shown["x"], shown["text"], strict=True)) == rows


def test_a_row_that_stays_is_sent_once():
    stops = [[(1.0, "a")] * count for count in range(1, 40)]
    rows = at_every_stop([picture_of(each) for each in stops]).data["moving"]
    assert rows["first_stop"].tolist() == list(range(39))
    assert np.all(rows["last_stop"] == 38)


def test_an_axis_that_moves_with_the_slider_is_refused():
    picture = picture_of([])
    with pytest.raises(ValueError, match="same options and slots"):
        at_every_stop([picture, replace(picture, slots={"span": [0, 2]})])


def test_every_source_is_filtered_so_that_a_beat_can_fill_any():
    spec = fill_template(template(draw, ()), {})
    follow_the_stop(spec)
    assert ["transform" in layer for layer in spec["layer"]] == [True, True]


def test_a_value_between_two_stops_stands_in_for_the_nearer_one():
    slider = Slider("Noise", "", 0.1, 0.4, 0.1, None)
    assert slider.stops(0.1 + 0.2) == ([0.1, 0.2, 0.3, 0.4], 2)
    assert slider.stops(0.27) == ([0.1, 0.2, 0.27, 0.4], 2)
    assert slider.stops(0.2, highest=0.2) == ([0.1, 0.2], 1)
