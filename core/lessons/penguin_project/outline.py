"""The penguin project: the whole course in one task."""

from ...course.lesson import Lesson
from .steps import (
    COMPARE_STEP,
    ENCODE_STEP,
    FIT_STEP,
    LOOK_STEP,
    REPORT_STEP,
    SPLIT_STEP,
    TAKE_IT_AWAY_STEP,
    THRESHOLD_STEP,
    WHERE_NEXT_STEP,
)

LESSON = Lesson(
    path="penguin_project",
    title="Penguin project",
    icon="flag",
    learn="how to take one task through every step, from a table to an honest report",
    step_parameter="project_step",
    steps=(
        SPLIT_STEP,
        LOOK_STEP,
        ENCODE_STEP,
        FIT_STEP,
        COMPARE_STEP,
        THRESHOLD_STEP,
        REPORT_STEP,
        TAKE_IT_AWAY_STEP,
        WHERE_NEXT_STEP,
    ),
    screens=(
        "Split",
        "project-look-at-species",
        "project-scale-test-row",
        "project-without-species",
        "project-beat-the-baseline",
        "project-lab-budget",
        "project-second-look",
        "Take it away",
        "Where next",
        "Recap",
        "Quiz",
    ),
    recap=(
        "Split the rows first. The encoding, the scaling and the model all learn from the training "
        "rows only.",
        "Use cross-validation on the training rows to choose the features, the model and the "
        "threshold. Always compare your model with a baseline that ignores the features.",
        "Use the test rows only once, after every choice is made. Report their result even if it "
        "is disappointing, and give the counts and the intervals as well as the figures.",
    ),
    reading={
        "scikit-learn's user guide: common pitfalls": "https://scikit-learn.org/stable/common_pitfalls.html",
        "Pipelines and column transformers": "https://scikit-learn.org/stable/modules/compose.html",
        "Tuning the decision threshold": "https://scikit-learn.org/stable/modules/classification_threshold.html",
        "The Palmer penguins": "https://allisonhorst.github.io/palmerpenguins/",
    },
    credit="The Palmer penguins (CC0) are by Allison Horst, Alison Hill and Kristen Gorman. The "
    "study and its lab are made up.",
)
