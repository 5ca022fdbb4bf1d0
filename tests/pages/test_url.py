"""What a link sets, and when the URL is written. tests/browser/test_history.py has the history."""

import streamlit as st

from core.lessons.what_is_ml.outline import LESSON
from tests.support import assert_healthy, open_page
from ui.url import query_to_set


def test_a_link_sets_what_it_names_even_to_a_default_and_leaves_the_rest():
    app = open_page(LESSON.path, degree=15, k=6, exercise="fit-degree-15")
    app.query_params = query_to_set(LESSON, {"ml_step": "Recap", "degree": 4, "fit_seed": 2})
    assert_healthy(app.run())
    names = ("ml_step", "degree", "fit_seed", "k", "exercise")
    assert [app.session_state[name] for name in names] == ["Recap", 4, 2, 6, ""]
    assert set(app.query_params) == {"ml_step", "fit_seed", "k"}


def test_names_that_the_lesson_lacks_are_dropped():
    app = open_page(LESSON.path, only="_page,,nothing,degree", degree="many")
    assert (app.session_state["_page"], app.session_state["degree"]) == (LESSON.path, 4)
    assert set(app.query_params) == {"ml_step"}


def test_a_setting_reaches_the_url_even_if_its_step_is_never_drawn(monkeypatch):
    app = open_page(LESSON.path)
    monkeypatch.setattr("ui.stage.explore.show", lambda *_: st.stop())
    app.session_state["k"] = 6
    assert "k" in assert_healthy(app.run()).query_params
