"""Swapping estimators, on made-up points and on points that the learner has changed."""

import re
from dataclasses import replace

import numpy as np
import pytest
from sklearn.datasets import make_moons
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from core.lessons.models.charts import fit_picture
from core.lessons.models.data import SHAPES, SPANS, Sample, make_points, split_sample
from core.lessons.models.fitting import fit
from core.lessons.models.swap import words
from core.lessons.models.swap.exercises import SWAPPING
from core.lessons.models.swap.experiment import SwapSettings, edited_split, swap
from core.lessons.models.swap.scripts import swap_script
from core.lessons.models.swap.words import on_swap
from core.ml.estimators import CLASSIFIERS, LOGISTIC, NEIGHBOURS, TREE
from core.ml.own_points import TooFewPoints
from core.settings import controls_of
from core.wording import percent
from tests.lessons.models.common import (
    assert_prints_the_scores,
)
from tests.support import check_picture, metric, open_folds, open_page, page_text, run_script

MOONS = Sample("Moons", 0.25, 33)


@pytest.mark.parametrize(
    ("name", "estimator"),
    [
        ("Logistic regression", LogisticRegression()),
        ("Nearest neighbours", KNeighborsClassifier(5)),
        ("Decision tree", DecisionTreeClassifier(random_state=0)),
        ("Random forest", RandomForestClassifier(50, random_state=0)),
        ("SVM", SVC()),
    ],
)
def test_each_name_fits_the_estimator_that_it_says(name, estimator):
    X, y = make_moons(400, noise=0.25, random_state=33)
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.5, stratify=y, random_state=0
    )
    model = make_pipeline(StandardScaler(), estimator).fit(X_train, y_train)
    result = swap(SwapSettings(estimator=name)).fit
    assert result.training_score == model.score(X_train, y_train)
    assert result.held_out_score == model.score(X_test, y_test)


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_held_out_rows_have_no_effect_on_the_model(name):
    split = split_sample(MOONS)
    spoiled = replace(split, X_test=split.X_test * 50 + 9, y_test=1 - split.y_test)
    honest, other = fit(split, CLASSIFIERS[name]), fit(spoiled, CLASSIFIERS[name])
    assert (honest.regions.support == other.regions.support).all()
    assert honest.held_out_score != other.held_out_score


@pytest.mark.parametrize(("name", "shape"), list(zip(CLASSIFIERS, 2 * SHAPES, strict=False)))
def test_the_script_prints_the_figures_of_the_page(name, shape):
    # A slider can send a value that is a hair off its step.
    settings = SwapSettings(0.15000000000000002, 4, estimator=name, model_data=shape)
    result = swap(settings)
    assert_prints_the_scores(run_script(swap_script(result)), result.fit)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_fixed_axes_hold_nearly_every_point_at_the_most_noise(shape):
    X, y = make_points(Sample(shape, controls_of(SwapSettings)["model_noise"].high, 1))
    low, high = np.transpose(SPANS[shape])
    assert ((low < X) & (high > X)).all(axis=1).mean() >= 0.98
    assert y.mean() == 0.5  # the page says that guessing scores 50%


def test_the_picture_marks_the_held_out_points_or_leaves_them_out():
    fitted = swap(SwapSettings()).fit
    check_picture(fit_picture(fitted))
    dots = fit_picture(fitted).data["points"]
    held_out = dots[dots["kind"] == "Held-out"]
    assert (held_out[["x", "y"]].to_numpy() == fitted.split.X_test).all()
    dots = fit_picture(fitted, with_held_out=False).data["points"]
    assert (dots[["x", "y"]].to_numpy() == fitted.split.X_train).all()


def test_an_unlucky_split_does_not_make_a_straight_line_overfit():
    result = swap(SwapSettings(model_noise=0.35, model_seed=53))
    assert result.fit.training_score - result.fit.held_out_score > 0.1
    assert "mostly luck" in words.on_swap(result)


def test_swapping_changes_one_line_and_the_score():
    straight, bent = (
        open_page("models", model_data="Rings", estimator=name)
        for name in ("Logistic regression", "SVM")
    )
    assert metric(straight, "Held-out accuracy") < 0.6 < 0.9 < metric(bent, "Held-out accuracy")
    first, second = (re.search("(?s)<pre>.*</pre>", page_text(app))[0] for app in (straight, bent))
    assert first.replace("LogisticRegression()", "SVC()") == second != first


