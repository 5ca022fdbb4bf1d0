"""Every beat and question names only parts that its step has, and shows a picture."""

import pytest

from core.course.exercise import Predict
from core.course.quiz import Question
from core.lessons.syllabus import LESSONS
from tests.support import open_spot, spots_of
from ui.stage import running


@pytest.mark.walk
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
def test_a_beat_shows_what_it_names(lesson, monkeypatch):
    stages, draw_parts = [], running.draw_parts

    def watched(draw, stage, above):
        stages.append(stage)
        draw_parts(draw, stage, above)

    monkeypatch.setattr(running, "draw_parts", watched)
    faults = []
    for spot in spots_of(lesson):
        app = open_spot(spot)
        if not app.get_by_key("stage-picture").children:
            faults.append(f"{spot.name} has no picture")
        if not isinstance(spot.task, Question):
            figures = [it.label for it in spot.task.watch] if isinstance(spot.task, Predict) else []
            known = {*stages[-1].asked, *spot.step.controls, *figures}
            faults += [f"{spot.name} names “{name}”" for name in set(spot.shows) - known]
    assert faults == []
