"""You against the model: the ten penguins, the learner's guesses and the model's."""

from collections import Counter
from dataclasses import astuple
from datetime import timedelta

from core.course import guesses
from core.course.guesses import GUESS_IDS, SPECIES, STAND_IN
from core.course.progress import NEVER, Event, Outcome, Progress
from core.datasets import load_penguins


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
