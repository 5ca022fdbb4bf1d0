"""Grid search."""

from dataclasses import replace

import pytest
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from core.course.screens import Screen
from core.lessons.models.data import Sample, split_sample
from core.lessons.models.grid_search import words
from core.lessons.models.grid_search.charts import grid_picture, roles_picture
from core.lessons.models.grid_search.experiment import (
    GRIDS,
    GridSettings,
    Search,
    plan_search,
    run_search,
)
from core.lessons.models.grid_search.scripts import search_script
from core.lessons.models.outline import LESSON
from core.wording import percent
from tests.lessons.models.common import (
    QUICK_GRID,
    choose,
    run_the_search,
)
from tests.support import (
    assert_healthy,
    check_picture,
    metric,
    open_page,
    open_spot,
    page_text,
    run_script,
)

SAMPLE = Sample("Moons", 0.25, 33)


def searched(estimator, split=None, progress=lambda done: None):
    split = split or split_sample(SAMPLE)
    plan = plan_search(GridSettings(grid_estimator=estimator, grid_folds=3), split)
    return run_search(plan, split, progress)


def test_each_cell_of_the_heatmap_holds_its_own_cross_validated_score():
    split, search = split_sample(SAMPLE), searched("SVM")
    picture = grid_picture(search.plan, search, "1-2")
    check_picture(picture)
    cells = picture.data["cells"]
    assert len(cells) == 25
    for cell in cells.itertuples():
        model = make_pipeline(StandardScaler(), SVC(C=float(cell.row), gamma=float(cell.column)))
        score = cross_val_score(model, split.X_train, split.y_train, cv=3).mean()
        assert cell.text == f"{100 * score:.1f}"
    assert cells[cells["best"]]["text"].item() == max(cells["text"])
    assert cells[cells["picked"]][["row", "column"]].to_numpy().tolist() == [["0.01", "0.1"]]


def test_the_number_of_fits_is_the_number_really_made(monkeypatch):
    fits, reports, real = [], [], SVC.fit
    monkeypatch.setattr(SVC, "fit", lambda self, X, y: fits.append(len(y)) or real(self, X, y))
    search = searched("SVM", progress=reports.append)
    assert len(fits) == search.plan.fits == 76
    assert reports == list(range(1, 77))
    assert max(fits[:-1]) < fits[-1] == search.plan.training_rows


def test_the_test_rows_have_no_say_in_the_search():
    split = split_sample(SAMPLE)
    honest = searched("Nearest neighbours", split)
    flipped = searched("Nearest neighbours", replace(split, y_test=1 - split.y_test))
    assert (honest.validation, honest.best_cell) == (flipped.validation, flipped.best_cell)
    assert honest.test_score == pytest.approx(1 - flipped.test_score)


def test_a_search_can_be_stopped():
    def give_up(done):
        raise TimeoutError(done)

    with pytest.raises(TimeoutError, match=r"^1$"):
        searched("SVM", progress=give_up)


@pytest.mark.parametrize("estimator", GRIDS)
def test_the_script_finds_the_same_winner(estimator):
    search = searched(estimator)
    printed = run_script(search_script(SAMPLE, search.plan), draw=True)
    best = search.plan.cells[search.best_cell]
    assert printed == {
        "Winner": str({f"estimator__{name}": value for name, value in best.items()}),
        "Validation accuracy": percent(search.best_score),
        "Test accuracy": percent(search.test_score),
    }


def test_each_training_row_validates_once_and_test_rows_only_test():
    plan = plan_search(GridSettings(grid_folds=4))
    check_picture(roles_picture(plan))
    blocks = roles_picture(plan).data["blocks"].groupby("role")
    assert list(blocks.get_group("Validation")["start"]) == [0, 50, 100, 150]
    assert blocks.get_group("Training")["end"].max() == blocks.get_group("Test")["start"].item()


def test_a_tie_for_the_first_place_is_named():
    plan = plan_search(GridSettings())
    first, second, third, *_ = plan.cells
    scores = {first: 0.9199999999999999, second: 0.9200000000000002, third: 0.9106}
    search = Search(plan, scores, second, test_score=0.9)
    assert "It ties with 1 other cell," in words.on_search(search, second)
    assert "the same as the winner" in words.on_search(search, first)
    assert "0.9 percentage points less" in words.on_search(search, third)
    alone = replace(search, validation=scores | {first: 0.5})
    assert "with 1 other cell within 1 percentage point" in words.on_search(alone, second)


def test_a_search_of_made_up_points_waits_for_its_button_and_then_follows_the_controls():
    app = open_page("models", **QUICK_GRID)
    assert not app.metric
    assert metric(run_the_search(app), "Fits") == 31
    assert_healthy(app.slider(key="grid_folds").set_value(2).run())
    assert metric(app, "Fits") == 21


def test_a_link_shows_the_search_and_only_the_winner_has_a_test_score():
    app = open_page("models", **QUICK_GRID, grid_searched=True, grid_cell="1-1")
    assert "Test accuracy: Hidden" in page_text(app)
    beaten = metric(app, "Validation accuracy")
    choose(app, "Cell", "best")
    assert metric(app, "Validation accuracy") > beaten
    assert metric(app, "Test accuracy") > 0.85


def test_a_link_to_a_cell_that_this_grid_lacks_shows_the_winner():
    app = open_page("models", **QUICK_GRID, grid_searched=True, grid_cell="5-5")
    assert "the figure to report" in page_text(app)
    assert app.session_state["grid_cell"] == "5-5"  # a correction would be a history entry


def test_no_beat_waits_for_a_button():
    apps = [open_spot(spot) for spot in Screen(LESSON, "Grid search").spots]
    assert not any(button.label == "Run the search" for app in apps for button in app.button)
    assert "none of them scored" in page_text(apps[0])
    assert "Validation accuracy runs from" in page_text(apps[1])
