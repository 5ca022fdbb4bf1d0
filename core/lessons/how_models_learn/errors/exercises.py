"""Exercises and quiz questions on errors in grams."""

import random

from ....course.beats import Beat
from ....course.exercise import Compute, Exercises, Explain, Predict
from ....course.quiz import Problem, Question
from ....wording import decimal, listed
from ..line.words import grams
from .experiment import BASELINE, Errors, ErrorSettings, measure_errors
from .words import MAE, MISTYPED, PREDICTIONS, R2, RMSE

EXERCISES: Exercises[ErrorSettings, Errors] = (
    Predict(
        id="learn-outlier",
        title="One typing mistake",
        setup=ErrorSettings(),
        then=ErrorSettings(errors_mistake=6000),
        lead=(
            Beat(
                "Real data has mistakes in it. One wrong digit can make a value lie far from all "
                "the others. Such a value is called an [[outlier]]."
            ),
        ),
        shows=(PREDICTIONS, MISTYPED),
        question=lambda errors: (
            f"The large dot is a penguin of {grams(errors.recorded[errors.mistyped])}. Someone "
            f"types {grams(errors.recorded[errors.mistyped] + 6000)} by mistake. What happens to "
            "the MAE and the RMSE?"
        ),
        hint="Only one of the two errors squares the residuals.",
        right="The RMSE rises far more than the MAE.",
        wrong={
            "The MAE rises far more than the RMSE.": "The MAE does not square the large residual, "
            "so it rises less.",
            "Both rise by about the same amount.": "Both rose, but squaring makes one large "
            "residual count for much more in the RMSE.",
        },
        claim=lambda _, after: after.added[1] > 5 * after.added[0] > 0,
        watch=(MAE, RMSE),
        explanation=lambda _, after: (
            f"The MAE rose by {grams(after.added[0])}, and the RMSE by {grams(after.added[1])}, "
            "because the RMSE squares the one huge residual.\n\nA residual that is 10 times as "
            "large has a square that is 100 times as large. So if the RMSE is much larger than "
            "the MAE, look for outliers."
        ),
    ),
    Predict(
        id="learn-baseline",
        title="Ignore the flipper",
        setup=ErrorSettings(),
        then=ErrorSettings(BASELINE),
        shows=(PREDICTIONS,),
        question="The [[baseline]] predicts the mean mass for every penguin. What will its R² be?",
        hint="R² measures how much better than the baseline a model is.",
        right="It will be 0.",
        wrong={
            "It will be 0.5.": "R² is not a share of right answers. It compares a model with the "
            "baseline, and this model is the baseline.",
            "It will be −1.": "R² is less than 0 only for a model that is worse than predicting "
            "the mean.",
        },
        claim=lambda _, after: abs(after.scores.r2) < 1e-9,
        watch=(R2, MAE),
        explanation=lambda before, after: (
            "R² is the share of the baseline's squared error that a model removes. The baseline "
            f"removes none of its own error.\n\nThe best line removes {before.scores.r2:.0%} of "
            f"it, so its R² is {decimal(before.scores.r2, 2)}."
        ),
    ),
    Explain(
        id="learn-good-error",
        title="Is that a good error?",
        setup=ErrorSettings(),
        shows=(PREDICTIONS, MAE.label, "errors_model"),
        question=lambda errors: (
            f"A friend says: “An MAE of {grams(errors.scores.mae)} sounds bad. Your model has "
            "learned nothing.” What would you answer?"
        ),
        hint="Switch the model to the baseline, and read its MAE.",
        claim=lambda errors: (
            errors.scores.mae < measure_errors(ErrorSettings(BASELINE)).scores.mae / 2
        ),
        explanation="An error means little until you compare it with something. The baseline, "
        "which ignores the flipper, is wrong by more than twice as much.\n\nSo the line has "
        "learned a lot. Whether it is good enough depends on what the predictions are for.",
    ),
)


def _pizza_mae(chance: random.Random) -> Problem:
    mae = chance.randint(4, 8)
    early, late = chance.sample(range(1, 5), 2)
    residuals = [-early, late, 3 * mae - early - late]
    chance.shuffle(residuals)
    rows = [
        f"{predicted} minutes | {predicted + residual} minutes"
        for predicted, residual in zip(chance.sample(range(20, 45, 5), 3), residuals, strict=True)
    ]
    sizes = " + ".join(str(abs(each)) for each in residuals)
    return Compute(
        facts="An app predicts how long a pizza takes to arrive. Here are three orders.\n\n"
        + "\n".join(["Predicted | Actual", "--- | ---", *rows]),
        question="What is the app's MAE, in minutes?",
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


QUIZ = (Question("quiz-learn-pizza", "Three pizzas", _pizza_mae),)
