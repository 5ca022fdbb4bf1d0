"""What the page shows of digits rebuilt from components."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.features.digits import charts, words
from core.lessons.features.digits.experiment import (
    PIXELS,
    DigitsCurve,
    DigitsResult,
    DigitsSettings,
    digits_curve,
    run_digits,
    squeeze_digits,
)
from core.lessons.features.digits.scripts import digits_script
from core.wording import percent
from ui.cache import shared
from ui.chart import show
from ui.controls import controls
from ui.layout import figure, figure_row, show_captioned, workbench
from ui.live import live
from ui.text import notice, prose, show_code


def show_digits(result: DigitsResult, curve: DigitsCurve) -> None:
    squeezed = shared(squeeze_digits)
    counts = live(lambda each: run_digits(each, squeezed), result.settings, "digit_components")
    with figure_row():
        figure("Held-out accuracy", counts.text(lambda each: percent(each.accuracy)))
        figure("Variance kept", counts.text(lambda each: percent(each.kept)))
    left, right = st.columns([3, 2], gap="medium")
    with left, st.container(gap="xxsmall"):
        st.markdown("**Ten held-out pictures**, with their labels")
        show(counts.picture(charts.originals_picture))
        st.markdown("**Rebuilt**, with the model's predictions (✗ is a mistake)")
        show(counts.picture(charts.rebuilt_picture))
    with right:
        caption = "The dots mark your number of components."
        lines = counts.picture(lambda each, curve: charts.curve_picture(curve, each), curve)
        show_captioned(lines, caption)


def digits(step: Step) -> None:
    prose(f"""
        These are small pictures of handwritten digits. Each picture has 8 × 8 pixels, so it has
        {PIXELS} features. [[PCA]] replaces them with a few [[components|principal component]], and
        [[nearest neighbours]] predicts the digit from those components alone.

        We can also rebuild each picture from its components, to see how much was lost. Add
        components, and watch the rebuilt pictures become clearer.
    """)
    with workbench(step):
        settings = controls(DigitsSettings, "digit_components", more=("digit_seed",))
        squeezed = shared(squeeze_digits)
        result, curve = run_digits(settings, squeezed), digits_curve(squeezed)
        show_digits(result, curve)
        notice(words.on_digits(result, curve))
    show_code(digits_script(settings), "digits.py")
