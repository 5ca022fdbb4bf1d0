"""Exercises and quiz questions on whether scores are probabilities."""

from ....course.exercise import Exercises, Predict
from .experiment import Calibration, CalibrationSettings
from .words import AUC, BEST, GROUPS

CALIBRATION: Exercises[CalibrationSettings, Calibration] = (
    Predict(
        id="calibration-cubed",
        title="Distort the scores",
        setup=CalibrationSettings(),
        then=CalibrationSettings(score_power=3.0),
        shows=(GROUPS,),
        watch=(AUC, BEST),
        question="Suppose that every score is raised to the power 3, so that 0.5 becomes 0.125. "
        "Which changes: the AUC, or the threshold with the fewest mistakes?",
        right="Only the threshold changes",
        wrong={
            "Only the AUC changes": "The scores stay in the same order, and the AUC depends only "
            "on their order.",
            "Both of them change": "If one case had a higher score than another, it still has.",
            "Neither of them changes": "The best threshold lies between the same two cases as "
            "before, but their scores have changed.",
        },
        claim=lambda a, b: (
            a.roc_auc == b.roc_auc
            and b.fewest_mistakes.threshold < a.fewest_mistakes.threshold - 0.2
            and b.brier_score > a.brier_score
        ),
        hint="Does the power 3 change which of two scores is the higher one?",
        explanation="The scores keep their order, so the AUC stays the same. But they are all "
        "lower, so the threshold must be lower too.\n\nThe Brier score gets worse as well. Scores "
        "in a good order are not always good probabilities.",
    ),
)
