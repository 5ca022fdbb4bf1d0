"""Exercises and quiz questions on integer codes and kinds of column."""

from dataclasses import replace
from random import Random

from ....course.beats import Beat
from ....course.exercise import Choose, Compute, Exercises, Explain, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....wording import decimal
from . import experiment
from .words import CHART, ENCODED, HELD_OUT_R2, MISS, PREDICTIONS, SIGNS, TABLE, TRAINING_R2

_GENTOO_IN_THE_MIDDLE = "Adelie-Gentoo-Chinstrap"
_FIT = (CHART, PREDICTIONS)
_GROWS, _STAYS, _SHRINKS = "It gets larger.", "It stays the same.", "It gets smaller."

PENGUINS: Exercises[experiment.PenguinSettings, experiment.OrderedFit] = (
    Predict(
        id="encoding-swap-codes",
        title="Swap two integer codes",
        setup=experiment.PenguinSettings(),
        then=experiment.PenguinSettings(species_order=_GENTOO_IN_THE_MIDDLE),
        shows=(*_FIT, MISS.label),
        watch=(MISS,),
        question="Suppose that Gentoo gets code 1 and Chinstrap gets code 2. The penguins stay the "
        "same, and the line learns again. What happens to its average miss?",
        hint="Imagine the heavy Gentoos in the middle of the chart. Can one straight line pass "
        "close to all three groups?",
        right=_GROWS,
        wrong={
            _STAYS: "To you the codes are only names, but the model treats them as amounts. The "
            "line is now far from the Gentoos.",
            _SHRINKS: "A line fits well when the mass rises steadily with the code. Now the mass "
            "rises and then falls again.",
        },
        claim=lambda before, after: after.fit.average_miss > 1.4 * before.fit.average_miss,
        explanation="A straight line cannot rise to the Gentoos and come down again. An order that "
        "we made up has decided how good the model is.",
    ),
    Choose(
        id="encoding-island",
        title="Encode an island",
        setup=experiment.PenguinSettings(experiment.ONE_HOT),
        lead=(
            Beat(
                "The species have no real order, so we could number them in any way. **Swap two "
                "species.** Is there an order that puts every diamond on its bar?",
                shows=(*_FIT, MISS.label, "species_order"),
                sets={"species_encoding": experiment.INTEGER_CODES},
            ),
            Beat(
                "No order of codes fits all three species. So we give each species its own column. "
                "A penguin gets a 1 in the column of its species, and a 0 in the others. This is "
                "called [[one-hot encoding]].",
                shows=(TABLE, ENCODED),
                sets={"species_encoding": experiment.ONE_HOT},
            ),
        ),
        shows=(TABLE, ENCODED),
        question="These penguins live on three islands: Biscoe, Dream and Torgersen. We one-hot "
        "encode the islands too, in that order. What does a penguin from Dream get?",
        hint="Dream is the second of three names. So is Chinstrap, in the table.",
        right="Three numbers: 0, 1, 0",
        wrong={
            "One number: 1": "That is an integer code. One-hot encoding gives each of the three "
            "islands its own column.",
            "Three numbers: 0, 2, 0": "The column is right, but it holds only a 1 or a 0. A 1 "
            "means “yes, this island”.",
            "Three numbers: 1, 1, 0": "That would put the penguin on Biscoe and on Dream. Each "
            "row has only one 1.",
        },
        explanation="Each column answers one question, such as “Is it from Dream?”. Only one "
        "answer is yes, and that 1 is called the *hot* one.",
    ),
    Predict(
        id="encoding-one-hot-order",
        title="Swap again, with one-hot",
        setup=experiment.PenguinSettings(experiment.ONE_HOT),
        then=experiment.PenguinSettings(experiment.ONE_HOT, _GENTOO_IN_THE_MIDDLE),
        lead=(
            Beat(
                "With one-hot columns, the model learns a separate number for each species. Its "
                "predictions no longer have to lie on one line, so every diamond is on its bar. "
                "Some miss remains, because penguins of one species differ in mass."
            ),
        ),
        shows=(*_FIT, MISS.label),
        watch=(MISS,),
        question="The species are now one-hot encoded. Suppose that the columns of Gentoo and "
        "Chinstrap swap places, and the model learns again. What happens to its average miss?",
        hint="Does the swap change the 0s and 1s inside a column, or only where that column is?",
        right=_STAYS,
        wrong={
            _GROWS: "That happens when all the species share one straight line. Here, each "
            "diamond is still on the average of its species.",
            _SHRINKS: "Each prediction was already the average of its species, and the swap has "
            "changed none of them.",
        },
        claim=lambda before, after: abs(before.fit.average_miss - after.fit.average_miss) < 1e-6,
        explanation="The model learns a separate number for each column, so their order makes no "
        "difference. One-hot encoding turns names into numbers without making up an order.",
    ),
)

