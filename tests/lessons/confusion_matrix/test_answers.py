"""The learner's ten answers, as their first confusion matrix."""

from datetime import UTC, datetime

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from core.course.guesses import GUESS_IDS, SPECIES, STAND_IN, truth
from core.course.progress import Event, Outcome, Progress
from core.lessons.confusion_matrix.answers import steps
from core.lessons.confusion_matrix.answers.experiment import AnswerSettings
from tests.support import check_picture


def record_of(guesses):
    now = datetime.now(UTC)
    pairs = zip(GUESS_IDS, guesses, strict=False)
    return Progress(frozenset(Event(now, id, Outcome.WRONG, guess) for id, guess in pairs))


@given(st.lists(st.sampled_from(SPECIES), min_size=10, max_size=10), st.integers(1, 10))
def test_each_answer_lands_in_its_cell(guesses, placed):
    result = steps.answers_in(record_of(guesses), AnswerSettings(placed))
    data = steps.answers_picture(result, steps.LATEST.label).data
    cells = pd.DataFrame(data["cells"])
    expected = metrics.confusion_matrix(truth()[:placed], guesses[:placed], labels=SPECIES)
    assert list(data["batches"]["end"]) == expected.ravel().tolist()
    (latest,) = cells.query("outlined").itertuples()
    assert (SPECIES[latest.row], SPECIES[latest.column]) == (
        truth()[placed - 1],
        guesses[placed - 1],
    )
    assert steps.RIGHT.text(result) == f"{expected.trace()} of {placed}"
    assert ("no mistakes" in steps.on_answers(result, True)) == (expected.trace() == placed)


@pytest.mark.parametrize("answered", [0, 9, 10])
def test_made_up_answers_stand_in_for_an_unfinished_game_and_are_said_to(answered):
    result = steps.answers_in(record_of(truth()[:answered]), AnswerSettings())
    is_made_up = answered < 10
    assert result.given == (STAND_IN if is_made_up else truth())
    assert ("made up" in steps.on_answers(result, False)) == is_made_up
    spec = check_picture(steps.answers_picture(result, steps.DIAGONAL))
    assert ("made-up" in spec["encoding"]["x"]["axis"]["title"]) == is_made_up


def test_the_question_outlines_the_chinstraps_that_were_called_adelie():
    ((row, column),) = steps.OUTLINES[steps.ONE_CELL]
    assert (SPECIES[row], SPECIES[column]) == ("Chinstrap", "Adelie")
