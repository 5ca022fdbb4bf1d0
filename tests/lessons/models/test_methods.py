"""Choosing a method."""

import re

import pytest

from core.datasets import PENGUINS_CSV
from core.lessons.models.methods.charts import method_picture, route_picture
from core.lessons.models.methods.experiment import (
    FEW,
    MANY,
    SCORES,
    SOME,
    MethodSettings,
    try_method,
)
from core.lessons.models.methods.scripts import method_script
from tests.lessons.models.common import (
    problems,
)
from tests.support import check_picture, metric, open_page, page_text, run_script


@pytest.mark.parametrize("rows", [FEW, SOME, MANY])
@pytest.mark.parametrize(
    ("answers", "family"),
    [
        (("Yes", "A category", "Fewer columns"), "Classification"),
        (("Yes", "A quantity", "Groups"), "Regression"),
        (("No", "A quantity", "Groups"), "Clustering"),
        (("No", "A category", "Fewer columns"), "Dimensionality reduction"),
    ],
)
def test_the_answers_lead_to_a_fitted_estimator(answers, family, rows):
    settings = MethodSettings(*answers, rows)
    method = try_method(settings)
    assert settings.family == family
    assert len(method.points) == (30 if rows == FEW else 342)
    assert hasattr(settings.recipe.build(), "partial_fit") == (rows == MANY)
    printed = run_script(method_script(settings), PENGUINS_CSV.parent)
    assert printed == {SCORES[family]: method.written_score}
    if rows == SOME:
        check_picture(method_picture(method))
        check_picture(route_picture(method))
        boxes = route_picture(method).data["boxes"]
        first = "Labels" if answers[0] == "Yes" else "No labels"
        assert list(boxes[boxes["lit"]]["text"]) == [first, family]


def test_variance_is_explained_beside_its_figure():
    app = open_page("models", method_labels="No", method_aim="Fewer columns")
    assert 0.8 < metric(app, "Variance kept") < 1
    assert "measures how spread out values are" in page_text(app)


def test_the_family_follows_from_what_is_wanted():
    wishes = {
        "Regression": "predict (how many|the price)",
        "Classification": "mark new",
        "Clustering": "discover which kinds|are alike",
        "Dimensionality reduction": "(two|three) numbers",
    }
    for problem in problems("quiz-which-method"):
        assert [name for name in wishes if re.search(wishes[name], problem.facts)] == [
            problem.right
        ]
