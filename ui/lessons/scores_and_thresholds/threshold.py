"""What the page shows of scores and a threshold on twenty tumours."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.scores_and_thresholds import charts as scores_and_thresholds_charts
from core.lessons.scores_and_thresholds import cuts
from core.lessons.scores_and_thresholds.settings import CutSettings, RadiusSettings
from core.lessons.scores_and_thresholds.threshold import charts as threshold_charts
from core.lessons.scores_and_thresholds.threshold import scripts, words
from core.lessons.scores_and_thresholds.tumours import CASES, PER_CLASS, twenty_tumours
from core.wording import decimal
from ui.cache import shared
from ui.chart import show
from ui.controls import controls, current
from ui.course import on_screen
from ui.layout import figure, figure_row, workbench
from ui.lessons.scores_and_thresholds.common import before, on_tumours, rate
from ui.text import fold, meaning_of, notice, prose, show_code


def scores(step: Step) -> None:
    tumours = shared(twenty_tumours)
    prose(f"""
        Here are {CASES} real breast tumours. {PER_CLASS} are **malignant** (cancer), and they are
        the positive class. {PER_CLASS} are **benign** (not cancer). Our one feature is the
        **radius**: the size of the centres of a tumour's cells.

        A model called [[logistic regression]] learned an S-shaped curve from
        {tumours.trained_on} other tumours. The curve turns a radius into a [[score]] between 0
        and 1. A high score means "probably malignant". Move the slider to score a new tumour.
    """)
    with workbench(step):
        settings = controls(RadiusSettings, "tumour_radius")
        new = on_tumours(cuts.score_new_tumour, settings, "tumour_radius")
        show(new.picture(threshold_charts.s_curve_picture, before(cuts.score_new_tumour)))
        st.caption(
            "Each mark is one tumour, and the diamond is the new one. Go up from a radius to the "
            "curve, then left to read the score. Below, the marks are sorted by score."
        )
        show(new.picture(lambda each: threshold_charts.sorted_picture(each.tumours)))
        with figure_row():
            figure("Score of the new tumour", new.text(lambda each: decimal(each.score)))
    with fold(f"How the {CASES} tumours were chosen"):
        prose(f"""
            In this data, the smallest radii all belong to benign tumours, and the largest to
            malignant ones. We drew {PER_CLASS} tumours of each class at random from the range in
            between, where the classes overlap. We repeated the draw until no two scores were equal,
            the top score was malignant, and one of the next four was benign. So these are hard
            cases, chosen for teaching. On the data as a whole, the radius separates the classes
            better. The scores are rounded to two decimals.
        """)
    show_code(scripts.scores_script(current(RadiusSettings)), "scores.py")


def threshold(step: Step) -> None:
    prose(f"""
        A doctor needs a decision, not only a score. So we choose a [[threshold]], such as 0.5.
        Every tumour with a score at or above the threshold is predicted malignant. The others are
        predicted benign.

        The threshold cuts the sorted row of {CASES} tumours in two, and each tumour lands in one
        cell of the [[confusion matrix]]. Move the threshold, and watch the marks change cells.
    """)
    with workbench(step):
        settings = controls(CutSettings, "tumour_threshold")
        cut = on_tumours(cuts.cut_at_threshold, settings, "tumour_threshold")
        show(cut.picture(scores_and_thresholds_charts.row_picture, before(cuts.cut_at_threshold)))
        show(cut.picture(threshold_charts.matrix_picture))
        st.caption(
            "In the row, the line with the star is the threshold, and each tumour has its score "
            "under it. In the matrix, the two cells with a border hold the mistakes."
        )
        with figure_row():
            fp, fn = cut.text(lambda each: each.counts.fp), cut.text(lambda each: each.counts.fn)
            figure("False positives", fp, help=meaning_of("false positive"))
            figure("False negatives", fn, help=meaning_of("false negative"))
    show_code(scripts.threshold_script(current(CutSettings)), "threshold.py")


def precision_and_recall(step: Step) -> None:
    prose("""
        You can find [[precision]] and [[recall]] by counting marks. Both start from the true
        positives: the triangles to the right of the threshold. Precision is their share of the
        tumours that are predicted malignant. Recall is their share of the tumours that really
        are malignant.

        Try a threshold of 0.85, and then 0.20. The high threshold gives better precision, and the
        low one gives better recall. Choosing a threshold usually trades one for the other.
    """)
    with workbench(step):
        settings = controls(CutSettings, "tumour_threshold")
        cut = on_tumours(cuts.cut_at_threshold, settings, "tumour_threshold")
        with figure_row():
            rate("Precision", cut, "precision")
            rate("Recall", cut, "recall")
        show(cut.picture(scores_and_thresholds_charts.row_picture, before(cuts.cut_at_threshold)))
        show(cut.picture(threshold_charts.shares_picture))
        st.caption(
            "Each strip copies some marks from the row. The true positives have an orange "
            "background. Divide their number by the number of marks in the strip."
        )
        if not on_screen.is_hidden("Precision"):
            notice(words.on_shares(cut.now))
    show_code(scripts.precision_and_recall_script(current(CutSettings)), "precision_and_recall.py")
