"""Gradient descent, against its closed form."""

from itertools import pairwise
from textwrap import dedent

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression

from core.datasets import load_penguins
from core.lessons.how_models_learn.descent import charts, words
from core.lessons.how_models_learn.descent.experiment import DescentSettings, contour, descend
from core.lessons.how_models_learn.lines import Line, measure_penguins
from core.lessons.how_models_learn.outline import LESSON
from tests.support import check_picture, open_page, page_text

PENGUINS = measure_penguins()
RATES = [round(0.05 * each, 2) for each in range(1, 23)]


def descent(rate, **options):
    return descend(DescentSettings(20, rate, **options), PENGUINS)


@pytest.mark.parametrize("rate", RATES)
def test_a_scaled_descent_follows_its_closed_form_and_its_remark(rate):
    walk, lowest = descent(rate), PENGUINS.lowest_loss
    expected = lowest + (walk.losses[0] - lowest) * (1 - 2 * rate) ** (2 * np.arange(21))
    assert walk.losses == pytest.approx(expected)
    said = {0.5: "exactly", 1: "never falls"}.get(rate)
    said = said or ("part of the way" if rate < 0.5 else "nearer" if rate < 1 else "diverges")
    assert said in words.on_descent(walk)
    assert descend(DescentSettings(1, rate), PENGUINS).has_arrived == (rate == 0.5)


def test_an_unscaled_descent_diverges_just_above_its_highest_rate():
    highest = descent(0.1, descent_scaled=False).highest_rate
    assert highest == pytest.approx(2.5e-5, rel=0.02)
    for factor in (0.98, 1.02):
        losses = descent(highest * factor, descent_scaled=False).losses
        assert (losses[-1] > losses[0]) == (factor > 1)


@pytest.mark.parametrize("rate", [RATES[0], RATES[-1]])
def test_a_tiny_rate_is_safe_but_never_gets_there(rate):
    unscaled = descent(rate, descent_scaled=False, descent_tiny=True)
    assert all(later < earlier for earlier, later in pairwise(unscaled.losses))
    assert unscaled.line.slope < 10
    assert descent(rate, descent_tiny=True).line.height == pytest.approx(3200, abs=1)


def test_every_line_on_a_contour_has_its_loss():
    lines = map(Line, *contour(PENGUINS, 6e5))
    assert [PENGUINS.loss(line) for line in lines] == pytest.approx([6e5] * 40)


def test_three_steps_go_as_far_as_the_beats_say():
    shares = [descent(rate).lines[3].slope / PENGUINS.best.slope for rate in (0.1, 0.3)]
    assert shares == pytest.approx([0.5, 0.95], abs=0.02)


def test_a_diverged_descent_stays_at_the_edge_of_its_charts():
    wild = descent(1.1, descent_scaled=False)
    on_map = charts.map_picture(wild, True)
    for picture in (on_map, charts.descent_line_picture(wild), charts.losses_picture(wild, True)):
        check_picture(picture)
        assert "off the chart" in picture.data["key"]["text"][0].lower()
    assert list(on_map.data["now"]["shape"]) == ["triangle-up"]
    assert on_map.data["now"]["y"][0] == pytest.approx(on_map.slots["y_span"][0])


def test_only_the_right_missing_line_trains_the_model():
    (question,) = [each for each in LESSON.exercises if each.id == "learn-missing-fit"]
    penguins = load_penguins().dropna(subset="body_mass_g")

    def masses(option):
        names = {"penguins": penguins, "LinearRegression": LinearRegression}
        exec(dedent(words.FITTING_CODE).replace("___", option.strip("`")), names)
        return names["masses"]

    assert masses(question.right) == pytest.approx(PENGUINS.best.predict(PENGUINS.flipper))
    for option in question.wrong:
        with pytest.raises(TypeError):
            masses(option)


@pytest.mark.parametrize("beat", [1, 0])
def test_the_missing_line_is_blank_until_it_is_chosen(beat):
    text = page_text(open_page(LESSON.path, exercise="learn-missing-fit", beat=beat))
    assert "model.predict(X)" in text
    assert words.MISSING_LINE not in text
