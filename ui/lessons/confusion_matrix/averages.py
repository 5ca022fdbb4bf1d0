"""What the page shows of averages over classes."""

import streamlit as st

from core.charts.confusion_matrix import matrix_picture
from core.course.lesson import Step
from core.lessons.confusion_matrix.averages import experiment, scripts, words
from core.lessons.confusion_matrix.averages.charts import averages_picture
from core.lessons.confusion_matrix.averages.experiment import AverageSettings
from core.lessons.confusion_matrix.formulas import average_formulas
from core.wording import decimal
from ui.controls import controls
from ui.course.on_screen import is_hidden
from ui.layout import figures, side_by_side, workbench
from ui.lessons.confusion_matrix import editor
from ui.lessons.confusion_matrix.common import show_formulas
from ui.text import fold, notice, prose, show_code


def three_averages(step: Step) -> None:
    prose("""
        With three classes, a model has three values of [[F1]]: one with each class as the positive
        class. There are three ways to turn them into one number. The [[macro average]] is their
        ordinary average. In the [[weighted average]], a class with more cases counts more. The
        [[micro average]] first adds up TP, FP and FN over all classes, and then works out F1 once.

        The two lists give each case's actual and predicted [[label]]. **Change one label, and
        compare the bars.**
    """)
    with workbench(step):
        editor.label_lists()
        zero_switch = [] if is_hidden("Count undefined as 0") else ["average_zero"]
        result = experiment.run(controls(AverageSettings, "average_metric", *zero_switch))
        if result.problem:
            st.warning(result.problem)
        else:
            side_by_side(matrix_picture(result.matrix, height=220), averages_picture(result))
            by_name = result.averages.by_name
            figures({f"{name} average": decimal(value) for name, value in by_name.items()})
            notice(words.on_averages(result))
    with fold("How is each average worked out, and which should you report?"):
        if not result.problem:
            show_formulas(*average_formulas(result.averages))
        prose("""
            Use the **macro** average when a small class matters as much as a large one. The
            **weighted** and **micro** averages mostly follow the large classes, so they can hide
            poor results on a small class, just as accuracy does.

            If a class is never predicted, its precision is 0/0. If it never occurs, its recall is
            0/0. By default, this page leaves such a class out of the macro and weighted averages.
            scikit-learn counts it as 0 and gives a warning, unless you set `zero_division`.
        """)
    if not result.problem:
        show_code(scripts.averages_script(result), "averages.py")
