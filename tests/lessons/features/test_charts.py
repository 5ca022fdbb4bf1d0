"""The Features lesson's charts are valid, and draw what the results hold."""

import numpy as np
import pandas as pd
import pytest

from core.lessons.features.axis import charts as axis_charts
from core.lessons.features.axis.experiment import (
    SECOND,
    AxisSettings,
    ThinSettings,
    run_axis,
    run_thin,
)
from core.lessons.features.components import charts as components_charts
from core.lessons.features.components.experiment import PcaSettings, run_pca
from core.lessons.features.digits import charts as digits_charts
from core.lessons.features.digits.experiment import DigitsCurve, DigitsSettings, run_digits
from core.lessons.features.engineering import charts as engineering_charts
from core.lessons.features.engineering.experiment import PRODUCT, XOR, MadeSettings, run_made
from core.lessons.features.scaling import charts as scaling_charts
from core.lessons.features.scaling.experiment import ScalingSettings, run_scaling
from core.lessons.features.selection import charts as selection_charts
from core.lessons.features.selection.leakage import BEFORE, REPEATS, LeakSettings, run_leak
from core.lessons.features.selection.noise import SelectionSettings, run_selection, stages_of
from tests.support import check_picture, unpack


def data_of(picture, source):
    check_picture(picture)
    return pd.DataFrame(picture.data[source])


def test_scaling_brings_the_two_drawn_features_to_one_size():
    raw, scaled = (run_scaling(ScalingSettings(scale_on=on)) for on in (False, True))
    assert raw.plane_names == scaled.plane_names == ("proline", "flavanoids")
    assert data_of(scaling_charts.plane_picture(raw), "points")["x"].max() == 1680
    points = scaling_charts.plane_picture(scaled).data["points"]
    assert points[["x", "y"]].std(ddof=0).tolist() == pytest.approx([1, 1])
    words = data_of(scaling_charts.distance_picture(raw), "bars").set_index("name")["words"]
    assert (words["proline"], words["hue"]) == ("99.8%", "<0.1%")


def test_the_drawn_components_have_the_variances_of_their_bars():
    result = run_pca(PcaSettings(pca_scale=True))
    points = data_of(components_charts.components_picture(result), "points")
    shares = data_of(components_charts.variance_picture(result), "bars")["share"]
    assert (points[["x", "y"]].var(ddof=0) / 13).tolist() == pytest.approx(shares[:2].tolist())
    assert data_of(components_charts.recipe_picture(result), "bars")[
        "share"
    ].sum() == pytest.approx(1)


def test_the_state_before_a_prediction_is_marked():
    raw, scaled = (run_scaling(ScalingSettings(scale_on=on)) for on in (False, True))
    assert scaling_charts.distance_picture(scaled).data["before"].empty
    marked = data_of(scaling_charts.distance_picture(scaled, raw), "before")
    assert marked[["name", "before"]].to_numpy().tolist() == [["proline", raw.largest_share]]
    picture = axis_charts.thin_picture(run_thin(ThinSettings(SECOND)), run_thin(ThinSettings()))
    now, before = data_of(picture, "axes")[["x", "y"]].to_numpy()
    assert picture.slots["axes"] == ["Second component", "Before"]
    assert now @ before == pytest.approx(0, abs=1e-6)


def test_points_are_lifted_by_the_made_feature():
    result = run_made(MadeSettings(XOR, PRODUCT))
    flat = data_of(engineering_charts.boundary_picture(result), "points")
    assert data_of(engineering_charts.lifted_picture(result), "points")["y"].equals(
        flat["x"] * flat["y"]
    )


def test_the_cut_leaves_the_kept_columns_on_its_right():
    stages = stages_of(SelectionSettings(noise_columns=200, select_on=True, select_keep=17))
    clean, noisy, selected = map(run_selection, stages)
    picture = selection_charts.f_score_picture(selected)
    (cut,) = data_of(picture, "cut")["score"]
    assert (picture.data["columns"]["score"] > cut).tolist() == selected.kept.tolist()
    assert selection_charts.f_score_picture(noisy).data["cut"].empty
    bars = data_of(selection_charts.stages_picture(clean, noisy, selected), "bars")
    assert bars["accuracy"].tolist() == [clean.accuracy, noisy.accuracy, selected.accuracy]
    assert bars["words"][2].startswith("With the best 17 of those 213")


def test_the_leak_stays_off_screen_until_it_is_chosen_and_no_dot_hides_another():
    honest, leaky = run_leak(LeakSettings(leak_columns=50)), run_leak(LeakSettings(BEFORE, 50))
    assert len(data_of(selection_charts.leak_picture(honest, honest), "dots")) == REPEATS
    dots = data_of(selection_charts.leak_picture(honest, leaky), "dots")
    means = dots.groupby("row")["accuracy"].mean().tolist()
    assert means == pytest.approx([honest.mean, leaky.mean, leaky.fresh_mean])
    assert not dots.round(9).duplicated().any()


def test_the_grey_lines_meet_the_axis_at_right_angles_and_are_the_variance_lost():
    result = run_axis(AxisSettings(axis_angle=20))
    picture = axis_charts.axis_picture(result)
    points = data_of(picture, "points")[["x", "y"]].to_numpy()
    projections = data_of(picture, "projections")
    along = projections[["across", "up"]].to_numpy()[0]
    lines = points - np.outer(unpack(projections["position"]), along)
    assert lines @ along == pytest.approx(0, abs=0.005)  # positions are sent with two decimals
    lost = result.yours.total_variance - result.yours.variance
    assert (lines**2).sum(axis=1).mean() == pytest.approx(lost, abs=1e-4)
    assert picture.data["axes"]["axis"] == ["Your axis"]
    assert data_of(axis_charts.spread_picture(result), "bars")["count"].sum() == len(points)


@pytest.mark.parametrize("settings", [ThinSettings(thin_seed=3), ThinSettings(SECOND)])
def test_the_histogram_holds_every_point_of_both_classes(settings):
    result = run_thin(settings)
    assert len(data_of(axis_charts.thin_picture(result), "points")) == 160
    picture = axis_charts.thin_spread_picture(result)
    bars = data_of(picture, "bars")
    assert bars.groupby("group")["count"].sum().tolist() == [80, -80]
    assert bars["count"].abs().max() <= picture.slots["counts"][1]


def test_misread_digits_are_marked_and_the_dots_sit_on_the_curve():
    result = run_digits(DigitsSettings(digit_components=2))
    assert (
        data_of(digits_charts.originals_picture(result), "tiles")["caption"].str.cat()
        == "0123456789"
    )
    marked = data_of(digits_charts.rebuilt_picture(result), "tiles")["caption"].str.contains("✗")
    assert marked.any()
    assert marked.tolist() == (result.read_as != np.arange(10)).tolist()
    curve = DigitsCurve(kept=(0.1, 0.2) + (1.0,) * 62, accuracy=(0.3, 0.4) + (0.9,) * 62)
    now = data_of(digits_charts.curve_picture(curve, result), "now").set_index("line")["share"]
    assert now.to_dict() == {"Held-out accuracy": 0.4, "Variance kept": 0.2}
