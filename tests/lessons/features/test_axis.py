"""Projections on an axis, and the classes that PCA misses."""

from dataclasses import replace

import numpy as np
import pytest

from core.lessons.features.axis import charts, words
from core.lessons.features.axis.experiment import (
    FIRST,
    SECOND,
    AxisSettings,
    ThinSettings,
    run_axis,
    run_thin,
)
from core.lessons.features.scripts import axis_script, thin_script
from core.wording import percent
from tests.lessons.features.common import data_of
from tests.support import assert_healthy, metric, open_page, page_text, run_script, unpack


@pytest.mark.parametrize("seed", range(4))
def test_no_angle_beats_pca_and_right_angles_share_the_variance(seed):
    result = run_axis(AxisSettings(axis_angle=37, axis_seed=seed))
    kept = np.array([replace(result.yours, angle=angle).kept for angle in range(180)])
    eigenvalues = np.linalg.eigvalsh(np.cov(result.yours.points.T))
    assert result.best.kept == pytest.approx(eigenvalues.max() / eigenvalues.sum())
    assert kept.max() <= result.best.kept
    assert kept.argmax() == round(result.best.angle)
    assert kept[:90] + kept[90:] == pytest.approx(1)
    assert run_script(axis_script(result.settings)) == {
        "Variance kept": percent(result.yours.kept),
        "PCA's angle": str(kept.argmax()),
        "PCA keeps": percent(result.best.kept),
    }


def test_the_grey_lines_meet_the_axis_at_right_angles_and_are_the_variance_lost():
    result = run_axis(AxisSettings(axis_angle=20))
    picture = charts.axis_picture(result)
    points = data_of(picture, "points")[["x", "y"]].to_numpy()
    projections = data_of(picture, "axes")
    along = projections[["across", "up"]].to_numpy()[0]
    lines = points - np.outer(unpack(projections["position"]), along)
    assert lines @ along == pytest.approx(0, abs=0.005)  # positions are sent with two decimals
    lost = result.yours.total_variance - result.yours.variance
    assert (lines**2).sum(axis=1).mean() == pytest.approx(lost, abs=1e-4)
    assert picture.data["key"]["text"] == ["Your axis", "Projections"]
    assert data_of(charts.spread_picture(result), "bars")["count"].sum() == len(points)


def test_pca_s_axis_is_hidden_until_asked_for():
    assert "PCA keeps" not in page_text(open_page("features", axis_angle=10))
    app = open_page("features", axis_angle=108, axis_reveal="true")
    assert metric(app, "PCA keeps") == metric(app, "Variance kept")


def test_the_goal_shows_pca_s_axis_only_once_the_learner_has_found_it():
    app = open_page("features", exercise="pca-turn", axis_angle=55)
    assert not app.toggle
    assert "PCA keeps: ?" in page_text(app)
    assert "s axis lies at" not in page_text(app)
    (check,) = [button for button in app.button if button.label == "Check"]
    assert "s axis lies at 57°" in page_text(assert_healthy(check.click().run()))


def test_the_component_from_before_a_prediction_is_drawn_at_a_right_angle():
    picture = charts.thin_picture(run_thin(ThinSettings(SECOND)), before=run_thin(ThinSettings()))
    now, before = data_of(picture, "axes")[["across", "up"]].to_numpy()
    assert picture.data["key"]["text"][2:] == ["Second component", "First component"]
    assert now @ before == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("settings", [ThinSettings(thin_seed=3), ThinSettings(SECOND)])
def test_the_histogram_holds_every_point_of_both_classes(settings):
    result = run_thin(settings)
    assert len(data_of(charts.thin_picture(result), "points")) == 160
    picture = charts.thin_spread_picture(result)
    bars = data_of(picture, "bars")
    assert bars.groupby("color")["count"].sum().tolist() == [80, -80]


@pytest.mark.parametrize(
    ("component", "stretch", "separates"),
    [(FIRST, 2.0, False), (SECOND, 2.0, True), (FIRST, 0.3, True), (SECOND, 0.3, False)],
)
def test_the_widest_direction_need_not_predict(component, stretch, separates):
    result = run_thin(ThinSettings(component, stretch, thin_seed=1))
    assert result.accuracy > 0.97 if separates else result.accuracy < 0.62
    assert ("separates the classes" in words.on_thin(result)) == separates
    assert run_script(thin_script(result.settings)) == {
        "Variance kept": percent(result.kept),
        "Accuracy with this component": percent(result.accuracy),
        "Accuracy with both components": percent(result.accuracy_with_both),
    }


def test_the_spread_is_called_about_equal_only_when_it_is():
    results = [
        run_thin(ThinSettings(component, stretch, seed))
        for component in (FIRST, SECOND)
        for seed, stretch in enumerate([0.8, 0.9, 1.0, 1.1, 1.3] * 2)
    ]
    even = [each.kept for each in results if "about equally" in words.on_thin(each)]
    assert even
    assert even == pytest.approx([0.5] * len(even), abs=0.15)
