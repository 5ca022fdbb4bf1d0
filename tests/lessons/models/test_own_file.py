"""Swapping estimators and grid search on a learner's table."""

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import GridSearchCV

from core.datasets import PENGUINS_CSV
from core.lessons.models import own_file
from core.lessons.models.charts import fit_picture
from core.lessons.models.fitting import fit, path_to_estimator, pipeline
from core.lessons.models.grid_search.experiment import (
    GRIDS,
    GridSettings,
    plan_search,
    run_search,
)
from core.lessons.models.grid_search.scripts import file_search_script
from core.lessons.models.swap import words
from core.lessons.models.swap.charts import comparison_picture
from core.lessons.models.swap.scripts import file_script
from core.ml.estimators import Task
from core.tables import TableError, read_table
from core.tables.roles import guess_target, holds_classes
from tests.lessons.models.common import (
    QUICK_GRID,
    choose,
    run_the_search,
    with_penguins,
)
from tests.real_tables import as_csv, days, people, reviews, suggested_dataset
from tests.support import (
    accept_suggestions,
    assert_healthy,
    check_picture,
    metric,
    page_text,
    run_script,
)
from tests.table_files import file_of

FEATURES = ("island", "bill_length_mm", "sex", "flipper_length_mm")
TASKS = [("species", Task(True)), ("body_mass_g", Task(False))]


@pytest.fixture(scope="module")
def penguins():
    return read_table(PENGUINS_CSV.read_bytes(), "penguins.csv")


def table_of(**columns):
    return read_table(pd.DataFrame(columns).to_csv(index=False).encode(), "mine.csv")


def split(table, target, features, task=None, bounds=own_file.TO_COMPARE):
    return own_file.split_table(table, target, features, task or Task(True), bounds, 3)


@pytest.mark.parametrize(("target", "task"), TASKS)
def test_scripts_get_the_same_figures_with_categories_and_gaps(penguins, target, task):
    data = split(penguins, target, FEATURES, task)
    comparison = own_file.compare_estimators(data)
    for fitted in comparison.fits.values():
        script = file_script(data, file_of(data.table), fitted.recipe)
        assert run_script(script, PENGUINS_CSV.parent, draw=True) == {
            f"Training {task.measure}": task.written(fitted.training_score),
            f"Held-out {task.measure}": task.written(fitted.held_out_score),
        }
        assert fitted.held_out_score > comparison.baseline + 0.4
    picture = comparison_picture(comparison, "SVM")
    check_picture(picture)
    bars, svm = picture.data["scores"], comparison.fits["SVM"]
    assert list(bars[bars["chosen"]]["score"]) == [svm.training_score, svm.held_out_score]


@pytest.mark.parametrize(("target", "task"), TASKS)
def test_the_search_script_gets_the_same_figures(penguins, target, task):
    data = split(penguins, target, FEATURES, task, own_file.to_search(2))
    plan = plan_search(GridSettings(grid_estimator="Nearest neighbours", grid_folds=2), data.split)
    search = run_search(plan, data.split, lambda done: None)
    script = file_search_script(data, file_of(penguins), plan)
    printed = run_script(script, PENGUINS_CSV.parent, draw=True)
    assert printed[f"Validation {task.measure}"] == task.written(search.best_score)
    assert printed[f"Test {task.measure}"] == task.written(search.test_score)


@pytest.mark.parametrize(("target", "task"), TASKS)
@pytest.mark.parametrize("estimator", GRIDS)
@pytest.mark.walk
def test_the_search_has_exactly_the_figures_of_scikit_learns(penguins, target, task, estimator):
    rows = split(penguins, target, FEATURES, task, own_file.to_search(2)).split
    plan = plan_search(GridSettings(grid_estimator=estimator, grid_folds=2), rows)
    search = run_search(plan, rows, lambda done: None)
    grid = {path_to_estimator(task) + name: values for name, values in plan.grid.items()}
    usual = GridSearchCV(pipeline(rows, task.recipes[estimator]), grid, cv=2)
    usual.fit(rows.X_train, rows.y_train)
    assert list(search.validation.values()) == usual.cv_results_["mean_test_score"].tolist()
    assert search.best_cell == list(plan.cells)[usual.best_index_]
    assert search.test_score == usual.score(rows.X_test, rows.y_test)


