"""What the page shows of choosing a method."""

import streamlit as st

from core.course.lesson import Step
from core.datasets import PENGUINS_CSV
from core.lessons.models.methods import scripts, words
from core.lessons.models.methods.charts import method_picture, route_picture
from core.lessons.models.methods.experiment import SCORES, MethodSettings, try_method
from core.lessons.models.methods.words import HOW_TO_READ_THE_PENGUINS
from ui.cache import shared
from ui.controls import controls, current
from ui.layout import captioned_pair, figure, workbench
from ui.text import fold, notice, prose, show_code


def which_method(step: Step) -> None:
    prose("""
        If a table of penguins gives each one's species, you have [[labels|label]]: right answers
        that a model can learn from. Without labels, you can still find groups of similar penguins,
        or replace many columns with a few ([[dimensionality reduction]]).

        No method is best for every job, but three questions tell you where to start. **Change your
        answers**, and see each method at work on real penguins.
    """)
    with workbench(step):
        second = "method_target" if current(MethodSettings).method_labels == "Yes" else "method_aim"
        settings = controls(MethodSettings, "method_labels", second, "method_rows")
        method = shared(try_method, settings)
        notice(words.on_method(method))
        captioned_pair(
            (route_picture(settings.family), "The thick boxes show where your answers lead."),
            (method_picture(method), HOW_TO_READ_THE_PENGUINS[settings.family]),
        )
        # The score may be new to the learner, so what it means comes first.
        meaning, score = st.columns([5, 2], vertical_alignment="center")
        meaning.markdown(method.about_score)
        with score:
            figure(SCORES[settings.family], method.written_score)
    with fold("What to try next"):
        prose("""
            - **Classification and regression.** On tables, a [[random forest]] often does very
              well. So does gradient boosting, in which each small tree corrects the mistakes of the
              trees before it. For pictures, sound and text, use a [[neural network]] that someone
              has already trained.
            - **Clustering.** `HDBSCAN` finds groups of any shape, and decides how many there are.
            - **Dimensionality reduction.** `TSNE` draws a map in which similar rows lie close
              together.
        """)
    show_code(scripts.method_script(settings), "first_estimator.py", reads=PENGUINS_CSV)
