"""Scaling: its figures against known ones and all pairs of wines, its charts and its page."""

import re

import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.datasets import load_wine

from core.lessons.features.scaling import charts
from core.lessons.features.scaling.experiment import ScalingSettings, run_scaling
from core.lessons.features.scripts import (
    scaling_script,
)
from core.wording import percent
from tests.lessons.features.common import ACCURACY, data_of, problems
from tests.support import assert_healthy, metric, open_folds, open_page, page_text, run_script


def test_scaling_lifts_the_wines_from_66_to_96_per_cent():
    result = run_scaling(ScalingSettings(scale_on=True))
    assert (result.unscaled_accuracy, result.accuracy) == pytest.approx((0.66, 0.96), abs=0.005)
    assert list(result.shares.values()) == pytest.approx([1 / 13] * 13)


@pytest.mark.parametrize("divisor", [1, 100])
def test_a_share_of_the_distance_is_what_all_pairs_of_wines_give(divisor):
    wines = load_wine().data / ([1] * 12 + [divisor])
    by_pairs = [pdist(column[:, np.newaxis], "sqeuclidean").sum() for column in wines.T]
    shares = run_scaling(ScalingSettings(scale_divisor=divisor)).shares
    assert list(shares.values()) == pytest.approx(by_pairs / pdist(wines, "sqeuclidean").sum())


@pytest.mark.parametrize(("scale", "divisor"), [(False, 1), (False, 1000), (True, 10)])
def test_the_scaling_script(scale, divisor):
    settings = ScalingSettings(scale_on=scale, scale_divisor=divisor)
    expected = {"Cross-validated accuracy": percent(run_scaling(settings).accuracy)}
    assert run_script(scaling_script(settings)) == expected


def test_scaling_brings_the_two_drawn_features_to_one_size():
    raw, scaled = (run_scaling(ScalingSettings(scale_on=on)) for on in (False, True))
    assert raw.plane_names == scaled.plane_names == ("proline", "flavanoids")
    assert data_of(charts.plane_picture(raw), "points")["x"].max() == 1680
    points = charts.plane_picture(scaled).data["points"]
    assert points[["x", "y"]].std(ddof=0).tolist() == pytest.approx([1, 1])
    words = data_of(charts.distance_picture(raw), "bars").set_index("name")["words"]
    assert (words["proline"], words["hue"]) == ("99.8%", "under 0.1%")
    assert charts.distance_picture(scaled).data["before"].empty
    marked = data_of(charts.distance_picture(scaled, raw), "before")
    assert marked[["name", "before"]].to_numpy().tolist() == [["proline", raw.shares["proline"]]]


def test_wines_differ_by_as_much_as_the_beat_says():
    wines = load_wine(as_frame=True).data
    gaps = [np.median(pdist(wines[[name]])) for name in ("proline", "flavanoids")]
    assert gaps == pytest.approx([300, 1], rel=0.1)


def test_scaling_moves_the_figure_the_sentence_and_the_script():
    app = open_page("features")
    assert metric(app, ACCURACY) == pytest.approx(0.663)
    assert "96.1%" not in page_text(app)  # the exercise asks for a prediction
    assert_healthy(app.toggle(key="scale_on").set_value(True).run())
    assert metric(app, ACCURACY) == pytest.approx(0.961)
    assert "rises from 66.3% to 96.1%" in page_text(app)
    assert "scale = True" in open_folds(app).code[0].value


def test_the_feature_with_the_widest_range_rules_the_distance():
    for problem in problems("quiz-unscaled-flats"):
        rows = re.findall(r"- (.+): (\d+) to (\d+)", problem.facts.replace(",", ""))
        squares = {name: (int(high) - int(low)) ** 2 for name, low, high in rows}
        assert squares[problem.right] > 0.99 * sum(squares.values())
