"""What the page shows of fitting a line by hand."""

import streamlit as st

from core.course.lesson import Step
from core.datasets import PENGUINS_CSV
from core.lessons.how_models_learn.line import charts, scripts, words
from core.lessons.how_models_learn.line.experiment import HandFit, LineSettings, fit_by_hand
from core.lessons.how_models_learn.lines import measure_penguins
from ui.cache import shared
from ui.chart import show
from ui.controls import control, controls
from ui.course import on_screen
from ui.layout import figure_row, workbench
from ui.lessons.how_models_learn.common import headline, with_before
from ui.live import live
from ui.text import fold, notice, prose, show_code


def fit_a_line(step: Step) -> None:
    penguins = shared(measure_penguins)
    prose(f"""
        The purple line predicts a penguin's mass from its flipper length. It has two
        [[parameters|parameter]] that you can change: a slope and a height. If it predicts 4,000 g
        for a penguin of 4,300 g, it misses by 300 g. This miss is called the [[residual]].

        Square the residuals of all {len(penguins.mass)} penguins, and take the average. That is the
        [[MSE]], and we use it as the [[loss]]: the number that training tries to make small.
        **Move the line, and shrink the squares.**
        """)
    with workbench(step):
        settings = controls(LineSettings, "line_slope", "line_height")
        fits = live(lambda each: HandFit(each, penguins), settings, "line_slope", "line_height")
        is_secret = on_screen.is_hidden("Show least squares")
        with figure_row():
            headline(words.LOSS, fits, "loss")
            if settings.line_best:
                headline(words.LOWEST_LOSS, fits, "least squares")
            if settings.line_best or not is_secret:
                control(LineSettings, "line_best")
        show(
            fits.picture(with_before, charts.line_picture, fit_by_hand, on_screen.settings_before())
        )
        st.caption(
            f"Each dot is a penguin. For {len(charts.MARKED)} of them, the orange line is the "
            "residual, drawn with its square."
        )
        notice(words.on_line(fits.now))
    with fold("Why do we square the residuals?"):
        prose("""
            A residual is negative when the dot is below the line. If we simply added the residuals,
            +300 and −300 would cancel out, and a bad line could look perfect. A square is never
            negative.

            Squares also make the loss change smoothly as the line moves. That makes the best line
            easy to find. It is called the [[least squares]] line, and it is what scikit-learn's
            `LinearRegression` finds when you call `fit`.
            """)
    show_code(scripts.line_script(settings), "fit_a_line.py", reads=PENGUINS_CSV)
