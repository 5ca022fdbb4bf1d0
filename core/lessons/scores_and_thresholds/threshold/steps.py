"""The steps on scores and a threshold on twenty tumours, and the terms that they teach."""

from ....course.beats import Beat, Beats
from ....course.lesson import Step
from ..cuts import Cut, NewTumour, cut_at_threshold, score_new_tumour
from ..settings import CutSettings, RadiusSettings
from ..tumours import CASES, PER_CLASS
from ..words import PRECISION, RECALL
from . import exercises, words
from .words import ALARMS, FOR_PRECISION, FOR_RECALL, FRAMES, MISSES, RADII, ROWS, S_CURVE, SCORES

_SCORING: Beats[NewTumour] = (
    Beat(
        f"Can we choose which mistakes a model makes? Here are {CASES} real breast tumours "
        f"(lumps). The {PER_CLASS} circles are **benign**: they are not cancer. The {PER_CLASS} "
        "triangles are **malignant**: they are cancer. We are looking for cancer, so malignant "
        "counts as positive.",
        shows=(ROWS,),
    ),
    Beat(
        "Under a microscope, each cell of a tumour has a centre, called its nucleus. Our one "
        "feature is the average **radius** (half the width) of these nuclei. In most malignant "
        "tumours, the nuclei are larger.",
        shows=(ROWS, RADII),
    ),
    Beat(
        lambda new: (
            f"A model learned this curve from {new.tumours.trained_on} other tumours. It turns a "
            "radius into a [[score]] between 0 and 1. A high score means “probably malignant”. "
            "**Move the slider** to score a new tumour."
        ),
        shows=(S_CURVE, "tumour_radius", words.NEW_SCORE.label),
    ),
    Beat(
        f"Now each of our {CASES} tumours has a score, and they stand in order of it. Most "
        "malignant tumours score high, and most benign tumours score low. But the two groups "
        "overlap.",
        shows=(ROWS, SCORES),
    ),
)

_CUTTING: Beats[Cut] = (
    Beat(
        "A doctor needs a decision, not only a score. So we choose a [[threshold]], such as 0.50. "
        "Every tumour with this score or a higher one is predicted malignant. The others are "
        "predicted benign.",
        shows=(ROWS,),
    ),
    Beat(
        "At a threshold of 0.50, one benign tumour is predicted malignant. It is a false "
        "positive: a false alarm for a patient who has no cancer.",
        shows=(ROWS, ALARMS),
    ),
    Beat(
        "At the same threshold, two malignant tumours are predicted benign. They are false "
        "negatives: missed cancers. The four parts of this picture are the cells of a confusion "
        "matrix.",
        shows=(ROWS, ALARMS, MISSES),
    ),
)

_COUNTING: Beats[Cut] = (
    Beat(
        "You can find the [[precision]] by counting marks. The solid frame holds the tumours that "
        "are predicted malignant. Precision is the share of them that are triangles.",
        shows=(ROWS, FOR_PRECISION, PRECISION.label),
    ),
    Beat(
        "The dashed frame holds the tumours that really are malignant. [[Recall]] is the share of "
        "them that are predicted malignant.",
        shows=(ROWS, FOR_RECALL, RECALL.label),
    ),
    Beat(
        "**Try a threshold of 0.85, and then 0.20.** The high threshold gives better precision, "
        "and the low one gives better recall. Choosing a threshold usually trades one for the "
        "other.",
        shows=(ROWS, *FRAMES, PRECISION.label, RECALL.label, "tumour_threshold"),
    ),
)

SCORES_STEP = Step(
    "Scores",
    RadiusSettings,
    score_new_tumour,
    exercises.SCORING,
    beats=_SCORING,
    terms={
        "score": "A number that a model gives to each case. The higher the score, the more the "
        "case looks like a positive one.",
        "logistic regression": "A model that turns a case's features into a score between 0 and 1, "
        "along an S-shaped curve. Despite its name, it is used for classification.",
    },
    minutes=2,
)

A_THRESHOLD_STEP = Step(
    "A threshold",
    CutSettings,
    cut_at_threshold,
    exercises.CUTTING,
    beats=_CUTTING,
    recap=(
        Beat(
            "A model gives each case a [[score]], and a [[threshold]] turns the score into a "
            "prediction. A lower threshold finds more of the positive cases, but it also gives "
            "more false alarms.",
            shows=(ROWS, ALARMS, MISSES),
        ),
    ),
    quiz=exercises.QUIZ,
    terms={
        "threshold": "The number that turns a score into a prediction. A case is predicted "
        "positive when its score is at or above the threshold.",
    },
    minutes=1.5,
)

PRECISION_AND_RECALL_STEP = Step(
    "Precision and recall",
    CutSettings,
    cut_at_threshold,
    exercises.COUNTING,
    beats=_COUNTING,
    minutes=1.5,
)
