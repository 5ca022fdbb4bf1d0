"""The penguin project: the whole course in one task."""

from ...course.lesson import Lesson, Step
from ...penguin_project.looking import look
from ...penguin_project.settings import (
    CompareSettings,
    FeatureSettings,
    LookSettings,
    ModelSettings,
    RecallSettings,
    ReportSettings,
    SplitSettings,
)
from ...penguin_project.stages import compare, decide, encode, fit, report
from . import exercises
from .quiz import ENCODE_QUIZ, REPORT_QUIZ, SPLIT_QUIZ, THRESHOLD_QUIZ

SPLIT_STEP = Step(
    "Split",
    SplitSettings,
    quiz=SPLIT_QUIZ,
    terms={
        "stratified split": "A split that gives each part about the same share of each class. If "
        "10% of all the emails are spam, then 10% of the test emails are spam too.",
    },
)

LOOK_STEP = Step("Look", LookSettings, look, exercises.LOOK)

ENCODE_STEP = Step("Encode", FeatureSettings, encode, exercises.ENCODE, quiz=ENCODE_QUIZ)

FIT_STEP = Step("Fit", CompareSettings, compare, exercises.FIT)

COMPARE_STEP = Step("Compare", ModelSettings, fit, exercises.COMPARE)

THRESHOLD_STEP = Step("Threshold", RecallSettings, decide, exercises.THRESHOLD, quiz=THRESHOLD_QUIZ)

REPORT_STEP = Step("Report", ReportSettings, report, exercises.REPORT, quiz=REPORT_QUIZ)

TAKE_IT_AWAY_STEP = Step("Take it away", ReportSettings, minutes=1.5)

WHERE_NEXT_STEP = Step("Where next", minutes=1.5)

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

# This lesson's screens on each guided path: the title of a step, or the id of an exercise.
SHORT_PATH: tuple[str, ...] = ()
WHOLE_PATH = (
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
)
