"""What the page shows of errors in grams."""

import streamlit as st

from core.course.lesson import Step
from core.datasets import PENGUINS_CSV
from core.lessons.how_models_learn.errors import charts, scripts, words
from core.lessons.how_models_learn.errors.experiment import ErrorSettings, errors_on
from core.lessons.how_models_learn.lines import measure_penguins
from ui.cache import shared
from ui.controls import controls
from ui.layout import figure_row, side_by_side, workbench
from ui.lessons.how_models_learn.common import headline
from ui.live import live
from ui.text import fold, notice, prose, show_code


def errors_in_grams(step: Step) -> None:
    prose("""
        The loss is in grams squared, which is hard to picture. Its square root, the [[RMSE]], is in
        grams. So is the [[MAE]], the average size of the residuals: misses of +100 g and −300 g
        give an MAE of 200 g.

        Is an error large or small? To tell, compare the model with a [[baseline]], which predicts
        the mean mass for every penguin. [[R²]] (“R squared”) does this for you: 1 is perfect, and 0
        is no better than the baseline. **Switch between the two models.**
        """)
    penguins = shared(measure_penguins)
    with workbench(step):
        settings = controls(ErrorSettings, "errors_model", "errors_mistake")
        results = live(lambda each: errors_on(each, penguins), settings, "errors_mistake")
        with figure_row():
            for watched in (words.MAE, words.RMSE, words.R2):
                headline(watched, results, watched.label)
        with st.container(key="small-views"):
            side_by_side(
                results.picture(charts.predictions_picture),
                results.picture(charts.bars_picture),
                widths=[3, 2],
            )
        st.caption(
            "A perfect prediction lies on the purple line, and the orange lines are residuals. The "
            "slider moves the large dot."
        )
        notice(words.on_errors(results.now))
    with fold("Which error should I report?"):
        prose("""
            The MAE is the easiest to explain: “the predictions are wrong by this much on average”.
            Choose the RMSE when one large miss is worse than several small ones. The RMSE is never
            below the MAE.

            Here we measure the errors on the penguins that the model learned from. A straight line
            can hardly overfit so many points. For a real report, use [[held-out]] data.
            """)
    show_code(scripts.errors_script(results.now), "errors_in_grams.py", reads=PENGUINS_CSV)
