"""The exercise card, on a toy lesson."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.support import assert_healthy, page_text
from tests.toy_course import COMPUTE, EXPLAIN, GOAL, PREDICT, QUESTION, progress_of


def toy_page():
    import streamlit as st
    from ui.layout import figure, workbench

    from tests.toy_course import LESSON, STEP, Jar, red_share
    from ui import url
    from ui.controls import controls
    from ui.course import guide, on_screen

    url.follow(LESSON)
    st.session_state["_page"] = LESSON.path
    on_screen.announce(STEP, guide.exercise_of(STEP))
    with workbench(STEP):
        figure("Share of red", f"{red_share(controls(Jar, 'red', 'blue', 'jar_seed')):.2f}")
    url.write(LESSON)


class Card:
    def __init__(self, exercise=None, page=toy_page, **query):
        self.app = AppTest.from_function(page, default_timeout=60)
        if exercise:
            query["exercise"] = exercise.id
        self.app.query_params.update({name: str(value) for name, value in query.items()})
        assert_healthy(self.app.run())

    def button(self, label):
        return next((each for each in self.app.button if each.label == label), None)

    def press(self, label):
        return page_text(assert_healthy(self.button(label).click().run()))

    def choose(self, menu, exercise):
        (found,) = [each for each in self.app.get("menu_button") if each.key == menu]
        return page_text(assert_healthy(found.set_value(exercise.id).run()))

    def answer(self, text):
        (box,) = [*self.app.radio, *self.app.text_input, *self.app.text_area]
        box.set_value(text)
        return self.press("Check")


def test_the_first_check_commits_a_prediction_and_runs_the_experiment():
    card = Card(PREDICT)
    assert "Choose an answer first" in card.press("Check")
    assert card.app.slider(key="blue").value == 4
    shown = card.answer("It falls")
    assert card.app.slider(key="blue").value == 21
    assert (card.app.metric[0].value, card.app.metric[0].delta) == ("0.50", "was 0.84")
    assert r"Blue marbles | 4 | 21" in shown
    assert r"Share of red | 0\.84 | 0\.50" in shown
    assert "from **0.84** to 0.5" in shown
    assert "Right first time" in shown
    assert not card.app.radio  # so that "Right" can't stand below another option


def test_after_a_wrong_prediction_the_learner_says_what_they_saw():
    card = Card(PREDICT)
    shown = card.answer("It stays")
    assert card.app.slider(key="blue").value == 21
    assert "A share is no count" in shown
    assert "What did you see?" in shown
    assert "from **0.84** to 0.5" not in shown
    shown = card.answer("It falls")
    assert "Got there" in shown
    assert "Right first time" not in shown


def test_either_side_of_a_prediction_can_be_put_on_screen():
    card = Card(PREDICT)
    card.answer("It falls")
    card.app.button_group[0].set_value("Before").run()
    assert (card.app.slider(key="blue").value, card.app.metric[0].delta) == (4, "")
    assert "Show again" in page_text(card.app.slider(key="blue").set_value(9).run())


def test_a_figure_that_is_asked_for_is_hidden_until_it_has_been_found():
    card = Card(COMPUTE)
    assert "Share of red: ?" in card.answer("0.1")
    assert "Share of red: 0.84" in card.answer("84")
    assert "Share of red: 0.50" in page_text(Card(COMPUTE, blue=21).app)  # another experiment


@pytest.mark.parametrize(
    ("typed", "reply"),
    [("21/25", "Right."), ("16%", "That is the blue share"), ("<b>", r"\<b\>” is not a number")],
)
def test_a_number_is_checked(typed, reply):
    assert reply in Card(COMPUTE).answer(typed)


def test_a_number_follows_the_controls_that_it_leaves_free():
    card = Card(COMPUTE, red=4)
    assert "too high" in card.answer("0.84")
    assert "Red over all is 0.5." in card.answer("0.5")
    assert "Right." not in page_text(card.app.slider(key="red").set_value(5).run())


def test_a_number_is_not_judged_on_other_data():
    card = Card(COMPUTE, blue=21, jar_seed=3)
    shown = card.answer("0.5")
    assert "needs Blue marbles 4 and its own sample" in shown
    assert "Not checked" in shown
    assert "Not checked" not in card.press("Set up")
    assert "Right first time" in card.answer("0.84")


def test_a_goal_is_judged_on_what_is_on_screen():
    card = Card(GOAL)
    assert "**Not yet.** The share is 0.84." in card.press("Check")
    assert "At your last check" in page_text(card.app.slider(key="blue").set_value(21).run())
    assert "**Right.** The share is 0.50." in card.press("Check")


def test_a_goal_met_with_the_wrong_control_is_not_judged():
    assert "Not checked" in Card(GOAL, red=4).press("Check")


def test_solving_after_the_solution_is_told_apart():
    card = Card(GOAL)
    assert "Blue marbles 21" in card.press("Solution")
    assert "Done" not in card.press("Show me")
    assert "Done after the solution" in card.press("Check")


def test_a_reset_clears_the_card():
    card = Card(COMPUTE)
    card.answer("0.5")
    card.press("Solution")
    card.app.session_state["_store"].erase()
    assert "Red over all" not in page_text(card.app.run())
    assert card.app.text_input[0].value == ""


def test_the_hint_costs_nothing():
    card = Card(COMPUTE)
    assert "Count the marbles" in card.press("Hint")
    assert "Right first time" in card.answer("0,84")


def test_an_explanation_is_kept_and_not_graded():
    card = Card(EXPLAIN)
    assert "A part is never more" not in card.answer("  ")
    shown = card.answer("Because of the moon.")
    assert "not graded" in shown
    assert "A part is never more" in shown
    card.choose("card-list", GOAL)
    card.choose("card-practice", EXPLAIN)
    assert card.app.text_area[0].value == "Because of the moon."


def test_words_that_are_not_checked_yet_outlast_an_older_saved_answer():
    card = Card(EXPLAIN)
    card.app.text_area[0].set_value("My new words.").run()
    card.app.session_state["_store"].add(progress_of((EXPLAIN, "written", "My old words.")))
    assert card.app.run().text_area[0].value == "My new words."


def test_the_card_stays_on_a_solved_exercise_until_the_learner_moves_on():
    card = Card()
    assert PREDICT.title in card.answer("It falls")
    assert COMPUTE.title in card.choose("card-list", COMPUTE)
    assert card.app.query_params["exercise"] in (COMPUTE.id, [COMPUTE.id])
    assert card.app.slider(key="blue").value == 4  # it has been set up


def toy_quiz():
    import streamlit as st
    from ui.course.quiz import show_quiz

    from tests.toy_course import QUESTION

    show_quiz([QUESTION], lambda question: st.markdown(f"Look again at “{question.title}”"))


def test_a_miss_in_a_quiz_links_to_its_step_and_another_try_has_new_numbers():
    card = Card(page=toy_quiz)
    first, second, third = map(QUESTION.problem, range(3))
    assert "Type a number first" in card.press("Check")
    shown = card.answer("0.9")
    assert first.explanation in shown
    assert "Look again at “Sweets”" in shown
    assert second.question in card.press("Try a new one")
    assert second.explanation in card.answer("0.9")  # the same answer, but to another problem
    assert third.question in card.press("Try a new one")
    assert "Got there" in card.answer(str(third.answer))
