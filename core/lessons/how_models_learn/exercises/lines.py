"""Exercises on a line's loss, and on its errors in grams."""

from ....course.exercise import Compute, Exercises, Explain, Goal, Judgement, Predict
from ....how_models_learn.errors import Errors, measure_errors
from ....how_models_learn.lines import HandFit
from ....how_models_learn.settings import BASELINE, PIVOT, ErrorSettings, LineSettings
from ....wording import decimal
from ..figures import LOSS, MAE, R2, RMSE, grams, loss_text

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


def _rises(before: Errors, after: Errors) -> tuple[int, int]:
    """Of the MAE and the RMSE, as they are rounded on screen."""
    old, new = before.scores, after.scores
    return round(new.mae) - round(old.mae), round(new.rmse) - round(old.rmse)


ERRORS: Exercises[ErrorSettings, Errors] = (
    Predict(
        id="learn-outlier",
        title="One typing mistake",
        setup=ErrorSettings(),
        then=ErrorSettings(errors_mistake=6000),
        question=lambda errors: (
            f"The marked penguin has a mass of {grams(errors.recorded[errors.mistyped])}. Someone "
            f"types {grams(errors.recorded[errors.mistyped] + 6000)} by mistake. A value so far "
            "from the others is called an [[outlier]]. What happens to the two errors?"
        ),
        hint="Only one of the two errors squares the residuals.",
        right="The RMSE rises far more than the MAE",
        wrong={
            "The MAE rises far more than the RMSE": (
                "Compare the orange parts of the two bars. The MAE does not square the large "
                "residual, so it rises less."
            ),
            "Both rise by about the same amount": (
                "Both rose, but compare the orange parts of the two bars. Squaring makes one large "
                "residual count for much more."
            ),
        },
        claim=lambda before, after: _rises(before, after)[1] > 5 * _rises(before, after)[0] > 0,
        watch=(MAE, RMSE),
        explanation=lambda before, after: (
            f"The MAE rose by {grams(_rises(before, after)[0])}, and the RMSE by "
            f"{grams(_rises(before, after)[1])}. A residual that is 10 times as large has a square "
            "that is 100 times as large. So if the RMSE is far above the MAE, look for outliers."
        ),
    ),
    Predict(
        id="learn-baseline",
        title="Ignore the flipper",
        setup=ErrorSettings(),
        then=ErrorSettings(BASELINE),
        question="The [[baseline]] predicts the mean mass for every penguin. What will its R² be?",
        hint="R² measures how much better than the baseline a model is.",
        right="It will be 0",
        wrong={
            "It will be 0.5": (
                "R² is not a share of right answers. It compares a model with the baseline, and "
                "this model is the baseline."
            ),
            "It will be −1": (
                "R² is below 0 only for a model that is worse than predicting the mean."
            ),
        },
        claim=lambda _, after: abs(after.scores.r2) < 1e-9,
        watch=(R2, MAE),
        explanation=lambda before, after: (
            "R² is the share of the baseline's squared error that a model removes. The baseline "
            f"removes none of its own error. The best line removes {before.scores.r2:.0%} of it, "
            f"so its R² is {decimal(before.scores.r2, 2)}."
        ),
    ),
    Explain(
        id="learn-good-error",
        title="Is that a good error?",
        setup=ErrorSettings(),
        free=("errors_model",),
        question=lambda errors: (
            f"A friend says: “An MAE of {grams(errors.scores.mae)} sounds bad. Your model has "
            "learned nothing.” What would you answer?"
        ),
        hint="Switch the model to the baseline, and read its MAE.",
        claim=lambda errors: (
            errors.scores.mae < measure_errors(ErrorSettings(BASELINE)).scores.mae / 2
        ),
        explanation="An error means little until you compare it with something. The baseline, "
        "which ignores the flipper, is wrong by more than twice as much. So the line has learned "
        "a lot. Whether it is good enough depends on what the predictions are for.",
    ),
)
