"""Confusion matrix: which mistakes a classifier makes, and the metrics that sum them up."""

from core.lessons.confusion_matrix.outline import LESSON
from ui.lessons.confusion_matrix.answers import your_answers
from ui.lessons.confusion_matrix.averages import three_averages
from ui.lessons.confusion_matrix.disease import rare_disease
from ui.lessons.confusion_matrix.error_costs import which_error_hurts
from ui.lessons.confusion_matrix.matrix import four_outcomes, metrics, the_matrix
from ui.lessons.confusion_matrix.predictions import real_predictions
from ui.stage.lesson import run_lesson

run_lesson(
    LESSON,
    {
        "The matrix": the_matrix,
        "Your ten answers": your_answers,
        "Four outcomes": four_outcomes,
        "Metrics": metrics,
        "Rare disease": rare_disease,
        "Averages": three_averages,
        "Real predictions": real_predictions,
        "Which error hurts": which_error_hurts,
    },
)
