"""The lesson's quiz: the same ideas, on taxis, pizzas and other people's models."""

import random

from ...course.exercise import Choose, Compute
from ...course.quiz import Problem, Question
from ...wording import decimal, listed


def _taxi_loss(chance: random.Random) -> Problem:
    start, slope = chance.randint(3, 6), chance.randint(2, 3)
    near, far = chance.randint(2, 4), chance.randint(6, 10)
    above, below = chance.choice([(1, 3), (3, 1), (2, 4), (4, 2), (5, 1), (5, 3), (3, 5)])
    first, second = start + slope * near, start + slope * far
    loss = (above**2 + below**2) // 2
    return Compute(
        question=f"A line predicts the price of a taxi ride: {start} euros, plus {slope} euros for "
        f"each kilometre.\n\n- A ride of {near} km really cost {first + above} euros.\n"
        f"- A ride of {far} km really cost {second - below} euros.\n\n"
        "The loss is the MSE. What is the line's loss on these two rides?",
        answer=loss,
        tolerance=0,
        slips={
            "That is the sum of the squares. The MSE is their average.": 2 * loss,
            "That is the MAE. For the MSE, square each residual first.": (above + below) / 2,
        },
        explanation=f"The line predicts {first} and {second} euros, so the residuals are {above} "
        f"and −{below}. The loss is ({above**2} + {below**2}) ÷ 2 = **{loss}**.",
    )


def _pizza_mae(chance: random.Random) -> Problem:
    mae = chance.randint(4, 8)
    early, late = chance.sample(range(1, 5), 2)
    residuals = [-early, late, 3 * mae - early - late]
    chance.shuffle(residuals)
    rows = [
        f"- It predicted {predicted} minutes, and the pizza took {predicted + residual}."
        for predicted, residual in zip(chance.sample(range(20, 45, 5), 3), residuals, strict=True)
    ]
    sizes = " + ".join(str(abs(each)) for each in residuals)
    return Compute(
        question="An app predicts how long a pizza takes to arrive.\n\n"
        + "\n".join(rows)
        + "\n\nWhat is its MAE, in minutes?",
        answer=mae,
        tolerance=0.05,
        slips={
            "That is the total error. The MAE is the average.": 3 * mae,
            "An early pizza does not cancel a late one. Drop the minus sign before you add.": round(
                sum(residuals) / 3, 2
            ),
        },
        explanation=f"The residuals are {listed([decimal(each, 0) for each in residuals])}. "
        f"Without their signs, the average is ({sizes}) ÷ 3 = **{mae}** minutes.",
    )


_LOWER, _RAISE, _KEEP = (f"{verb} the learning rate" for verb in ("Lower", "Raise", "Keep"))


def _read_the_losses(chance: random.Random) -> Problem:
    start, right = chance.randrange(500, 1000, 10), chance.choice([_LOWER, _RAISE, _KEEP])
    factor = {_LOWER: chance.choice([1.5, 2, 3]), _RAISE: 0.9997, _KEEP: 0.2}[right]
    losses = [decimal(20 + (start - 20) * factor**step, 1) for step in range(5)]
    seen = {
        _LOWER: "The loss grows at every step, so training diverges.",
        _RAISE: "The loss falls, but so slowly that training would take thousands of steps.",
        _KEEP: "The loss falls quickly, and is already near 20.",
    }[right]
    cure = {
        _LOWER: "The steps are too long, so they need a lower rate.",
        _RAISE: "The steps are too short, so they need a higher rate.",
        _KEEP: "This rate works well.",
    }[right]
    replies = {
        _LOWER: "A lower rate is the cure for a loss that grows.",
        _RAISE: "A higher rate is the cure for a loss that falls too slowly.",
        _KEEP: "Keep a rate only if the loss falls at a useful speed.",
    }
    return Choose(
        question="You train a model by gradient descent. A good model would have a loss of about "
        f"20. Step by step, your loss is:\n\n{' → '.join(losses)}\n\nWhat should you do?",
        right=right,
        wrong={text: reply for text, reply in replies.items() if text != right},
        explanation=f"{seen} {cure}",
    )


def _choose_alpha(chance: random.Random) -> Problem:
    lowest, best = chance.randint(-3, 0), chance.choice([1, 2])
    alphas = [f"{10.0 ** (lowest + place):g}" for place in range(4)]
    training = [chance.randint(2, 5) + 6 * place for place in range(4)]
    hidden = [training[-1] + chance.randint(2, 5) + 9 * abs(place - best) for place in range(4)]
    rows = [
        f"- Alpha {alpha}: training MSE {seen}, cross-validated MSE {unseen}"
        for alpha, seen, unseen in zip(alphas, training, hidden, strict=True)
    ]
    weak = (
        "This penalty is too weak. Its training MSE is lower, but it does worse on hidden houses."
    )
    strong = "This penalty is too strong. A weaker one lowers both errors, so the model underfits."
    return Choose(
        question="You predict house prices with ridge regression, and try four values of alpha.\n\n"
        + "\n".join(rows)
        + "\n\nWhich one should you use for new houses?",
        right=f"Alpha {alphas[best]}",
        wrong={
            f"Alpha {alpha}": weak if place < best else strong
            for place, alpha in enumerate(alphas)
            if place != best
        },
        explanation=f"Alpha {alphas[best]} has the lowest cross-validated MSE, {hidden[best]}. "
        "That error is measured on hidden houses, so it is the best guide to new ones.",
    )


FIT_A_LINE_QUIZ = (Question("quiz-learn-taxi", "Two taxi rides", _taxi_loss),)

ERRORS_IN_GRAMS_QUIZ = (Question("quiz-learn-pizza", "Three pizzas", _pizza_mae),)

GRADIENT_DESCENT_QUIZ = (Question("quiz-learn-losses", "Five losses", _read_the_losses),)

REGULARISATION_QUIZ = (Question("quiz-learn-alpha", "House prices", _choose_alpha),)
