"""What the page shows of gradient descent."""

import streamlit as st

from core.course.lesson import Step
from core.datasets import PENGUINS_CSV
from core.lessons.how_models_learn.descent import charts, scripts, words
from core.lessons.how_models_learn.descent.experiment import (
    TINY,
    DescentSettings,
    descend,
    descend_on,
)
from core.lessons.how_models_learn.lines import measure_penguins
from ui.cache import shared
from ui.controls import control, control_row, current, reset_button
from ui.course import on_screen
from ui.layout import figure_row, side_by_side, workbench
from ui.lessons.how_models_learn.common import headline, with_before
from ui.live import live, play_button
from ui.text import fold, notice, prose, show_code


def gradient_descent(step: Step) -> None:
    prose("""
        How can a computer find the best line? Think of the loss as a valley. On the map below, each
        place is one line, with its own slope and height. Each ring joins places with the same loss.
        The **+** is the bottom of the valley: the [[least squares]] line.

        The [[gradient]] says which way is uphill, and how steep it is. [[Gradient descent]] takes a
        step the opposite way, again and again. The [[learning rate]] sets how long the steps are.
        **Press Play, and watch the line learn.**
        """)
    penguins = shared(measure_penguins)
    with workbench(step):
        with control_row("descent"):
            control(DescentSettings, "descent_step")
            play_button(DescentSettings, "descent_step")
            control(DescentSettings, "descent_rate")
            reset_button(DescentSettings)
        settings = current(DescentSettings)
        walks = live(
            lambda each: descend_on(each, penguins), settings, "descent_step", "descent_rate"
        )
        with figure_row():
            headline(words.DESCENT_LOSS, walks, "loss")
            control(DescentSettings, "descent_scaled")
            if settings.descent_tiny or not settings.descent_scaled:
                control(DescentSettings, "descent_tiny")
        before = on_screen.settings_before()
        with st.container(key="small-views"):
            side_by_side(
                walks.picture(with_before, charts.descent_line_picture, descend, before),
                walks.picture(charts.map_picture),
                walks.picture(charts.losses_picture),
            )
        notice(words.on_descent(walks.now))
        st.caption(
            "Faint dots are the steps still to come, and a triangle means “off the chart”. The "
            "dashed line is the lowest possible loss."
        )
    with fold("What is one step, exactly?"):
        prose(f"""
            Each parameter changes by this rule: *new value = old value − learning rate × gradient*.
            Suppose that the height is 3,200 and its gradient is −2,000. The minus sign means that
            the loss falls when the line goes up. With a learning rate of 0.1, the new height is
            3,200 + 200 = 3,400.

            [[Scaling]] comes first. We subtract the mean from each flipper length, and divide by
            the standard deviation, which is a typical distance from the mean. The charts turn the
            line back into millimetres. Without scaling, the learning rate must be tiny: turn
            scaling off, and divide the rate by {TINY:,}.
            """)
    with fold("Does every model learn like this?"):
        prose("""
            No. A straight line is so simple that a formula gives its best parameters directly.
            `LinearRegression` uses that formula, and finds the same line without any steps.

            Larger models, such as the neural networks of a later lesson, have no such formula. They
            learn by gradient descent, with thousands or even billions of parameters. A method
            called *backpropagation* works out their gradient.
            """)
    show_code(scripts.descent_script(walks.now), "gradient_descent.py", reads=PENGUINS_CSV)
