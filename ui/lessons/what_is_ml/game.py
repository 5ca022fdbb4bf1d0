"""What the page shows of the opening game."""

import streamlit as st

from core.course.guesses import GUESS_IDS, SPECIES, guesses_in, truth
from core.course.progress import Outcome
from core.lessons.what_is_ml.game import charts, words
from ui.cache import shared
from ui.course import progress
from ui.stage.parts import Stage
from ui.text import block, prose


def game(stage: Stage) -> None:
    guesses = guesses_in(progress.current())
    number = words.next_to_guess(guesses)
    stage.picture(words.GAME, lambda: prose(charts.game_picture(guesses)))
    stage.control(words.BUTTONS, _buttons, number)
    if stage.shows(words.ANSWERS, usually=number is None):
        stage.picture(words.ANSWERS, _answers, guesses)
        stage.figure(words.YOU, words.tally(guesses))
        stage.figure(words.THE_MODEL, words.tally(shared(words.model_answers)))
    else:  # they would spoil a game in progress
        stage.fold("The right answers, and the model's", _answers, guesses)
    stage.picture(words.EVERY_DAY, block, 'class="facts"', words.EVERY_DAY_TABLE, fills=False)


def _answers(guesses: words.Answers) -> None:
    prose(charts.answers_picture(guesses, shared(words.model_answers)))


def _buttons(number: int | None) -> None:
    """They keep their keys from penguin to penguin, so that the keyboard keeps its place."""
    with st.container(key="species", horizontal=True, wrap=False, gap="xsmall"):
        for species in SPECIES:
            st.button(
                species,
                key=f"guess-{species}",
                type="primary",
                width="stretch",
                disabled=number is None,
                on_click=_record,
                args=(species,),
            )


def _record(species: str) -> None:
    number = words.next_to_guess(guesses_in(progress.current()))
    if number is not None:
        outcome = Outcome.RIGHT if species == truth()[number] else Outcome.WRONG
        progress.record(GUESS_IDS[number], outcome, species)
