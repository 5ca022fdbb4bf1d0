"""Exercises and quiz questions on levels that arrive after training."""

from random import Random

from ....course.exercise import Compute, Exercises, Predict, Watch
from ....course.quiz import Problem, Question
from .experiment import LENIENT, Arrival, ArrivalSettings
from .words import new_row_in_words

_ENCODED_ROW = Watch("The new row becomes", new_row_in_words)

ARRIVALS: Exercises[ArrivalSettings, Arrival] = (
    Predict(
        id="encoding-strict-encoder",
        title="Encode a new level",
        setup=ArrivalSettings(),
        then=ArrivalSettings("robot"),
        question="The next row is a robot, and there was no robot in the training rows. What does "
        "`OneHotEncoder` do with its default options?",
        hint="The columns cannot change after training. Would you want to be told about a row that "
        "fits none of them?",
        right="It stops with an error",
        wrong={
            "It adds a robot column": (
                "The model has learned nothing about a robot column, so it could not use one. Look "
                "under “The new row”."
            ),
            "It gives a row of all 0s": (
                'It does that only if you ask for it with `handle_unknown="ignore"`. Look under '
                "“The new row”."
            ),
            "It skips the row silently": (
                "An encoder changes columns, but it never removes a row. Look under “The new row”."
            ),
        },
        claim=lambda before, after: before.fits and after.row is None,
        watch=(_ENCODED_ROW,),
        explanation="The encoder refuses the row, so you will notice a new level or a typing "
        "mistake. Now try the other two choices under **Encoded with**.",
    ),
    Predict(
        id="encoding-unknown-level",
        title="Ignore an unknown level",
        setup=ArrivalSettings("penguin", LENIENT, arrival_drop=True),
        then=ArrivalSettings("robot", LENIENT, arrival_drop=True),
        question="This encoder drops the first level, and it ignores levels that it does not know. "
        "The next row is a robot. What does the model get?",
        hint="Could any of these columns hold a 1 for a robot?",
        right="The same row as for an alien",
        wrong={
            "A row with a new column": (
                "The columns were fixed in training. Look at the new row: it has the same columns "
                "as the training rows."
            ),
            "The same row as for a human": (
                "The encoder does not look for a similar species. Compare the new row with each "
                "training row."
            ),
            "A row unlike all the others": (
                "The new row has only 0s. Look for a training row that also has only 0s."
            ),
        },
        claim=lambda _, after: after.looks_like == "alien",
        watch=(_ENCODED_ROW,),
        explanation="An unknown level becomes a row of 0s, and so does the dropped level. So the "
        "model treats the robot as an alien. If new levels can appear, keep every column.",
    ),
)


def _new_level(chance: Random) -> Problem:
    known, new = chance.randint(5, 12), chance.randint(2, 4)
    return Compute(
        question=f"A model was trained on a one-hot encoded column with {known} car brands. Next "
        f"month the data has those brands and {new} new ones. How many brand columns must the "
        "trained model be given?",
        answer=known,
        tolerance=0,
        slips={
            "The model has learned nothing about columns for the new brands.": known + new,
            "The model still needs the columns that it was trained on.": new,
        },
        explanation=f"A trained model needs the same **{known}** columns for every row. An encoder "
        "can refuse a new brand or give it a row of zeros, but it cannot add a column.",
    )


NEW_LEVELS_QUIZ = (Question("quiz-encoding-new-level", "New car brands", _new_level),)
