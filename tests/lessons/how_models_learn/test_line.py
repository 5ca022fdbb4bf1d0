"""Fitting a line by hand."""

import pytest

from core.lessons.how_models_learn.line import charts, words
from core.lessons.how_models_learn.line.experiment import LineSettings, fit_by_hand
from core.lessons.how_models_learn.lines import Line, measure_penguins
from core.lessons.how_models_learn.outline import LESSON
from tests.support import check_picture, metric, open_page, page_text

PENGUINS = measure_penguins()


def test_least_squares_is_the_known_line_and_no_setting_beats_it():
    best = PENGUINS.best
    assert len(PENGUINS.mass) == 342
    assert (best.slope, best.predict(0)) == pytest.approx((49.686, -5780.8), rel=1e-5)
    lines = [Line(slope, height) for slope in range(0, 81, 2) for height in range(3000, 5001, 50)]
    assert 0 < min(map(PENGUINS.loss, lines)) - PENGUINS.lowest_loss < 100


def test_least_squares_cannot_be_shown_while_the_line_is_to_be_fitted_by_hand():
    assert not open_page(LESSON.path, exercise="learn-line-by-hand").toggle
    assert open_page(LESSON.path).toggle


def test_the_average_square_has_the_area_of_the_loss():
    fit = fit_by_hand(LineSettings())
    picture = charts.line_picture(fit, words.ALL_SQUARES)
    check_picture(picture)
    average = picture.data["average"]
    assert (average["y2"][0] - average["y"][0]) ** 2 == pytest.approx(fit.loss)


def test_a_difference_in_words_is_that_of_the_figures_on_screen():
    app = open_page(LESSON.path, line_slope=50, line_height=4150, line_best=True)
    shown = metric(app, "Your loss") - metric(app, "Least squares loss")
    assert f"higher by {shown:.0f}." in page_text(app)
