"""What holds for several of the first lesson's steps, as a learner explores them."""

import pytest

from core.examples.cells import fill_example
from core.lessons.what_is_ml.kmeans import clusters
from core.ml import polynomials
from tests.support import assert_healthy, open_folds, open_page


def calls_to(module, name, monkeypatch):
    calls, original = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or original(*given))
    return calls


@pytest.mark.parametrize(
    ("name", "module", "sweep"),
    [("degree", polynomials, "sweep_degrees"), ("k", clusters, "sweep_k")],
)
def test_moving_the_main_slider_does_not_redo_the_sweep(name, module, sweep, monkeypatch):
    app = open_page("what_is_ml", **{name: 2})
    calls, before = calls_to(module, sweep, monkeypatch), app.metric[0].value
    assert_healthy(app.slider(key=name).set_value(11).run())
    assert app.metric[0].value != before
    assert calls == []


@pytest.mark.parametrize(
    ("step", "name"),
    [
        ("Learning", "learning"),
        ("Three tasks", "three_tasks"),
        ("Hidden points", "cross_validation"),
        ("Overfitting", "overfitting"),
        ("Three fits", "refits"),
        ("k-means", "k_means"),
        ("Move by move", "k_means_by_hand"),
    ],
)
def test_with_default_settings_the_page_shows_the_example_as_written(step, name):
    text = fill_example(f"what_is_ml/{name}")
    app = open_folds(open_page("what_is_ml", ml_step=step))
    assert text.strip() in [code.value for code in app.code]
