"""Threshold playground: linked views of one threshold, then how to choose it and trust it."""

from core.lessons.threshold_playground.outline import LESSON
from ui.lessons.threshold_playground.algorithms import a_better_algorithm
from ui.lessons.threshold_playground.calibration import are_scores_probabilities
from ui.lessons.threshold_playground.comparing import compare
from ui.lessons.threshold_playground.export import take_it_away
from ui.lessons.threshold_playground.holding import will_it_hold
from ui.lessons.threshold_playground.pairs import what_auc_means
from ui.lessons.threshold_playground.purpose import choose_by_purpose
from ui.lessons.threshold_playground.views import the_views
from ui.stage.lesson import run_lesson

run_lesson(
    LESSON,
    {
        "The views": the_views,
        "Choose by purpose": choose_by_purpose,
        "Will it hold?": will_it_hold,
        "What AUC means": what_auc_means,
        "Compare": compare,
        "Better algorithm?": a_better_algorithm,
        "Probabilities?": are_scores_probabilities,
        "Take it away": take_it_away,
    },
)
