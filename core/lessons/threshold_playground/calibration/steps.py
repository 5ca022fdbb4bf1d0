"""The steps on whether scores are probabilities, and the terms that they teach."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from .exercises import CALIBRATION
from .experiment import BINS, Calibration, CalibrationSettings, run
from .words import BRIER, GROUPS

_GROUPING: Beats[Calibration] = (
    Beat(
        "Suppose that 100 people each get a score of 0.7. If about 70 of them really are ill, the "
        "score works as a probability. Scores that work like this are called [[calibrated]].",
        shows=(GROUPS,),
    ),
    Beat(
        f"To check, we sort the cases by score into up to {BINS} groups. Each dot is one group, "
        "and a larger dot has more cases. Calibrated scores stay near the dashed line, although a "
        "small group can be far off by chance."
    ),
    Beat(
        "The truth is 1 for a positive and 0 for a negative. The [[Brier score]] is the average "
        "squared gap between a score and the truth, so lower is better. **Move the slider** to "
        "distort the scores.",
        shows=(GROUPS, BRIER.label, "score_power"),
    ),
)

PROBABILITIES_STEP = Step(
    "Probabilities?",
    CalibrationSettings,
    run,
    CALIBRATION,
    beats=_GROUPING,
    minutes=1.5,
    terms={
        "calibrated": "Scores are calibrated if they work as probabilities. Of all the cases with "
        "a score of 0.7, about 70% are then positive.",
        "brier score": "The average squared gap between a score and the truth, which is 1 for a "
        "positive case and 0 for a negative case. It is 0 for a perfect model, and 0.25 for a "
        "model that always gives 0.5.",
    },
)
