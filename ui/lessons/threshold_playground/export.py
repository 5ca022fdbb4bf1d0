"""What the page shows of the worst mistakes and the downloads."""

from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from core.charts.digits import digits_picture
from core.course.lesson import Step
from core.lessons.threshold_playground.export.experiment import (
    digit_images,
    suspects,
    threshold_table_csv,
)
from core.lessons.threshold_playground.settings import DIGITS, SIMULATED, PlaygroundSettings
from core.ml.arrays import Integers
from core.wording import counted, decimal, told_apart
from ui import runtime
from ui.cache import private, shared
from ui.chart import show
from ui.layout import workbench
from ui.lessons.threshold_playground.data_choice import choose_data
from ui.lessons.threshold_playground.live_threshold import exact_threshold_box, nearby_slider
from ui.lessons.threshold_playground.scene import Scene
from ui.text import download, prose


def take_it_away(step: Step) -> None:
    prose("""
        Before you use a threshold, look at the cases that it gets wrong. A healthy person with a
        score of 0.99 is a surprise: perhaps the label is wrong, or the model lacks a feature. The
        worst mistakes are the cases whose scores lie furthest on the wrong side of the threshold.
        **Choose Digits** to see such cases as pictures. You can also download the metrics at every
        threshold.
    """)
    with workbench(step):
        scene = choose_data(PlaygroundSettings, has_threshold=True)
        if scene is None:
            return
        sweep = scene.cases.sweep
        nearby_slider(scene.cases)
        if scene.own:
            exact_threshold_box(scene.cases)
        counts = sweep.counts_at(scene.threshold)
        worst = private(suspects, scene.cases).mistaken(sweep, scene.threshold)
        kinds = (("False positives", counts.fp), ("False negatives", counts.fn))
        places = (
            (st.container(), st.container()) if scene.settings.data == DIGITS else st.columns(2)
        )
        for place, cases, (kind, count) in zip(places, worst, kinds, strict=True):
            with place:
                _mistakes(scene, kind, count, cases)
        table = partial(runtime.in_turn, threshold_table_csv, sweep)
        download("Download the threshold table", table, "thresholds.csv")
        st.caption(
            f"The table is a CSV file with {counted(len(sweep.thresholds), 'row')}. It gives the "
            "confusion matrix and the metrics with each score as the threshold, and with one "
            "threshold beyond all the scores."
        )


def _mistakes(scene: Scene, kind: str, count: int, worst: Integers) -> None:
    which = f"the worst {len(worst)} of {count:,}" if count > len(worst) else str(count or "none")
    if count and scene.settings.data == DIGITS:
        which += ". Each picture has its actual digit and its score."
    st.markdown(f"**{kind}:** {which}")
    if not count:
        return
    cases = scene.cases
    if scene.settings.data == DIGITS:
        images, digits = shared(digit_images, *worst.tolist())
        scores = [decimal(score) for score in cases.y_score[worst]]
        captions = [f"is {digit}\n{score}" for digit, score in zip(digits, scores, strict=True)]
        description = "; ".join(caption.replace("\n", ", scored ") for caption in captions)
        show(digits_picture(images, captions, name=kind, description=description))
        return
    table: dict[str, Any] = (
        {"Case": worst + 1} if cases.rows is None else {"Row in your file": cases.rows[worst]}
    )
    if scene.settings.data == SIMULATED:
        table["Feature"] = [decimal(x, 2) for x in cases.x[worst]]
    # With the threshold among them, so that no score is rounded on to it.
    table["Score"] = told_apart([scene.threshold, *cases.y_score[worst]], 3)[1:]
    aligned = {name: st.column_config.Column(alignment="right") for name in table}
    st.dataframe(pd.DataFrame(table), hide_index=True, column_config=aligned, alt=kind)