def test_an_added_point_is_for_training_and_the_others_keep_their_roles():
    plane, before = edited_split(SwapSettings(model_points="2.5~2~B"))
    text = plane.removing(*before.X_test[7], (1, 1)).text
    _, after = edited_split(SwapSettings(model_points=text))
    _, untouched = edited_split(SwapSettings())
    assert after.X_train.tolist() == [*untouched.X_train.tolist(), [2.5, 2]]
    assert after.y_train.tolist() == [*untouched.y_train, 1]
    assert np.array_equal(after.X_test, np.delete(untouched.X_test, 7, axis=0))


@pytest.mark.parametrize("estimator", CLASSIFIERS)
def test_every_estimator_copes_with_all_points_on_one_spot(estimator):
    settings = SwapSettings(estimator=estimator, model_points="empty" + "_1~1_1~1~B" * 3)
    assert swap(settings).fit.training_score == 0.5


@pytest.mark.parametrize(
    ("points", "estimator", "advice"),
    [
        ("empty", LOGISTIC, "a few points of class A"),
        ("empty_0~0_1~1", TREE, "a point of class B"),
        ("empty_0~0_1~1~B", NEIGHBOURS, "Add 3 more"),
    ],
)
def test_too_few_points_say_what_to_add(points, estimator, advice):
    with pytest.raises(TooFewPoints, match=advice):
        swap(SwapSettings(estimator=estimator, model_points=points))


@pytest.mark.parametrize(
    ("points", "estimator", "reply"),
    [
        ("empty_0~0_0.5~0_1~0_1.01~0~B", LOGISTIC, "can still"),  # although this fit misses it
        ("empty_0~0_1~1_1~1~B", TREE, "share one spot"),
        ("empty_0~0_1~1_0~1~B_1~0~B", LOGISTIC, "Try another estimator"),
        ("empty_0~0_1~1_0~1~B_1~0~B", TREE, "and yet training accuracy is 100.0%"),
    ],
)
def test_the_goal_asks_whether_any_line_could_separate_the_classes(points, estimator, reply):
    goal = next(each for each in SWAPPING if each.id == "models-no-line")
    judgement = goal.judge(swap(replace(goal.setup, estimator=estimator, model_points=points)))
    assert reply in judgement.message
    assert judgement.met == reply.startswith("and yet")


def test_an_empty_chart_has_no_held_out_score_and_one_class_gets_a_prompt():
    app = open_page("models", model_points="empty_0~0_1~1~B")
    assert metric(app, "Training accuracy") == 1
    assert [each.label for each in app.metric] == ["Training accuracy"]
    assert "None are held out" in page_text(app)
    assert "both classes" in page_text(app.button(key="model_points-undo").click().run())
    assert app.get("vega_lite_chart")


@pytest.mark.parametrize(
    ("added", "removed", "estimator"),
    [
        ("2~1~B_-1~0~B_1~-0.5", [], LOGISTIC),
        ("", [0, 199, 200, 399], NEIGHBOURS),
        ("0.5~0.25_0~0~B", [3, 207], TREE),
        ("empty_0~0_1~1_0~1~B_1~0~B_0.1~0.1", [], LOGISTIC),
    ],
)
def test_the_script_has_the_learners_points_and_prints_the_pages_figures(added, removed, estimator):
    plane, _ = edited_split(SwapSettings())
    taken = [f"{x:.3f}~{y:.3f}~out" for x, y in plane.made_up[removed]]
    result = swap(SwapSettings(estimator=estimator, model_points="_".join([added, *taken])))
    fit, script, names = result.fit, swap_script(result), {}
    assert len(edited_split(result.settings)[0].removed) == len(removed)
    figures = {"Training accuracy": percent(fit.training_score)}
    exec(script.split("# %% Prepare")[0], names)
    assert np.array_equal(names["X_train"], fit.split.X_train)
    assert np.array_equal(names["y_train"], fit.split.y_train)
    if len(fit.split.y_test):
        assert np.array_equal(names["X_test"], fit.split.X_test)
        figures["Held-out accuracy"] = percent(fit.held_out_score)
    assert run_script(script, draw=True) == figures


def test_the_page_shows_the_script_with_the_learners_points():
    app = open_folds(open_page("models", model_points="0.5~1.25~B"))
    assert "own = np.array([(0.5, 1.25)])" in app.code[-1].value


def test_added_points_that_are_hard_to_fit_are_not_put_down_to_chance():
    among_class_b = "_".join(f"{0.8 + place / 100:.2f}~-0.5" for place in range(15))
    result = swap(SwapSettings(model_points=among_class_b))
    assert result.fit.held_out_score > result.fit.training_score + 0.05
    assert "Your changes can cause this" in on_swap(result)
