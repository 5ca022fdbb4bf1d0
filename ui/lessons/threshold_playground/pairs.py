"""What the page shows of what the AUC means."""

import streamlit as st

from core.course.lesson import Step
from core.lessons.threshold_playground.pairs import scripts
from core.lessons.threshold_playground.pairs.charts import pairs_picture
from core.lessons.threshold_playground.pairs.experiment import Pairs, PairSettings, draw_pairs
from core.wording import counted, decimal, told_apart
from ui.cache import private
from ui.chart import show
from ui.controls import control, control_row, current
from ui.course import on_screen
from ui.layout import figures, workbench
from ui.lessons.threshold_playground.data_choice import choose_data
from ui.text import notice, prose, show_code

_SHARE = "Share in the right order"
_VERDICTS = {1: "in the right order", 0.5: "a tie", 0: "in the wrong order"}


def what_auc_means(step: Step) -> None:
    prose("""
        Pick one ill person (a positive) and one healthy person (a negative) at random. The pair is
        in the right order if the scores say that the ill person is the more likely to be ill. Over
        all possible pairs, the share in the right order is exactly the [[AUC]], if a tie counts as
        half. No threshold is needed. **Draw more pairs**, and watch the share approach the AUC.
    """)
    with workbench(step):
        scene = choose_data(PairSettings)
        if scene is None:
            return
        with control_row("PairSettings"):
            control(PairSettings, "pairs")
            control(PairSettings, "pairs_seed")
        settings = current(PairSettings)
        result = private(draw_pairs, scene.cases, settings.pairs, settings.pairs_seed)
        hide_auc, hide_share = map(on_screen.is_hidden, ("ROC AUC", _SHARE))
        show(pairs_picture(result, hide_auc=hide_auc, hide_share=hide_share))
        st.caption("The purple line is the share so far. The dashed line is the AUC.")
        share, auc = decimal(result.share), decimal(result.roc_auc)
        figures({_SHARE: share, "ROC AUC": auc})
        notice(_tally(result))
    code = scripts.pairs_script(scene.source, settings.pairs, settings.pairs_seed)
    show_code(code, "auc_pairs.py", reads=scene.file)


def _tally(result: Pairs) -> str:
    positive, negative = told_apart(result.last, 4)
    last = (
        f"In the last pair, the positive scored {positive} and the negative scored {negative}, so "
        f"that pair is {_VERDICTS[result.points[-1]]}."
    )
    if on_screen.is_hidden(_SHARE):
        return last
    return (
        f"{last} You have drawn {counted(len(result.points), 'pair')}: {result.how_many(1):,} in "
        f"the right order, {result.how_many(0):,} in the wrong order and "
        f"{result.how_many(0.5):,} tied."
    )
