"""Exercises and quiz questions on fitting a line by hand."""

import random

from ....course.exercise import Compute, Exercises, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ..lines import PIVOT
from .experiment import HandFit, LineSettings
from .words import LOSS, grams, loss_text

_GOOD_LOSS = 160_000


def _judge_line(fit: HandFit) -> Judgement:
    loss = f"Your loss is {loss_text(fit.loss)}."
    if fit.loss < _GOOD_LOSS:
        return Judgement(True, loss)
    best, line = fit.penguins.best, fit.line
    height_is_worse = abs(line.height - best.height) > (
        abs(line.slope - best.slope) * fit.penguins.flipper.std()
    )
    if height_is_worse:
        return Judgement(
            False, f"{loss} Try a {'lower' if line.height > best.height else 'higher'} line."
        )
    return Judgement(
        False, f"{loss} Try a {'flatter' if line.slope > best.slope else 'steeper'} line."
    )


def _nearest_to_best(fit: HandFit) -> LineSettings:
    best = fit.penguins.best
    return LineSettings(2 * round(best.slope / 2), 50 * round(best.height / 50))


def _longest(fit: HandFit) -> tuple[float, float, float]:
    """The flipper, mass and prediction of the marked penguin that is furthest to the right."""
    row = fit.penguins.nearest(230, 6000)
    flipper = fit.penguins.flipper
    return flipper[row], fit.penguins.mass[row], fit.line.predict(flipper)[row]


def _residual(fit: HandFit) -> float:
    _, mass, predicted = _longest(fit)
    return mass - predicted


LINE: Exercises[LineSettings, HandFit] = (
    Goal(
        id="learn-line-by-hand",
        title="Fit the line yourself",
        setup=LineSettings(),
        free=("line_slope", "line_height", "line_best"),
        hides=("Show least squares",),
        question=f"Move the two sliders until the loss is below {_GOOD_LOSS:,}.",
        hint="Move one slider for as long as the loss falls. Then do the same with the other one.",
        judge=_judge_line,
        solve=_nearest_to_best,
        explanation="You changed the parameters, and kept the changes that lowered the loss. That "
        "is all that training is. The line with the lowest possible loss is called the "
        "[[least squares]] line. Turn on **Show least squares**, and try to beat it.",
    ),
    Predict(
        id="learn-steeper-line",
        title="Try to beat least squares",
        setup=LineSettings(50, 4150, line_best=True),
        then=LineSettings(64, 4150, line_best=True),
        question="Your line now lies almost on the [[least squares]] line. But the heaviest "
        "penguins are above it, and a steeper line would come closer to them. What happens to the "
        "loss if the slope goes from 50 to 64?",
        hint="The loss counts all the penguins, not only the heaviest ones.",
        right="The loss rises",
        wrong={
            "The loss falls": (
                "The square of the penguin on the far right did shrink. But the loss counts all "
                "the penguins, and most of them are now further from the line."
            ),
            "The loss stays the same": (
                "Some squares shrank and others grew, but the changes do not cancel out. Compare "
                "the two losses."
            ),
        },
        claim=lambda before, after: (
            after.loss > before.loss
            and abs(_residual(after)) < abs(_residual(before))
            and (
                abs(after.penguins.residuals(after.line))
                > abs(before.penguins.residuals(before.line))
            ).mean()
            > 0.5
        ),
        watch=(LOSS,),
        explanation=lambda before, after: (
            f"The loss rose to {loss_text(after.loss)}. The steeper line is better for some "
            "penguins, but worse overall. No straight line can have a loss below "
            f"{loss_text(after.penguins.lowest_loss)} on these penguins."
        ),
    ),
    Compute(
        id="learn-one-residual",
        title="Work out a residual",
        setup=LineSettings(40, 4000),
        question=lambda fit: (
            f"The marked penguin on the far right has a flipper of {_longest(fit)[0]:.0f} mm, and "
            f"a mass of {grams(_longest(fit)[1])}. Use the line's slope and height to predict its "
            "mass. What is its residual, in grams?"
        ),
        hint=f"Start from the height at {PIVOT} mm, and add the slope for each extra millimetre. "
        "Then subtract this prediction from the actual mass.",
        answer=_residual,
        from_screen=_residual,
        tolerance=1,
        slips={
            "That is the prediction. Now subtract it from the actual mass.": lambda fit: _longest(
                fit
            )[2],
            "The size is right, but not the sign. A residual is actual minus predicted.": (
                lambda fit: -_residual(fit)
            ),
        },
        explanation=lambda fit: (
            f"The line predicts {fit.line.height:,} + {fit.line.slope} × "
            f"{_longest(fit)[0] - PIVOT:.0f} = {grams(_longest(fit)[2])}. The penguin is heavier "
            f"than that, so its residual is positive: **{_residual(fit):.0f}** g."
        ),
    ),
)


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


FIT_A_LINE_QUIZ = (Question("quiz-learn-taxi", "Two taxi rides", _taxi_loss),)
