"""Feature selection and leakage, against scikit-learn and on the page."""

import numpy as np
import pytest
from sklearn.datasets import load_wine
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.model_selection import StratifiedKFold, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

from core.lessons.features.scripts import leak_script, selection_script
from core.lessons.features.selection import charts, words
from core.lessons.features.selection.leakage import (
    BEFORE,
    INSIDE,
    REPEATS,
    LeakSettings,
    run_leak,
    without_leak,
)
from core.lessons.features.selection.noise import (
    FOREST,
    TREES,
    SelectionSettings,
    run_selection,
    stages_of,
)
from core.wording import percent
from tests.lessons.features.common import ACCURACY, data_of, problems
from tests.support import assert_healthy, metric, open_page, page_text, run_script


def test_noise_drowns_nearest_neighbours_and_selection_recovers():
    stages = stages_of(SelectionSettings(noise_columns=200, select_on=True))
    accuracies = [run_selection(each).accuracy for each in stages]
    assert accuracies == pytest.approx([0.96, 0.72, 0.96], abs=0.015)


def test_the_f_scores_on_show_come_from_training_rows_only():
    wines, grapes = load_wine(return_X_y=True)
    training, _ = next(StratifiedKFold(5, shuffle=True, random_state=0).split(wines, grapes))
    result = run_selection(SelectionSettings(select_on=True, select_keep=15))
    assert result.f_scores[:13] == pytest.approx(f_classif(wines[training], grapes[training])[0])
    assert (result.real_kept, result.noise_kept) == (13, 2)


@pytest.mark.parametrize(
    "settings",
    [
        SelectionSettings(noise_columns=200, select_seed=4),
        SelectionSettings(noise_columns=0, select_on=True, select_keep=60),
        SelectionSettings(noise_columns=50, select_on=True, select_keep=3, select_model=FOREST),
    ],
)
def test_the_selection_script(settings):
    expected = {"Cross-validated accuracy": percent(run_selection(settings).accuracy)}
    assert run_script(selection_script(settings), draw=True) == expected


def test_a_forest_beats_the_noise_by_its_vote_and_not_tree_by_tree():
    wines, grapes = load_wine(return_X_y=True)
    table = np.column_stack([wines, np.random.default_rng(0).normal(size=(178, 200))])
    X, X_new, y, y_new = train_test_split(table, grapes, stratify=grapes, random_state=0)
    forest = RandomForestClassifier(TREES, random_state=0).fit(X, y)
    assert np.mean([tree.score(X_new, y_new) for tree in forest.estimators_]) < 0.75
    assert forest.score(X_new, y_new) > 0.9


@pytest.mark.parametrize(("when", "accuracy"), [(INSIDE, 0.5), (BEFORE, 0.85)])
def test_the_few_lines_on_show_run_and_only_one_way_leaks(when, accuracy):
    used = (SelectKBest, KNeighborsClassifier, make_pipeline, cross_val_score)
    names = {each.__name__: each for each in used}
    names |= {"X": np.random.default_rng(0).normal(size=(80, 1000)), "y": np.arange(80) % 2}
    lines, last = words.leak_lines(LeakSettings(when)).rsplit("\n", 1)
    exec(lines, names)
    assert eval(last, names).mean() == pytest.approx(accuracy, abs=0.12)


@pytest.mark.parametrize("settings", [LeakSettings(BEFORE), LeakSettings(BEFORE, 200, 80, 3)])
def test_only_a_leak_beats_chance_and_a_real_pipeline_agrees(settings):
    leaky, honest = run_leak(settings), run_leak(without_leak(settings))
    assert leaky.mean > 0.7
    assert (honest.mean, leaky.fresh_mean) == pytest.approx((0.5, 0.5), abs=0.04)
    assert honest.scores.min() < 0.45 < 0.55 < honest.scores.max()
    assert run_script(leak_script(settings)) == {
        "Inside the pipeline": percent(honest.mean),
        "Before splitting": percent(leaky.mean),
        "On new rows": percent(leaky.fresh_mean),
    }


def test_the_cut_leaves_the_kept_columns_on_its_right():
    stages = stages_of(SelectionSettings(noise_columns=200, select_on=True, select_keep=17))
    clean, noisy, selected = map(run_selection, stages)
    picture = charts.f_score_picture(selected)
    (cut,) = data_of(picture, "cut")["score"]
    assert (picture.data["columns"]["score"] > cut).tolist() == selected.kept.tolist()
    assert charts.f_score_picture(noisy).data["cut"].empty
    bars = data_of(charts.stages_picture(clean, noisy, selected), "bars")
    assert bars["accuracy"].tolist() == [clean.accuracy, noisy.accuracy, selected.accuracy]
    assert bars["words"][2].startswith("With the best 17 of those 213")


def test_the_leak_stays_off_screen_until_it_is_chosen_and_no_dot_hides_another():
    honest, leaky = run_leak(LeakSettings(leak_columns=50)), run_leak(LeakSettings(BEFORE, 50))
    assert len(data_of(charts.leak_picture(honest, honest), "dots")) == REPEATS
    dots = data_of(charts.leak_picture(honest, leaky), "dots")
    means = dots.groupby("row")["accuracy"].mean().tolist()
    assert means == pytest.approx([honest.mean, leaky.mean, leaky.fresh_mean])
    assert not dots.round(9).duplicated().any()


def test_the_number_to_keep_appears_with_the_selection():
    app = open_page("features", noise_columns=200)
    assert [slider.label for slider in app.slider] == ["Noise columns"]
    assert_healthy(app.toggle(key="select_on").set_value(True).run())
    assert metric(app, ACCURACY) > 0.95
    assert metric(app.slider(key="select_keep").set_value(1).run(), ACCURACY) < 0.75


def test_a_gain_from_noise_is_called_luck():
    text = page_text(open_page("features", noise_columns=200, select_model="Random forest"))
    assert "rises a little, from 96.1% to 97.2%. The rise is only luck." in text


def test_only_the_right_option_learns_from_all_the_rows():
    for problem in problems("quiz-find-the-leak"):
        options = [problem.right, *(option for option in problem.wrong)]
        assert [each for each in options if "all the rows" in each] == [problem.right]
