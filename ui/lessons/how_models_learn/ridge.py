"""What the page shows of the ridge penalty."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.how_models_learn.ridge import charts, scripts, words
from core.lessons.how_models_learn.ridge.experiment import (
    RidgeResult,
    RidgeSettings,
    run_ridge,
    sweep_alphas,
)
from ui.cache import shared
from ui.controls import controls
from ui.course import on_screen
from ui.layout import figure_row, side_by_side, workbench
from ui.lessons.how_models_learn.common import headline, with_before
from ui.live import live
from ui.text import fold, notice, prose, show_code


def regularisation(step: Step) -> None:
    prose("""
        Here is the first lesson's harbour again, with the [[polynomial]] of degree 15 that
        [[overfits|overfitting]]. It predicts *a + bx + cx² + …*, and the numbers *b*, *c* and so on
        are its [[coefficients|coefficient]]. Its wild swings need coefficients in the thousands.

        So we add a **penalty** for large coefficients. The new loss is the sum of the squared
        residuals, plus a number called **alpha** times the sum of the squared coefficients. Holding
        a model back is called [[regularisation]], and this kind is called [[ridge]]. **Raise alpha
        slowly, and watch the curve.**
        """)
    sweep = shared(sweep_alphas)
    with workbench(step):
        settings = controls(RidgeSettings, "ridge_power")
        fits = live(lambda each: RidgeResult(each, sweep), settings, "ridge_power")
        with figure_row():
            headline(words.TRAINING_MSE, fits, "mse")
            headline(words.CROSS_VALIDATED_MSE, fits, "cross-validation")
            headline(words.LARGEST_COEFFICIENT, fits, "coefficient")
        before = on_screen.settings_before()
        side_by_side(
            fits.picture(with_before, charts.curve_picture, run_ridge, before),
            fits.picture(charts.alphas_picture),
        )
        notice(words.on_ridge(fits.now))
        st.caption(
            "The thin dashed curve among the dots is the water level without noise. Alpha is on a "
            "log scale: 10^-2 means 0.01, 10^0 means 1, and 10^2 means 100."
        )
    with fold("Why does the cross-validated MSE go up and down?"):
        prose("""
            With a weak penalty, most of this error comes from a point at the edge of the chart.
            When that point is hidden, nothing holds the curve in place there. The curve may swing
            far above the point or far below it. At some values of alpha, it passes nearby by luck.
            So try a wide range of values before you choose one.
            """)
    show_code(scripts.ridge_script(fits.now), "regularisation.py")
