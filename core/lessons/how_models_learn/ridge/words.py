"""The figures and remarks, worded so that they are true of the result in hand."""

from ....course.exercise import Watch
from ....ml.polynomials import AS_GOOD
from ....wording import significant
from .experiment import RidgeResult

CURVE, ERRORS = "curve", "errors"  # the names of the pictures

TRAINING_MSE = Watch[RidgeResult]("Training MSE", lambda it: significant(it.fit.training_mse))
CROSS_VALIDATED_MSE = Watch[RidgeResult](
    "Cross-validated MSE", lambda it: significant(it.fit.cross_validated_mse)
)
LARGEST_COEFFICIENT = Watch[RidgeResult](
    "Largest coefficient", lambda it: significant(it.fit.largest_coefficient, 2)
)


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
        "points, so it [[overfits|overfitting]]. Most of that error comes from the earliest "
        "readings: when they are hidden, little holds the curve in place there."
    )


ABOUT_BUMPS = """
    With a weak penalty, most of this error comes from a point at the edge of the chart.
    When that point is hidden, nothing holds the curve in place there. The curve may swing
    far over the point or far under it. At some values of alpha, it passes nearby by luck.
    So try a wide range of values before you choose one.
    """