def test_features_that_make_many_columns_get_fewer_rows():
    cells = np.random.default_rng(0).choice([*"abcdefghijklmnopqrstuvwxyz"], (2_500, 28))
    frame = pd.DataFrame(cells).add_prefix("c").assign(label=["yes", "no"] * 1_250)
    table = read_table(frame.to_csv(index=False).encode(), "wide.csv")
    narrow, wide = (split(table, "label", table.columns[:count]).dataset for count in (7, 28))
    assert (len(narrow), len(wide)) == (1_710, 430)
    assert "a random sample of 430 of the 2,500" in wide.notes[0]


@pytest.mark.parametrize("estimator", GRIDS)
def test_every_grid_suits_the_regressor_too(estimator):
    assert GRIDS[estimator].keys() <= Task(False).recipes[estimator].build().get_params().keys()


def test_gaps_are_filled_from_the_training_rows_alone(penguins):
    data = split(penguins, "species", ("bill_length_mm", "body_mass_g"))
    fitted = fit(data.split, Task(True).recipes["SVM"])
    filler = fitted.model[0].named_transformers_["numbers"][0]
    assert list(filler.statistics_) == list(data.split.X_train.median())
    assert list(filler.statistics_) != list(data.dataset.X.median())


def test_two_numeric_features_get_regions_with_their_own_names(penguins):
    data = split(penguins, "species", ("bill_depth_mm", "body_mass_g"))
    picture = fit_picture(fit(data.split, Task(True).recipes["Decision tree"]))
    check_picture(picture)
    assert picture.slots["groups"] == ["Adelie", "Chinstrap", "Gentoo"]
    assert picture.slots["y_title"] == "body_mass_g"
    assert len(picture.data["points"]) == 342
    assert picture.data["points"]["y"].min() == 2700
    assert split(penguins, "species", ("bill_depth_mm", "island")).split.spans is None


def test_a_large_table_is_sampled_and_the_script_takes_the_same_rows(tmp_path):
    x = np.random.default_rng(0).normal(size=(2, 5000)).round(3)
    frame = pd.DataFrame({"x": x[0], "label": np.where(x.sum(axis=0) > 0, "up", "down")})
    frame.to_csv(tmp_path / "mine.csv", index=False)
    data = split(table_of(**frame), "label", ("x",))
    assert len(data.dataset) == 2000
    assert "2,000" in " ".join(data.dataset.notes)
    fitted = fit(data.split, Task(True).recipes["Nearest neighbours"])
    printed = run_script(file_script(data, file_of(data.table), fitted.recipe), tmp_path)
    assert printed["Held-out accuracy"] == Task(True).written(fitted.held_out_score)


@pytest.mark.parametrize("folds", range(2, 9))
def test_the_rarest_class_that_is_kept_has_a_row_for_every_fold(folds):
    bounds = own_file.to_search(folds)
    for common in range(40, 48):
        labels = ["a"] * common + ["b"] * bounds.fewest_in_class + ["c"] * 2
        data = split(table_of(x=np.arange(len(labels)) / 7, y=labels), "y", ("x",), bounds=bounds)
        assert (data.split.y_train == "b").sum() >= folds
        assert data.dataset.rare_classes == ("c",)


def test_useless_features_are_called_that():
    comparison = own_file.compare_estimators(
        split(table_of(x=[2.5] * 40, y=[*"aaab"] * 10), "y", ("x",))
    )
    assert "No estimator beats" in words.on_comparison(comparison)


def test_tables_that_cannot_be_used_are_refused_with_the_cause():
    with pytest.raises(TableError, match="at least 20 rows"):
        split(table_of(x=np.arange(10) / 7, y=[*"ab"] * 5), "y", ("x",))
    with pytest.raises(TableError, match="same value"):
        split(table_of(x=np.arange(30) / 7, y=[1.5] * 30), "y", ("x",), Task(False))
    data = split(table_of(x=np.arange(40) / 7, y=[*"ab"] * 20), "y", ("x",))
    settings = GridSettings(grid_estimator="Nearest neighbours", grid_folds=2)
    with pytest.raises(TableError, match="only 15 training rows"):
        own_file.check_plan(plan_search(settings, data.split), data.split)


