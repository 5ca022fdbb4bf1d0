"""What there is to notice in each experiment, as its controls stand."""

from ...how_models_learn.descent import Descent
from ...how_models_learn.errors import Errors
from ...how_models_learn.lines import HandFit
from ...how_models_learn.ridge import RidgeResult
from ...how_models_learn.settings import BASELINE, PIVOT
from ...overfitting.polynomials import AS_GOOD
from ...settings import same
from ...wording import decimal, significant
from .figures import grams, loss_text

_OUTLIER = 3000  # grams. A smaller mistake leaves the penguin among the real masses.


def on_line(fit: HandFit) -> str:
    if fit.settings.line_best:
        best = fit.penguins.best
        return (
            f"The dashed [[least squares]] line has a slope of {decimal(best.slope, 1)} and a "
            f"height of {grams(best.height)}. Your loss is higher by "
            f"{loss_text(round(fit.loss) - round(fit.penguins.lowest_loss))}."
        )
    return (
        f"Your line predicts {grams(fit.line.height)} for a flipper of {PIVOT} mm, and "
        f"{grams(fit.line.slope)} more for each extra millimetre."
    )


def on_errors(errors: Errors) -> str:
    scores, mass = errors.scores, errors.recorded[errors.mistyped]
    if errors.settings.errors_mistake >= _OUTLIER:
        return (
            f"The marked penguin is now recorded as {grams(mass)}. It is an [[outlier]], and it "
            "raises the RMSE more than the MAE."
        )
    if errors.settings.errors_model == BASELINE:
        return (
            f"The baseline predicts {grams(errors.predicted[0])} for every penguin, so the dots "
            f"form one column. On average it is wrong by {grams(scores.mae)}."
        )
    return (
        f"On average, the line is wrong by {grams(scores.mae)}. It removes {scores.r2:.0%} of the "
        f"baseline's squared error, so R² is {decimal(scores.r2, 2)}."
    )


def on_descent(descent: Descent) -> str:
    rate, highest = descent.rate, descent.highest_rate
    if not descent.settings.descent_scaled:
        if rate > highest:
            return (
                "Without [[scaling]], this rate [[diverges|diverge]] at once. It would have to be "
                f"below about {significant(highest, 2)}."
            )
        return "Without [[scaling]], the tiny rate is safe. But the slope stays far too low."
    if descent.settings.descent_tiny:
        return "With a scaled feature, this rate is far too low. The line hardly moves."
    if same(rate, highest):
        return "At this rate, each step lands equally high on the other side. The loss never falls."
    if rate > highest:
        return (
            "At this rate, each step jumps over the lowest point and lands higher than before. "
            "Training [[diverges|diverge]]."
        )
    if same(rate, highest / 2):
        return "At this rate, the first step lands exactly on the lowest point."
    if descent.overshoots:
        return "At this rate, each step jumps over the lowest point, but lands nearer to it."
    return "At this rate, each step goes part of the way. The steps shrink as the ground flattens."


def on_ridge(result: RidgeResult) -> str:
    fit, best, plain = result.fit, result.sweep.best, result.sweep.best_degree
    if fit.cross_validated_mse <= AS_GOOD * best.cross_validated_mse:
        return (
            "With this penalty, degree 15 predicts hidden points well. Still, a simpler model is "
            f"better here: degree {plain.degree}, with no penalty, has a cross-validated MSE of "
            f"{significant(plain.cross_validated_mse)}."
        )
    if fit.power > best.power:
        return (
            "The penalty is too strong. It pulls the curve towards a flat line, so the model "
            "[[underfits|underfitting]]."
        )
    if fit.cross_validated_mse <= 2 * best.cross_validated_mse:
        return (
            "The wild swings are gone. But the model still [[overfits|overfitting]] a little, so a "
            "stronger penalty would predict hidden points better."
        )
    return (
        "The penalty is too weak. The model does much worse on hidden points than on its training "
        "points, so it [[overfits|overfitting]]."
    )
