"""You against the model: the ten penguins, the learner's guesses and the model's."""

import re
from collections import Counter
from dataclasses import astuple
from datetime import timedelta

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from core.course import guesses
from core.course.guesses import GUESS_IDS, SPECIES, STAND_IN
from core.course.progress import NEVER, Event, Outcome, Progress
from core.datasets import load_penguins
from core.lessons.paths import PATHS
from core.lessons.what_is_ml.game import charts, words
from tests.support import assert_healthy, open_page, open_spot, page_text

PLAY, COMPARE = list(PATHS["short"].spots)[:2]


def test_the_penguins_are_real_and_none_of_the_ten_is_an_example():
    real = load_penguins()[["species", "flipper_length_mm", "bill_length_mm"]]
    shown = [astuple(each) for each in (*guesses.examples(), *guesses.ten_penguins())]
    assert set(shown) <= set(real.itertuples(index=False, name=None))
    assert len(set(shown)) == 16
    assert Counter(each.species for each in guesses.examples()) == dict.fromkeys(SPECIES, 2)


def test_the_ten_never_change_because_saved_guesses_are_about_them():
    assert "".join(species[0] for species in guesses.truth()) == "GGACACAAGC"


def test_the_stand_in_makes_three_mistakes():
    assert sum(a != b for a, b in zip(STAND_IN, guesses.truth(), strict=True)) == 3


def test_the_first_guess_counts_and_a_text_that_is_no_species_does_not():
    answers = [(0, "Adelie"), (0, "Gentoo"), (1, "Emperor"), (9, "Chinstrap")]
    events = frozenset(
        Event(NEVER + timedelta(second), GUESS_IDS[penguin], Outcome.WRONG, answer)
        for second, (penguin, answer) in enumerate(answers)
    )
    assert guesses.guesses_in(Progress(events)) == ("Adelie", *[None] * 8, "Chinstrap")


def lengths(penguins):
    return [(each.flipper, each.bill) for each in penguins]


def model_of_the_examples():
    model, examples = make_pipeline(StandardScaler(), LogisticRegression()), guesses.examples()
    return model.fit(lengths(examples), [each.species for each in examples])


def test_the_model_learns_from_the_same_examples_and_does_as_well_as_it_usually_would():
    model, everyone = model_of_the_examples(), load_penguins().dropna(subset="bill_length_mm")
    assert words.model_answers() == list(model.predict(lengths(guesses.ten_penguins())))
    assert words.tally(words.model_answers()) == "9 of 10"
    measured = everyone[["flipper_length_mm", "bill_length_mm"]].to_numpy()
    assert model.score(measured, everyone["species"]) == pytest.approx(0.9, abs=0.03)


def test_the_models_one_mistake_is_a_gentoo_with_an_unusually_short_bill():
    answers = zip(guesses.ten_penguins(), words.model_answers(), strict=True)
    ((missed, answer),) = [(each, answer) for each, answer in answers if each.species != answer]
    assert (missed.species, answer) == ("Gentoo", "Adelie")
    bills = load_penguins().query("species == 'Gentoo'")["bill_length_mm"]
    assert missed.bill < bills.quantile(0.05)
    assert model_of_the_examples().predict([(missed.flipper, bills.median())]) == ["Gentoo"]


def test_a_drawing_follows_the_two_lengths_and_nothing_else():
    ten = guesses.ten_penguins()
    assert {charts.drawing(guesses.Penguin(name, 200, 45)) for name in SPECIES} == {
        charts.drawing(guesses.Penguin("", 200, 45))
    }
    tips = r"M64 20q\S+ 0 (\S+) .*Q9 \S+ 0 ([\d.]+)Q"
    bills, flippers = np.array(
        [re.search(tips, charts.drawing(it)).groups() for it in ten], float
    ).T
    assert np.corrcoef(bills, [each.bill for each in ten])[0, 1] == pytest.approx(1)
    assert np.corrcoef(flippers, [each.flipper for each in ten])[0, 1] == pytest.approx(1)


def play(app, answers):
    for species in answers:
        assert_healthy(app.button(key=f"guess-{species}").click().run())
    return app


def press(app, label):
    return assert_healthy(next(each for each in app.button if each.label == label).click().run())


def test_both_paths_open_with_the_game():
    assert {next(iter(path.spots)).name for path in PATHS.values()} == {PLAY.name}
    assert PLAY.step.title == "You against the model"


@pytest.mark.parametrize(
    ("count", "tally"),
    [(0, "No guesses"), (4, "2 of 4"), (10, "7 of 10")],
)
def test_the_model_plays_however_many_penguins_the_learner_guessed(count, tally):
    app = play(open_spot(PLAY), STAND_IN[:count])
    saved = guesses.guesses_in(app.session_state["_store"].progress)
    assert saved == (*STAND_IN[:count], *[None] * (10 - count))
    assert app.button(key="guess-Adelie").disabled == (count == 10)
    press(app, "Continue")
    assert COMPARE.name in page_text(app)
    assert [each.value for each in app.metric] == [tally, "9 of 10"]


def test_a_guess_is_answered_with_the_truth_and_the_next_penguin():
    app = play(open_spot(PLAY), ["Gentoo"])
    assert "<b>Right!</b> It was a Gentoo. And penguin 2?" in page_text(app)
    text = page_text(play(app, ["Adelie"]))
    assert "<b>Not quite.</b> It was a Gentoo. And penguin 3?" in text
    assert "Bill 39 mm, flipper 186 mm.</span>" in text


def test_explore_keeps_the_answers_back_until_the_game_is_over():
    app = play(open_page("what_is_ml", ml_step=PLAY.step.title), STAND_IN[:9])
    assert 'class="answers"' not in page_text(app)
    assert 'class="answers"' in page_text(play(app, STAND_IN[9:]))


def test_a_presenters_guesses_are_not_saved():
    app = play(open_spot(PLAY, present=1), ["Gentoo"])
    assert "And penguin 2?" in page_text(app)
    assert not app.session_state["_store"].progress.events
