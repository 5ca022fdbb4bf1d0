"""The first lesson as a learner uses it."""

import numpy as np
import pytest

from core.datasets import PENGUINS_CSV, load_penguins
from core.lessons.what_is_ml.kmeans import clusters
from core.lessons.what_is_ml.overfitting import fits
from tests.support import assert_healthy, metric, open_page, page_text


def upload(app, data):
    return assert_healthy(app.file_uploader[0].set_value(("mine.csv", data, "text/csv")).run())


def selector(app, label):
    return next(each for each in app.selectbox if each.label == label)


def calls_to(module, name, monkeypatch):
    calls, original = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or original(*given))
    return calls


def test_the_first_step_predicts_for_the_star():
    app = open_page("what_is_ml")
    assert app.metric[0].value == "Adelie"
    app.slider(key="new_flipper").set_value(224).run()
    assert app.metric[0].value == "Gentoo"


def test_a_link_that_names_only_the_degree_opens_overfitting():
    app = open_page("what_is_ml", degree=15)
    assert metric(app, "Training MSE") == pytest.approx(0.0049856, rel=1e-3)
    assert metric(app, "Cross-validated MSE") > 100


def test_a_link_that_names_only_k_opens_k_means():
    app = open_page("what_is_ml", k=2)
    assert metric(app, "Inertia") == pytest.approx(2595.5, abs=0.6)


@pytest.mark.parametrize(
    ("name", "module", "sweep"),
    [("degree", fits, "sweep_degrees"), ("k", clusters, "sweep_k")],
)
def test_moving_the_main_slider_does_not_redo_the_sweep(name, module, sweep, monkeypatch):
    app = open_page("what_is_ml", **{name: 2})
    calls, before = calls_to(module, sweep, monkeypatch), app.metric[0].value
    assert_healthy(app.slider(key=name).set_value(11).run())
    assert app.metric[0].value != before
    assert calls == []


def test_stepping_through_k_means():
    app = open_page("what_is_ml", ml_step="Move by move")
    assert app.button(key="walk-back").disabled
    labels = []
    for _ in range(3):
        labels.append(app.button(key="walk-next").label)
        app.button(key="walk-next").click().run()
    assert labels == ["Assign", "Update", "Assign"]
    assert "Finished" in page_text(app.button(key="walk-end").click().run())
    assert app.button(key="walk-next").disabled
    assert "**Update.**" in page_text(app.button(key="walk-back").click().run())
    assert "No point belongs" in page_text(app.button(key="walk-new").click().run())


@pytest.mark.parametrize("step", ["Toolbox", "Recap"])
def test_the_steps_without_controls_draw(step):
    assert "scikit-learn" in page_text(open_page("what_is_ml", ml_step=step))


def test_overfitting_on_a_file():
    app = open_page("what_is_ml", fit_data="Your file", degree=1)
    assert not app.metric
    upload(app, PENGUINS_CSV.read_bytes())
    selector(app, "Feature column").set_value("flipper_length_mm").run()
    selector(app, "Target column").set_value("body_mass_g").run()
    measured = load_penguins()[["flipper_length_mm", "body_mass_g"]].dropna()
    _, residuals, *_ = np.polyfit(*measured.to_numpy().T, 1, full=True)
    assert metric(app, "Training MSE") == pytest.approx(residuals[0] / 342, abs=1)
    assert "2 rows were left out" in page_text(app)
    selector(app, "Rows to use, at most").set_value(30).run()
    assert "random sample of 30" in page_text(app)
    before = metric(app, "Training MSE")
    assert metric(app.button(key="fit_seed-button").click().run(), "Training MSE") != before


def test_k_means_on_a_file_with_known_groups():
    app = open_page("what_is_ml", kmeans_data="Your file", kmeans_truth=True, k=2)
    upload(app, b"a,b,kind\n0,0,>50K\n0,2,>50K\n9,0,*x*\n9,2,*x*\n")
    selector(app, "Known groups").set_value("kind").run()
    app.toggle(key="kmeans_scaled").set_value(False).run()
    assert metric(app, "Inertia") == 4  # each point is 1 from its centre
    assert "**4 of 4** points agree" in page_text(assert_healthy(app))


@pytest.mark.parametrize("data", ["fit_data", "kmeans_data"])
def test_a_file_without_two_numeric_columns_gets_a_message(data):
    app = upload(open_page("what_is_ml", **{data: "Your file"}), b"name,age\nAda,3\nBo,5\n")
    assert "has only one" in app.warning[0].value
    assert not app.metric
