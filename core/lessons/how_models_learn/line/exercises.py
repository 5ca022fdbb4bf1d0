"""Exercises and quiz questions on fitting a line by hand."""

import random

from ....course.beats import Beat
from ....course.exercise import Compute, Exercises, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from .experiment import HandFit, LineSettings
from .words import ALL_SQUARES, LINE, LOSS, LOWEST_LOSS, MISSES, loss_text

_GOOD_LOSS = 170_000


def _judge_line(fit: HandFit) -> Judgement:
    if fit.loss < _GOOD_LOSS:
        return Judgement(True, f"Your loss is {loss_text(fit.loss)}.")
    best, line = fit.penguins.best, fit.line
    too_high = line.height - best.height
    too_steep = (line.slope - best.slope) * fit.penguins.flipper.std()  # also in grams
    if abs(too_high) > abs(too_steep):
        return Judgement(False, f"Try a {'lower' if too_high > 0 else 'higher'} line.")
    return Judgement(False, f"Try a {'flatter' if too_steep > 0 else 'steeper'} line.")


def _nearest_to_best(fit: HandFit) -> LineSettings:
    best = fit.penguins.best
    return LineSettings(2 * round(best.slope / 2), 50 * round(best.height / 50))


def _residual(fit: HandFit) -> float:
    """That of the marked penguin with the longest flipper."""
    return float(fit.penguins.residuals(fit.line)[fit.penguins.marked[-1]])


def _only_a_few_gain(before: HandFit, after: HandFit) -> bool:
    old, new = (abs(each.penguins.residuals(each.line)) for each in (before, after))
    is_worse = new > old
    return (
        after.loss > before.loss
        and is_worse.mean() > 0.5
        and not is_worse[before.penguins.marked[-1]]
    )


EXERCISES: Exercises[LineSettings, HandFit] = (
    Goal(
        id="learn-line-by-hand",
        title="Fit the line yourself",
        setup=LineSettings(),
        keeps=("line_height",),
        shows=(*ALL_SQUARES, LOSS.label, "line_slope", "line_height"),
        question=f"**Move the two sliders** until the loss is less than {_GOOD_LOSS:,}.",
        hint="Move one slider for as long as the loss falls. Then do the same with the other one.",
        judge=_judge_line,
        solve=_nearest_to_best,
        explanation="You have trained a model by hand: you changed its parameters to lower its "
        "loss.\n\nMany models are trained with this aim, but not all. For instance, one kind just "
        "stores its examples, and looks up the most similar ones.",
    ),
    Predict(
        id="learn-steeper-line",
        title="Try to beat least squares",
        setup=LineSettings(50, 4150, line_best=True),
        then=LineSettings(64, 4150, line_best=True),
        lead=(
            Beat(
                "A miss is also called a [[residual]]. If the line predicts 4,000 g for a penguin "
                "of 4,300 g, the residual is 300 g. Our loss is the average squared residual, "
                "which you know as the MSE.",
                shows=(*ALL_SQUARES, LOSS.label),
                sets={"line_slope": 30, "line_best": False},
            ),
            Beat(
                "The dashed line is the [[least squares]] line. It is the one that scikit-learn "
                "finds when it fits a line to these penguins.",
                shows=(*ALL_SQUARES, LOSS.label, LOWEST_LOSS.label),
                sets={"line_best": True},
            ),
        ),
        shows=ALL_SQUARES,
        watch=(LOSS,),
        question="Your line lies almost on the least squares line. A steeper line would come "
        "closer to the heaviest penguins. What happens to the loss if the slope goes from 50 to "
        "64?",
        hint="The loss counts all the penguins, not only the heaviest ones.",
        right="The loss rises.",
        wrong={
            "The loss falls.": "The heaviest marked penguin's square did shrink. But most penguins "
            "are now further from the line.",
            "The loss stays the same.": "Some squares shrank and others grew, but the changes do "
            "not cancel out.",
        },
        claim=_only_a_few_gain,
        explanation=lambda _, after: (
            "The steeper line is better for some penguins, but worse overall. No straight line "
            "has a lower loss than the least squares line, whose loss is "
            f"{loss_text(after.penguins.lowest_loss)}."
        ),
    ),
    Compute(
        id="learn-one-residual",
        title="Work out a residual",
        setup=LineSettings(40, 4000),
        shows=(LINE, MISSES),
        question="The line predicts 4,000 g at 200 mm, and 40 g more for each extra millimetre. A "
        "penguin has a flipper of 230 mm and a mass of 6,050 g. What is its residual, in grams?",
        hint="First work out the line's prediction. Then subtract it from the actual mass.",
        answer=_residual,
        from_screen=lambda _: 6050 - (4000 + 40 * 30),
        tolerance=1,
        slips={
            "That is the prediction. Now subtract it from the actual mass.": lambda _: 5200,
            "The size is right, but not the sign. A residual is actual minus predicted.": (
                lambda fit: -_residual(fit)
            ),
        },
        explanation="The line predicts 4,000 + 40 × 30 = 5,200 g. The penguin is heavier than "
        "that, so its residual is positive: **850** g.",
    ),
)


def _taxi_loss(chance: random.Random) -> Problem:
    start, slope = chance.randint(3, 6), chance.randint(2, 3)
    near, far = chance.randint(2, 4), chance.randint(6, 10)
    above, below = chance.choice([(1, 3), (3, 1), (2, 4), (4, 2), (5, 1), (5, 3), (3, 5)])
    first, second = start + slope * near, start + slope * far
    loss = (above**2 + below**2) // 2
    return Compute(
        facts=f"A line predicts the price of a taxi ride: {start} euros, plus {slope} euros for "
        f"each kilometre.\n\n- A ride of {near} km really cost {first + above} euros.\n"
        f"- A ride of {far} km really cost {second - below} euros.",
        question="The loss is the MSE. What is the line's loss on these two rides?",
        answer=loss,
        tolerance=0,
        slips={
            "That is the sum of the squares. The MSE is their average.": 2 * loss,
            "That is the MAE. For the MSE, square each residual first.": (above + below) / 2,
        },
        explanation=f"The line predicts {first} and {second} euros, so the residuals are {above} "
        f"and −{below}. The loss is ({above**2} + {below**2}) ÷ 2 = **{loss}**.",
    )


QUIZ = (Question("quiz-learn-taxi", "Two taxi rides", _taxi_loss),)
