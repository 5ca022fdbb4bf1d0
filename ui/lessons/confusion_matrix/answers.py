"""What the page shows of the learner's own ten answers."""

from dataclasses import replace

from core.lessons.confusion_matrix.answers import steps
from core.lessons.confusion_matrix.words import MATRIX
from ui.course import progress
from ui.live import live
from ui.stage.parts import Stage


def your_answers(stage: Stage) -> None:
    stage.controls("answers_placed")
    result = steps.answers_in(progress.current(), stage.settings)
    own = result.given, result.is_own
    placed = live(
        lambda it: replace(result, settings=it), stage.settings, "answers_placed", own=own
    )
    gains = [name for name in (*steps.OUTLINES, steps.LATEST.label) if stage.shows(name)]
    stage.picture(MATRIX, placed.picture, steps.answers_picture, gains[0])
    for figure in (steps.LATEST, steps.RIGHT, steps.ACCURACY):
        stage.watched(figure, placed)
    stage.remark(steps.on_answers, result, stage.shows(steps.MISTAKES))
