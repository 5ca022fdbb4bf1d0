"""The penguin project: the whole course in one task."""

from ...course.lesson import Lesson
from .first_model.steps import FIRST_MODEL_STEP
from .steps import PROJECT_STEPS

LESSON = Lesson(
    path="penguin_project",
    title="Penguin project",
    icon="flag",
    learn="how to take one task through every step, from a table to an honest report",
    step_parameter="project_step",
    steps=(*PROJECT_STEPS, FIRST_MODEL_STEP),
    screens=(
        "Split",
        "project-look-at-species",
        "Encode",
        "project-without-species",
        "Compare",
        "project-lab-budget",
        "project-second-look",
        "project-serve-each-group",
        "Take it away",
        "Where next",
        "Recap",
        "Quiz",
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
