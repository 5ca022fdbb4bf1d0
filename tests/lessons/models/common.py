"""What several of this lesson's test files use."""

from core.datasets import PENGUINS_CSV
from core.lessons.models.outline import LESSON
from core.wording import percent
from tests.support import accept_suggestions, assert_healthy, open_page

QUICK_GRID = {"models_step": "Grid search", "grid_estimator": "Nearest neighbours", "grid_folds": 3}


def assert_prints_the_scores(printed, fitted):
    assert printed["Training accuracy"] == percent(fitted.training_score)
    assert printed["Held-out accuracy"] == percent(fitted.held_out_score)


def problems(id):
    (question,) = [each for each in LESSON.quiz if each.id == id]
    return [question.problem(attempt) for attempt in range(40)]


def run_the_search(app):
    (button,) = [each for each in app.button if each.label == "Run the search"]
    return assert_healthy(button.click().run())


def with_penguins(**query):
    app = open_page("models", **query)
    app.file_uploader[0].set_value(("penguins.csv", PENGUINS_CSV.read_bytes(), "text/csv"))
    accept_suggestions(app := assert_healthy(app.run()))
    return app


def choose(app, label, value):
    (box,) = [each for each in (*app.selectbox, *app.multiselect) if each.label == label]
    return assert_healthy(box.set_value(value).run())
