"""What the page shows of the question whether a chosen threshold holds."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.threshold_playground.holding import experiment, scripts
from core.lessons.threshold_playground.holding.charts import holding_picture
from core.lessons.threshold_playground.holding.experiment import (
    FEWEST,
    CannotTell,
    Holding,
    HoldSettings,
    study_holding,
)
from core.lessons.threshold_playground.purpose.experiment import without_threshold
from core.lessons.threshold_playground.settings import SIMULATED
from core.wording import counted, decimal, exact
from ui.cache import private, shared
from ui.chart import show
from ui.controls import control
from ui.course import on_screen
from ui.layout import figure, figure_row, workbench
from ui.lessons.threshold_playground.common import purpose_controls
from ui.lessons.threshold_playground.data_choice import choose_data
from ui.text import notice, prose, show_code

_WIDE = 0.15  # an interval that is worth a remark


def will_it_hold(step: Step) -> None:
    prose("""
        A clinic chooses its threshold on last year's patients. Will it work as well next year?
        To find out, we test it on new cases. The result still depends on which cases we happened
        to get. The [[bootstrap]] shows how much: it picks from the new cases at random, with
        repeats, and works out each figure again, many times. The range that holds 95% of those
        results is the figure's interval. **Press “Other cases”** a few times.
    """)
    with workbench(step):
        scene = choose_data(HoldSettings)
        if scene is None:
            return
        settings = purpose_controls(HoldSettings)
        with st.container(horizontal=True):
            control(HoldSettings, "hold_seed")
            scene.share_button()
        try:
            result = private(study_holding, scene.cases, without_threshold(settings))
        except CannotTell as reason:
            notice(str(reason))
            return
        before = on_screen.settings_before()
        show(holding_picture(result, shared(experiment.run, before) if before else None))
        st.caption("Each purple bar is an interval. The longer the bar, the less sure the figure.")
        _figures(result)
        notice(_how_sure(result))
    show_code(scripts.holding_script(scene.source, result), "will_it_hold.py", reads=scene.file)


def _figures(result: Holding) -> None:
    with figure_row():
        for each in result.figures:
            help = f"Its 95% interval: {each.written_interval}."
            figure(f"{each.name} on new cases", decimal(each.when_reported), help)
        figure("Interval for recall", result.figure("Recall").written_interval)


def _how_sure(result: Holding) -> str:
    first, second = result.chosen_on, result.reported_on
    others = "new cases" if result.settings.data == SIMULATED else "other cases from the same data"
    text = (
        f"The threshold {exact(result.threshold)} was chosen on "
        f"{counted(first.positives + first.negatives, 'case')}, and tested on "
        f"{second.positives + second.negatives:,} {others}."
    )
    recall = result.figure("Recall").interval
    if recall and recall.high - recall.low > _WIDE:
        text += (
            f" Recall is measured on only {counted(second.positives, 'positive')}. With ten times "
            "as many, its interval would be about a third as wide."
        )
    at_threshold = (result.figure("Precision"), result.figure("Recall"))
    if all(round(each.when_reported, 3) > round(each.when_chosen, 3) for each in at_threshold):
        text += " This time, by luck, precision and recall are both higher on the new cases."
    if result.figure("Precision").interval is None:
        text += (
            f" Fewer than {FEWEST} cases are predicted positive, which is too few to give "
            "precision an interval."
        )
    if any(each.interval and each.interval.low == each.interval.high for each in result.figures):
        text += (
            " An interval with no width is not a guarantee, because the bootstrap can only repeat "
            "the cases that it has."
        )
    return text
