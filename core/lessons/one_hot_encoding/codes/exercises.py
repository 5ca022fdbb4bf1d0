"""Exercises and quiz questions on integer codes and kinds of column."""

from dataclasses import replace
from random import Random
from typing import Any

from ....course.exercise import Choose, Compute, Exercises, Explain, Goal, Judgement, Predict, Watch
from ....course.quiz import Problem, Question
from ....wording import decimal
from .experiment import (
    AGE,
    ONE_HOT,
    KindFit,
    KindSettings,
    OrderedFit,
    PenguinSettings,
    SizeSettings,
    fit_kind,
)

_GENTOO_IN_THE_MIDDLE = "Adelie-Gentoo-Chinstrap"
_TRAINING_R2: Watch[Any] = Watch("Training R²", lambda result: decimal(result.fit.training_r2))

PENGUINS: Exercises[PenguinSettings, OrderedFit] = (
    Predict(
        id="encoding-swap-codes",
        title="Swap two integer codes",
        setup=PenguinSettings(),
        then=PenguinSettings(species_order=_GENTOO_IN_THE_MIDDLE),
        hides=("Compare all orders",),
        look_at="Body mass",
        question="Suppose that Gentoo gets code 1 and Chinstrap gets code 2. The penguins stay the "
        "same. What happens to R²?",
        hint="Imagine the heavy Gentoos in the middle of the chart. Can one straight line pass "
        "close to all three groups?",
        right="R² falls to almost 0",
        wrong={
            "R² stays exactly the same": (
                "To you the codes are only names, but the model treats them as amounts. Look at "
                "how far the line now is from the Gentoos."
            ),
            "R² falls only a little": (
                "Look at R² again. A straight line cannot go up to the Gentoos and then come down "
                "to the Chinstraps, so it misses all three groups."
            ),
            "R² rises a little": (
                "A line fits well when the mass rises with the code. Look at the chart: now the "
                "mass rises and then falls again."
            ),
        },
        claim=lambda before, after: after.fit.r2 < 0.05 and before.fit.r2 > 0.5,
        watch=(_TRAINING_R2,),
        explanation=lambda before, after: (
            f"R² fell from {decimal(before.fit.r2)} to {decimal(after.fit.r2)}, because a straight "
            "line cannot rise to the Gentoos and come down again. An order that we made up decided "
            "how good the model is. Now choose **One-hot**, and swap the species again."
        ),
    ),
    Predict(
        id="encoding-one-hot-order",
        title="Swap again, with one-hot",
        setup=PenguinSettings(ONE_HOT),
        then=PenguinSettings(ONE_HOT, _GENTOO_IN_THE_MIDDLE),
        hides=("Compare all orders",),
        look_at="Body mass",
        question="The species are now one-hot encoded. Suppose that Gentoo and Chinstrap swap "
        "places. What happens to R²?",
        hint="Does the swap change the 0s and 1s inside a column, or only where that column is?",
        right="R² stays exactly the same",
        wrong={
            "R² falls to almost 0": (
                "That happens when all the species share one straight line. Look at the diamonds: "
                "each one is still on the average of its species."
            ),
            "R² falls only a little": (
                "The model does not know which columns are next to each other. Compare R² before "
                "and after the swap."
            ),
            "R² rises a little": (
                "Each prediction was already the average of its species, and the model cannot do "
                "better than that. Compare R² before and after the swap."
            ),
        },
        claim=lambda before, after: abs(before.fit.r2 - after.fit.r2) < 1e-9,
        watch=(_TRAINING_R2,),
        explanation=lambda _, after: (
            f"R² is still {decimal(after.fit.r2)}. The model learns a separate number for each "
            "column, so the order of the columns makes no difference."
        ),
    ),
)

KINDS: Exercises[KindSettings, KindFit] = (
    Explain(
        id="encoding-postcode",
        title="Explain the poor fit",
        setup=KindSettings(),
        question="The dots show that the rent depends on the postcode. Why does one straight "
        "line predict it so badly?",
        hint="Does postcode 4480 have more of anything than postcode 2340?",
        claim=lambda result: (
            result.fit.r2 < 0.05
            and fit_kind(replace(result.settings, kind_encoding=ONE_HOT)).fit.r2 > 0.8
        ),
        explanation="A postcode is a name that is written in digits. If the model gets it as one "
        "number, it can only learn that rent rises or falls steadily with that number, and rent "
        "does neither. One-hot encoding lets the model learn a separate rent for each postcode.",
    ),
    Predict(
        id="encoding-age",
        title="One-hot encode the ages",
        setup=KindSettings(AGE),
        then=KindSettings(AGE, ONE_HOT),
        look_at="Held-out rows",
        question="Suppose that the trees' ages are one-hot encoded, with a column for each age. "
        "What happens to the training R² and the held-out R²?",
        hint="How many training trees will there be for each age?",
        right="Training R² rises, and held-out R² falls",
        wrong={
            "Both of the R² figures rise": (
                "Look at the held-out R². Each column is learned from very few trees, so the "
                "predictions jump up and down."
            ),
            "Both of the R² figures fall": (
                "Look at the training R². With a column for each age, the model can match its "
                "training trees more closely."
            ),
            "Training R² falls, and held-out R² rises": (
                "That can happen when a model becomes simpler. This model has many more columns "
                "now. Look at both figures again."
            ),
        },
        claim=lambda before, after: (
            after.fit.training_r2 > before.fit.training_r2 and after.fit.r2 < before.fit.r2 - 0.1
        ),
        watch=(_TRAINING_R2, Watch("Held-out R²", lambda result: decimal(result.fit.r2))),
        explanation=lambda before, after: (
            f"The held-out R² fell from {decimal(before.fit.r2)} to {decimal(after.fit.r2)}, so "
            "the model [[overfits|overfitting]]. It no longer knows that age 41 lies between 40 "
            f"and 42. Also, {after.unseen_rows} held-out trees have an age that it never saw."
        ),
    ),
)

_GOOD_R2 = 0.8


def _judge_order(result: OrderedFit) -> Judgement:
    r2 = result.fit.r2
    gap = "" if r2 >= _GOOD_R2 else f", and you need at least {_GOOD_R2}"
    return Judgement(r2 >= _GOOD_R2, f"R² is {decimal(r2)}{gap}.")


SIZES: Exercises[SizeSettings, OrderedFit] = (
    Goal(
        id="encoding-size-order",
        title="Put the sizes in order",
        setup=SizeSettings(),
        free=("size_order",),
        question="Keep the integer codes. Use the swap buttons between the sizes to change their "
        f"order, until R² is at least {_GOOD_R2}.",
        hint="The sizes start in alphabetical order. How would a shop arrange them?",
        judge=_judge_order,
        solve=lambda result: replace(result.settings, size_order="S-M-L-XL"),
        explanation=lambda result: (
            f"The order S, M, L, XL gives an R² of {decimal(result.fit.r2)}. So does the reverse "
            "order, because a line can also go down. A program cannot guess this order from the "
            "letters, so you have to give it."
        ),
    ),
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


WHY_NOT_NUMBER_QUIZ = (Question("quiz-encoding-codes", "Bicycle colours", _prediction_from_codes),)

KINDS_OF_COLUMN_QUIZ = (Question("quiz-encoding-kind", "Which kind of column?", _kind_of_column),)
