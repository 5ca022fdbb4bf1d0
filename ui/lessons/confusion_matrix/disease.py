"""What the page shows of the test for a rare disease."""

import pandas as pd
import streamlit as st

from core.charts.confusion_matrix import matrix_picture
from core.charts.picture import Picture
from core.course.lesson import Step
from core.lessons.confusion_matrix.disease import experiment, scripts, words
from core.lessons.confusion_matrix.disease.experiment import ILL, PEOPLE, DiseaseSettings, Screening
from core.lessons.confusion_matrix.words import why_undefined
from core.ml.matrix import Matrix
from core.ml.metrics import ACCURACY, METRICS, measure
from core.wording import percent
from ui.chart import show
from ui.controls import controls
from ui.layout import figure, figure_row, workbench
from ui.lessons.confusion_matrix.common import live_metric_figures, metric_text
from ui.live import Live, live
from ui.text import lazy_fold, notice, prose, show_code


def models_table(models: dict[str, Matrix], positive: int) -> None:
    """Every metric of each model, by the model's name."""
    metrics = (ACCURACY, *METRICS)
    columns = {
        name: [metric_text(matrix, metric, positive) for metric in metrics]
        for name, matrix in models.items()
    }
    st.table(pd.DataFrame(columns, index=metrics), border="horizontal", alt="Every metric")
    for name, matrix in models.items():
        for metric in METRICS:
            if measure(matrix, metric, positive) is None:
                st.caption(f"{name}: {why_undefined(matrix, metric, positive)}")


def show_screening(results: Live[Screening]) -> None:
    """The test's matrix beside that of always saying "healthy"."""
    for column, title in zip(st.columns(2), results.now.models, strict=True):
        with column:
            st.markdown(f"**{title}**")
            show(results.picture(_screening_matrix, title))
    with figure_row():
        live_metric_figures(results, "test", ILL, "Accuracy", "Recall", "Precision")
        baseline = results.text(lambda each: percent(each.always_healthy.accuracy))
        figure(words.BASELINE_ACCURACY, baseline)
    notice(words.on_screening(results.now))


def _screening_matrix(result: Screening, title: str) -> Picture:
    return matrix_picture(result.models[title], positive=ILL, height=160, name=title)


def rare_disease(step: Step) -> None:
    prose(f"""
        A medical test checks {PEOPLE:,} people for a rare disease. We are looking for ill
        people, so *ill* is the [[positive]] class. The first matrix shows how the test does. The
        second shows a useless model, which tells everybody that they are healthy.

        Nearly everybody really is healthy, so even the useless model has a high [[accuracy]].
        **Move the first slider. Which changes more: accuracy or [[recall]]?**
    """)
    with workbench(step):
        settings = controls(DiseaseSettings, "disease_found", "disease_missed", "disease_alarms")
        results = live(experiment.run, settings, "disease_found")
        show_screening(results)
    lazy_fold("Every metric for both models", models_table, results.now.models, ILL)
    show_code(scripts.disease_script(results.now), "rare_disease.py")
