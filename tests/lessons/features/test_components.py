"""The wines on two principal components."""

import re

import pytest

from core.lessons.features.components import charts, words
from core.lessons.features.components.experiment import PcaSettings, run_pca
from core.lessons.features.scripts import (
    pca_script,
)
from core.wording import percent
from tests.lessons.features.common import data_of, problems
from tests.support import run_script


@pytest.mark.parametrize(("scale", "first"), [(False, "99.8%"), (True, "36.2%")])
def test_the_first_component_of_the_wines(scale, first):
    result = run_pca(PcaSettings(pca_scale=scale))
    assert percent(result.shares[0]) == first
    assert ("a copy of one feature, **proline**" in words.on_components(result)) != scale
    assert run_script(pca_script(result.settings)) == {
        "First component": first,
        "Second component": percent(result.shares[1]),
        "Accuracy with two components": percent(result.accuracy),
    }


def test_the_drawn_components_have_the_variances_of_their_bars():
    result = run_pca(PcaSettings(pca_scale=True))
    points = data_of(charts.components_picture(result), "points")
    shares = data_of(charts.variance_picture(result), "bars")["share"]
    assert (points[["x", "y"]].var(ddof=0) / 13).tolist() == pytest.approx(shares[:2].tolist())
    assert data_of(charts.recipe_picture(result), "bars")["share"].sum() == pytest.approx(1)


def test_the_variance_lost_is_what_two_components_leave():
    for problem in problems("quiz-variance-lost"):
        first, second, third = map(int, re.findall(r"(\d+)%", problem.facts))
        assert round(100 * problem.answer) == 100 - first - second
        assert 0 <= 100 - first - second - third <= 7 * third  # ten components can have these
