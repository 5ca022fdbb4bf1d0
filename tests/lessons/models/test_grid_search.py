"""Grid search, and how optimistic its best score is."""

from dataclasses import replace

import pytest
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from core.lessons.models.data import Sample, split_sample
from core.lessons.models.grid_search import words as grid_search_words
from core.lessons.models.grid_search.charts import grid_picture, roles_picture
from core.lessons.models.grid_search.experiment import (
    GRIDS,
    GridSettings,
    Search,
    plan_search,
    run_search,
)
from core.lessons.models.grid_search.scripts import search_script
from core.lessons.models.lucky_winners import words as lucky_winners_words
from core.lessons.models.lucky_winners.charts import gaps_picture, winners_picture
from core.lessons.models.lucky_winners.experiment import (
    FlatterySettings,
    measure_flattery,
    run_trials,
)
from core.lessons.models.lucky_winners.scripts import flattery_script
from core.wording import percent
from tests.support import check_picture, run_script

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


def test_the_quick_repeats_equal_fitting_every_candidate():
    settings = FlatterySettings(candidates_tried=3, validation_rows=20, searches_seed=7)
    result = measure_flattery(settings)
    assert run_script(flattery_script(settings)) == {
        "Average validation accuracy": percent(result.mean_validation),
        "Average test accuracy": percent(result.mean_test),
        "Validation was higher": str(result.flattered),
    }


@pytest.mark.parametrize("seed", range(3))
def test_the_best_score_is_too_high_on_average_but_not_every_time(seed):
    trials = run_trials(seed)
    many = measure_flattery(FlatterySettings(), trials)
    alone = measure_flattery(FlatterySettings(candidates_tried=1), trials)
    assert abs(alone.mean_gap) < 0.02 < many.mean_gap
    assert 55 < many.flattered < 90
    assert "is optimistic" in lucky_winners_words.on_flattery(many)
    assert "by chance" in lucky_winners_words.on_flattery(alone)


def test_the_charts_agree_with_the_figures():
    result = measure_flattery(FlatterySettings(candidates_tried=7))
    check_picture(gaps_picture(result))
    check_picture(winners_picture(result))
    counts = gaps_picture(result).data["bins"].groupby("outcome")["searches"].sum()
    assert dict(counts) == {
        "Validation higher": result.flattered,
        "Not higher": 100 - result.flattered,
    }
    dots = winners_picture(result).data["now"]["accuracy"]
    assert list(dots) == pytest.approx([result.mean_validation, result.mean_test])


def test_the_chart_keeps_the_line_from_before_a_prediction():
    trials = run_trials(0)
    few, many = (measure_flattery(FlatterySettings(validation_rows=n), trials) for n in (40, 200))
    assert winners_picture(many).data["before"].empty
    faint = winners_picture(many, few).data["before"]
    assert faint["accuracy"].iloc[-1] == pytest.approx(few.mean_validation)


def test_the_stated_optimism_is_the_difference_of_the_two_figures_as_shown():
    settings = FlatterySettings(validation_rows=80)
    result = measure_flattery(settings)
    assert (percent(result.mean_validation), percent(result.mean_test)) == ("85.6%", "82.9%")
    assert "2.7 percentage points too high" in lucky_winners_words.on_flattery(result)


def test_a_tie_for_the_first_place_is_named():
    plan = plan_search(GridSettings())
    first, second, third, *_ = plan.cells
    scores = {first: 0.9199999999999999, second: 0.9200000000000002, third: 0.9106}
    search = Search(plan, scores, second, test_score=0.9)
    assert "It ties with 1 other cell," in grid_search_words.on_search(search, second)
    assert "the same as the winner" in grid_search_words.on_search(search, first)
    assert "0.9 percentage points less" in grid_search_words.on_search(search, third)
    alone = replace(search, validation=scores | {first: 0.5})
    assert "with 1 other cell within 1 percentage point" in grid_search_words.on_search(
        alone, second
    )
