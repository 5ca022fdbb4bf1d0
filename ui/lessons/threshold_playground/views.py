"""What the page shows of the playground's linked views."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.threshold_playground.playground import built_in_cases
from core.lessons.threshold_playground.settings import SIMULATED, PlaygroundSettings, data_part
from core.lessons.threshold_playground.views import scripts
from core.lessons.threshold_playground.views.charts.linked_views import (
    ALL_VIEWS,
    PRECISION_RECALL,
    ROC,
)
from core.lessons.threshold_playground.views.words import edge_case, views_for, what_a_case_is
from core.ml.counts import Counts
from core.tables import YOUR_FILE
from core.wording import decimal, exact
from ui.cache import shared
from ui.controls import control, control_row, current
from ui.course import on_screen
from ui.layout import figure, workbench
from ui.lessons.threshold_playground.data_choice import SHAPE, choose_data
from ui.lessons.threshold_playground.live_threshold import exact_threshold_box, show_playground
from ui.lessons.threshold_playground.scene import Scene
from ui.text import lazy_fold, meaning_of, notice, prose, show_code
from ui.widgets import mirror


def reading_the_views(step: Step) -> None:
    settings = current(PlaygroundSettings)
    built_in = None if settings.data == YOUR_FILE else shared(built_in_cases, data_part(settings))
    prose(
        f"{what_a_case_is(settings.data, built_in)} The [[threshold]] decides which cases are "
        "predicted positive. **Move the Threshold slider**, and watch every view follow it. "
        "The buttons below the charts show more views."
    )
    with workbench(step):
        scene = choose_data(
            PlaygroundSettings, unfolded=SHAPE, has_threshold=True, is_first_screen=True
        )
        if scene is None:
            return
        _shape_and_areas(scene)
        shown = _views_shown(scene)
        show_playground(scene.cases, shown=shown)
        options = mirror("_views", shown, _remember_views)
        views = (ROC, PRECISION_RECALL, ALL_VIEWS)
        st.segmented_control("Show", views, required=True, label_visibility="collapsed", **options)
        if remark := edge_case(settings, scene.cases):
            notice(remark)
    counts = scene.cases.sweep.counts_at(scene.threshold)
    lazy_fold("More on each view and metric", _explain, counts, scene.threshold)
    show_code(
        scripts.threshold_script(scene.source, scene.threshold), "threshold.py", reads=scene.file
    )


def _shape_and_areas(scene: Scene) -> None:
    """The two areas stand beside the controls that change them. The threshold never does."""
    sweep = scene.cases.sweep
    with control_row("shape-and-areas"):
        if scene.settings.data == SIMULATED:
            for name in SHAPE:
                control(PlaygroundSettings, name)
        elif scene.own:
            exact_threshold_box(scene.cases)
        with st.container(horizontal=True, wrap=False, width="content"):
            figure("ROC AUC", decimal(sweep.roc_auc), meaning_of("auc"))
            figure(
                "Average precision",
                decimal(sweep.average_precision),
                meaning_of("average precision"),
            )


def _views_shown(scene: Scene) -> str:
    """The learner's choice of views. Each exercise starts with the views that it speaks of."""
    exercise = on_screen.open_exercise()
    name = exercise.id if exercise else scene.settings.data
    if st.session_state.get("_views_chosen_for") != name:
        st.session_state["_views_chosen_for"] = name
        _remember_views(ALL_VIEWS if scene.own else views_for(exercise, on_screen.run))
    return str(st.session_state["_views_chosen"])


def _remember_views(shown: str) -> None:
    st.session_state["_views_chosen"] = shown


def _explain(counts: Counts, threshold: float) -> None:
    prose("""
        **The histograms.** Each bar counts the cases in one small range. The blue bars of the
        [[negatives|negative]] stand on the bottom edge, and the orange bars of the
        [[positives|positive]] hang from the top edge. The upright line divides the cases that are
        predicted negative from those that are predicted positive. The first and the last bar also
        count any cases beyond the ends of the axis. If a model is fitted to real data here, each
        case is scored [[out of fold]]: by a model that was trained without that case.

        **The confusion matrix.** The rows of the [[confusion matrix]] are the actual classes, and
        its columns are the predicted classes. The colour fills each cell up to the share of its
        row that the cell holds.

        **The ROC curve.** The [[ROC curve]] shows [[recall]] against the [[false positive rate]]
        (FPR) at every threshold. The area under it is the [[ROC AUC|auc]]. It is 1 for perfect
        scores and about 0.5 for guessing.

        **The precision-recall curve.** The [[precision-recall curve]] shows [[precision]] against
        recall at every threshold. The area under it is the [[average precision]]. For guessing,
        that is about the share of cases that are positive.
    """)
    st.markdown(_formulas(counts, threshold))


def _formulas(counts: Counts, threshold: float) -> str:
    lines = (
        ("Recall", "What share of the actual positives is found?", "TP / (TP + FN)"),
        ("Precision", "What share of the predicted positives is right?", "TP / (TP + FP)"),
        ("FPR", "What share of the actual negatives raises a false alarm?", "FP / (FP + TN)"),
        ("Accuracy", "What share of all predictions is right?", "(TP + TN) / (TP + TN + FP + FN)"),
        ("Specificity", "What share of the negatives is predicted negative?", "TN / (FP + TN)"),
        ("F1", "Are precision and recall both high?", "2 × TP / (2 × TP + FP + FN)"),
    )

    def worked_out(name: str, formula: str) -> str:
        if on_screen.is_hidden(name):
            return "**?**"
        for cell in ("TN", "FP", "FN", "TP"):
            formula = formula.replace(cell, f"{getattr(counts, cell.lower()):,}")
        return f"{formula} = **{decimal(getattr(counts, name.lower()))}**"

    items = [
        f"- **{name}.** {question}  \n  {formula} = {worked_out(name, formula)}"
        for name, question, formula in lines
    ]
    key = "TP stands for true positives, FN for false negatives, and so on."
    return "\n".join([f"**The metrics at a threshold of {exact(threshold)}.** {key}\n", *items])
