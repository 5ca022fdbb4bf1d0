"""Exercises and quiz questions on levels that arrive after training."""

from random import Random

from ....course.exercise import Compute, Exercises, Predict
from ....course.quiz import Problem, Question
from .experiment import LENIENT, Arrival, ArrivalSettings
from .words import ENCODED_ROW, NEW_ROW, TABLE

ARRIVALS: Exercises[ArrivalSettings, Arrival] = (
    Predict(
        id="encoding-strict-encoder",
        title="Encode a new level",
        setup=ArrivalSettings(),
        then=ArrivalSettings("robot"),
        shows=(TABLE, NEW_ROW),
        watch=(ENCODED_ROW,),
        question="The next row is a robot, and there was no robot in the training rows. What does "
        "`OneHotEncoder` do with its default options?",
        hint="The columns cannot change after training. Would you want to be told about a row that "
        "fits none of them?",
        right="It stops with an error.",
        wrong={
            "It adds a robot column.": "The model has learned nothing about a robot column, so it "
            "could not use one.",
            "It gives a row of all 0s.": "It does that only if you ask for it with "
            '`handle_unknown="ignore"`.',
            "It skips the row silently.": "An encoder changes columns, but never removes a row.",
        },
        claim=lambda before, after: before.fits and after.row is None,
        explanation="The encoder refuses the row, so you will notice a new level or a typing "
        'mistake. With `handle_unknown="ignore"`, it gives a row of 0s instead.',
    ),
    Predict(
        id="encoding-unknown-level",
        title="Ignore an unknown level",
        setup=ArrivalSettings("penguin", LENIENT, arrival_drop=True),
        then=ArrivalSettings("robot", LENIENT, arrival_drop=True),
        shows=(TABLE, NEW_ROW),
        watch=(ENCODED_ROW,),
        question="This encoder drops the first level, and it ignores levels that it does not know. "
        "The next row is a robot. What does the model get?",
        hint="Could any of these columns hold a 1 for a robot?",
        right="The same row as for an alien",
        wrong={
            "A row with a new column": "The columns were fixed in training, so the new row has "
            "the same columns as the training rows.",
            "The same row as for a human": "The encoder does not look for a similar species. "
            "Compare the new row with each training row.",
            "A row unlike all the others": "The new row has only 0s. Look for a training row "
            "that also has only 0s.",
        },
        claim=lambda _, after: after.looks_like == "alien",
        explanation="An unknown level becomes a row of 0s, and so does the dropped level. So the "
        "model treats the robot as an alien.\n\nIf new levels can appear, keep every column.",
    ),
)


def _new_level(chance: Random) -> Problem:
    known, new = chance.randint(5, 12), chance.randint(2, 4)
    return Compute(
        facts=f"A model was trained on a one-hot encoded column with {known} car brands.\n\nNext "
        f"month the data has those brands and {new} new ones.",
        question="How many brand columns must the trained model be given?",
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
