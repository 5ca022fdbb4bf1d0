"""Polynomials and k-means on points that the learner has added or removed."""

import numpy as np
import pytest

from core.charts.own_points import with_own_points
from core.lessons.what_is_ml.kmeans import charts as kmeans_charts
from core.lessons.what_is_ml.kmeans import scripts as kmeans_scripts
from core.lessons.what_is_ml.kmeans import words as kmeans_words
from core.lessons.what_is_ml.kmeans.clusters import run_clusters
from core.lessons.what_is_ml.kmeans.points import make_points, shape_plane
from core.lessons.what_is_ml.kmeans.settings import ClusterSettings
from core.lessons.what_is_ml.overfitting import charts as overfitting_charts
from core.lessons.what_is_ml.overfitting import scripts as overfitting_scripts
from core.lessons.what_is_ml.overfitting import words as overfitting_words
from core.lessons.what_is_ml.overfitting.fits import edited_sample, fit_plane, run_fit
from core.lessons.what_is_ml.overfitting.settings import FitSettings
from core.ml.own_points import TooFewPoints
from tests.support import assert_healthy, check_picture, metric, open_page, page_text, run_script
from ui import cache

ANYWHERE = (99, 99)
FIVE = "empty_0.1~1_0.3~0.2_0.3~0.4_0.7~-1_0.9~0.5"


def fit_of(points, degree=4):
    return run_fit(FitSettings(degree=degree, fit_points=points))


@pytest.mark.parametrize("outlier", ["0.2~-1.5", "0.3~1.8", "0.6~1.5", "0.85~1.8"])
def test_one_outlier_throws_degree_15_and_leaves_degree_1_calm(outlier):
    x = np.linspace(0.03, 0.97, 300)
    line, flexible = (
        np.abs(fit_of(outlier, degree).fit.curve(x) - fit_of("", degree).fit.curve(x)).max()
        for degree in (1, 15)
    )
    assert flexible > 2  # half of the chart's height
    assert line < 0.25


@pytest.mark.parametrize(
    "points", [fit_plane(FitSettings(fit_points="0.2~-1.5")).removing(1, 0, ANYWHERE).text, FIVE]
)
@pytest.mark.parametrize("degree", [1, 15])
def test_the_script_prints_the_errors_on_the_page(points, degree):
    result = fit_of(points, degree)
    printed = run_script(overfitting_scripts.fit_script(result))
    assert len(result.sweep.sample.x) in (5, 30)
    new_miss = pytest.approx(result.new_miss, rel=1e-4) if result.sweep.sample.simulated else 0
    assert float(printed.get("Average miss, new points", 0)) == new_miss
    assert float(printed["Training MSE"]) == pytest.approx(result.fit.training_mse, rel=1e-4)
    hidden = float(printed["Cross-validated MSE"])
    assert hidden == pytest.approx(result.fit.cross_validated_mse, rel=1e-4)


@pytest.mark.parametrize(
    "points",
    [shape_plane("Moons", "2~1_-1~0").removing(1, 0, ANYWHERE).text, FIVE.replace("-1", "0")],
)
def test_the_script_prints_the_clusters_on_the_page(points):
    result = run_clusters(ClusterSettings(k=4, kmeans_data="Moons", kmeans_points=points))
    printed = run_script(kmeans_scripts.clusters_script(result))
    assert len(result.clustering.labels) in (5, 501)
    assert float(printed["Inertia"]) == pytest.approx(result.clustering.inertia)
    assert float(printed["Silhouette"]) == pytest.approx(result.clustering.silhouette)
    assert result.sweep.points.frame == make_points("Moons").frame


@pytest.mark.parametrize("points", ["", "_0.5~1", "_0.2~1_0.8~0", "_0.5~1" * 12])
def test_too_few_points_ask_for_more(points):
    with pytest.raises(TooFewPoints, match="Add"):
        fit_of(f"empty{points}")
    with pytest.raises(TooFewPoints, match="Add"):
        run_clusters(ClusterSettings(kmeans_points=f"empty{points}"))


def test_a_degree_or_a_k_that_needs_more_points_says_so():
    # Five points at four places. Hiding one can leave three places, which pin down degree 2.
    assert "This is degree 2" in overfitting_words.on_fit(fit_of(FIVE, 15))
    assert "Too few points to judge" in overfitting_words.on_fit(fit_of(FIVE, 1))
    assert "This is k = 4" in kmeans_words.on_clusters(
        run_clusters(ClusterSettings(15, kmeans_points=FIVE))
    )


def test_the_plane_is_the_same_chart_before_and_after_there_is_a_model():
    plane = fit_plane(FitSettings(fit_points="empty"))
    blank = overfitting_charts.unfitted_picture(edited_sample(plane))
    fitted = overfitting_charts.fit_picture(fit_of(FIVE))
    assert check_picture(with_own_points(blank, plane)) == check_picture(
        with_own_points(fitted, plane)
    )
    result = run_clusters(ClusterSettings(kmeans_points=FIVE))
    blank, fitted = (
        kmeans_charts.unclustered_picture(result.sweep.points),
        kmeans_charts.clusters_picture(result),
    )
    assert check_picture(blank) == check_picture(fitted)


def press(app, label):
    next(each for each in app.button if each.label == label).click()
    return assert_healthy(app.run())


def test_typing_undo_and_reset():
    app = open_page("what_is_ml", fit_points="0.2~-1.5_oops")
    assert "could not be read" in page_text(app)
    before = metric(app, "Training MSE")
    app.number_input[1].set_value(1.75)
    assert press(app, "Add this point").session_state["fit_points"] == "0.2~-1.5_0.5~1.75"
    assert metric(app, "Training MSE") > before
    assert "three or more" in page_text(press(app, "Start empty"))
    assert "true curve" not in page_text(app)
    assert press(app, "Reset").session_state["fit_points"] == ""
    undone = [press(app, "Undo").session_state["fit_points"] for _ in range(4)]
    assert undone == ["empty", "0.2~-1.5_0.5~1.75", "0.2~-1.5_oops", ""]


@pytest.mark.parametrize(
    "query", [{"fit_points": "0.5~1"}, {"kmeans_points": "0.5~1", "kmeans_truth": "true"}]
)
def test_a_learners_points_add_nothing_to_the_shared_cache(query, monkeypatch):
    calls, remembered = [], cache._remembered
    monkeypatch.setattr(
        cache, "_remembered", lambda *call: calls.append(call[0]) or remembered(*call)
    )
    app = open_page("what_is_ml", **query)
    assert "1 point added" in page_text(app)
    assert "kmeans_truth" not in [each.key for each in app.toggle]
    assert not [call for call in calls if "0.5~1" in call]
    before = len(calls)
    press(app, "Undo")
    assert len(calls) > before  # the made-up points alone are shared


def test_a_click_leaves_the_clusters_their_colours():
    def colours(points):
        clustering = run_clusters(ClusterSettings(kmeans_points=points)).clustering
        return clustering.partners[clustering.labels].tolist()

    assert np.mean(np.equal(colours("2~0_2~0.5")[:500], colours(""))) > 0.99
    assert colours("empty_-5~0_0~0_4~0_4~0.1_4~0.2_0~0.1") == [0, 1, 2, 2, 2, 1]


def test_the_point_that_the_keyboard_form_starts_with_does_not_reach_the_goal():
    app = open_page("what_is_ml", exercise="fit-outlier", degree="15")
    assert press(app, "Add this point").session_state["fit_points"] == "0.5~0"
    assert "try another place" in page_text(press(app, "Check"))
