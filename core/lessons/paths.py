"""The course's two guided paths. A screen is a step's title or an exercise's id."""

from ..course.paths import make_path
from .syllabus import LESSONS

_LESSON = {lesson.path: lesson for lesson in LESSONS}

SHORT = make_path(
    "short",
    "90-minute path",
    # You against the model
    (_LESSON["what_is_ml"], ("You against the model", "Learning")),
    # It learns
    (_LESSON["how_models_learn"], ("learn-line-by-hand", "learn-high-rate", "learn-missing-fit")),
    # Too simple and too flexible, for a curve
    (_LESSON["what_is_ml"], ("fit-degree-15", "fit-best-degree")),
    # And then for clusters
    (_LESSON["what_is_ml"], ("kmeans-k-15", "kmeans-choose-k")),
    # Names into numbers
    (
        _LESSON["one_hot_encoding"],
        ("encoding-swap-codes", "encoding-island", "encoding-one-hot-order"),
    ),
    # Which mistakes?
    (
        _LESSON["confusion_matrix"],
        ("matrix-name-a-cell", "matrix-name-a-mistake", "matrix-more-alarms", "matrix-better-test"),
    ),
    # A threshold
    (
        _LESSON["scores_and_thresholds"],
        (
            "Scores",
            "scores-lower-threshold",
            "scores-miss-nothing",
            "scores-next-moves",
            "scores-two-models",
        ),
    ),
    # The ill who are missed, and the healthy who are alarmed
    (
        _LESSON["threshold_playground"],
        ("threshold-miss-few", "rare-positives"),
    ),
    # Your first model
    (
        _LESSON["penguin_project"],
        ("Your first model", "project-line-split", "project-line-predict"),
    ),
    skills=(
        "say what a model is, and how it learns from examples.",
        "see when a curve, or a set of clusters, is too simple or too flexible.",
        "turn names into numbers that don't mislead a model.",
        "read a confusion matrix, and say why accuracy can mislead.",
        "read a ROC curve, and choose a threshold by asking which mistake is worse.",
        "build a model, and test it fairly on rows that it has never seen.",
    ),
)
WHOLE = make_path("whole", "Whole course", *((lesson, lesson.screens) for lesson in LESSONS))
PATHS = {path.id: path for path in (SHORT, WHOLE)}
