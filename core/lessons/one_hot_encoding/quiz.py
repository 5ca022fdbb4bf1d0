"""The questions that end the lesson on one-hot encoding."""

from random import Random

from ...course.exercise import Choose, Compute
from ...course.quiz import Problem, Question
from ...wording import listed

_FLAVOURS = ("apple", "cherry", "chocolate", "lemon", "plum", "vanilla")


def _count_columns(chance: Random) -> Problem:
    flavours = chance.sample(_FLAVOURS, chance.randint(3, 5))
    orders = flavours + chance.choices(flavours, k=chance.randint(2, 3))
    chance.shuffle(orders)
    return Compute(
        question=f"A bakery's table has one row for each order. Its *flavour* column holds: "
        f"{', '.join(orders)}. How many new columns does one-hot encoding make from it?",
        answer=len(flavours),
        tolerance=0,
        slips={
            "That is the number of rows. Orders of one flavour share a column.": len(orders),
            "One-hot encoding makes a separate column for each different flavour.": 1,
        },
        explanation=f"The levels are {listed(sorted(flavours))}. Each level gets one column, so "
        f"there are **{len(flavours)}** new columns.",
    )


def _prediction_from_codes(chance: Random) -> Problem:
    first, middle, last = chance.sample(("red", "blue", "green", "white", "black"), 3)
    low, step = 10 * chance.randint(10, 20), 10 * chance.randint(2, 6)
    return Compute(
        question=f"A shop numbers its bicycle colours: {first} is 0, {middle} is 1 and {last} is "
        f"2. A linear model predicts the price from that number alone. It predicts €{low} for "
        f"{first} and €{low + 2 * step} for {last}. How many euros does it predict for {middle}?",
        answer=low + step,
        tolerance=0,
        explanation="The three predictions lie on a straight line, and 1 is halfway between 0 and "
        f"2. So the model has to predict **{low + step}** euros, whatever {middle} bicycles really "
        "cost. With one-hot encoding, each colour could have its own price.",
    )


_COLUMNS = {
    "categorical": (
        "the number of the bus line that a passenger takes, such as 7 or 42",
        "the dialling code of a customer's country, such as 44 or 91",
        "the number on a football player's shirt, such as 9 or 23",
    ),
    "ordinal": (
        "how spicy a dish is: mild, medium or hot",
        "a swimmer's skill: beginner, good or expert",
        "the medal that a runner won: bronze, silver or gold",
    ),
    "continuous": (
        "the weight of a parcel, rounded to whole kilograms",
        "the length of a phone call, rounded to whole minutes",
        "the temperature at noon, rounded to whole degrees",
    ),
}
_SIGNS = {
    "categorical": "the values are only names, and have no order",
    "ordinal": "the values have an order, but the steps between them have no fixed size",
    "continuous": "the values are amounts, so the difference between two of them has a meaning",
}


def _kind_of_column(chance: Random) -> Problem:
    kind = chance.choice(list(_COLUMNS))
    return Choose(
        question=f"A column holds {chance.choice(_COLUMNS[kind])}. What kind of column is it?",
        right=f"It is {kind}",
        wrong={
            f"It is {other}": f"A column is {other} when {sign}. Is that true here?"
            for other, sign in _SIGNS.items()
            if other != kind
        },
        explanation=f"The column is {kind}, because {_SIGNS[kind]}.",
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


ENCODE_A_TABLE_QUIZ = (Question("quiz-encoding-columns", "Cake orders", _count_columns),)

WHY_NOT_NUMBER_QUIZ = (Question("quiz-encoding-codes", "Bicycle colours", _prediction_from_codes),)

KINDS_OF_COLUMN_QUIZ = (Question("quiz-encoding-kind", "Which kind of column?", _kind_of_column),)

NEW_LEVELS_QUIZ = (Question("quiz-encoding-new-level", "New car brands", _new_level),)