def test_the_first_guess_of_a_target(penguins):
    assert guess_target(penguins).column == "species"
    table = table_of(bought=[0, 1] * 15, price=np.arange(30) / 7)
    assert guess_target(table).column == "bought"
    assert holds_classes(table, "bought")
    assert not holds_classes(table, "price")
    table = table_of(target=np.arange(30) / 7, colour=[*"ab"] * 15)
    assert guess_target(table).column == "colour"
    assert guess_target(table, or_quantity=True).column == "target"


def test_estimators_on_a_file_with_a_category_and_then_a_quantity_as_target():
    app = with_penguins(model_data="Your file")
    assert metric(app, "Held-out accuracy") > 0.95
    assert "filled in with the median" in page_text(app)
    choose(app, "Target", "body_mass_g")
    assert 0.7 < metric(app, "Held-out R²") < 0.95
    assert "2 rows" in page_text(app)
    choose(app, "Features", [])
    assert "at least one feature" in app.warning[0].value


def test_a_search_on_a_file_always_needs_the_button():
    app = with_penguins(**QUICK_GRID, grid_data="Your file", grid_searched=True)
    assert not app.metric
    assert metric(run_the_search(app), "Test accuracy") > 0.95


def test_a_search_that_takes_too_long_is_stopped(monkeypatch):
    app = with_penguins(**QUICK_GRID, grid_data="Your file", model_seed=4321)
    with monkeypatch.context() as patch:
        patch.setattr("ui.runtime._LONGEST_JOB_SECONDS", 0)
        assert "was stopped" in run_the_search(app).warning[0].value
    assert metric(run_the_search(app), "Fits") == 31


def test_the_target_and_features_carry_over_to_the_next_lesson():
    app = with_penguins(model_data="Your file")
    accept_suggestions(choose(app, "Target", "island"))
    choose(app, "Features", ["bill_depth_mm", "body_mass_g"])
    assert_healthy(app.switch_page("pages/features.py").run())
    assert_healthy(app.button_group(key="features_data").set_value("Your file").run())
    assert app.selectbox[0].value == "island"
    assert app.multiselect[0].value == ["bill_depth_mm", "body_mass_g"]


def test_a_search_on_a_file_survives_a_look_at_another_step():
    app = run_the_search(with_penguins(**QUICK_GRID, grid_data="Your file", model_data="Your file"))
    found = metric(app, "Validation accuracy")
    for step in ("One interface", "Grid search"):
        assert_healthy(app.button_group(key="models_step").set_value(step).run())
    assert metric(app, "Validation accuracy") == found


def test_a_search_on_a_file_is_not_shown_for_other_columns():
    app = run_the_search(with_penguins(**QUICK_GRID, grid_data="Your file"))
    assert not choose(app, "Features", ["body_mass_g"]).metric
    assert metric(run_the_search(app), "Validation accuracy") < 0.85
    assert not choose(app, "Target", "island").metric


def test_the_linear_model_for_a_quantity_has_one_name_everywhere():
    app = choose(with_penguins(model_data="Your file"), "Target", "body_mass_g")
    assert app.button_group(key="estimator").options[0] == "Ridge regression"
    assert "estimator = Ridge()" in page_text(app)
    assert "Ridge regression 0." in page_text(app)  # the chart's description
    assert "**Ridge regression** takes the place" in page_text(app)


@pytest.mark.parametrize("frame", [people(), days(signal=1), reviews()], ids=["who", "day", "text"])
def test_people_dates_and_words_reach_the_scripts_and_the_search(frame, tmp_path):
    (tmp_path / "mine.csv").write_bytes(as_csv(frame))
    dataset = suggested_dataset(frame)
    features, task = tuple(dict.fromkeys(dataset.sources.values())), Task(bool(dataset.classes))
    bounds, aim = own_file.to_search(3), dataset.splitter.aim
    data = own_file.split_table(dataset.table, "y", features, task, bounds, 3, aim)
    if aim.column:
        seen, held_out = (
            frame[aim.column][it.index] for it in (data.split.X_train, data.split.X_test)
        )
        assert not set(seen) & set(held_out)
    plan = plan_search(GridSettings(grid_estimator="Decision tree", grid_folds=3), data.split)
    search = run_search(plan, data.split, lambda done: None)
    printed = run_script(file_search_script(data, file_of(data.table), plan), tmp_path)
    assert printed[f"Validation {task.measure}"] == task.written(search.best_score).replace(
        "−", "-"
    )
    assert printed[f"Test {task.measure}"] == task.written(search.test_score).replace("−", "-")