KINDS: Exercises[experiment.KindSettings, experiment.KindFit] = (
    Explain(
        id="encoding-postcode",
        title="Explain the poor fit",
        setup=experiment.KindSettings(),
        shows=_FIT,
        question="The dots show that the rent depends on the postcode. Why does one straight "
        "line predict it so badly?",
        hint="Does postcode 4480 have more of anything than postcode 2340?",
        claim=lambda result: (
            result.fit.r2 < 0.05
            and experiment.fit_kind(
                replace(result.settings, kind_encoding=experiment.ONE_HOT)
            ).fit.r2
            > 0.8
        ),
        explanation="A postcode is only a name. A line can only learn that rent rises or falls "
        "steadily with that number, and rent does neither.\n\nOne-hot encoding lets the model "
        "learn a separate rent for each postcode.",
    ),
    Predict(
        id="encoding-age",
        title="One-hot encode the ages",
        setup=experiment.KindSettings(experiment.AGE),
        then=experiment.KindSettings(experiment.AGE, experiment.ONE_HOT),
        lead=(
            Beat(
                "Now each dot is a tree. An age is an amount: a tree of 40 is ten years older "
                "than a tree of 30. Such a column is [[continuous]], even when it is rounded to "
                "whole years."
            ),
        ),
        shows=_FIT,
        watch=(TRAINING_R2, HELD_OUT_R2),
        question="Suppose that the trees' ages are one-hot encoded, with a column for each age. "
        "What happens to the training R² and the held-out R²?",
        hint="What can the model predict for an age that none of its training trees has?",
        right="Only the training R² rises.",
        wrong={
            "Both of them rise.": "The held-out R² fell. Many held-out trees have an age that "
            "has no column, so they all get the same prediction.",
            "Both of them fall.": "The training R² rose. With a column for each age, the model "
            "can match its training trees more closely.",
            "Only the held-out R² rises.": "It is the other way round. The model matches its "
            "training trees more closely, but it knows nothing about the ages between them.",
        },
        claim=lambda before, after: (
            after.fit.training_r2 > before.fit.training_r2 and after.fit.r2 < before.fit.r2 - 0.1
        ),
        explanation=lambda _, after: (
            "The model no longer knows that 41 lies between 40 and 42. So the "
            f"{after.unseen_rows} held-out trees whose age it never saw all get one prediction."
            "\n\nThose trees cause most of the error. The model also [[overfits|overfitting]] a "
            "little, because it learns each age from very few trees."
        ),
    ),
)

_GOOD_R2 = 0.8


def _judge_order(result: experiment.OrderedFit) -> Judgement:
    r2 = result.fit.r2
    gap = "" if r2 >= _GOOD_R2 else f", and you need at least {_GOOD_R2}"
    return Judgement(r2 >= _GOOD_R2, f"R² is {decimal(r2)}{gap}.")


SIZES: Exercises[experiment.SizeSettings, experiment.OrderedFit] = (
    Goal(
        id="encoding-size-order",
        title="Put the sizes in order",
        setup=experiment.SizeSettings(),
        shows=(*_FIT, TRAINING_R2.label, "size_order"),
        question="The T-shirt sizes get their integer codes in the order of the chart. **Swap the "
        f"sizes** until R² is at least {_GOOD_R2}.",
        hint="The sizes start in alphabetical order. How would a shop arrange them?",
        judge=_judge_order,
        solve=lambda result: replace(result.settings, size_order="S-M-L-XL"),
        explanation="In the real order, the chest grows with the code. A program cannot guess "
        "this order from the letters, so you have to give it.\n\nThe reverse order is just as "
        "good, because a line can also go down.",
    ),
)


def _prediction_from_codes(chance: Random) -> Problem:
    first, middle, last = chance.sample(("red", "blue", "green", "white", "black"), 3)
    low, step = 10 * chance.randint(10, 20), 10 * chance.randint(2, 6)
    return Compute(
        facts=f"A shop gives its bicycle colours integer codes.\n\nColour | Code | Predicted price"
        f"\n--- | ---: | ---:\n{first} | 0 | €{low}\n{middle} | 1 | ?\n"
        f"{last} | 2 | €{low + 2 * step}",
        question="A linear model predicts the price from the code alone. How many euros does it "
        f"predict for {middle}?",
        answer=low + step,
        tolerance=0,
        explanation="The predictions lie on a straight line, and 1 is halfway between 0 and 2. So "
        f"the model has to predict **{low + step}** euros.\n\nThat is so whatever {middle} "
        "bicycles really cost. With one-hot encoding, each colour could have its own price.",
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


def _kind_of_column(chance: Random) -> Problem:
    kind = chance.choice(list(_COLUMNS))
    return Choose(
        facts=f"A column holds {chance.choice(_COLUMNS[kind])}.",
        question="What kind of column is it?",
        right=f"It is {kind}",
        wrong={
            f"It is {other}": f"A column is {other} when {sign}."
            for other, sign in SIGNS.items()
            if other != kind
        },
        explanation=f"The column is {kind}, because {SIGNS[kind]}.",
    )


WHY_NOT_NUMBER_QUIZ = (Question("quiz-encoding-codes", "Bicycle colours", _prediction_from_codes),)

KINDS_OF_COLUMN_QUIZ = (Question("quiz-encoding-kind", "Which kind of column?", _kind_of_column),)
