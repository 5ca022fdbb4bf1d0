"""Exercises and quiz questions on the ridge penalty."""

import random

from ....course.exercise import Choose, Exercises, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....ml.polynomials import AS_GOOD
from ....wording import significant
from .experiment import RidgeResult, RidgeSettings
from .words import CROSS_VALIDATED_MSE, LARGEST_COEFFICIENT, TRAINING_MSE


def _judge_alpha(result: RidgeResult) -> Judgement:
    fit, best = result.fit, result.sweep.best
    error = f"The cross-validated MSE is {significant(fit.cross_validated_mse)}."
    if fit.cross_validated_mse <= AS_GOOD * best.cross_validated_mse:
        return Judgement(True, error)
    advice = "stronger" if fit.power < best.power else "weaker"
    return Judgement(False, f"{error} A {advice} penalty can do better.")


RIDGE: Exercises[RidgeSettings, RidgeResult] = (
    Predict(
        id="learn-add-penalty",
        title="Add a penalty",
        setup=RidgeSettings(),
        then=RidgeSettings(-2.0),
        question="Alpha is now almost 0, and the curve overfits. Suppose that we raise alpha to "
        "10^-2, which is 0.01. What happens to the training MSE and the cross-validated MSE?",
        hint="A smoother curve cannot pass as close to every dot. Is that bad for hidden points?",
        right="Training rises, cross-validated falls",
        wrong={
            "Both of the errors fall": (
                "The curve no longer bends towards every dot, so it fits the training points less "
                "closely. Look at the training MSE."
            ),
            "Both of the errors rise": (
                "The training MSE did rise. But the wild swings are gone, so look at the "
                "cross-validated MSE."
            ),
            "Training falls, cross-validated rises": (
                "That is what more overfitting looks like. A penalty does the opposite."
            ),
        },
        claim=lambda before, after: (
            after.fit.training_mse > before.fit.training_mse
            and after.fit.cross_validated_mse < before.fit.cross_validated_mse
        ),
        watch=(TRAINING_MSE, CROSS_VALIDATED_MSE, LARGEST_COEFFICIENT),
        explanation="The wild swings needed huge coefficients, and the penalty made those too "
        "costly. The curve now fits its training points a little worse, and hidden points far "
        "better. Its degree is still 15.",
    ),
    Goal(
        id="learn-best-alpha",
        title="Choose alpha",
        setup=RidgeSettings(),
        free=("ridge_power",),
        question="Is a stronger penalty always better? Try the whole slider. Then leave it at the "
        "alpha that you would choose for predicting new points.",
        hint="Look for the lowest cross-validated MSE. The first dip is not the deepest one.",
        look_at="error against alpha",
        judge=_judge_alpha,
        solve=lambda result: RidgeSettings(result.sweep.best.power),
        explanation=lambda result: (
            f"An alpha near {significant(10**result.fit.power, 1)} does best. With a much weaker "
            "penalty, the curve overfits. With a much stronger one, it becomes too flat and "
            "underfits. The training MSE cannot choose alpha, because it is always lowest with the "
            "weakest penalty."
        ),
    ),
    Predict(
        id="learn-huge-penalty",
        title="A huge penalty",
        setup=RidgeSettings(-1.0),
        then=RidgeSettings(3.0),
        question="Suppose that alpha goes up to 10^3, which is 1,000. How will the curve look?",
        hint="The coefficients multiply x, x², x³ and so on. What is left if they are all near 0?",
        right="Almost a flat line",
        wrong={
            "Almost the true curve": (
                "The penalty knows nothing about the true curve. It only pushes the coefficients "
                "towards 0."
            ),
            "Wilder than ever": (
                "Wild swings need large coefficients. Look at how small the largest one is."
            ),
        },
        claim=lambda _, after: after.fit.curve.max() - after.fit.curve.min() < 0.1,
        watch=(LARGEST_COEFFICIENT, TRAINING_MSE),
        explanation="With every coefficient near 0, only the constant *a* is left, because it has "
        "no penalty. So the model predicts about the mean at every time. It has become the "
        "[[baseline]].",
    ),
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


REGULARISATION_QUIZ = (Question("quiz-learn-alpha", "House prices", _choose_alpha),)
