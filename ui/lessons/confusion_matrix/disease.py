"""What the page shows of the test for a rare disease."""

import pandas as pd
import streamlit as st

from core.lessons.confusion_matrix.disease import experiment, scripts, words
from core.lessons.confusion_matrix.disease.experiment import ILL, Screening
from core.lessons.confusion_matrix.words import MATRIX, why_undefined, written
from core.ml.matrix import OUTCOMES
from core.ml.metrics import ACCURACY, METRICS, measure
from ui.lessons.confusion_matrix.common import metric_figures, outlined
from ui.live import live
from ui.stage.parts import Stage


def rare_disease(stage: Stage) -> None:
    sliders = ("disease_found", "disease_missed", "disease_alarms")
    stage.controls(*sliders)
    results = live(experiment.run, stage.settings, *sliders)
    gains = outlined(stage), tuple(filter(stage.shows, OUTCOMES.values()))
    for name in (MATRIX, words.USELESS):
        stage.picture(name, results.picture, words.people_picture, name, *gains, main=True)
    metric_figures(stage, results, ACCURACY, "Recall", "Precision")
    stage.watched(words.USELESS_ACCURACY, results)
    stage.remark(words.on_screening, results.now)
    stage.fold("Every metric for both models", _both_models, results.now)
    stage.code("rare_disease.py", scripts.disease_script, results.now)


def _both_models(result: Screening) -> None:
    models = {"The test": result.matrix, "Always “healthy”": result.always_healthy}
    columns = {
        name: {it: written(it, measure(matrix, it, ILL)) for it in (ACCURACY, *METRICS)}
        for name, matrix in models.items()
    }
    st.table(pd.DataFrame(columns), border="horizontal", alt="Every metric")
    for name, matrix in models.items():
        for metric in METRICS:
            if measure(matrix, metric, ILL) is None:
                st.caption(f"{name}: {why_undefined(matrix, metric, ILL)}")
