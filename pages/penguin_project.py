"""The project: the whole course in one task, on the penguins or on a learner's own table."""

from core.lessons.penguin_project.outline import LESSON
from ui.lessons.penguin_project.first_model import first_model
from ui.lessons.penguin_project.project import (
    compare,
    encode,
    fit,
    look,
    report,
    split,
    take_it_away,
    threshold,
    where_next,
)
from ui.stage.lesson import run_lesson

run_lesson(
    LESSON,
    {
        "Split": split,
        "Look": look,
        "Encode": encode,
        "Fit": fit,
        "Compare": compare,
        "Threshold": threshold,
        "Report": report,
        "Take it away": take_it_away,
        "Where next": where_next,
        "Your first model": first_model,
    },
)
