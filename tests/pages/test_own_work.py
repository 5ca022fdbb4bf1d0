"""What a learner has typed, drawn or set for their file outlasts a beat or an exercise."""

import pytest

from core.course.itinerary import stops_of
from core.lessons.syllabus import LESSONS
from core.tables import YOUR_FILE
from tests.pages.test_guided_path import follow, links
from tests.support import assert_healthy, open_page
from ui.url import query_to_set

QUESTIONS = {stop.exercise.id: stop.spot for stop in stops_of(LESSONS)}
OWN = {
    "matrix-cheap-recall": {
        "matrix_classes": "human, octopus, penguin",
        "matrix_counts": "9,9,9;0,3,1;2,3,11",
    },
    "fit-outlier": {"fit_points": "0.5~1.2_0.25~0.4"},
    "kmeans-four-groups": {"kmeans_points": "0.5~1.2_0.25~0.4"},
    "models-no-line": {"model_points": "0.5~1.2_0.25~0.4"},
    "purpose-screening": {"data": YOUR_FILE, "cost_fn": 37, "threshold": 0.83},
}


def visit_exercise(id, **own):
    spot = QUESTIONS[id]
    app = open_page(spot.screen.lesson.path, **own)
    app.query_params = query_to_set(spot.screen.lesson, spot.values())
    return assert_healthy(app.run())


@pytest.mark.parametrize("id", OWN)
def test_an_exercise_starts_from_its_own_settings_and_explore_has_the_learners(id):
    app, own = visit_exercise(id, **OWN[id]), OWN[id]
    assert {name: app.session_state[name] for name in own} != own
    follow(app, *links(app, "Explore"))
    assert {name: app.session_state[name] for name in own} == own
    assert own.keys() - {"matrix_classes"} <= app.query_params.keys()


def test_without_work_of_their_own_a_learner_explores_the_exercises_matrix():
    app = visit_exercise("matrix-cheap-recall")
    follow(app, *links(app, "Explore"))
    assert app.session_state["matrix_counts"] == "18,6;1,3"
