"""Beats and questions on the stage, on a toy lesson."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.support import assert_healthy, page_text
from tests.toy_course import COMPUTE, EXPLAIN, GOAL, PREDICT, QUESTION


@pytest.fixture(autouse=True)
def _links_as_text(monkeypatch):
    """The toy lesson has no page to link to."""
    import streamlit as st

    monkeypatch.setattr(st, "page_link", lambda page, label, **_: st.text(label))
    monkeypatch.setattr("ui.text.GLOSSARY", {"share": "A part over the whole."})


def toy_page():
    import streamlit as st

    from tests.toy_course import LESSON, red_share
    from ui.stage.lesson import run_lesson

    def jar(stage):
        stage.controls("red", "blue", more=("jar_seed",))
        stage.picture(
            "jar", lambda: st.text(f"{stage.settings.red}:{stage.settings.blue}") and None
        )
        stage.figure("Share of red", f"{red_share(stage.settings):.2f}")

    run_lesson(LESSON, {"Marbles": print, "Jar": jar, "Odds": print})


class Card:
    def __init__(self, exercise=None, **query):
        self.app = AppTest.from_function(toy_page, default_timeout=60)
        if exercise:
            query["exercise"] = exercise.id
        self.app.query_params.update({name: str(value) for name, value in query.items()})
        assert_healthy(self.app.run())

    def button(self, label):
        return next((each for each in self.app.button if each.label == label), None)

    def press(self, label):
        return page_text(assert_healthy(self.button(label).click().run()))

    def standing(self, task):
        return self.app.session_state["_store"].progress.standing(task.id).value

    def answer(self, text):
        (box,) = [*self.app.radio, *self.app.text_input, *self.app.text_area]
        box.set_value(text)
        return self.press("Check")


def test_a_beat_shows_only_what_it_names_and_leaves_the_learners_other_settings_alone():
    card = Card(jar_step="Jar", beat=1, blue=9)
    assert "1:4" in page_text(card.app)
    assert len(card.app.slider) == len(card.app.metric) == 0
    card.press("Continue")
    assert [(each.key, each.value) for each in card.app.slider] == [("red", 1)]
    card.app.slider[0].set_value(4).run()
    assert "The share is 0.50." in card.press("Continue")
    assert "Add some red." in card.press("Back")
    assert card.app.session_state["blue"] == 9


def test_explore_has_every_control_and_all_the_words():
    card = Card(jar_step="Jar", blue=9)
    assert [each.key for each in card.app.slider] == ["red", "blue"]
    for words in ("21:9", "Here is a jar.", "The share is 0.20."):
        assert words in page_text(card.app)


def test_a_beat_that_a_link_names_may_be_gone():
    assert "The share is" in page_text(Card(jar_step="Jar", beat=50).app)


def test_the_first_check_commits_a_prediction_and_runs_the_experiment():
    card = Card(PREDICT)
    shown = card.press("Check")
    assert "Choose an answer first" in shown
    assert "21:4" in shown
    shown = card.answer("It falls")
    assert (card.app.metric[0].value, card.app.metric[0].delta) == ("0.50", "was 0.84")
    start, rest = shown.split("<details>")
    assert "**Right.** It goes from **0.84** to 0.5" in start
    assert r"Blue marbles | 4 | 21" in rest
    assert r"Share of red | 0\.84 | 0\.50" in rest
    assert card.standing(PREDICT) == "Right first time"
    assert (card.button("Check"), card.button("Skip"), len(card.app.radio)) == (None, None, 0)
    assert "21:4" in card.press("Show it before the change")


def test_after_a_miss_the_other_options_are_offered():
    card = Card(PREDICT)
    shown = card.answer("It stays")
    assert "21:21" in shown
    assert "A share is no count" in shown
    assert "from **0.84** to 0.5" not in shown
    assert card.app.radio[0].label == "Try again"
    assert sorted(card.app.radio[0].options) == ["It falls", "It rises"]
    card.answer("It falls")
    assert card.standing(PREDICT) == "Got there"
    assert "21:4" in card.press("Again")
    assert (len(card.app.radio[0].options), card.app.radio[0].value) == (3, None)


def test_a_figure_that_is_asked_for_is_hidden_until_it_has_been_found():
    card = Card(COMPUTE)
    assert "Share of red: ?" in card.answer("0.1")
    assert "Share of red: 0.84" in card.answer("84")


@pytest.mark.parametrize(
    ("typed", "reply"),
    [("21/25", "Right."), ("16%", "That is the blue share"), ("<b>", r"\<b\>” is not a number")],
)
def test_a_number_is_checked(typed, reply):
    assert reply in Card(COMPUTE).answer(typed)


def test_a_number_follows_the_controls_that_it_offers_and_no_others():
    card = Card(COMPUTE, red=4, blue=21, jar_seed=3)
    assert "too high" in card.answer("0.84")
    assert "Red over all is 0.5." in card.answer("0.5")


def test_a_goal_is_judged_on_what_is_on_screen():
    card = Card(GOAL, red=4)
    assert "**Not yet.** The share is 0.84." in card.press("Check")
    assert "At your last check" in page_text(card.app.slider(key="blue").set_value(21).run())
    assert "**Right.** Equal numbers" in card.press("Check")


def test_solving_after_the_solution_is_told_apart():
    card = Card(GOAL)
    card.press("Hint")
    assert "Blue marbles 21" in card.press("Solution")
    card.press("Check")
    assert card.standing(GOAL) == "Done after the solution"


def test_the_hint_costs_nothing():
    card = Card(COMPUTE)
    assert "Count the marbles" in card.press("Hint")
    card.answer("0,84")
    assert card.standing(COMPUTE) == "Right first time"


def test_an_explanation_is_kept_and_not_graded():
    card = Card(EXPLAIN)
    assert "A part is never more" not in card.answer("  ")
    assert "A part is never more" in card.answer("Because of the moon.")
    assert card.standing(EXPLAIN) == "Answered"
    card.press("Again")
    assert card.app.text_area[0].value == "Because of the moon."


def test_what_is_answered_in_a_presentation_is_not_saved():
    card = Card(PREDICT, present=1)
    assert "Right." in card.answer("It falls")
    assert card.standing(PREDICT) == "Not started"


def test_a_miss_in_a_quiz_links_to_its_step_and_another_try_has_new_numbers():
    card = Card(jar_step="Quiz")
    first, second, third = map(QUESTION.problem, range(3))
    assert "Type a number first" in card.press("Check")
    shown = card.answer("0.9")
    assert first.explanation in shown
    assert "Look again at “Jar”" in shown
    assert second.facts in card.press("Try a new one")
    assert second.explanation in card.answer("0.9")  # the same answer, but to another problem
    assert third.facts in card.press("Try a new one")
    card.answer(str(third.answer))
    assert card.standing(QUESTION) == "Got there"
